package engine

import "example.com/goldpath/solver/internal/rule"

// Algorithm is a way to solve a rule.
type Algorithm uint8

// The algorithms.
const (
	TableByLayers Algorithm = iota + 1 // a table filled a row or a column at a time
	TableByValue                       // a table filled in order of the cells' values
	BFS
	ZeroOneBFS
	Dijkstra
	Backtracking
	TableByStep // a table filled in order of how far a path has come
)

// IsTable reports whether the algorithm fills a table in a fixed order.
func (a Algorithm) IsTable() bool { return a == TableByLayers || a == TableByValue || a == TableByStep }

// Choose picks the algorithm for a valid rule over open cells in some range.
func Choose(r *rule.Rule, values rule.Range) Algorithm {
	_, oneWay := r.Moves.Sweep()
	_, twoWay := r.Moves.TwoWaySweep()
	traits := r.Traits()
	loopsGain := r.Goal.GainsByLoops() || r.Goal == rule.MinSum && values.Least < 0
	switch {
	case traits.NeedsPath:
		return Backtracking
	case oneWay:
		return TableByLayers
	case traits.Slope != 0:
		return TableByValue
	case traits.Advances && !traits.ForbidsReturn:
		return TableByStep
	// A best path that has no use for a loop needs no "once" to keep it from one.
	case !traits.ForbidsReturn, !loopsGain && !r.LoopsMatter():
		return searchFor(r, values)
	// A path that never goes back a layer can only come back to a cell by turning right round.
	case twoWay:
		return TableByLayers
	}
	return Backtracking
}

func searchFor(r *rule.Rule, values rule.Range) Algorithm {
	switch {
	case rule.Has[rule.Toll](r):
		return Dijkstra
	case r.Goal.CountsMoves() && r.Traits().LongMoves:
		return ZeroOneBFS
	case r.Goal.Costs().PerMove == 1:
		return BFS
	case r.Goal == rule.MinChanges, r.Goal == rule.MinSum && values.Most <= 1:
		return ZeroOneBFS
	}
	return Dijkstra
}

// SweepsTwice reports whether a table has paths that go both ways along a layer.
func (s *Search) SweepsTwice() bool {
	_, oneWay := s.Rule.Moves.Sweep()
	return s.Algorithm == TableByLayers && !oneWay
}
