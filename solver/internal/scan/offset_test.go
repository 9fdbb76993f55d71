package scan_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan"
)

// Cells are read by the lexer or by one of the fast paths, depending on their neighbours.
func TestEveryCellKeepsItsValueAndItsPlace(t *testing.T) {
	bare := []string{"%d", "%d", "%d", "%d", "%d.", "%d.0", "[%d]", "#"}
	forms := []struct {
		before, open, sep, close, after string
		spellings                       []string
	}{
		{"", "", " ", "\n", "", bare},
		{"", "", "   ", " \r\n", "", bare},
		{"", "", ", ", "\n", "", bare},
		{"", "", "\t", "\n", "", bare},
		{"", "", " ", "; ", "", bare},
		{"", "cost: ", ", ", "\n", "", bare[:6]},
		{"[", "[", ", ", "],\n ", "]", bare[:6]},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 700 {
		form := forms[n%len(forms)]
		text := form.before
		var cells []int32
		var offsets []int
		for row := range 12 {
			for col := range 9 {
				value, spelling := random.Int32N(1<<(4+random.IntN(26)))-3, "%d"
				if row > 0 {
					spelling = form.spellings[random.IntN(len(form.spellings))]
				}
				written := "#"
				if spelling == written {
					value = grid.Wood
				} else {
					written = fmt.Sprintf(spelling, value)
				}
				text += []string{form.open, form.sep}[min(col, 1)]
				cells, offsets, text = append(cells, value), append(offsets, len(text)), text+written
			}
			text += form.close
		}
		text += form.after
		options := scan.Options{Layout: puzzle.Rectangles, Aliases: map[rune]int32{'#': grid.Wood}}
		result, fault := scan.Read([]byte(text), options)
		if fault != nil {
			t.Fatalf("%s\nwas refused: %s", text, fault.Problem)
		}
		read := result.Cases[0]
		if !slices.Equal(read.Grids[0].Cells, cells) {
			t.Fatalf("%s\nwas read as %v", text, read.Grids[0].Cells)
		}
		for cell, want := range offsets {
			if got := read.Offset(cell); got != want {
				t.Fatalf("%s\ncell %d is at %d, not %d", text, cell, want, got)
			}
		}
	}
}
