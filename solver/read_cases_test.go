package solver

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

var updateReadings = flag.Bool("update-readings", false, "rewrite the expectations in testdata/read; read the diff before committing it")

// readingCase is one entry of a file in testdata/read:
//
//	=== what it shows | puzzle=maze | start=0,1
//	the input, with ‹9› for U+0009
//	+++
//	a second text, if any
//	--- gives
//	the reading or the refusal
type readingCase struct {
	heading, input, want string
}

func loadReadingCases(tb testing.TB, path string) []readingCase {
	content, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	var cases []readingCase
	for _, entry := range strings.Split("\n"+string(content), "\n=== ")[1:] {
		heading, rest, _ := strings.Cut(entry, "\n")
		input, want, _ := strings.Cut(rest+"\n", "\n--- gives\n")
		cases = append(cases, readingCase{heading, strings.TrimRight(input, "\n"), strings.TrimSpace(want)})
	}
	if len(cases) == 0 {
		tb.Fatalf("%s has no cases", path)
	}
	return cases
}

func readingCaseFiles(tb testing.TB) []string {
	paths, err := filepath.Glob("testdata/read/*.txt")
	if len(paths) == 0 {
		tb.Fatalf("no case files: %v", err)
	}
	return paths
}

func (c readingCase) options() (o Options) {
	for _, setting := range strings.Split(c.heading, " | ")[1:] {
		name, value, _ := strings.Cut(setting, "=")
		*map[string]*string{"puzzle": &o.Puzzle, "start": &o.Start}[name] = value
	}
	return o
}

var codePoint = regexp.MustCompile(`‹[0-9A-F]+›`)

func (c readingCase) texts() (texts []Text) {
	input := codePoint.ReplaceAllStringFunc(c.input, func(escape string) string {
		r, _ := strconv.ParseInt(strings.Trim(escape, "‹›"), 16, 32)
		return string(rune(r))
	})
	bodies := strings.Split(input, "\n+++\n")
	for n, body := range bodies {
		texts = append(texts, Text{Body: []byte(body)})
		if len(bodies) > 1 {
			texts[n].Name = fmt.Sprintf("file%d.txt", n)
		}
	}
	return texts
}

func TestReadingCases(t *testing.T) {
	for _, path := range readingCaseFiles(t) {
		var updated []string
		for _, c := range loadReadingCases(t, path) {
			got := describeReading(c.options(), c.texts()...)
			if got != c.want && !*updateReadings {
				t.Errorf("%s: %s\n%s\n--- gives\n%s\n--- want\n%s", path, c.heading, c.input, got, c.want)
			}
			updated = append(updated, fmt.Sprintf("=== %s\n%s\n--- gives\n%s\n", c.heading, c.input, got))
		}
		if *updateReadings {
			if err := os.WriteFile(path, []byte(strings.Join(updated, "\n")), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// describeReading spells out what Read makes of some texts. After a refusal it
// shows where each of the ways offered leads.
func describeReading(options Options, texts ...Text) string {
	input, err := Read(options, texts...)
	refusal, refused := errors.AsType[*Refusal](err)
	if !refused {
		return describeInput(input)
	}
	lines := []string{refusal.Error()}
	const mostWays = 10 // so that a new puzzle changes no case
	for _, way := range refusal.Ways[:min(len(refusal.Ways), mostWays)] {
		lines = append(lines, "["+way.Label+"] "+strings.ReplaceAll(describeReading(way.Options, texts...), "\n", "\n  "))
	}
	if refusal.NeedsStart {
		lines = append(lines, "(asks for a start)")
	}
	return strings.Join(lines, "\n")
}

func describeInput(input *Input) string {
	var lines []string
	for _, c := range input.Cases {
		lines = append(lines, describeCase(c))
	}
	if input.Skipped > 0 {
		lines = append(lines, "("+words.Count(input.Skipped, "line")+" skipped)")
	}
	return strings.Join(lines, "\n")
}

func describeCase(c *Case) string {
	var grids []string
	for _, g := range c.input.Grids {
		grids = append(grids, describeCells(&g, c.Puzzle.entry.Layout))
	}
	name := c.Puzzle.Name
	if c.Maps() > 0 {
		name += " from " + c.input.Start.String()
	}
	return name + ": " + strings.Join(grids, " | ")
}

func describeCells(g *grid.Grid, layout puzzle.Layout) string {
	rows := make([]string, g.Rows)
	for r := range rows {
		if layout == puzzle.Dungeon || layout == puzzle.Maze {
			for _, symbol := range g.Row(r) {
				rows[r] += string(rune(byte(symbol)))
			}
		} else {
			rows[r] = strings.Trim(fmt.Sprint(g.Row(r)), "[]")
		}
	}
	return strings.Join(rows, "; ")
}

// Buttons that the release posted carry these keys.
func TestReadingsOfPostedButtonsStillPick(t *testing.T) {
	for _, c := range []struct{ key, text, want string }{
		{"grid1", "[[1,2],[3,4]] or [[5,6],[7,8]]", "blocks: 5 6; 7 8"},
		{"part1", "```\n1 2 3\n4 5 6\n```\n```\n5 6 7\n7 8 9\n```", "blocks: 5 6 7; 7 8 9"},
		{"outside", "my path is [(0,1),(1,2)]\n3 8 1\n4 0 6", "blocks: 3 8 1; 4 0 6"},
		{"as-it-is", "my path is [(0,1),(1,2)]\n3 8 1\n4 0 6", "blocks: 0 1; 1 2"},
	} {
		if got, _, _ := strings.Cut(describeReading(Options{Reading: c.key}, Text{Body: []byte(c.text)}), "\n"); got != c.want {
			t.Errorf("%s on %q gives %q, want %q", c.key, c.text, got, c.want)
		}
	}
}
