// Package stress looks for a small input on which somebody's program is wrong.
package stress

import (
	"context"
	"fmt"
	"time"

	"example.com/goldpath/cmd/goldpath/internal/process"
	"example.com/goldpath/solver"
)

// Program is the program under test. An error ends the hunt.
type Program interface {
	Run(context.Context, process.Job) (process.Result, error)
}

// Config is what a hunt needs.
type Config struct {
	Judge   *solver.Judge
	Program Program
	Seed    uint64
	// TimeLimit is how long one run may take.
	TimeLimit time.Duration
	// Duration is about how long to spend on random inputs.
	Duration time.Duration
	// Progress is told before each run what is going on.
	Progress func(doing string)
}

const (
	// leastRandomCases are tried in each random stage, however slowly a program starts.
	leastRandomCases = 24
	// mostResponses is plenty to tell mistakes apart by.
	mostResponses = 1000
)

type hunt struct {
	Config
	report    Report
	responses []solver.Response
	slowest   time.Duration // of the runs that finished, the largest inputs aside
}

// Hunt tests a program until it fails or every stage is done. The error is the
// program's own, such as that it cannot be started.
func Hunt(ctx context.Context, config Config) (*Report, error) {
	h := &hunt{Config: config, report: Report{seed: config.Seed, timeLimit: config.TimeLimit}}
	stages := h.Judge.Stages(h.Seed)
	var endless time.Duration
	for _, stage := range stages {
		if stage.Endless {
			endless++
		}
	}
	for _, stage := range stages {
		if err := h.runStage(ctx, stage, h.Duration/endless); err != nil {
			return nil, err
		}
		if h.report.Failed() {
			break
		}
	}
	return &h.report, nil
}

func (h *hunt) runStage(ctx context.Context, stage solver.Stage, share time.Duration) error {
	began, before := time.Now(), h.report.cases
	for trial := range stage.Trials {
		h.Progress(fmt.Sprintf("Trying %s: %d right so far", stage.Name, h.report.cases))
		found, err := h.examine(ctx, trial, stage.TestsSpeed)
		if h.report.finding = found; found != nil || err != nil {
			return err
		}
		h.report.inputs++
		h.report.cases += len(trial.Cases)
		if stage.Endless && h.report.cases-before >= leastRandomCases && time.Since(began) >= share {
			break
		}
	}
	return nil
}

// examine gives nil if the program is right on a trial.
func (h *hunt) examine(ctx context.Context, trial *solver.Trial, testsSpeed bool) (*finding, error) {
	limit := max(h.TimeLimit/5, h.usualTime())
	if testsSpeed {
		limit = h.TimeLimit
	}
	first, err := h.run(ctx, trial, limit)
	timedOut := first.Ending == process.TimedOut
	switch {
	case err != nil || first.passed:
		return nil, err
	case timedOut && testsSpeed:
		return &finding{run: first, tooSlow: true}, nil
	case timedOut && h.slowest > 0:
		limit = h.usualTime()
	}

	found, err := h.shrink(ctx, first, limit)
	if found != nil || err != nil {
		return found, err
	}
	// The failure did not come again. A time-out may have been our own impatience,
	// but anything else did happen, and shows a program that differs from run to run.
	if !timedOut {
		return &finding{run: first, unsteady: true}, nil
	}
	if again, err := h.run(ctx, trial, h.TimeLimit); err != nil || !again.passed {
		return &finding{run: again}, err
	}
	return nil, nil
}

// usualTime is ample for a small input, going by the runs so far. Waiting out
// the time limit at every step would make shrinking a hang take minutes.
func (h *hunt) usualTime() time.Duration {
	return min(h.TimeLimit, 100*time.Millisecond+3*h.slowest)
}

func (h *hunt) run(ctx context.Context, trial *solver.Trial, limit time.Duration) (run, error) {
	const small, mostOutput = 64 << 10, 4 << 20
	job := process.Job{Input: trial.Input(), TimeLimit: limit, MostOutput: mostOutput}
	result, err := h.Program.Run(ctx, job)
	if err != nil {
		return run{}, err
	}
	r := run{Result: result, trial: trial, passed: result.Ending == process.Finished && trial.Accepts(result.Stdout)}
	if r.Ending == process.Finished && len(job.Input)+len(r.Stdout) < small {
		h.slowest = max(h.slowest, r.Took)
		if len(h.responses) < mostResponses || !r.passed {
			h.responses = append(h.responses, solver.Response{Trial: trial, Output: r.Stdout})
		}
	}
	return r, nil
}
