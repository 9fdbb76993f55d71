package solver

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/scan"
)

// Trial is one input for a program: what a judge calls a test.
type Trial struct {
	// Name is fit for a file, such as "zero-taken-for-wood". Only edge cases have one.
	Name string
	// Mistake is what an edge case exposes. It follows "A program fails if".
	Mistake string
	Cases   []*Case

	judge *Judge
}

func (j *Judge) trialOf(cases ...*Case) *Trial { return &Trial{Cases: cases, judge: j} }

// Input is what the program reads.
func (t *Trial) Input() string {
	var text []byte
	if t.judge.format.counted() {
		text = fmt.Appendln(text, len(t.Cases))
	}
	for _, c := range t.Cases {
		text = t.judge.format.write(text, c)
	}
	return string(text)
}

// Output is what a right program may print.
func (t *Trial) Output() string {
	var text strings.Builder
	for _, c := range t.Cases {
		text.WriteString(c.Solve().JudgeOutput() + "\n")
	}
	return text.String()
}

// Accepts reports whether a program's output is right. Blank lines and space
// around a line do not matter, nor does which of several best routes it gives.
func (t *Trial) Accepts(output string) bool {
	return !slices.ContainsFunc(t.read(output), func(r reading) bool { return !r.right })
}

// reading is what a program's output says about one case.
type reading struct {
	answer string // comparable with Solution.Answer; empty if there is none
	right  bool
	flaw   string // a sentence on what is wrong besides the answer
}

// read gives a reading for each case.
func (t *Trial) read(output string) []reading {
	var lines []string
	for line := range strings.Lines(output) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	format := t.judge.format
	if !format.counted() {
		return []reading{format.read(t.Cases[0].Solve(), lines)}
	}
	if len(lines) != len(t.Cases) {
		return slices.Repeat([]reading{miscounted(len(t.Cases), len(lines))}, len(t.Cases))
	}
	readings := make([]reading, len(t.Cases))
	for i, c := range t.Cases {
		readings[i] = format.read(c.Solve(), lines[i:i+1])
	}
	return readings
}

func readOneLine(s *Solution, lines []string) reading {
	want := s.JudgeOutput()
	if len(lines) == 1 {
		return reading{answer: lines[0], right: lines[0] == want}
	}
	if wanted := strings.Count(want, "\n") + 1; wanted != len(lines) {
		return miscounted(wanted, len(lines))
	}
	return reading{}
}

func miscounted(wanted, printed int) reading {
	flaw := fmt.Sprintf("The judge expects %s, and your program printed %d.", scan.Count(wanted, "line"), printed)
	if printed > wanted {
		flaw += " Send prompts and debugging output to standard error."
	}
	return reading{flaw: flaw}
}

// size is the number of cells in all.
func (t *Trial) size() int {
	var size int
	for _, c := range t.Cases {
		size += len(c.grids) * len(c.grid().Cells)
	}
	return size
}

func (t *Trial) clone() *Trial {
	other := t.judge.trialOf()
	for _, c := range t.Cases {
		other.Cases = append(other.Cases, c.clone())
	}
	return other
}

func (c *Case) clone() *Case {
	other := *c
	other.grids = slices.Clone(c.grids)
	for n := range other.grids {
		other.grids[n].Cells = slices.Clone(c.grids[n].Cells)
	}
	return &other
}
