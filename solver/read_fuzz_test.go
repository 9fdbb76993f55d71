package solver

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/goldpath/solver/internal/puzzle"
)

// FuzzReadAndSolve starts from the case tables. choice names a puzzle, or none.
func FuzzReadAndSolve(f *testing.F) {
	for _, path := range readingCaseFiles(f) {
		for _, c := range loadReadingCases(f, path) {
			f.Add(c.texts()[0].Body, uint8(len(Puzzles())), c.options().Start != "")
		}
	}
	for n, p := range Puzzles() {
		f.Add([]byte(p.Example), uint8(n), false)
	}
	f.Fuzz(func(t *testing.T, body []byte, choice uint8, withStart bool) {
		var options Options
		if n := int(choice) % (2 * len(Puzzles())); n < len(Puzzles()) {
			options.Puzzle = Puzzles()[n].Name
		}
		if withStart {
			options.Start = "0,1"
		}
		text := Text{Body: body}
		text.HoldsPuzzle()
		checkOutcome(t, options, text, 2)
	})
}

// checkOutcome follows the ways that a refusal offers, up to some depth.
func checkOutcome(t *testing.T, options Options, text Text, depth int) {
	input, err := Read(options, text)
	if err == nil {
		checkInput(t, input, text)
		return
	}
	refusal, refused := errors.AsType[*Refusal](err)
	if !refused || refusal.Problem == "" || refusal.Fix == "" || strings.Contains(refusal.Problem, "%!") && !strings.Contains(string(text.Body), "%!") {
		t.Fatalf("%#v is no whole refusal", err)
	}
	if !utf8.ValidString(refusal.Error()) || len(refusal.Error()) > 600 {
		t.Fatalf("%q cannot be shown", refusal)
	}
	if lines := splitLines(string(text.Body)); refusal.Line > 0 &&
		(refusal.Line > len(lines) || refusal.Column < 1 || refusal.Column > utf8.RuneCountInString(lines[refusal.Line-1])+1) {
		t.Fatalf("%v points outside the text", refusal)
	}
	for _, way := range refusal.Ways {
		if way.Label == "" || way.Options == options {
			t.Fatalf("%+v leads nowhere from %v", way, refusal)
		}
		if depth > 0 {
			checkOutcome(t, way.Options, text, depth-1)
		}
	}
}

func checkInput(t *testing.T, input *Input, text Text) {
	if len(input.Cases) == 0 || input.Skipped > len(text.Body) {
		t.Fatalf("%d cases and %d lines skipped", len(input.Cases), input.Skipped)
	}
	for _, c := range input.Cases {
		for _, g := range c.input.Grids {
			last := Cell{Row: g.Rows - 1, Col: g.Cols - 1}
			if !g.Has(c.input.Start) || g.Index(last) != len(g.Cells)-1 || g.Rows != c.input.Grid().Rows ||
				g.Triangle != (c.Puzzle.entry.Layout == puzzle.Triangle) {
				t.Fatalf("%+v from %v is malformed", g, c.input.Start)
			}
		}
		solution := c.Solve()
		if solution.Answer == "" {
			t.Fatal("the answer is empty")
		}
		for _, cell := range solution.Path {
			if !solution.solved.PathGrid().Has(cell) {
				t.Fatalf("the path leaves the grid at %v", cell)
			}
		}
	}
}
