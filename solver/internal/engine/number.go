package engine

import (
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// Number is what a cell's value counts as on a path. A wall counts as 0.
func (s *Search) Number(value int32) int32 {
	if s.Rule.IsWall(value) {
		return 0
	}
	return s.numbering.Of(s.Grid, value)
}

// valueRange spans 0 and the numbers of the open cells, where those have a say in
// the algorithm: in the smallest sum over moves that lead every way.
func (s *Search) valueRange() (span rule.Range) {
	if _, oneWay := s.Rule.Moves.Sweep(); oneWay || s.Rule.Goal != rule.MinSum {
		return span
	}
	var least, most int32
	for _, value := range s.Grid.Cells {
		if value < least || value > most {
			number := s.Number(value)
			least, most = min(least, number), max(most, number)
		}
	}
	return rule.Range{Least: int64(least), Most: int64(most)}
}

func (s *Search) firstNegative() grid.Cell {
	for c, value := range s.Grid.All() {
		if s.Number(value) < 0 {
			return c
		}
	}
	return grid.Cell{}
}
