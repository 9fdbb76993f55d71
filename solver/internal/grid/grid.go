// Package grid holds the cells of a puzzle, and the ways to move between them.
package grid

import (
	"fmt"
	"iter"
	"slices"
)

// The symbols of a map. They are stored as cells, just as numbers are.
const (
	Floor    = '.'
	Wall     = '#'
	Treasure = 'T'
	Entrance = 'A'
	Exit     = 'B'
)

// Wood is the value of a broken block.
const Wood = -1

// Cell is a position, counted from 0 at the top left.
type Cell struct{ Row, Col int }

func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.Row, c.Col) }

// Grid is a rectangle or a triangle of values, stored row by row.
type Grid struct {
	Rows, Cols int
	Triangle   bool // row r has r+1 cells
	Symbols    bool // some cells hold a Symbol
	Cells      []int32
	// Typed has the symbol that the text had, for each one cell that was read as another.
	Typed map[int32]int32
}

// New makes a rectangle of zeros.
func New(rows, cols int) Grid {
	return Grid{Rows: rows, Cols: cols, Cells: make([]int32, rows*cols)}
}

// Filled makes a rectangle in which every cell holds one value.
func Filled(rows, cols int, value int32) Grid {
	return Grid{Rows: rows, Cols: cols, Cells: slices.Repeat([]int32{value}, rows*cols)}
}

// Count is the number of cells that the grid's size calls for.
func (g *Grid) Count() int { return g.Index(Cell{Row: g.Rows}) }

// Width is the number of cells in a row.
func (g *Grid) Width(row int) int {
	if g.Triangle {
		return row + 1
	}
	return g.Cols
}

// Has reports whether c is on the grid.
func (g *Grid) Has(c Cell) bool {
	return c.Row >= 0 && c.Row < g.Rows && c.Col >= 0 && c.Col < g.Width(c.Row)
}

// Index is where c is in Cells.
func (g *Grid) Index(c Cell) int {
	if g.Triangle {
		return c.Row*(c.Row+1)/2 + c.Col
	}
	return c.Row*g.Cols + c.Col
}

// At is the value at c.
func (g *Grid) At(c Cell) int32 { return g.Cells[g.Index(c)] }

// Set changes the value at c.
func (g *Grid) Set(c Cell, value int32) { g.Cells[g.Index(c)] = value }

// Row is the values of a row, shared with the grid.
func (g *Grid) Row(row int) []int32 {
	return g.Cells[g.Index(Cell{Row: row}):][:g.Width(row)]
}

// All yields every cell with its value, in reading order.
func (g *Grid) All() iter.Seq2[Cell, int32] {
	return func(yield func(Cell, int32) bool) {
		for row := range g.Rows {
			for col, value := range g.Row(row) {
				if !yield(Cell{row, col}, value) {
					return
				}
			}
		}
	}
}

// Transposed is a copy of a rectangle with rows for columns.
func (g *Grid) Transposed() Grid {
	// A band of rows at a time keeps both reads and writes in the cache.
	const band = 16
	flipped := New(g.Cols, g.Rows)
	for top := 0; top < g.Rows; top += band {
		for col := range g.Cols {
			for row := top; row < min(top+band, g.Rows); row++ {
				flipped.Cells[col*g.Rows+row] = g.Cells[row*g.Cols+col]
			}
		}
	}
	return flipped
}
