// Package engine compiles a rule and a grid into the best algorithm that is right
// for them, or refuses. It has no English: its results and refusals are data.
//
// Three ideas let every clause work with every other. A state is a cell with all
// that the clauses remember of the way there (state.go), and a step leads from one
// state to another (graph.go, step.go). A measure gives each step a cost, and says
// how costs join into a total (measure.go). The algorithms know no more of a rule than that.
package engine

import (
	"cmp"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// Search is a rule compiled for one grid.
type Search struct {
	// Rule spells its letters in the case that the grid has them in.
	Rule      *rule.Rule
	Grid      *grid.Grid
	Algorithm Algorithm
	Measure   Measure
	// Solve finds the answer. Its paths may be shared with other calls.
	Solve func() Result

	numbering rule.Numbering
	clauses
	memory  memory
	machine *machine
}

// Result is the answer to a rule.
type Result struct {
	// Paths has a best path for each walker, or for a count any legal one. It is
	// empty if there is none.
	Paths [][]grid.Cell
	// Total is the answer, unless the goal is a count.
	Total int64
	// Count is the number of paths, or of best paths, in decimal, if that is asked.
	Count string
	// Cells are those on any best path, in reading order, if they are asked for.
	Cells []grid.Cell
	// Listed are the paths of a list.
	Listed [][]grid.Cell
	// Field is all that a spread has.
	Field *Field
}

// Answer is the count or the total as text. It is empty if there is no total.
func (r Result) Answer() string {
	if r.Count != "" || len(r.Paths) == 0 {
		return r.Count
	}
	return strconv.FormatInt(r.Total, 10)
}

// Compile checks a rule against a grid, picks the algorithm and charges its work
// to a budget. Work that cannot be told in advance is done here, so that Solve
// cannot fail.
func Compile(r *rule.Rule, g *grid.Grid, budget *Budget) (*Search, *Refusal) {
	s := &Search{Rule: r.InCaseOf(g), Grid: g, Measure: newMeasure(r)}
	if err := s.prepare(budget); err != nil {
		return nil, err
	}
	err := s.plan(budget)
	if err != nil && s.Algorithm == Backtracking {
		err.Clause = s.Rule.Tracker()
	} else if err != nil {
		err.Clause = s.memory.costliest()
	}
	return s, err
}

func (s *Search) prepare(budget *Budget) (err *Refusal) {
	if err := cmp.Or(s.checkGrid(), s.sortClauses()); err != nil {
		return err
	}
	values := s.valueRange()
	s.Algorithm = Choose(s.Rule, values)
	if s.Rule.Goal == rule.MinSum && values.Least < 0 && s.Rule.CanLoop() {
		return &Refusal{Reason: NegativeLoop, Cell: s.firstNegative()}
	}
	if s.memory, err = newMemory(s); err != nil {
		return err
	}
	s.machine, err = newMachine(s, budget)
	return err
}

// plan sets Solve.
func (s *Search) plan(budget *Budget) *Refusal {
	if s.Rule.Spreads() {
		return s.planEach(budget)
	}
	if rows, ok := newRowTable(s); ok {
		s.Solve = rows.solve
		return budget.Spend(len(s.Grid.Cells))
	}
	if err := budget.reserve(s); err != nil {
		return err
	}
	var run func(*Graph, *Budget) (Result, *Refusal)
	switch ties := rule.Has[rule.Ties](s.Rule); {
	// How much health is left does not follow from how much was needed, so its ties take whole paths.
	case s.Algorithm == Backtracking, s.Rule.Goal == rule.List, ties && s.Measure.Join == rule.ByDeficit:
		run = backtrack
	case ties:
		run = findTies
	case len(s.Rule.From) > 1:
		run = walkInPairs
	case s.Rule.Goal == rule.Count:
		run = count
	default:
		s.Solve = s.findBest
		return nil
	}
	result, err := run(s.Graph(), budget)
	s.Solve = func() Result { return result }
	return err
}

// findBest is for one walker whose states are all that matters.
func (s *Search) findBest() Result {
	if s.Algorithm.IsTable() {
		return fillTable(s.Graph())
	}
	return spread(s.Graph()).result()
}
