package engine

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// Total measures a legal path, or one for each walker.
func (s *Search) Total(paths ...[]grid.Cell) int64 {
	so := s.Measure.NewTally()
	for _, path := range paths {
		memory := 0
		for i, c := range path {
			so = s.Measure.Extended(so, s.costOfLast(path[:i+1], memory))
			memory, _ = s.memory.step(memory, path[max(i-1, 0)].To(c), c)
		}
	}
	if len(paths) > 1 {
		first := setOf(s.withoutSkipped(paths[0]))
		for _, c := range s.withoutSkipped(paths[1]) {
			if first[c] {
				so.Total -= s.Measure.ofCell(s.Number(s.Grid.At(c)))
			}
		}
	}
	return s.Measure.Answer(so.Total)
}

// costOfLast is the cost of the step to a path's last cell, given the memory before it.
func (s *Search) costOfLast(path []grid.Cell, memory int) int64 {
	n := len(path) - 1
	number := s.Number(s.Grid.At(path[n]))
	if n == 0 {
		return s.Measure.ofStart(number)
	}
	move := path[n-1].To(path[n])
	return s.Measure.ofValues(s.Number(s.Grid.At(path[n-1])), number, grid.SignOf(move)) + s.costOfMove(memory, move)
}

// costOfMove is the part of a step's cost that does not depend on its cells.
func (s *Search) costOfMove(memory int, move grid.Move) int64 {
	if s.memory.midMove(memory) && s.Rule.Goal.CountsMoves() {
		return 0
	}
	return s.Measure.PerMove + s.toll(s.memory.lastMove(memory), move)
}

// Stops lists the cells of a legal path where it starts and where each move ends.
func (s *Search) Stops(path []grid.Cell) []grid.Cell {
	if !s.Rule.Traits().LongMoves {
		return path
	}
	var stops []grid.Cell
	memory := 0
	for i, c := range path {
		memory, _ = s.memory.step(memory, path[max(i-1, 0)].To(c), c)
		if !s.memory.midMove(memory) || i == len(path)-1 {
			stops = append(stops, c)
		}
	}
	return stops
}

// Counted lists the cells whose values are in the sum of some walkers' paths.
func (s *Search) Counted(paths ...[]grid.Cell) []grid.Cell {
	cells := s.withoutSkipped(paths[0])
	if len(paths) == 1 {
		return cells
	}
	first := setOf(cells)
	second := slices.Clone(s.withoutSkipped(paths[1]))
	return slices.Concat(cells, slices.DeleteFunc(second, func(c grid.Cell) bool { return first[c] }))
}

func (s *Search) withoutSkipped(path []grid.Cell) []grid.Cell {
	if s.Rule.SkipFirst && len(path) > 0 {
		return path[1:]
	}
	return path
}

func setOf(cells []grid.Cell) map[grid.Cell]bool {
	set := make(map[grid.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// Better reports whether total a beats total b.
func (s *Search) Better(a, b int64) bool { return a*s.Measure.sign < b*s.Measure.sign }
