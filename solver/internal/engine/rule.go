// Package engine holds the three algorithms behind every puzzle: a table filled
// layer by layer, a search for the shortest path, and a walk along arrows.
package engine

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// Rule says which paths are legal and which of them is best.
type Rule struct {
	From, To Place
	// Moves are in order of preference between equally good paths.
	Moves   []grid.Move
	Walls   []int32 // values that cannot be stepped on
	Measure Measure
	Largest bool // the best path has the largest total, not the smallest
	// EndsWhenStuck lets a path with no move left count as it stands.
	EndsWhenStuck bool
}

// Engine finds the best route under a rule. With explain it also keeps Totals.
type Engine func(rule *Rule, g *grid.Grid, explain bool) Route

// Route is a path and its total. It has no cells if there is no legal path.
type Route struct {
	Cells []grid.Cell
	Total int64
	// Totals is the engine's own figure for a cell, if it has one.
	Totals func(grid.Cell) (int64, bool)
}

// Open reports whether a path may stand on a cell.
func (r *Rule) Open(g *grid.Grid, c grid.Cell) bool {
	return g.Has(c) && !slices.Contains(r.Walls, g.At(c))
}

// Next lists the cells that may follow a path: the starts, if it is empty.
func (r *Rule) Next(g *grid.Grid, path []grid.Cell) []grid.Cell {
	var next []grid.Cell
	if len(path) == 0 {
		next = slices.Collect(r.From.Cells(g))
	} else {
		for _, move := range r.Moves {
			next = append(next, path[len(path)-1].Step(move))
		}
	}
	return slices.DeleteFunc(next, func(c grid.Cell) bool { return !r.Open(g, c) })
}

// Complete reports whether a legal path may end where it does.
func (r *Rule) Complete(g *grid.Grid, path []grid.Cell) bool {
	return len(path) > 0 && r.To.Has(g, path[len(path)-1]) || r.EndsWhenStuck && len(r.Next(g, path)) == 0
}

// Total measures a legal path.
func (r *Rule) Total(g *grid.Grid, path []grid.Cell) int64 {
	if len(path) == 0 {
		return 0
	}
	total := r.Measure.First(g.At(path[0]))
	for i, cell := range path[1:] {
		total += r.Measure.Step(g.At(path[i]), g.At(cell), path[i].To(cell))
	}
	return total
}

// Better reports whether total a beats total b.
func (r *Rule) Better(a, b int64) bool { return a != b && a > b == r.Largest }

// Measure is what a path is scored by.
type Measure struct {
	First func(value int32) int64
	Step  func(from, to int32, move grid.Move) int64
}

// Sum adds up the values on a path.
var Sum = Measure{
	First: func(value int32) int64 { return int64(value) },
	Step:  func(_, to int32, _ grid.Move) int64 { return int64(to) },
}

// Steps counts a path's moves, on top of first.
func Steps(first int64) Measure {
	return Measure{
		First: func(int32) int64 { return first },
		Step:  func(_, _ int32, _ grid.Move) int64 { return 1 },
	}
}

// Turns counts the moves that go against the way their cell points.
func Turns(points func(value int32) grid.Move) Measure {
	return Measure{
		First: func(int32) int64 { return 0 },
		Step: func(from, _ int32, move grid.Move) int64 {
			if points(from) == move {
				return 0
			}
			return 1
		},
	}
}
