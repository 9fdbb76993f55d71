package engine

import (
	"iter"
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// Place is where paths start or end.
type Place struct {
	Name  string
	Has   func(*grid.Grid, grid.Cell) bool
	Cells func(*grid.Grid) iter.Seq[grid.Cell]
}

// The edges and corners of a grid.
var (
	FirstRow    = line("row 0", topLeft, grid.Right)
	LastRow     = line("the last row", func(g *grid.Grid) grid.Cell { return grid.Cell{Row: g.Rows - 1} }, grid.Right)
	FirstColumn = line("column 0", topLeft, grid.Down)
	LastColumn  = line("the last column", func(g *grid.Grid) grid.Cell { return grid.Cell{Col: g.Cols - 1} }, grid.Down)
	TopLeft     = At("the top left cell", grid.Cell{})
	BottomRight = line("the bottom right cell", func(g *grid.Grid) grid.Cell { return grid.Cell{Row: g.Rows - 1, Col: g.Cols - 1} }, grid.Right)
)

func topLeft(*grid.Grid) grid.Cell { return grid.Cell{} }

// line is the cells from a first one, right or down to the edge of the grid.
func line(name string, first func(*grid.Grid) grid.Cell, along grid.Move) Place {
	return Place{
		Name: name,
		Has: func(g *grid.Grid, c grid.Cell) bool {
			away := first(g).To(c)
			steps := away.Rows + away.Cols
			return g.Has(c) && steps >= 0 && away == grid.Move{Rows: along.Rows * steps, Cols: along.Cols * steps}
		},
		Cells: func(g *grid.Grid) iter.Seq[grid.Cell] {
			return func(yield func(grid.Cell) bool) {
				for c := first(g); g.Has(c) && yield(c); {
					c = c.Step(along)
				}
			}
		},
	}
}

// At is one cell.
func At(name string, only grid.Cell) Place {
	return Place{
		Name:  name,
		Has:   func(_ *grid.Grid, c grid.Cell) bool { return c == only },
		Cells: func(*grid.Grid) iter.Seq[grid.Cell] { return slices.Values([]grid.Cell{only}) },
	}
}

// Marked is every cell of a rectangle that holds a symbol.
func Marked(symbol int32) Place {
	return Place{
		Name: string(symbol),
		Has:  func(g *grid.Grid, c grid.Cell) bool { return g.Has(c) && g.At(c) == symbol },
		Cells: func(g *grid.Grid) iter.Seq[grid.Cell] {
			return func(yield func(grid.Cell) bool) {
				for i, value := range g.Cells {
					if value == symbol && !yield(grid.Cell{Row: i / g.Cols, Col: i % g.Cols}) {
						return
					}
				}
			}
		},
	}
}
