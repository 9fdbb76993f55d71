package solver

import (
	"fmt"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/scan"
)

// What a path that is not the best scores.
const (
	greedyPoints = 30 // for doing as well as greedy play
	gainPoints   = 50 // spread over the coins between that and the best
)

// coinTrail is the contest of laying a path down the rows. A pick is a column.
type coinTrail struct{}

// trail is a play seen as a path.
type trail struct {
	*search
	best *Solution
	path []Cell
	next []Cell
}

func trailOf(p Play) trail {
	t := trail{search: p.Solution.Case.Puzzle.search(), best: p.Solution}
	for row, col := range p.Picks {
		t.path = append(t.path, Cell{Row: row, Col: col})
	}
	t.next = t.rule.Next(t.best.Case.grid(), t.path)
	return t
}

func (t trail) coins() int64  { return t.rule.Total(t.best.Case.grid(), t.path) }
func (t trail) greedy() int64 { return engine.LookAhead(&t.rule, t.best.Case.grid(), 1).Total }

func (coinTrail) briefing() string {
	return "Start in the top row and step down: ↙, ↓ or ↘, never onto wood (#).\n" +
		"Collect the most coins. You stop at the bottom, or when stuck."
}

func (coinTrail) choices(p Play) []Choice {
	t, g := trailOf(p), p.Solution.Case.grid()
	var choices []Choice
	if len(t.path) == 0 {
		for _, c := range t.next {
			choices = append(choices, Choice{Label: fmt.Sprintf("Col %d: +%d", c.Col, g.At(c)), Pick: c.Col})
		}
		return choices
	}
	for i, arrow := range []string{"↙", "↓", "↘"} {
		c := t.path[len(t.path)-1].Step(downward[i])
		choice := Choice{Label: arrow, Pick: c.Col, Closed: !t.rule.Open(g, c)}
		if !choice.Closed {
			choice.Label += fmt.Sprint(" +", g.At(c))
		}
		choices = append(choices, choice)
	}
	return choices
}

func (coinTrail) status(p Play) string {
	t, g := trailOf(p), p.Solution.Case.grid()
	switch {
	case len(t.path) == 0:
		return "Pick a column to start in."
	case len(t.path) == 1:
		return t.total.amount(t.coins()) + " so far."
	case len(t.next) > 0:
		return t.spell(g, t.path) + " coins so far."
	case len(t.path) < g.Rows:
		return t.spell(g, t.path) + " coins, at a dead end."
	}
	return t.spell(g, t.path) + " coins, at the bottom."
}

func (coinTrail) figures(p Play) []Figure {
	t := trailOf(p)
	figure := t.figure(p.Solution.Case.grid(), t.path)
	for _, c := range t.next {
		figure.Marks[c] = Option
	}
	return []Figure{figure}
}

func (coinTrail) points(p Play) int {
	t := trailOf(p)
	if t.coins() == t.best.total {
		return FullMarks
	}
	// Dividing last, and only what is not negative, rounds down.
	span := max(t.best.total-t.greedy(), 1)
	scaled := greedyPoints*span + gainPoints*(t.coins()-t.greedy())
	return int(max(scaled, 0) / span)
}

func (coinTrail) outcome(p Play) string {
	t := trailOf(p)
	collected := t.total.amount(t.coins())
	const greedy = "always taking the richest next stone"
	switch gain := t.coins() - t.greedy(); {
	case t.coins() == t.best.total:
		return collected + ": the best path!"
	case gain > 0:
		return fmt.Sprintf("%s: %d more than %s, but a better path exists.", collected, gain, greedy)
	case gain == 0:
		return collected + ": the same as " + greedy + ". A better path exists."
	}
	return collected + ": even " + greedy + " finds more."
}

func (c coinTrail) hint(p Play, n int) Page {
	t := trailOf(p)
	right := 0
	for right < min(len(t.path), len(t.best.Path)) && t.path[right] == t.best.Path[right] {
		right++
	}
	page := Page{Figures: c.figures(p)}
	switch {
	case right < len(t.path):
		page.Text = fmt.Sprintf("You left the best path in row %d. Undo %s.", right, scan.Count(len(t.path)-right, "step"))
		page.Figures[0].Marks[t.path[right]] = Misstep
	case right == len(t.best.Path):
		page.Text = "This is the best path. Submit it!"
	case n == 0:
		page.Text = fmt.Sprintf("The best path ends at %s with %s. Work back from there, or ask again for the next step.",
			t.best.Path[len(t.best.Path)-1], c.target(t.best))
	default:
		page.Text = fmt.Sprintf("In row %d, take column %d.", right, t.best.Path[right].Col)
	}
	return page
}

func (coinTrail) target(s *Solution) string { return s.Headline() }

func (coinTrail) read(s *Solution, typed string) ([]int, error) {
	verdict, err := s.checkPath(typed)
	if err != nil {
		return nil, err
	}
	if verdict.Grade == Illegal {
		return nil, &Refusal{Problem: verdict.Headline + ". " + verdict.Notes[0], Fix: verdict.Notes[1]}
	}
	picks := make([]int, len(verdict.Path))
	for row, c := range verdict.Path {
		picks[row] = c.Col
	}
	return picks, nil
}
