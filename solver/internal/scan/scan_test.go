package scan_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan"
	"example.com/goldpath/solver/internal/scan/fault"
)

var update = flag.Bool("update", false, "rewrite the expectations in testdata; read the diff before committing it")

// settings are the words that a case's heading may have after " | ".
var settings = map[string]func(*scan.Options){
	"numbers":  func(o *scan.Options) { o.Layout = puzzle.Rectangles },
	"triangle": func(o *scan.Options) { o.Layout = puzzle.Triangle },
	"maze":     func(o *scan.Options) { o.Layout = puzzle.Maze },
	"symbols":  func(o *scan.Options) { o.Layout = puzzle.Symbols },
	"size":     func(o *scan.Options) { o.Layout = puzzle.Size },
	"digits":   func(o *scan.Options) { o.Layout, o.Digits = puzzle.Rectangles, true },
	"k":        needs("k", puzzle.Number(1)),
	"start":    needs("start", puzzle.Place{}),
	"end":      needs("end", puzzle.Place{}),
	"word":     needs("word", puzzle.Word("")),
	"words":    needs("words", puzzle.Words{}),
	"wood":     func(o *scan.Options) { o.Aliases = map[rune]int32{'#': grid.Wood} },
	"walls":    func(o *scan.Options) { o.Aliases = map[rune]int32{'#': grid.Symbol('#'), 'S': grid.Symbol('S')} },
	"names":    func(*scan.Options) {},
}

func needs(name string, example puzzle.Argument) func(*scan.Options) {
	return func(o *scan.Options) {
		o.Parameters = append(o.Parameters, puzzle.Parameter{Name: name, Example: example})
	}
}

var layoutNames = map[puzzle.Layout]string{
	puzzle.Unknown: "unknown", puzzle.Rectangles: "numbers", puzzle.Triangle: "triangle", puzzle.Dungeon: "dungeon",
	puzzle.Maze: "maze", puzzle.Symbols: "symbols", puzzle.Size: "size",
}

// TestDocuments runs the cases in testdata, where ␣ is a space that an editor would trim:
//
//	=== what it shows | setting setting
//	the document
//	--- gives
//	its cases or its fault, and what Talk gives if "names" is set
func TestDocuments(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var updated []string
		for _, entry := range strings.Split("\n"+string(content), "\n=== ")[1:] {
			heading, rest, _ := strings.Cut(entry, "\n")
			document, want, _ := strings.Cut(rest+"\n", "\n--- gives\n")
			document = strings.TrimRight(document, "\n")
			var options scan.Options
			_, words, _ := strings.Cut(heading, " | ")
			for word := range strings.FieldsSeq(words) {
				settings[word](&options)
			}
			text := strings.ReplaceAll(document, "␣", " ")
			got := describe(text, options)
			if windows := describe(strings.ReplaceAll(text, "\n", "\r\n")+"\r\n", options); windows != got {
				t.Errorf("%s: %s gives\n%s\nbut with CRLF\n%s", path, heading, got, windows)
			}
			if strings.Contains(words, "names") {
				got += fmt.Sprintf("\nnames: %q", scan.Talk([]byte(text)))
			}
			if got != strings.TrimSpace(want) && !*update {
				t.Errorf("%s: %s\n--- gives\n%s\n--- want\n%s", path, heading, got, want)
			}
			updated = append(updated, fmt.Sprintf("=== %s\n%s\n--- gives\n%s\n", heading, document, got))
		}
		if *update {
			if err := os.WriteFile(path, []byte(strings.Join(updated, "\n")), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func describe(text string, options scan.Options) string {
	var lines []string
	result, f := scan.Read([]byte(text), options)
	if f != nil {
		line := f.Problem + " " + f.Fix
		if f.Offset != fault.Nowhere {
			at := fault.Locate([]byte(text), f.Offset)
			line = fmt.Sprintf("%d:%d: %s", at.Line, at.Column, line)
		}
		if f.Fits != puzzle.Unknown {
			line += " (fits " + layoutNames[f.Fits] + ")"
		}
		for _, reading := range f.Readings {
			options.Reading = reading.Key
			line += "\n[" + reading.Label + "] " + describe(text, options)
		}
		return line
	}
	for _, c := range result.Cases {
		line := layoutNames[result.Layout] + ": " + describeGrid(&c.Grids[0], result.Layout)
		for _, name := range slices.Sorted(maps.Keys(c.Arguments)) {
			line += fmt.Sprintf(", %s=%s", name, c.Arguments[name])
		}
		if c.Output != "" {
			line += fmt.Sprintf(" => %q", c.Output)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func describeGrid(g *grid.Grid, layout puzzle.Layout) string {
	if layout == puzzle.Size {
		return fmt.Sprintf("%d x %d", g.Rows, g.Cols)
	}
	rows := make([]string, g.Rows)
	for cell, value := range g.All() {
		if symbol, ok := g.SymbolIn(value); ok {
			rows[cell.Row] += " " + string(symbol)
		} else if layout.IsMap() {
			rows[cell.Row] += " " + string(value)
		} else {
			rows[cell.Row] += fmt.Sprint(" ", value)
		}
	}
	return strings.Join(rows, ";")[1:]
}
