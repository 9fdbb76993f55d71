package judge

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

// WriteOne writes an input that need not keep to the judge's constraints, and
// describes its layout. That is the judge's own, unless it cannot hold the input.
func (j *Judge) WriteOne(in puzzle.Input) (text, description string) {
	g, layout := in.Grid(), j.Layout
	narrow := !slices.ContainsFunc(g.Cells, isWide)
	if own := j.text; own != nil && !own.holds(g, narrow) {
		plain := Numbers
		if g.Triangle {
			plain = Triangle
		} else if g.Symbols && narrow {
			plain = SizeThenRows
		}
		layout = plain.with(own.after).layout()
	}
	return layout.Write([]puzzle.Input{in}), layout.Description
}

func (t Text) holds(g *grid.Grid, narrow bool) bool {
	return t.triangle == g.Triangle && (t.sides != 1 || g.Rows == g.Cols) && (t.spaced || narrow && !t.counted)
}

// isWide reports whether a cell takes more than one character.
func isWide[V ~int32](v V) bool { return !isSymbol(int32(v)) && (v < 0 || v > SingleDigits) }
