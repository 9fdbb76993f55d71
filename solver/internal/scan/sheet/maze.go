package sheet

import (
	"bytes"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/fault"
)

var (
	entrance, exit = grid.Symbol(grid.Entrance), grid.Symbol(grid.Exit)

	maze = newAlphabet(map[rune]int32{'.': grid.Symbol('.'), '#': grid.Symbol('#'), 'A': entrance,
		'S': entrance, 'B': exit, 'E': exit, 'G': exit, 'T': exit},
		"maze symbol", "A or S for the start, B or E for the end, # for a wall and . for floor",
		"where the rows come first")
)

// Maze reads a maze with one start and one end.
func Maze(text []byte, picked fault.Choices) (grid.Grid, *fault.Fault) {
	s, f := readHeader(text, mostInHeader).readOne(text, maze, picked)
	if f != nil {
		return grid.Grid{}, f
	}
	typed := map[int32]int32{}
	for _, end := range []struct{ name, letters string }{{"start", "AS"}, {"end", "BEGT"}} {
		after := s.end + bytes.IndexAny(text[s.end:], end.letters) + 1
		if after == s.end {
			return grid.Grid{}, fault.At(fault.Nowhere, "Mark the start with A or S, and the end with B or E.",
				"The maze has no %s.", end.name)
		}
		if second := bytes.IndexAny(text[after:], end.letters); second >= 0 {
			return grid.Grid{}, fault.At(after+second, "Keep one start and one end.", "This is a second %s.", end.name)
		}
		if own, read := text[after-1], end.letters[0]; own != read {
			typed[grid.Symbol(rune(read))] = grid.Symbol(rune(own))
		}
	}
	return grid.Grid{Rows: s.rows, Cols: s.width, Cells: s.cells, Symbols: true, Typed: typed}, nil
}
