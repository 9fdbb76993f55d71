package catalog

import (
	"sync"

	"example.com/goldpath/solver/internal/code"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/puzzle"
)

// beginning makes an entry one whose rule is only the start of its solution. Stating
// that rule would give another answer, and so would the code and the mistakes made from it.
func beginning(e *Entry, mistakes func(*Entry) []mistake.Mistake) *Entry {
	e.Rule, e.Mistakes = nil, sync.OnceValue(func() []mistake.Mistake { return mistakes(e) })
	return e
}

func noCode(bool) code.Program {
	return code.Program{Note: "I write a solve function only from a rule, and this puzzle is more than one."}
}

// adapter makes of an input's grid the one that a rule applies to.
type adapter func(*grid.Grid) (grid.Grid, *puzzle.Fault)

func (a adapter) apply(in puzzle.Input) (puzzle.Input, *puzzle.Fault) {
	g, fault := a(in.Grid())
	if len(g.Cells) == len(in.Grid().Cells) {
		in.Given = in.Grid()
	}
	in.Grids = []grid.Grid{g}
	return in, fault
}

// adapted has an entry's rule apply to another grid than the input's, which its paths are then about,
// and its figures too if its size differs. The slip is a mistake made by adapting it wrongly.
func adapted(e *Entry, adapt adapter, slip mistake.Mistake, wrongly adapter) *Entry {
	prepare := e.Prepare
	e.Prepare = func(in puzzle.Input, budget *engine.Budget) (func() Solution, *puzzle.Fault) {
		changed, fault := adapt.apply(in)
		if fault != nil {
			return nil, fault
		}
		solve, fault := prepare(changed, budget)
		return func() Solution {
			solution := solve()
			result := *solution.Result
			result.Input, result.Over, solution.Result = in, changed.Grid(), &result
			return solution
		}, fault
	}
	after := func(a adapter) func(mistake.Form, puzzle.Input) string {
		return func(form mistake.Form, in puzzle.Input) string {
			if changed, fault := a.apply(in); fault == nil {
				return form(changed)
			}
			return ""
		}
	}
	return beginning(e, func(e *Entry) []mistake.Mistake {
		slip.Forms = []mistake.Form{mistake.None(e.Puzzle)}
		return append(mistake.Wrapped([]mistake.Mistake{slip}, after(wrongly)),
			mistake.Wrapped(mistake.Of(e.Puzzle), after(adapt))...)
	})
}
