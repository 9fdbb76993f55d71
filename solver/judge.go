package solver

import (
	"iter"
	"slices"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/stress"
)

// Judge makes inputs for a program that solves a puzzle, in the layout of the
// puzzle's online judge and within its constraints.
type Judge struct {
	puzzle *Puzzle
	tester *stress.Tester
}

// Judge gives a *Refusal for a stated rule that no small input suits.
func (p *Puzzle) Judge() (*Judge, error) {
	entry := p.entry
	var meter *engine.Meter
	if entry.Name == catalog.StatedName { // whose cost, unlike a known puzzle's, could be anything
		meter = new(engine.Meter)
		entry = catalog.Metered(entry.Rule, meter)
	}
	tester, ok := stress.New(stress.Subject{
		Judge: entry.Judge, Rule: entry.Rule, Mistakes: entry.Mistakes(), Read: p.readExample,
		Solve: func(in puzzle.Input) *puzzle.Result { return entry.Solve(in).Result },
		Work:  entry.Work, Meter: meter,
	})
	if !ok {
		return nil, &Refusal{
			Problem: "I can make no small input for that rule.",
			Fix:     "Name cells nearer the top left, or use smaller numbers in it.",
		}
	}
	return &Judge{p, tester}, nil
}

// ForFunction is the judge of a solution that is only a function. An input then
// has each argument as a line of JSON, and an output what each call returns.
func (j *Judge) ForFunction() *Judge { return &Judge{j.puzzle, j.tester.In(j.tester.Calls)} }

// Method is the name of the function on LeetCode, or "" if that is not the judge.
func (j *Judge) Method() string { return j.tester.Method }

// Parameters names what the function is given, such as "grid" and "k".
func (j *Judge) Parameters() []string { return slices.Clone(j.tester.Parameters) }

// InPlace reports whether the function returns nothing, and leaves its answer in the grid.
func (j *Judge) InPlace() bool { return j.tester.InPlace }

func (p *Puzzle) readExample(example string) puzzle.Input {
	input, err := Read(Options{Puzzle: p.Name}, Text{Body: []byte(example)})
	if err != nil {
		panic("a puzzle refused the example of its own mistake: " + err.Error())
	}
	return input.Cases[0].input
}

// Layout names the layout of the input, such as "numbers" or "maze". Puzzles
// with the same layout can be read by the same code.
func (j *Judge) Layout() string { return j.tester.Layout.Name }

// DescribeLayout says how the input is laid out, without a full stop.
func (j *Judge) DescribeLayout() string { return j.tester.Layout.Description }

// Leniency says what the judge takes besides a trial's Output, if anything.
func (j *Judge) Leniency() string { return j.tester.Leniency }

// EdgeCases is a small trial for each known mistake that can show within the
// judge's constraints. It is the same every time. For a costly stated rule, it
// lacks those that a fixed amount of work does not find.
func (j *Judge) EdgeCases() []*Trial { return convert(j.tester.EdgeCases(), j.wrap) }

// Stage is one round of testing a program.
type Stage struct {
	Name   string // such as "edge cases"
	Trials iter.Seq[*Trial]
	// Endless trials go on until the caller has had enough.
	Endless bool
	// TestsSpeed is set where a right program may still run out of time.
	TestsSpeed bool
}

// Stages is the whole of a stress test, in the order that tells most. A plain
// example is first. Small inputs come before the largest, so that a slow program
// is known to be right on them, and numbers that the judge may never send come last.
func (j *Judge) Stages(seed uint64) []Stage {
	return convert(j.tester.Stages(seed), func(stage stress.Stage) Stage {
		trials := func(yield func(*Trial) bool) {
			stage.Trials(func(t *stress.Trial) bool { return yield(j.wrap(t)) })
		}
		return Stage{Name: stage.Name, Trials: trials, Endless: stage.Endless, TestsSpeed: stage.TestsSpeed}
	})
}
