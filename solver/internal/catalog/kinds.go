package catalog

import (
	"cmp"
	"math/rand/v2"
	"sync"

	"example.com/goldpath/solver/internal/check"
	"example.com/goldpath/solver/internal/code"
	"example.com/goldpath/solver/internal/dungeon"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/explain"
	"example.com/goldpath/solver/internal/game"
	"example.com/goldpath/solver/internal/generate"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/region"
	"example.com/goldpath/solver/internal/rule"
)

// StatedName is the name of every puzzle whose rule a user has stated.
const StatedName = "rule"

// Stated makes an entry of a user's own rule.
func Stated(r *rule.Rule) *Entry { return Metered(r, nil) }

// Metered is Stated for an entry whose work is counted, that of its judge and its mistakes included.
func Metered(r *rule.Rule, meter *engine.Meter) *Entry {
	e := Entry{Name: StatedName, Title: "Your rule", Rule: r, Shown: map[rune]int32{}}
	for _, symbol := range r.Symbols() {
		e.Shown[symbol] = grid.Symbol(symbol)
	}
	for _, namer := range rule.All[rule.Namer](r) {
		for _, value := range namer.Values() {
			if symbol, ok := value.Symbol(); ok {
				e.Shown[symbol] = int32(value)
			}
		}
	}
	if r.Goal.OfRegions() { // whose work is linear
		return filling(e, region.Puzzle{Rule: r}, judge.Stated)
	}
	e.meter, e.judge = meter, judge.Stated
	return searching(e)
}

// searching completes the entry of a puzzle that is a rule.
func searching(e Entry) *Entry {
	if e.Rule == nil {
		e.Rule = rule.MustParse(e.text)
		e.Rule.MayLackEnd = e.mayLackEnd
	}
	e.Rules, e.Layout = cmp.Or(e.Rules, e.Rule.Describe()), cmp.Or(e.Layout, puzzle.Rectangles)
	p := present.Puzzle{
		Rule: e.Rule, None: e.none, Unit: e.unit, Look: e.look, Extra: e.Parameters, Meter: e.meter,
		Spread: e.spread,
	}
	e.Puzzle, e.Parameters = p, p.Parameters()
	e.Prepare = func(in puzzle.Input, budget *engine.Budget) (func() Solution, *puzzle.Fault) {
		if fault := in.Arguments.Missing(e.Parameters); fault != nil {
			return nil, fault
		}
		s, fault := p.On(in, budget)
		return func() Solution { return e.solution(s.Solve()) }, fault
	}
	e.Mistakes, e.Judge = sync.OnceValue(func() []mistake.Mistake { return mistake.Of(p) }), e.judge(p)
	if e.generator != nil {
		e.Generate = func(random *rand.Rand, d generate.Difficulty) string { return e.generator(p, random, d) }
	}
	return &e
}

func (e *Entry) solution(solved *present.Solution) Solution {
	if e.finish != nil {
		e.finish(solved)
	}
	// A stated rule has no other inputs than the one at hand.
	pastOne := e.Name != StatedName && (e.Values == nil || e.Values.Most > 1)
	taught := func(backward bool) recurrence.Recurrence { return recurrence.Of(solved.Search, pastOne, backward) }
	signature := code.Signature{BySize: e.Layout == puzzle.Size, None: e.none}
	if solved.Search.Rule.Spreads() {
		return spreadSolution(solved, taught(false), signature)
	}
	solution := Solution{
		Result: &solved.Result, View: solved, Checker: check.Search(solved),
		Lesson: func(backward bool) explain.Lesson {
			return explain.Search(taught(backward), solved, e.examples(pastOne))
		},
		Code: func(backward bool) code.Program { return code.Search(taught(backward), signature) },
	}
	if e.Rule == nil { // it is only the beginning
		solution.Code = noCode
	} else if game.CanWalk(solved.Search.Rule) {
		solution.Brought = func() game.Game { return game.Brought(solved, wordingOf(e, solved.Search)) }
	}
	if e.game != nil {
		solution.Game = e.game(solved)
	}
	return solution
}

func prepareDungeon(in puzzle.Input, _ *engine.Budget) (func() Solution, *puzzle.Fault) {
	return func() Solution {
		solved := dungeon.Solve(in)
		parts := make([]puzzle.Part, len(solved.Walks))
		for n := range parts {
			parts[n] = solved.Map(n)
		}
		return Solution{
			Result: &solved.Result, View: solved, Parts: parts, Checker: check.Dungeon(solved),
			Game:   game.NumberedMaps(solved),
			Lesson: func(bool) explain.Lesson { return explain.Dungeon(solved) },
			Code:   func(bool) code.Program { return code.Dungeon },
		}
	}, nil
}
