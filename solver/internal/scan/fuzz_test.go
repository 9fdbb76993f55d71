package scan_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan"
	"example.com/goldpath/solver/internal/scan/fault"
)

// FuzzRead tries every layout and option. Whatever the text, a fault must point
// into it, a reading must lead somewhere new, and a grid must be whole.
func FuzzRead(f *testing.F) {
	own, _ := filepath.Glob("testdata/*.txt")
	solvers, _ := filepath.Glob("../../testdata/read/*.txt")
	for _, path := range append(own, solvers...) {
		content, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		for n, entry := range strings.Split(string(content), "\n=== ") {
			_, rest, _ := strings.Cut(entry, "\n")
			document, _, _ := strings.Cut(rest, "\n--- gives\n")
			f.Add([]byte(document), uint8(n))
		}
	}
	f.Fuzz(func(t *testing.T, text []byte, flags uint8) {
		options := scan.Options{Digits: flags&1 != 0}
		if flags&2 != 0 {
			options.Start = &grid.Cell{}
		}
		for n, name := range []string{"k", "start", "word", "words"} {
			if flags&(8<<n) != 0 {
				settings[name](&options)
			}
		}
		if flags&4 != 0 {
			options.Aliases = map[rune]int32{'#': grid.Wood, '>': 1, 'S': grid.Symbol('S')}
		}
		before := string(text)
		scan.HoldsPuzzle(text)
		scan.Talk(text)
		for options.Layout = range layoutNames {
			follow(t, text, options, 2)
		}
		if string(text) != before {
			t.Fatalf("reading changed the text to %q", text)
		}
	})
}

func follow(t *testing.T, text []byte, options scan.Options, depth int) {
	result, f := scan.Read(text, options)
	if f == nil {
		for _, c := range result.Cases {
			for _, g := range c.Grids {
				last := g.Index(grid.Cell{Row: g.Rows - 1, Col: g.Cols - 1})
				if g.Rows < 1 || g.Cols < 1 || last != len(g.Cells)-1 && result.Layout != puzzle.Size ||
					c.Offset(last) > len(text) {
					t.Fatalf("%+v gives the malformed %d x %d grid of %d cells", options, g.Rows, g.Cols, len(g.Cells))
				}
			}
		}
		return
	}
	if f.Problem == "" || f.Fix == "" || f.Offset < fault.Nowhere || f.Offset > len(text) {
		t.Fatalf("%+v gives the malformed %+v", options, f)
	}
	for _, reading := range f.Readings {
		if strings.Contains("+"+options.Reading+"+", "+"+reading.Key[strings.LastIndexByte(reading.Key, '+')+1:]+"+") {
			t.Fatalf("%+v is offered %+v again", options, reading)
		}
		if next := options; depth > 0 {
			next.Reading = reading.Key
			follow(t, text, next, depth-1)
		}
	}
}
