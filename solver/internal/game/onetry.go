package game

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/check"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/greedy"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// A path that is not the best scores 30 + 50 × (its coins − greedy's) ÷ (the best − greedy's),
// rounded down and at least 0. Greedy play always takes the richest next stone.
const (
	greedyPoints = 30 // for doing as well as greedy play
	gainPoints   = 50 // spread over the coins between that and the best
)

// OneTry is Broken Blocks with one try, scored against greedy play. Stored puzzles
// of the kind "blocks" are played so. A pick is a column.
func OneTry(solution *present.Solution) Game { return oneTry{solution} }

type oneTry struct{ best *present.Solution }

func (b oneTry) walk(picks []int) *engine.Walk {
	w := b.best.Search.Engine.Walk(0)
	for row, col := range picks {
		w.Push(grid.Cell{Row: row, Col: col})
	}
	return w
}

func (b oneTry) greedyCoins() int64 { return greedy.Play(b.walk(nil)).Total() }

func (oneTry) Briefing() string {
	return "Start in the top row and step down: ↙, ↓ or ↘, never onto wood (#).\n" +
		"Collect the most coins. You stop at the bottom, or when stuck."
}

func (oneTry) Reminder() string {
	return "Pick a column and step down for the most coins. You have one try."
}

func (b oneTry) Choices(picks []int) (choices []Choice) {
	w, g := b.walk(picks), b.best.Grid()
	if len(w.Path) == 0 {
		for _, c := range w.Next() {
			choices = append(choices, Choice{Label: fmt.Sprintf("Col %d: +%d", c.Col, g.At(c)), Pick: c.Col})
		}
		return choices
	}
	for i, arrow := range []string{"↙", "↓", "↘"} {
		c := w.Path[len(w.Path)-1].Step(grid.Downward[i])
		choice := Choice{Label: arrow, Pick: c.Col, Closed: !slices.Contains(w.Next(), c)}
		if !choice.Closed {
			choice.Label += fmt.Sprint(" +", g.At(c))
		}
		choices = append(choices, choice)
	}
	return choices
}

func (oneTry) Pick(picks []int, pick int) []int { return with(picks, pick) }

func (oneTry) Undo(picks []int) ([]int, bool) { return picks[:max(len(picks)-1, 0)], len(picks) > 0 }

func (b oneTry) Complete(picks []int) bool { return len(b.walk(picks).Next()) == 0 }

func (oneTry) Submit(picks []int) []int { return picks }

func (b oneTry) Over(picks []int) bool { return b.Complete(picks) }

func (b oneTry) Guesses(picks []int) int {
	if b.Over(picks) {
		return 1
	}
	return 0
}

func (b oneTry) Status(picks []int) string {
	w, s := b.walk(picks), b.best.Search
	switch {
	case len(w.Path) == 0:
		return "Pick a column to start in."
	case len(w.Path) == 1:
		return s.Amount(w.Total()) + " so far."
	case len(w.Next()) > 0:
		return s.Spell(w.Path) + " coins so far."
	case len(w.Path) < s.Grid.Rows:
		return s.Spell(w.Path) + " coins, at a dead end."
	}
	return s.Spell(w.Path) + " coins, at the bottom."
}

func (b oneTry) Figures(picks []int) []figure.Figure {
	w := b.walk(picks)
	f := b.best.Search.Figure(w.Path)
	for _, c := range w.Next() {
		f.Marks[c] = figure.Option
	}
	return []figure.Figure{f}
}

func (b oneTry) Points(picks []int) int {
	coins, greedy := b.walk(picks).Total(), b.greedyCoins()
	if coins == b.best.Total {
		return FullMarks
	}
	// Dividing last, and only what is not negative, rounds down.
	span := max(b.best.Total-greedy, 1)
	scaled := greedyPoints*span + gainPoints*(coins-greedy)
	return int(max(scaled, 0) / span)
}

func (b oneTry) Outcome(picks []int) string {
	coins := b.walk(picks).Total()
	collected := b.best.Search.Amount(coins)
	const greedy = "always taking the richest next stone"
	switch gain := coins - b.greedyCoins(); {
	case coins == b.best.Total:
		return collected + ": the best path!"
	case gain > 0:
		return fmt.Sprintf("%s: %d more than %s, but a better path exists.", collected, gain, greedy)
	case gain == 0:
		return collected + ": the same as " + greedy + ". A better path exists."
	}
	return collected + ": even " + greedy + " finds more."
}

func (oneTry) Card([]int) string { return "" }

func (b oneTry) Reveal([]int) figure.Page {
	return figure.Page{Text: "The best path has " + b.Target() + ".", Figures: b.best.Figures()}
}

func (b oneTry) Hint(picks []int, n int) figure.Page {
	w := b.walk(picks)
	right := grid.Shared(w.Path, b.best.Path)
	page := figure.Page{Figures: b.Figures(picks)}
	switch {
	case right < len(w.Path):
		page.Text = fmt.Sprintf("You left the best path in row %d. Undo %s.", right,
			words.Count(len(w.Path)-right, "step"))
		page.Figures[0].Marks[w.Path[right]] = figure.Misstep
	case right == len(b.best.Path):
		page.Text = "This is the best path. Submit it!"
	case n == 0:
		page.Text = fmt.Sprintf("The best path ends at %s with %s. "+
			"Work back from there, or ask again for the next step.",
			b.best.Path[len(b.best.Path)-1], b.Target())
	default:
		page.Text = fmt.Sprintf("In row %d, take column %d.", right, b.best.Path[right].Col)
	}
	return page
}

func (b oneTry) Target() string { return b.best.Headline() }

func (oneTry) Prompt(picks []int) Prompt {
	return Prompt{Label: "The column in each row, from the top", Example: "2 1 1 2 3, or a start and moves: 2 L D R R",
		Draft: strings.Trim(fmt.Sprint(picks), "[]")}
}

func (b oneTry) Read(_ []int, typed string) ([]int, *puzzle.Fault) {
	verdict, fault := check.Search(b.best).Path(typed)
	if fault != nil {
		return nil, fault
	}
	if verdict.Grade == check.Illegal {
		return nil, &puzzle.Fault{Problem: verdict.Headline + ". " + verdict.Notes[0], Fix: verdict.Notes[1]}
	}
	picks := make([]int, len(verdict.Path))
	for row, c := range verdict.Path {
		picks[row] = c.Col
	}
	return picks, nil
}
