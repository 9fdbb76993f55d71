package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
	"example.com/goldpath/solver/internal/worksheet"
)

func sentences(parts ...string) string  { return words.Joined(" ", parts...) }
func lines(parts ...string) string      { return words.Joined("\n", parts...) }
func paragraphs(parts ...string) string { return words.Joined("\n\n", parts...) }

// when is a text if a condition holds, and otherwise empty.
func when(condition bool, text string) string { return either(condition, text, "") }

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// bullets lists some items. Of many it keeps the first few, and the one that matters.
func bullets(items []string, matters int) string {
	const most = 9
	if more := len(items) - most; more > 0 {
		items = append(slices.Clone(items[:most-1]), items[max(matters, most-1)], fmt.Sprintf("and %d more", more))
	}
	return "- " + strings.Join(items, "\n- ")
}

var longNumber = regexp.MustCompile(`\d{25,}`)

// abridgeNumbers shortens the exact counts that would crowd a page.
func abridgeNumbers(text string) string {
	return longNumber.ReplaceAllStringFunc(text, func(n string) string {
		return fmt.Sprintf("%s… (%d digits)", n[:6], len(n))
	})
}

// stateNoun is the plainest word for a state.
func (t teacher) stateNoun() string {
	return either(len(t.kept()) == 0 && len(t.rule.From) == 1, "cell", "state")
}

// extreme is what the best candidate is: the smallest or the largest.
func (t teacher) extreme() string { return either(t.rule.Goal.Largest(), "largest", "smallest") }

// layerNoun is what a sweep goes by.
func layerNoun(sweep rule.Sweep) string { return either(sweep.Layers.Rows != 0, "row", "column") }

// where places something: "in the last row".
func where(p rule.Place) string {
	switch {
	case p.Kind == rule.Edge:
		return "on the edge"
	case p.Kind == rule.Any:
		return "anywhere"
	case p.IsOneCell() || p.Kind == rule.Holding:
		return "at " + p.Name()
	}
	return "in " + p.Name()
}

// whereItEnds places the end of a path.
func (t teacher) whereItEnds() string {
	r := t.rule
	return where(r.To) + when(r.OrStuck && r.To.Kind != rule.Any, " or where a path is stuck") +
		strings.Join(t.fromClauses(func(l rule.Lesson) string { return l.End }), "")
}

// fromClauses lists one part of each clause's lesson, where it has one.
func (t teacher) fromClauses(part func(rule.Lesson) string) []string {
	return words.Each(t.rule.Lessons(t.plan.KeepsMove()), part)
}

func (t teacher) number(c grid.Cell) int64 { return int64(t.engine.Number(t.grid.At(c))) }

// arithmetic works out what a known entry gives another cell, as in "7 + 3 = 10".
func (t teacher) arithmetic(entry string, known, worked grid.Cell, by worksheet.Link, gives int64) string {
	own, other := t.number(worked), t.number(known)
	return fmt.Sprint(t.plan.Extend(entry, recurrence.Terms{
		Own: words.Term(own, t.rule.Goal.IsBottleneck()), Other: words.Term(other, false),
		Gap:    fmt.Sprint(max(own-other, other-own)),
		Change: strconv.FormatInt(max(by.Cost, -by.Cost), 10), Toll: when(by.Toll > 0, strconv.FormatInt(by.Toll, 10)),
	}), " = ", gives)
}

// statesNote warns that a picture has one number where a cell has several.
func (t teacher) statesNote() string {
	shown := "the best"
	if t.plan.Backward {
		shown = "that of a path which starts there"
	} else if t.rule.Goal == rule.Count {
		shown = "their sum"
	}
	return when(t.engine.StatesPerCell() > 1,
		"A cell has an entry for each of its states, and the picture shows "+shown+".")
}
