package stress

import (
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/puzzle"
)

// Trial is one input for a program: what a judge calls a test.
type Trial struct {
	// Name is fit for a file, such as "zero-taken-for-wood". Only edge cases have one.
	Name string
	// Mistake is what the trial exposes, if any one thing. It follows "A program fails if".
	Mistake string
	// Content follows the size of a large input, as in "all 0".
	Content string
	Cases   []puzzle.Input

	tester *Tester
}

// Input is what the program reads.
func (t *Trial) Input() string { return t.tester.Layout.Write(t.Cases) }

// Output is what a right program may print.
func (t *Trial) Output() string {
	var text strings.Builder
	for _, c := range t.Cases {
		text.WriteString(t.tester.Layout.Output(t.tester.Solve(c)) + "\n")
	}
	return text.String()
}

// Accepts reports whether a program's output is right. Blank lines and space
// around a line do not matter, nor does which of several best routes it gives.
func (t *Trial) Accepts(output string) bool {
	return !slices.ContainsFunc(t.read(output), func(o observation) bool { return !o.Right })
}

// read gives an observation for each case.
func (t *Trial) read(output string) []observation {
	var lines []string
	for line := range strings.Lines(output) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	layout, solved := t.tester.Layout, make([]*puzzle.Result, len(t.Cases))
	for i, c := range t.Cases {
		solved[i] = t.tester.Solve(c)
	}
	seen := make([]observation, len(solved))
	if !layout.Batched {
		for i, s := range solved {
			seen[i] = observation{layout.Read(s, lines), s}
		}
		return seen
	}
	for i, reading := range judge.ReadBatch(layout, solved, lines) {
		seen[i] = observation{reading, solved[i]}
	}
	return seen
}

// size is the number of cells in all.
func (t *Trial) size() int {
	var size int
	for _, c := range t.Cases {
		size += c.Cells()
	}
	return size
}

func (t *Trial) clone() *Trial {
	other := t.tester.TrialOf()
	for _, c := range t.Cases {
		other.Cases = append(other.Cases, c.Clone())
	}
	return other
}
