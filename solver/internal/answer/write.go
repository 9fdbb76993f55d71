// Package answer writes answers that are lists or grids, reads any kind of answer
// as people and programs write it, and compares it with the right one.
package answer

import (
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
)

// noValue stands in a grid for a cell that has none.
const noValue = "null"

// Numbers writes a rectangle such as [[0,1],[1,2]].
func Numbers(g *grid.Grid) string {
	return OfCells(g, func(text []byte, c grid.Cell) []byte { return strconv.AppendInt(text, int64(g.At(c)), 10) })
}

// Letters writes a rectangle such as [["X","O"],["1","0"]].
func Letters(g *grid.Grid) string {
	return OfCells(g, func(text []byte, c grid.Cell) []byte { return strconv.AppendQuote(text, g.Text(g.At(c))) })
}

// OfCells writes a list of rows in the shape of a rectangle or a triangle. It has each cell
// appended twice, since measuring first spares a huge answer from being copied as it grows.
func OfCells(shape *grid.Grid, appendCell func(text []byte, c grid.Cell) []byte) string {
	var cell []byte
	size := len("[]") + shape.Rows*len("[]") + shape.Count()
	for row := range shape.Rows {
		for col := range shape.Width(row) {
			cell = appendCell(cell[:0], grid.Cell{Row: row, Col: col})
			size += len(cell)
		}
	}
	var text strings.Builder
	text.Grow(size)
	text.WriteByte('[')
	for row := range shape.Rows {
		if row > 0 {
			text.WriteByte(',')
		}
		text.WriteByte('[')
		for col := range shape.Width(row) {
			if col > 0 {
				text.WriteByte(',')
			}
			cell = appendCell(cell[:0], grid.Cell{Row: row, Col: col})
			text.Write(cell)
		}
		text.WriteByte(']')
	}
	text.WriteByte(']')
	return text.String()
}

// IsList reports whether an answer in a result's form is a list, as a grid is too.
func IsList(answer string) bool { return strings.HasPrefix(answer, "[") }
