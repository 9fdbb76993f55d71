package game

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/dungeon"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/forgery"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/words"
)

// Forged is the game of turning a map's forged arrows back, in three tries. A
// pick is a letter, counted from 0, and a draft has those that are turned.
func Forged(m *forgery.Map) Game { return threeTries{forgedBoard{m, m.Answer()}} }

type forgedBoard struct {
	*forgery.Map
	answer []int
}

func (b forgedBoard) Briefing() string {
	return "Start at the flag and follow the arrows. As they stand, they lead into a wall, off the map " +
		"or round in a circle, because some of the lettered ones were forged.\n" +
		"Press a letter to give its arrow a quarter turn clockwise. Press it again to undo that.\n" +
		"Turn exactly " + words.Count(b.Turns, "arrow") + " so that the walk reaches the treasure, and submit. " +
		"It helps to work back from the treasure, though not every way in can be reached."
}

func (b forgedBoard) Reminder() string {
	return "Turn " + words.Count(b.Turns, "arrow") + " clockwise so that the walk from the start reaches the treasure."
}

func (forgedBoard) Target() string { return "" }

func (b forgedBoard) choices(draft []int) []Choice {
	choices := make([]Choice, len(b.Lettered))
	for n := range choices {
		if choices[n] = (Choice{Label: letter(n), Pick: n}); slices.Contains(draft, n) {
			choices[n].Label += " ↻"
		}
	}
	return choices
}

func (b forgedBoard) pick(draft []int, pick int) []int {
	if at := slices.Index(draft, pick); at >= 0 {
		return slices.Concat(draft[:at], draft[at+1:])
	}
	if b.Turns == 1 {
		return []int{pick}
	}
	return with(draft, pick)
}

func (forgedBoard) same(a, b []int) bool { return lettersOf(a) == lettersOf(b) }

func (b forgedBoard) complete(draft []int) bool { return len(draft) == b.Turns }

// judge tells how many arrows were right, and not which.
func (b forgedBoard) judge(try []int) verdict {
	right := len(slices.DeleteFunc(slices.Clone(try), func(n int) bool { return !slices.Contains(b.answer, n) }))
	v := verdict{won: right == b.Turns, nearness: float64(right) / float64(b.Turns), restart: try}
	for n := range b.Turns {
		v.right = append(v.right, n < right)
	}
	if v.summary = lettersOf(try) + " turned"; b.Turns > 1 {
		v.summary += fmt.Sprintf(", %d of them right", right)
	}
	return v
}

func lettersOf(turned []int) string {
	return words.List(words.Each(slices.Sorted(slices.Values(turned)), letter), "and")
}

func (b forgedBoard) status(draft []int, missed bool) string {
	switch spare := len(draft) - b.Turns; {
	case missed:
		return changeSomething
	case len(draft) == 0:
		return "Turn " + words.Count(b.Turns, "arrow") + "."
	case spare < 0:
		return fmt.Sprintf("%s turned, and %d more to turn.", lettersOf(draft), -spare)
	case spare > 0:
		return fmt.Sprintf("%s turned. That is too many, so turn %d back.", lettersOf(draft), spare)
	}
	return lettersOf(draft) + " turned. Submit to take the walk."
}

// drawn shows the map with some arrows turned, and perhaps the walk that follows.
func (b forgedBoard) drawn(turned []int, walked bool) figure.Figure {
	g := b.Turned(turned)
	f := figure.MapSymbols.Figure(g, nil)
	letters := map[grid.Cell]rune{}
	*figure.BoardOf(&f) = figure.Board{Game: true, Letters: letters}
	f.Focus, f.Marks[b.Start] = b.Start, figure.Start
	for n, c := range b.Lettered {
		if letters[c] = rune('A' + n); slices.Contains(turned, n) {
			f.Marks[c] = figure.Turned
		}
	}
	if walk := dungeon.Follow(g, b.Start); walked {
		if f.Path = walk.Cells(g, b.Start); walk.Ending != dungeon.AtTreasure {
			f.Marks[walk.Last] = figure.Trap
		}
	}
	return f
}

// figure draws a walk only where it has been submitted.
func (b forgedBoard) figure(draft []int, misses [][]int) figure.Figure {
	return b.drawn(draft, isAmong(b, draft, misses))
}

// hint works back from the treasure, as a player should.
func (b forgedBoard) hint(draft []int, _ [][]int, n int) figure.Page {
	f, path := b.drawn(draft, false), b.Walk(b.answer)
	forged := slices.SortedFunc(slices.Values(b.answer), func(x, y int) int {
		return slices.Index(path, b.Lettered[y]) - slices.Index(path, b.Lettered[x])
	})
	told := forged[:min(n, len(forged))]
	if len(told) > 0 {
		return figure.Page{Text: "Turn " + lettersOf(told) + ".", Figures: []figure.Figure{f}}
	}
	for _, c := range path[slices.Index(path, b.Lettered[forged[0]])+1 : len(path)-1] {
		f.Marks[c] = figure.Chosen
	}
	return figure.Page{Text: "Work back from the treasure. The marked arrows lead to it: " +
		"which letter, once turned, points at them?", Figures: []figure.Figure{f}}
}

func (b forgedBoard) reveal([][]int) figure.Page {
	f := b.drawn(b.answer, true)
	return figure.Page{
		Text: fmt.Sprintf("With %s turned, the walk reaches the treasure in %d moves.",
			lettersOf(b.answer), len(f.Path)-1),
		Figures: []figure.Figure{f},
	}
}
