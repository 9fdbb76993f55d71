// Package stress looks for a small input on which somebody's program is wrong.
package stress

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"example.com/goldpath/cmd/goldpath/internal/process"
	"example.com/goldpath/cmd/goldpath/internal/solution"
	"example.com/goldpath/solver"
)

// Config is what a search needs.
type Config struct {
	// Program is under test. An error from a run, or an Excuse for the first failure, ends the search.
	Program *solution.Program
	Judge   *solver.Judge
	Seed    uint64
	// TimeLimit is how long one run may take, were the machine to do nothing else.
	TimeLimit time.Duration
	// Duration is about how long to spend on random inputs.
	Duration time.Duration
	// RandomRuns are made however slowly a program starts. 0 stands for the usual number.
	RandomRuns int
	// Progress is told before each run what is going on.
	Progress func(doing string)
}

// usualRandomRuns and the edge cases all but surely meet a fault that comes on one run in 15.
const usualRandomRuns = 60

type search struct {
	Report
	slowest time.Duration // of the runs that finished, the largest inputs aside
}

// Search tests a program until it fails or every stage is done. The error is the
// program's own, such as that it cannot be started.
func Search(ctx context.Context, config Config) (*Report, error) {
	s := &search{Report: Report{Config: config}}
	stages := s.Judge.Stages(s.Seed)
	var endless int
	for _, stage := range stages {
		if stage.Endless {
			endless++
		}
	}
	runs, share := cmp.Or(s.RandomRuns, usualRandomRuns)/endless, s.Duration/time.Duration(endless)
	for _, stage := range stages {
		if err := s.runStage(ctx, stage, runs, share); err != nil {
			return nil, err
		}
		if s.Failed() {
			break
		}
	}
	return &s.Report, nil
}

func (s *search) runStage(ctx context.Context, stage solver.Stage, runs int, share time.Duration) error {
	began, before := time.Now(), s.inputs
	for trial := range stage.Trials {
		s.Progress(fmt.Sprintf("Trying %s: %d right so far", stage.Name, s.cases))
		// Every run has the whole limit, so that none which is stopped need be forgiven.
		r, err := s.run(ctx, trial, s.TimeLimit)
		if err == nil && !r.passed {
			err = s.Program.Excuse(r.Result)
		}
		switch {
		case err != nil:
			return err
		case r.Ending == process.TimedOut && stage.TestsSpeed:
			s.finding = &finding{run: r, tooSlow: true, quickOn: s.inputs - before}
			s.finding.diagnosis, err = s.causeOfSlowness(ctx, trial)
			return err
		case !r.passed:
			s.finding, err = s.examine(ctx, r)
			return err
		}
		s.inputs++
		s.cases += len(trial.Cases)
		if stage.Endless && s.inputs-before >= runs && time.Since(began) >= share {
			break
		}
	}
	return nil
}
