// Package present puts a rule's solutions, and the engine's refusals and
// objections, into words and figures.
package present

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Puzzle is a rule, and how to speak of it where that is not the usual way.
type Puzzle struct {
	Rule *rule.Rule
	// None is the answer where there is no path, if that is not "none".
	None string
	// Unit is what a sum is of, such as "coin".
	Unit string
	Look figure.Look
	// Extra is what the puzzle needs of an input besides the names in its rule.
	Extra []puzzle.Parameter
	// Spread is of use only to a rule with "to each".
	Spread Spread
	// Meter, if set, counts the work of every search.
	Meter *engine.Meter
}

// Parameters lists all that must come with a grid.
func (p Puzzle) Parameters() []puzzle.Parameter { return slices.Concat(p.Rule.Inputs, p.Extra) }

// Search is a puzzle that is ready to be solved on one input.
type Search struct {
	Engine *engine.Search
	// Rule has the input's values filled in, and Stated has their names.
	Rule, Stated *rule.Rule
	Grid         *grid.Grid
	Look         figure.Look
	Spread       Spread

	input      puzzle.Input
	none, unit string
}

// On compiles the puzzle for an input, or says why it cannot be solved there.
func (p Puzzle) On(in puzzle.Input, budget *engine.Budget) (*Search, *puzzle.Fault) {
	r, fault := p.Rule.Bind(in.Arguments)
	if fault != nil {
		return nil, fault
	}
	const setUp = 500 // what even the smallest search costs
	left := budget.Left()
	compiled, refusal := engine.Compile(r, in.Grid(), budget)
	p.Meter.Add(setUp + left - max(budget.Left(), 0))
	if refusal != nil {
		problem, fix := explainRefusal(refusal, in.Grid())
		return nil, &puzzle.Fault{Problem: problem, Fix: fix}
	}
	s := &Search{
		Engine: compiled, Rule: compiled.Rule, Stated: p.Rule, Grid: in.Grid(), Look: p.Look, Spread: p.Spread,
		input: in, none: cmp.Or(p.None, noAnswer), unit: p.Unit,
	}
	s.Look.Wall, s.Look.Given = cmp.Or(s.Look.Wall, "a wall"), in.Given
	if s.Look.Tile == nil {
		s.Look.Tile = s.tile
	}
	return s, nil
}

// MustOn is On for an input that was made for the puzzle.
func (p Puzzle) MustOn(in puzzle.Input) *Search {
	s, fault := p.On(in, &engine.Budget{})
	if fault != nil {
		panic("a puzzle refused its own input: " + fault.Problem)
	}
	return s
}

// Solve finds the answer and its path.
func (s *Search) Solve() *Solution {
	solved := s.Engine.Solve()
	if solved.Field != nil {
		return s.SolutionOf(solved.Field)
	}
	result := puzzle.Result{
		Input: s.input, Answer: cmp.Or(solved.Answer(), s.none), Ending: puzzle.NoPath, Total: solved.Total,
	}
	if len(solved.Paths) > 0 {
		result.Path, result.Ending = solved.Paths[0], puzzle.Arrived
		if !s.Rule.To.Has(s.Grid, last(result.Path)) {
			result.Ending = puzzle.DeadEnd
		}
	}
	if len(solved.Paths) > 1 {
		result.Second = solved.Paths[1]
	}
	solution := &Solution{Result: result, Search: s}
	solution.answer(solved)
	return solution
}

func last(path []grid.Cell) grid.Cell { return path[len(path)-1] }
