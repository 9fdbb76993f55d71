package solver

import (
	"iter"
	"slices"
)

// Stage is one round of testing a program.
type Stage struct {
	Name   string // such as "edge cases"
	Trials iter.Seq[*Trial]
	// Endless trials go on until the caller has had enough.
	Endless bool
	// TestsSpeed is set where a right program may still run out of time.
	TestsSpeed bool
}

const (
	smallSide  = 4 // trying every path is still quick
	mediumSide = 19
	// Starting a program costs more than a small case, so where the layout has
	// room for several cases a trial holds this many.
	casesPerTrial = 12
)

// Stages is the whole of a stress test, in the order that tells most. Small
// inputs come before the largest, so that a slow program is known to be right
// on them, and numbers that the judge may never send come last.
func (j *Judge) Stages(seed uint64) []Stage {
	ordinary, extreme := j.quickEdgeCases()
	stages := []Stage{
		{Name: "edge cases", Trials: slices.Values(ordinary)},
		{Name: "small random inputs", Trials: j.randomTrials(seed, smallSide, j.most), Endless: true},
		{Name: "the judge's largest inputs", Trials: j.largestTrials(seed), TestsSpeed: j.testsSpeed()},
		{Name: "larger random inputs", Trials: j.randomTrials(seed, mediumSide, j.most), Endless: true},
	}
	if j.extreme > 0 {
		stages = append(stages,
			Stage{Name: "sums past 32 bits", Trials: slices.Values(extreme)},
			Stage{Name: "random inputs with huge values", Trials: j.randomTrials(seed, 2*smallSide, j.extreme), Endless: true})
	}
	return stages
}

// testsSpeed reports whether the judge's inputs grow large enough for speed to matter.
func (j *Judge) testsSpeed() bool { return j.largestSide > mediumSide }

func (j *Judge) batchSize() int {
	if j.format.counted() {
		return casesPerTrial
	}
	return 1
}

func (j *Judge) randomTrials(seed uint64, side int, ceiling int32) iter.Seq[*Trial] {
	return func(yield func(*Trial) bool) {
		s := j.newSampler(seed, uint64(side), ceiling)
		for {
			trial := j.trialOf()
			for range j.batchSize() {
				trial.Cases = append(trial.Cases, s.upTo(side))
			}
			if !yield(trial) {
				return
			}
		}
	}
}

func (j *Judge) largestTrials(seed uint64) iter.Seq[*Trial] {
	return func(yield func(*Trial) bool) {
		s, largest := j.newSampler(seed, 0, j.most), shape{j.largestSide, j.largestSide}
		for _, c := range append(j.format.laborious(s, largest), j.format.random(s, largest)) {
			if !yield(j.trialOf(c)) {
				return
			}
		}
	}
}
