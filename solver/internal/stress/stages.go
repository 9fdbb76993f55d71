package stress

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

// Stages is the whole of a stress test, in the order that tells most. A plain
// example is first. Small inputs come before the largest, so that a slow program
// is known to be right on them, and numbers that the judge may never send come last.
func (tr *Tester) Stages(seed uint64) []Stage {
	ordinary, extreme := tr.quickEdgeCases()
	stages := []Stage{
		{Name: "edge cases", Trials: slices.Values(append([]*Trial{tr.TrialOf(tr.example)}, ordinary...))},
		{Name: "small random inputs", Trials: tr.randomTrials(seed, smallSide, tr.Most), Endless: true},
		{Name: "the judge's largest inputs", Trials: tr.speedTrials(seed), TestsSpeed: tr.testsSpeed()},
		{Name: "larger random inputs", Trials: tr.randomTrials(seed, mediumSide, tr.Most), Endless: true},
	}
	if tr.Extreme > 0 {
		stages = append(stages,
			Stage{Name: "sums past 32 bits", Trials: slices.Values(extreme)},
			Stage{Name: "random inputs with huge values", Trials: tr.randomTrials(seed, 2*smallSide, tr.Extreme), Endless: true})
	}
	return stages
}

func (tr *Tester) batchSize() int {
	if tr.Layout.Batched {
		return casesPerTrial
	}
	return 1
}

func (tr *Tester) randomTrials(seed uint64, side int, ceiling int32) iter.Seq[*Trial] {
	return func(yield func(*Trial) bool) {
		s := tr.NewSampler(seed, uint64(side), ceiling)
		for {
			trial := tr.TrialOf()
			for range tr.batchSize() {
				trial.Cases = append(trial.Cases, s.UpTo(side))
			}
			if !yield(trial) {
				return
			}
		}
	}
}
