package rule

import (
	"iter"
	"strings"

	"example.com/goldpath/solver/internal/grid"
)

// Place is the cells where paths may start, or end.
type Place struct {
	Kind  PlaceKind
	Cell  grid.Cell // of At
	Value Value     // of Holding

	spelling string // of Given
}

// PlaceKind is a way to name cells.
type PlaceKind uint8

// The kinds of place. Those before At are named by one word.
const (
	TopLeft PlaceKind = iota
	TopRight
	BottomLeft
	BottomRight
	Top
	Bottom
	Left
	Right
	Edge
	Any
	At
	Holding
	Given // by the input, so it has no cells until the rule is bound
)

// sides is a set of a grid's sides.
type sides uint8

const (
	top sides = 1 << iota
	bottom
	left
	right
)

var places = [Given + 1]struct {
	word, name string
	on         sides // every cell of the place is on all of these
}{
	TopLeft:     {"top-left", "the top left cell", top | left},
	TopRight:    {"top-right", "the top right cell", top | right},
	BottomLeft:  {"bottom-left", "the bottom left cell", bottom | left},
	BottomRight: {"bottom-right", "the bottom right cell", bottom | right},
	Top:         {"top", "row 0", top},
	Bottom:      {"bottom", "the last row", bottom},
	Left:        {"left", "column 0", left},
	Right:       {"right", "the last column", right},
	Edge:        {"edge", "the edge", 0},
	Any:         {"any", "any cell", 0},
}

// String spells the place as a rule does.
func (p Place) String() string {
	switch p.Kind {
	case At:
		return p.Cell.String()
	case Given:
		return p.spelling
	case Holding:
		return "value " + p.Value.String()
	default:
		return places[p.Kind].word
	}
}

// Name is the place in a sentence, such as "the last row".
func (p Place) Name() string {
	switch _, isSymbol := p.Value.Symbol(); {
	case p.Kind == At, p.Kind == Given:
		return p.String()
	case p.Kind != Holding:
		return places[p.Kind].name
	case isSymbol:
		return p.Value.String()
	}
	return "a cell that holds " + p.Value.String()
}

// IsOneCell reports whether the place means a single cell, as a symbol usually does.
func (p Place) IsOneCell() bool {
	_, isSymbol := p.Value.Symbol()
	return p.Kind <= BottomRight || p.Kind == At || isSymbol || p.Kind == Given &&
		!strings.HasPrefix(p.spelling, "value ")
}

// Has reports whether a cell is in the place.
func (p Place) Has(g *grid.Grid, c grid.Cell) bool {
	if !g.Has(c) {
		return false
	}
	switch p.Kind {
	case At:
		return c == p.Cell
	case Holding:
		return Value(g.At(c)) == p.Value
	case Given:
		return false
	case Edge:
		return sidesOf(g, c) != 0
	default:
		return places[p.Kind].on&^sidesOf(g, c) == 0
	}
}

func sidesOf(g *grid.Grid, c grid.Cell) (on sides) {
	for i, is := range [...]bool{c.Row == 0, c.Row == g.Rows-1, c.Col == 0, c.Col == g.Width(c.Row)-1} {
		if is {
			on |= top << i
		}
	}
	return on
}

// IsIn reports whether a grid has any cell of the place.
func (p Place) IsIn(g *grid.Grid) bool { return p.First(g, 1) != nil }

// First lists the place's first n cells, or all of them if it has fewer.
func (p Place) First(g *grid.Grid, n int) (cells []grid.Cell) {
	for c := range p.Cells(g) {
		cells = append(cells, c)
		if len(cells) == n {
			break
		}
	}
	return cells
}

// Cells yields the place's cells in reading order.
func (p Place) Cells(g *grid.Grid) iter.Seq[grid.Cell] {
	// The sides and the value settle most places, which spares a call for each cell.
	on, settled := places[p.Kind].on, p.Kind <= Right || p.Kind == Any || p.Kind == Holding
	return func(yield func(grid.Cell) bool) {
		firstRow, lastRow := indexes(g.Rows, on&top != 0, on&bottom != 0)
		for row := firstRow; row <= lastRow; row++ {
			values := g.Row(row)
			firstCol, lastCol := indexes(len(values), on&left != 0, on&right != 0)
			for col := firstCol; col <= lastCol; col++ {
				if p.Kind == Holding && Value(values[col]) != p.Value {
					continue
				}
				if c := (grid.Cell{Row: row, Col: col}); (settled || p.Has(g, c)) && !yield(c) {
					return
				}
			}
		}
	}
}

// indexes is the indexes below n, or just the first or the last of them.
func indexes(n int, onlyFirst, onlyLast bool) (first, last int) {
	switch {
	case onlyFirst:
		return 0, 0
	case onlyLast:
		return n - 1, n - 1
	}
	return 0, n - 1
}
