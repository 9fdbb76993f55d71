package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func read(text string) (*Table, string) {
	t, f := Read([]byte(text), Options{Aliases: map[rune]int32{'#': -1}})
	if f == nil {
		f = t.CheckThousands(len(t.Cells), "")
	}
	if f != nil {
		return t, fmt.Sprint(f.Offset, " ", f.Problem)
	}
	var rows [][]int32
	for row := range t.Rows() {
		rows = append(rows, t.Cells[t.Start(row):t.Start(row+1)])
	}
	return t, fmt.Sprint(rows)
}

// Each is padded, since the fast path leaves the last few bytes alone.
func TestGrammar(t *testing.T) {
	for text, want := range map[string]string{
		"1 2 3\n\n--\n[4] ##": "[[1 2 3] [4 -1]]",
		"1,2\n3 4\n5\t6":      "[[1 2] [3 4] [5 6]]",
		`"1,2,3"`:             "[[1 2 3]]",
		"1,2\n3,4 5":          "7 This row mixes commas and spaces.",
		"1 2\n3 4,5":          "7 This row mixes spaces and commas.",
		"1,2\n3,,4":           "6 This row has an empty cell.",
		"1,2,\n,3,4":          "6 This row has an empty cell.",
		"1,2\n3,\"1,200\",4":  `6 "1,200" has a mark between its digits.`,
		"1,2\n\"1,200\",4":    `4 "1,200" has a mark between its digits.`,
		"1 2.000":             `2 "2.000" could be 2 or 2000.`,
		"1,000\n2,500":        "1 This comma could split two cells, or mark thousands.",
		"100,200\n300,400":    "[[100 200] [300 400]]",
		"1/2\n3/4":            "0 This line has slashes between its numbers, like a date or a fraction.",
	} {
		for _, padding := range []string{"", strings.Repeat("\n", 16)} {
			if _, got := read(text + padding); got != want {
				t.Errorf("%q gives %s, want %s", text+padding, got, want)
			}
		}
	}
}

// The fast path takes some of these numbers, and leaves the others.
func TestEveryNumberIsReadAndFoundAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		var offsets []int
		values := rapid.SliceOfN(rapid.Int32(), 3, 40).Draw(t, "values")
		for _, value := range values {
			offsets = append(offsets, text.Len())
			fmt.Fprint(&text, value, rapid.SampledFrom([]string{" ", "  ", "\n", "\r\n", " \n\n"}).Draw(t, "gap"))
		}
		table, got := read(text.String())
		if table == nil || !slices.Equal(table.Cells, values) {
			t.Fatalf("%q gives %s", &text, got)
		}
		for n, want := range offsets {
			if at := table.Place(n).Start; at != want {
				t.Fatalf("%q: cell %d is at %d, want %d", &text, n, at, want)
			}
		}
	})
}
