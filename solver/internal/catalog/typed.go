package catalog

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// inOwnLetters is searching for a maze. One whose ends were typed with other letters,
// such as S and E, is solved under a rule that has those, so that all that is said and
// drawn has them too. Its result keeps the judge's letters.
func inOwnLetters(e Entry) *Entry {
	entry := searching(e)
	usual := entry.Prepare
	entry.Prepare = func(in puzzle.Input, budget *engine.Budget) (func() Solution, *puzzle.Fault) {
		if len(in.Grid().Typed) == 0 {
			return usual(in, budget)
		}
		renamed, typed := e, in.Clone()
		renamed.Rule = entry.RuleFor(in)
		cells := typed.Grid().Cells
		for read, own := range in.Grid().Typed {
			cells[slices.Index(in.Grid().Cells, read)] = own
		}
		solve, fault := searching(renamed).Prepare(typed, budget)
		return func() Solution {
			solved := solve()
			solved.Input = in
			return solved
		}, fault
	}
	return entry
}

// RuleFor is the entry's rule with an input's own values and letters.
func (e *Entry) RuleFor(in puzzle.Input) *rule.Rule {
	r, typed := e.Rule.Bound(in.Arguments), in.Grid().Typed
	if len(typed) == 0 {
		return r
	}
	own := func(p rule.Place) rule.Place {
		p.Value = cmp.Or(rule.Value(typed[int32(p.Value)]), p.Value)
		return p
	}
	renamed := *r
	renamed.From, renamed.To = []rule.Place{own(r.From[0])}, own(r.To)
	return &renamed
}
