package mistake

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// program stands for somebody's solution to a rule. Its methods are the ways in
// which it may go wrong.
type program struct{ present.Puzzle }

// Of derives the mistakes that can be made in solving a rule.
func Of(puzzle present.Puzzle) []Mistake {
	p := program{puzzle}
	switch {
	case p.Rule.Spreads():
		return possible(p.inSummaries(), p.inFloods(), p.inSpreads(), p.inMoves(), p.inClauses())
	case p.asksTotal():
		return possible(p.inWalls(), p.inSums(), p.inEnds(), p.inMoves(), p.inJumps(), p.inClauses(), p.inGoals(),
			p.inTables(), p.inSearches(), p.offByOne())
	}
	return possible(p.inWalls(), p.inEnds(), p.inMoves(), p.inJumps(), p.inClauses(), p.inQuestions(), p.inSearches())
}

// possible joins some lists, less the mistakes that the rule leaves no room for.
func possible(lists ...[]Mistake) []Mistake {
	return slices.DeleteFunc(slices.Concat(lists...), func(m Mistake) bool { return len(m.Forms) == 0 })
}

// None is the form that makes no mistake.
func None(puzzle present.Puzzle) Form { return program{puzzle}.answer }

// when is a mistake that only some rules leave room for.
func when(hasRoom bool, m Mistake) Mistake {
	if !hasRoom {
		return Mistake{}
	}
	return m
}

// misread is solving the right way under a wrong rule. A change that makes no
// difference, or leaves no valid rule, is no mistake.
func (p program) misread(name, story string, change func(*rule.Rule)) Mistake {
	changed := p.under(change).Rule
	_, err := rule.Parse(changed.String())
	return when(err == nil && !reflect.DeepEqual(changed, p.Rule),
		newMistake(name, story, func(in puzzle.Input) string {
			bound := p
			bound.Rule = p.Rule.Bound(in.Arguments)
			return bound.under(change).answer(in)
		}))
}

// under is the program for a rule that is changed.
func (p program) under(change func(*rule.Rule)) program {
	p.Rule = new(*p.Rule)
	change(p.Rule)
	return p
}

// on is nil if the input is refused, or is more work than a guess is worth.
func (p program) on(in puzzle.Input) *present.Search {
	const leastSteps, stepsPerCell = 1 << 20, 8
	s, _ := p.On(in, engine.BudgetOf(max(leastSteps, stepsPerCell*in.Cells())))
	return s
}

// compiled is a form that works on the rule as it is compiled for an input.
func (p program) compiled(answer func(*present.Search) string) Form {
	return func(in puzzle.Input) string {
		if s := p.on(in); s != nil {
			return answer(s)
		}
		return ""
	}
}

func (p program) answer(in puzzle.Input) string {
	return p.compiled(func(s *present.Search) string { return s.Solve().Answer })(in)
}

// wrongIf is a form that makes its answer of the right solution where that passes a test, and is otherwise right.
func (p program) wrongIf(test func(*present.Solution) bool, answer func(*present.Solution) string) Form {
	return p.compiled(func(s *present.Search) string {
		solution := s.Solve()
		if test(solution) {
			return answer(solution)
		}
		return solution.Answer
	})
}

func hasPath(s *present.Solution) bool { return s.Ending != puzzle.NoPath }

// solved is a form that makes a number of the best path, if there is one.
func (p program) solved(answer func(*present.Solution) int64) Form {
	return p.wrongIf(hasPath, func(s *present.Solution) string { return strconv.FormatInt(answer(s), 10) })
}

// changedCells is a form that takes some values for others, and is right from there on.
func changedCells(right Form, change func(int32) int32) Form {
	return func(in puzzle.Input) string {
		in = in.Clone()
		for i, value := range in.Grid().Cells {
			in.Grid().Cells[i] = change(value)
		}
		return right(in)
	}
}

// noPath is the answer of a program that finds no path.
func (p program) noPath() string {
	switch p.Rule.Goal {
	case rule.Count:
		return "0"
	case rule.Exists:
		return "false"
	case rule.List:
		return "[]"
	default:
		return cmp.Or(p.None, "none")
	}
}

func (p program) algorithm() engine.Algorithm { return engine.Choose(p.Rule, rule.Range{Most: 9}) }

func (p program) offByOne() []Mistake {
	by := func(n int64) Form { return p.solved(func(s *present.Solution) int64 { return s.Total + n }) }
	slides := p.Rule.Traits().LongMoves
	switch p.Rule.Goal {
	case rule.MinMoves, rule.MaxMoves:
		return []Mistake{when(!slides, newMistake("cells-counted", "cells are counted, not moves", by(1)))}
	case rule.MinCells, rule.MaxCells:
		return []Mistake{
			when(!slides && !p.Rule.SkipFirst, newMistake("moves-counted", "moves are counted, not cells", by(-1))),
			when(p.Rule.SkipFirst, newMistake("first-cell-counted", "the first cell is counted too", by(1))),
			when(slides && p.Rule.Goal == rule.MinCells, p.misread("slides-counted",
				"slides are counted, not the cells that they pass",
				func(r *rule.Rule) { r.Goal, r.SkipFirst = rule.MinMoves, false })),
		}
	case rule.MinHealth:
		return []Mistake{newMistake("zero-health", "a health of 0 is taken for alive", by(-1))}
	default:
		return nil
	}
}
