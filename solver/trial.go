package solver

import (
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/stress"
)

// Trial is one input for a program: what a judge calls a test.
type Trial struct {
	// Name is fit for a file, such as "zero-taken-for-wood". Only edge cases have one.
	Name string
	// Mistake is what the trial exposes, if any one thing. It follows "A program fails if".
	Mistake string
	Cases   []*Case
	// Content follows the size of a large input, as in "all 0".
	Content string

	judge *Judge
}

func (j *Judge) wrap(t *stress.Trial) *Trial {
	cases := convert(t.Cases, func(in puzzle.Input) *Case { return &Case{Puzzle: j.puzzle, input: in} })
	return &Trial{Name: t.Name, Mistake: t.Mistake, Cases: cases, Content: t.Content, judge: j}
}

// unwrap is done afresh each time, since a caller may change Cases.
func (t *Trial) unwrap() *stress.Trial {
	trial := t.judge.tester.TrialOf()
	trial.Name, trial.Mistake, trial.Content = t.Name, t.Mistake, t.Content
	trial.Cases = convert(t.Cases, func(c *Case) puzzle.Input { return c.input })
	return trial
}

// Input is what the program reads.
func (t *Trial) Input() string { return t.unwrap().Input() }

// JudgeInput is the input as the puzzle's own judge takes it when it is typed in,
// such as [[1,2],[3,4]] for LeetCode's test box.
func (t *Trial) JudgeInput() string { return t.judge.tester.OwnLayout().Write(t.unwrap().Cases) }

// Output is what a right program may print.
func (t *Trial) Output() string { return t.unwrap().Output() }

// Accepts reports whether a program's output is right. Blank lines and space
// around a line do not matter, nor does which of several right answers it gives,
// nor how it spaces, brackets and quotes a list or a grid.
func (t *Trial) Accepts(output string) bool { return t.unwrap().Accepts(output) }

// Shrink looks for the smallest and plainest trial, within the judge's
// constraints, on which a program still fails as it does on this one. An error
// from fails ends the search, and is returned with the best trial so far.
func (t *Trial) Shrink(fails func(*Trial) (bool, error)) (*Trial, error) {
	original := t.unwrap()
	best, err := original.Shrink(func(other *stress.Trial) (bool, error) { return fails(t.judge.wrap(other)) })
	if best == original {
		return t, err
	}
	return t.judge.wrap(best), err
}

// Response is what a program made of a trial.
type Response struct {
	Trial  *Trial
	Output string
	// Hung is set if it had to be stopped. Output is then of no account.
	Hung bool
	// Crashed is set if it ended with an error. Output is then of no account.
	Crashed bool
}

// Diagnose says in a sentence what is likely behind a wrong response to a shrunk
// trial, or nothing. Several mistakes often give the same answer on so small an
// input, so the program's other responses decide between them.
func (r Response) Diagnose(others []Response) string {
	return r.unwrap().Diagnose(convert(others, Response.unwrap))
}

// Probes are trials that could refute what Diagnose would say. Add the program's
// responses to them to the others, and Diagnose names only a cause that survives.
func (r Response) Probes(others []Response) []*Trial {
	return convert(r.unwrap().Probes(convert(others, Response.unwrap)), r.Trial.judge.wrap)
}

func (r Response) unwrap() stress.Response {
	return stress.Response{Trial: r.Trial.unwrap(), Output: r.Output, Hung: r.Hung, Crashed: r.Crashed}
}
