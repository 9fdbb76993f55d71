package answer

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// IsRight judges an answer in a result's form.
func IsRight(right *puzzle.Result, answer string) bool {
	return Same(right.Kind, right.Answer, answer) || right.Accepts != nil && IsList(answer) == IsList(right.Answer) &&
		right.Accepts(answer)
}

// Matches judges an answer however it is written.
func Matches(right *puzzle.Result, text string) bool {
	answer, ok := Read(right, text)
	return ok && IsRight(right, answer)
}

// Same reports whether two answers in a result's form say the same.
func Same(kind puzzle.AnswerKind, a, b string) bool {
	if a == b || kind != puzzle.Unordered || len(a) != len(b) || !IsList(a) || !IsList(b) {
		return a == b
	}
	return slices.Equal(sorted(a), sorted(b))
}

func sorted(list string) []string { return slices.Sorted(slices.Values(split(list))) }

// Difference says in a sentence where a wrong list or grid first goes wrong, without
// giving away what belongs there. It says nothing where other answers are right too.
func Difference(right *puzzle.Result, answer string) string {
	if !IsList(answer) || !IsList(right.Answer) {
		return ""
	}
	want, got := split(right.Answer), split(answer)
	switch {
	case right.Kind == puzzle.Table:
		return gridDifference(want, got, right.Accepts == nil)
	case right.Accepts != nil:
		return ""
	case right.Kind == puzzle.List && len(want) > 0 && !strings.ContainsAny(right.Answer[1:], `["`):
		return numbersDifference(want, got)
	}
	return listDifference(want, got)
}

// numbersDifference is for a list in which each place has its own meaning, such as a total and a count.
func numbersDifference(want, got []string) string {
	if len(want) != len(got) {
		return fmt.Sprintf("It has %s, and should have %d.", words.Count(len(got), "number"), len(want))
	}
	for i := range want {
		if want[i] != got[i] {
			return fmt.Sprintf("Its number %d of %d is wrong.", i+1, len(want))
		}
	}
	return ""
}

func gridDifference(want, got []string, isOnlyAnswer bool) string {
	if len(want) != len(got) {
		return fmt.Sprintf("It has %s, and should have %d.", words.Count(len(got), "row"), len(want))
	}
	var first grid.Cell
	wrong := 0
	for row := range want {
		wanted, cells := split(want[row]), split(got[row])
		if len(wanted) != len(cells) {
			return fmt.Sprintf("Row %d has %s, and should have %d.", row, words.Count(len(cells), "cell"), len(wanted))
		}
		for col := range wanted {
			if wanted[col] == cells[col] {
				continue
			}
			if wrong++; wrong == 1 {
				first = grid.Cell{Row: row, Col: col}
			}
		}
	}
	switch {
	case !isOnlyAnswer || wrong == 0:
		return ""
	case wrong == 1:
		return fmt.Sprintf("Only %s is wrong.", first)
	}
	return fmt.Sprintf("%d cells are wrong, and the first is %s.", wrong, first)
}

func listDifference(want, got []string) string {
	left := map[string]int{}
	for _, item := range want {
		left[item]++
	}
	for _, item := range got {
		switch n, belongs := left[item]; {
		case !belongs:
			return shown(item) + " does not belong in it."
		case n == 0:
			return shown(item) + " is in it too often."
		}
		left[item]--
	}
	switch {
	case len(got) < len(want):
		return fmt.Sprintf("It lacks %s.", words.Count(len(want)-len(got), "item"))
	case slices.Equal(want, got):
		return ""
	}
	return "It has the right items in the wrong order."
}

func shown(item string) string {
	if IsList(item) {
		return words.Quoted(item)
	}
	values, _ := parse(item)
	if len(values) != 1 {
		return "An item"
	}
	return words.Quoted(values[0].text)
}
