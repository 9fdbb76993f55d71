package sheet

import (
	"fmt"
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/fault"
)

func check(t *testing.T, cases map[string]string, read func([]byte) ([]grid.Grid, *fault.Fault)) {
	t.Helper()
	for text, want := range cases {
		var got []string
		grids, f := read([]byte(text))
		for n := 0; f == nil && n < len(grids); n++ {
			written := fmt.Sprint(grids[n].Rows, " rows ")
			for _, value := range grids[n].Cells {
				if symbol, ok := grids[n].SymbolIn(value); ok {
					value = symbol
				} else if value < 10 {
					value += '0'
				}
				written += string(value)
			}
			got = append(got, written)
		}
		if f != nil {
			got = []string{f.Problem}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestDungeon(t *testing.T) {
	check(t, map[string]string{
		"2 1 0 0 2 > T V t":      "1 rows >T|1 rows vT",
		"Map 0:\n>T\nMap 1:\n.T": "This could be one map of 2 rows, or 2 maps of one row.",
		">v ^T  .. #T":           "2 rows >v^T|2 rows ..#T",
		"W = 3 H = 1 N = 1\n>T":  "This row has 2 cells where the header says 3.",
	}, func(text []byte) ([]grid.Grid, *fault.Fault) {
		maps, _, f := Dungeon(text, &grid.Cell{}, "")
		return maps.Grids, f
	})
}

func TestMaze(t *testing.T) {
	check(t, map[string]string{
		"S #\n# G":        "2 rows A##B",
		"S  #\n## T":      "2 rows A..###.B",
		"A#.\n   \n.#B":   "3 rows A#.....#B",
		"A#.\n     \n.#B": "2 rows A#..#B",
		"2 3\n A#\n #B":   "2 rows .A#.#B",
		"2\nA.\n.B":       "2 rows A..B",
		"AS\n.B":          "This is a second start.",
	}, func(text []byte) ([]grid.Grid, *fault.Fault) {
		g, f := Maze(text, "")
		return []grid.Grid{g}, f
	})
}

func TestSymbols(t *testing.T) {
	check(t, map[string]string{
		"2\n.*\n*.":     "2 rows .**.",
		"2 2\n.*\n*.":   "2 rows .**.",
		"12\n34":        "2 rows 1234",
		"1\n.":          "1 rows .",
		"a/\n|7":        "2 rows a/|7",
		"ab\nc\u00e9":   `"é" is no symbol that a cell can hold.`,
		"9999 9999\n..": "That is more than the limit of 16,777,216 cells.",
	}, func(text []byte) ([]grid.Grid, *fault.Fault) {
		g, f := Symbols(text, Printable(nil), "")
		return []grid.Grid{g}, f
	})
}
