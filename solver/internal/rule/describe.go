package rule

import (
	"fmt"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/words"
)

// Describe says the rule in plain sentences.
func (r *Rule) Describe() string {
	opening := "Go from " + r.From[0].Name()
	if len(r.From) > 1 {
		opening = fmt.Sprintf("Two walkers go from %s and %s", r.From[0].Name(), r.From[1].Name())
		if r.From[0] == r.From[1] {
			opening = "Two walkers go from " + r.From[0].Name()
		}
	}
	opening += " to " + r.To.Name()
	if r.OrStuck {
		opening += " or until stuck"
	}
	sentences := []string{opening + ", moving " + r.Moves.Phrase()}
	for _, c := range []Clause{WallsClause, RiseClause, StraightClause, OnceClause, CoverClause, DistinctClause} {
		if limit := r.Limit(c); limit != "" {
			sentences = append(sentences, limit)
		}
	}
	return strings.Join(append(sentences, r.question()), ". ") + "."
}

// Phrase follows "moving", as in "down or right".
func (m Moves) Phrase() string {
	var phrases []string
	for w := range m.words {
		if w.phrase != "" {
			phrases = append(phrases, w.phrase)
		} else {
			phrases = append(phrases, spellEach(w.moves)...)
		}
	}
	return words.List(phrases, "or")
}

// Limit says what a clause asks of a path, without a full stop. It is empty if
// the rule lacks the clause, or that is no limit on a path's steps.
func (r *Rule) Limit(c Clause) string {
	if r.Spell(c) == "" {
		return ""
	}
	switch c {
	case WallsClause:
		return r.wallsLimit()
	case RiseClause:
		return "Each step " + describeRise(*r.Rise)
	case StraightClause:
		return describeStraight(*r.Straight)
	case OnceClause:
		return "Visit no cell twice"
	case CoverClause:
		return "Visit every open cell exactly once"
	case DistinctClause:
		return "Visit no value twice"
	default:
		return ""
	}
}

func (r *Rule) wallsLimit() string {
	walls := words.List(spellEach(r.Walls), "or")
	worth := ""
	if r.UsesValues() {
		worth = ", where it counts as 0"
	}
	switch r.Breaks {
	case 0:
		return "Never stand on a wall (" + walls + ")"
	case 1:
		return fmt.Sprintf("You may stand on a wall (%s) once%s", walls, worth)
	case BreaksInInput:
		return fmt.Sprintf("You may stand on a wall (%s) up to k times%s", walls, worth)
	}
	return fmt.Sprintf("You may stand on a wall (%s) up to %d times%s", walls, r.Breaks, worth)
}

// UsesValues reports whether the answer depends on how large the values are.
func (r *Rule) UsesValues() bool {
	return r.Rise != nil || r.Goal.IsSum() || r.Goal.IsBottleneck() || r.Goal == MinHealth
}

func describeRise(rise Range) string {
	switch rise {
	case Range{1, Unbounded}:
		return "goes to a larger value"
	case Range{-Unbounded, -1}:
		return "goes to a smaller value"
	case Range{0, Unbounded}:
		return "goes to the same value or a larger one"
	case Range{-Unbounded, 0}:
		return "goes to the same value or a smaller one"
	case Range{0, 0}:
		return "keeps to the same value"
	}
	switch {
	case rise.Least >= 0:
		return "climbs by " + amount(rise)
	case rise.Most <= 0:
		return "falls by " + amount(Range{-rise.Most, -rise.Least})
	case rise.Least == -Unbounded:
		return fmt.Sprint("climbs by at most ", rise.Most)
	case rise.Most == Unbounded:
		return fmt.Sprint("falls by at most ", -rise.Least)
	}
	return fmt.Sprintf("climbs by at most %d or falls by at most %d", rise.Most, -rise.Least)
}

func describeStraight(runs Range) string {
	if runs == (Range{1, 1}) {
		return "Never make the same move twice running, and never turn right round"
	}
	if runs == (Range{1, Unbounded}) {
		return "Never turn right round"
	}
	return "Make " + amount(runs) + " equal moves before each turn and the end, and never turn right round"
}

func amount(r Range) string {
	switch r.Most {
	case r.Least:
		return fmt.Sprint("exactly ", r.Least)
	case Unbounded:
		return fmt.Sprint(r.Least, " or more")
	}
	return fmt.Sprint(r.Least, " to ", r.Most)
}

func (r *Rule) question() string {
	question := r.Goal.Question()
	if r.Mod > 0 {
		question += fmt.Sprint(", modulo ", r.Mod)
	}
	if r.SkipFirst {
		question += ", leaving out the first cell"
	}
	if len(r.From) > 1 {
		question += "; a cell that both visit counts once"
	}
	if r.Turn > 0 {
		question += fmt.Sprintf(". Each turn adds %d, and turning right round %d", r.Turn, 2*r.Turn)
		if r.Facing != (grid.Move{}) {
			question += fmt.Sprint("; you start facing ", r.Facing)
		}
	}
	return question
}
