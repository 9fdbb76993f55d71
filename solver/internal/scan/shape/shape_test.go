package shape

import (
	"fmt"
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/rows"
	"example.com/goldpath/solver/internal/scan/table"
)

func cut(text string, as func(Cutter) ([]Piece, *fault.Fault)) (got []string) {
	numbers, _ := table.Read([]byte(text), table.Options{})
	pieces, f := as(Cutter{Table: numbers, From: &rows.Rows{}})
	if f != nil {
		return []string{f.Problem}
	}
	for _, p := range pieces {
		last := len(p.Grid.Cells) - 1
		got = append(got, fmt.Sprintf("%dx%d %v, last at %d", p.Grid.Rows, p.Grid.Cols, p.Grid.Cells, numbers.Place(p.Index(last)).Start))
	}
	return got
}

func TestRectangles(t *testing.T) {
	for text, want := range map[string]string{
		"5 6\n7 8":            "2x2 [5 6 7 8], last at 6",
		"2\n1 1\n5\n1 2\n6 7": "1x1 [5], last at 6|1x2 [6 7], last at 14",
		"2\n5 6\n7 8":         "2x2 [5 6 7 8], last at 8",
		"1 2 5 6":             "1x2 [5 6], last at 6",
		"1 2\n5 6":            "This could be a 2 x 2 grid, or a size and a 1 x 2 grid.",
		"3\n1 2 3\n4 5 6":     "The size 3 x 3 calls for 9 values, but the input has 6 after it.",
		"2\n5\n6\n7\n8":       "5x1 [2 5 6 7 8], last at 8",
	} {
		if got := strings.Join(cut(text, Cutter.Rectangles), "|"); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestTriangle(t *testing.T) {
	for text, want := range map[string]string{
		"5\n6 7":              "2x2 [5 6 7], last at 4",
		"2\n5\n6 7":           "2x2 [5 6 7], last at 6",
		"1 0 0\n2 3 0\n4 5 6": "3x3 [1 2 3 4 5 6], last at 16",
		"5 1\n6 7":            "This row has 2 cells where a triangle has 1.",
		"3\n5\n6 7":           "The count says 3 rows, but the triangle has 2.",
	} {
		if got := strings.Join(cut(text, Cutter.Triangle), "|"); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
