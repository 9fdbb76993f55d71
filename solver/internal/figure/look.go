package figure

import (
	"cmp"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
)

// Look is how a puzzle shows the values in its cells.
type Look struct {
	Tile func(value int32) Tile
	Wall string // what its walls are called
	// Given, if set, is shown in place of the grid that a puzzle has made of it.
	Given *grid.Grid
}

// The looks.
var (
	StonesAndWood = Look{Wall: "wood", Tile: func(value int32) Tile {
		if value == grid.Wood {
			return Tile{Wood, "#"}
		}
		return Tile{Stone, strconv.Itoa(int(value))}
	}}
	MapSymbols = Look{Wall: "a wall", Tile: symbolTile}
)

func symbolTile(symbol int32) Tile {
	kind := Arrow
	switch symbol {
	case grid.Floor:
		kind = Floor
	case grid.Wall:
		kind = Wall
	case grid.Treasure:
		kind = Goal
	}
	return Tile{kind, string(symbol)}
}

// Figure shows a grid with a path on it.
func (l Look) Figure(g *grid.Grid, path []grid.Cell) Figure {
	g = cmp.Or(l.Given, g)
	f := Figure{
		Rows: g.Rows, Cols: g.Cols, Triangle: g.Triangle, Path: path, Marks: map[grid.Cell]Mark{},
		Tile: func(c grid.Cell) Tile { return l.Tile(g.At(c)) },
	}
	if len(path) > 0 {
		f.Focus = path[0]
	}
	return f
}
