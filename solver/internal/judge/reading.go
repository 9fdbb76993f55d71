package judge

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// Reading is what a program's output says about one case.
type Reading struct {
	Answer string // comparable with a result's; empty if there is none
	Right  bool
	Flaw   string // a sentence on what is wrong besides the answer
}

func readOneLine(want string, lines []string) Reading {
	if len(lines) == 1 {
		return Reading{Answer: lines[0], Right: lines[0] == want}
	}
	if wanted := strings.Count(want, "\n") + 1; wanted != len(lines) {
		return miscounted(wanted, len(lines))
	}
	return Reading{}
}

// miscounted is the reading of an output with the wrong number of lines.
func miscounted(wanted, printed int) Reading {
	flaw := fmt.Sprintf("The judge expects %s, and your program printed %d.", words.Count(wanted, "line"), printed)
	if printed > wanted {
		flaw += " Send prompts and debugging output to standard error."
	}
	return Reading{Flaw: flaw}
}

// readKind reads a yes or no, a list or a grid.
func readKind(s *puzzle.Result, lines []string) Reading {
	text := strings.Join(lines, "\n")
	// No list has these words alone: they are what a function gives that returns nothing.
	if text == "None" || text == "null" || text == "undefined" {
		return Reading{Answer: text}
	}
	given, ok := answer.Read(s, text)
	switch {
	case ok:
		return Reading{Answer: given, Right: answer.IsRight(s, given)}
	case s.Kind == puzzle.YesOrNo:
		return readOneLine(s.Answer, lines)
	case len(lines) > 1 && answer.IsList(lines[len(lines)-1]):
		return miscounted(1, len(lines))
	}
	return Reading{}
}

// ReadBatch shares out the lines of an output among its cases, and marks each.
func ReadBatch(layout Layout, solved []*puzzle.Result, lines []string) []Reading {
	if len(lines) != len(solved) && !answer.IsList(solved[0].Answer) {
		return slices.Repeat([]Reading{miscounted(len(solved), len(lines))}, len(solved))
	}
	readings, rest := make([]Reading, len(solved)), lines
	for i, s := range solved {
		taken := len(rest)
		if i < len(solved)-1 {
			taken = min(taken, linesOf(layout, s, rest))
		}
		readings[i], rest = layout.Read(s, rest[:taken]), rest[taken:]
	}
	return readings
}

// linesOf is how many of the next lines hold a case's answer. A list without
// brackets may have a line for each item, and so none if it is empty.
func linesOf(layout Layout, s *puzzle.Result, next []string) int {
	if !answer.IsList(s.Answer) || len(next) == 0 {
		return 1
	}
	items, isPlain := min(answer.Len(s.Answer), len(next)), !answer.IsList(next[0])
	isGrid := s.Kind == puzzle.Table
	if isGrid && isPlain || (isGrid || isPlain) && layout.Read(s, next[:items]).Right {
		return items
	}
	return 1
}
