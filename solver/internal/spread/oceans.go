package spread

import (
	"fmt"
	"strconv"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// Uphill is water's way to an ocean, walked backward. The ocean is lower than any land.
var Uphill = rule.MustParse("from value -1; to each any; moves four; rise 0..; min moves")

// Ocean is a set of oceans.
type Ocean uint8

// The Pacific lies above and left of the island, and the Atlantic below and right.
const (
	Pacific Ocean = 1 << iota
	Atlantic
	Both = Pacific | Atlantic
)

func (o Ocean) String() string {
	return [...]string{Pacific: "Pacific", Atlantic: "Atlantic", Both: "Both"}[o]
}

// Oceans is an island of heights, with the oceans that each cell drains into.
type Oceans struct {
	puzzle.Result
	drains []Ocean // by index
}

// Drain spreads from each ocean, by Uphill or a wrong rule in its place.
func Drain(climb *rule.Rule, in puzzle.Input, budget *engine.Budget) (*Oceans, *puzzle.Fault) {
	g := in.Grid()
	o := &Oceans{puzzle.Result{Input: in, Kind: puzzle.Unordered, Ending: puzzle.Arrived}, make([]Ocean, len(g.Cells))}
	for _, ocean := range []Ocean{Pacific, Atlantic} {
		s, fault := present.Puzzle{Rule: climb}.On(puzzle.InputOf(ocean.around(g)), budget)
		if fault != nil {
			return nil, fault
		}
		field := s.Engine.Solve().Field
		for c := range g.All() {
			if _, reached := field.At(c.Step(ocean.shift())); reached {
				o.drains[g.Index(c)] |= ocean
			}
		}
	}
	o.Answer = o.List(func(drains Ocean) bool { return drains == Both })
	return o, nil
}

// shift is how far an ocean's row and column push the island aside.
func (o Ocean) shift() grid.Move {
	if o == Pacific {
		return grid.DownRight
	}
	return grid.Move{}
}

// around copies an island, with a row and a column of the ocean beside it.
func (o Ocean) around(island *grid.Grid) grid.Grid {
	g := grid.Filled(island.Rows+1, island.Cols+1, int32(Uphill.From[0].Value))
	for row := range island.Rows {
		copy(g.Row(row + o.shift().Rows)[o.shift().Cols:], island.Row(row))
	}
	return g
}

// List writes the cells whose oceans pass a test, by rows.
func (o *Oceans) List(wanted func(drains Ocean) bool) string {
	cols := o.Grid().Cols
	indexes := make([]int32, 0, o.Count(Both)) // as millions of cells would take four times the room
	for i, drains := range o.drains {
		if wanted(drains) {
			indexes = append(indexes, int32(i))
		}
	}
	return answer.OfCells(&grid.Grid{Rows: len(indexes), Cols: 2}, func(text []byte, c grid.Cell) []byte {
		i := int(indexes[c.Row])
		return strconv.AppendInt(text, int64([...]int{i / cols, i % cols}[c.Col]), 10)
	})
}

// Count counts the cells that drain into all of some oceans.
func (o *Oceans) Count(oceans Ocean) (n int) {
	for _, drains := range o.drains {
		if drains&oceans == oceans {
			n++
		}
	}
	return n
}

// Headline implements puzzle.View.
func (o *Oceans) Headline() string {
	return "Water reaches both oceans from " + words.Count(o.Count(Both), "cell")
}

// Notes implements puzzle.View.
func (o *Oceans) Notes() []string {
	return []string{
		fmt.Sprintf("P is the Pacific, above and to the left. Water reaches it from %s.",
			words.Count(o.Count(Pacific), "cell")),
		fmt.Sprintf("A is the Atlantic, below and to the right. Water reaches it from %d.", o.Count(Atlantic)),
	}
}

// Figures implements puzzle.View.
func (o *Oceans) Figures() []figure.Figure { return []figure.Figure{o.Figure(Both), o.Heights()} }

// Heights shows the island as it was given.
func (o *Oceans) Heights() figure.Figure {
	f := figure.Look{Tile: func(height int32) figure.Tile {
		return figure.Tile{Kind: figure.Stone, Text: strconv.Itoa(int(height))}
	}}.Figure(o.Grid(), nil)
	f.Caption = "Heights"
	return f
}

var oceanTiles = [...]figure.Tile{
	{Kind: figure.Floor, Text: "."},
	Pacific:  {Kind: figure.Ring(0), Text: "P"},
	Atlantic: {Kind: figure.Ring(1), Text: "A"},
	Both:     {Kind: figure.Source, Text: "PA"},
}

// Figure shows which of some oceans each cell drains into.
func (o *Oceans) Figure(shown Ocean) figure.Figure {
	f := o.Heights()
	f.Caption, f.Focus = "Drains into", grid.Cell{Col: f.Cols - 1}
	f.Tile = func(c grid.Cell) figure.Tile { return oceanTiles[o.drains[o.Grid().Index(c)]&shown] }
	return f
}
