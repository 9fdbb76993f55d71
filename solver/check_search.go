package solver

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
)

func (s *search) notation(c *Case) notation {
	g := c.grid()
	n := notation{moves: s.rule.Moves, has: g.Has}
	for start := range s.rule.From.Cells(g) {
		if n.starts = append(n.starts, start); len(n.starts) == 2 {
			break
		}
	}
	layer := s.method.layer
	if !slices.ContainsFunc(s.rule.Moves, func(m grid.Move) bool { return m.Rows*layer.Rows+m.Cols*layer.Cols != 1 }) {
		n.forward = layer
	}
	if s.total.isSum {
		n.byValues = func(values []int) []Cell { return s.pathOver(g, values) }
	}
	return n
}

// pathOver finds a legal path whose cells hold the given values, or nil.
func (s *search) pathOver(g *grid.Grid, values []int) []Cell {
	// Equal values let the candidates multiply, and nobody types so long a sum.
	const mostTried = 100_000
	type visit struct {
		cell Cell
		step int
	}
	tried := map[visit]bool{}
	var partial []Cell
	var extend func(path []Cell) []Cell
	extend = func(path []Cell) []Cell {
		if len(path) == len(values) {
			if s.rule.Complete(g, path) {
				return path
			}
			partial = slices.Clone(path)
			return nil
		}
		for _, c := range s.rule.Next(g, path) {
			if at := (visit{c, len(path)}); int(g.At(c)) == values[len(path)] && !tried[at] && len(tried) < mostTried {
				tried[at] = true
				if whole := extend(append(path, c)); whole != nil {
					return whole
				}
			}
		}
		return nil
	}
	if whole := extend(nil); whole != nil {
		return whole
	}
	return partial
}

func (s *search) checkAnswer(solution *Solution, answer string) Verdict {
	verdict := bareVerdict(solution, answer)
	verdict.Figures = []Figure{s.figure(solution.Case.grid(), nil)}
	return verdict
}

func (s *search) checkPath(solution *Solution, path []Cell) Verdict {
	g := solution.Case.grid()
	signsUsed := map[Cell]bool{}
	for step, c := range path {
		reason := s.forbids(g, path[:step], c)
		if reason == "" && signsUsed[c] {
			reason = fmt.Sprintf("That comes back to %s, whose sign can point only one way.", c)
		}
		if reason != "" {
			return illegalAt(path, step, reason, s.figure(g, path[:step]))
		}
		signsUsed[c] = s.look.tile(g.At(c)).Kind == Arrow
	}

	figure := s.figure(g, path)
	total := s.rule.Total(g, path)
	verdict := Verdict{Path: path, Notes: []string{s.spell(g, path), yourPath(path)}, scores: []string{strconv.FormatInt(total, 10)}}
	switch last := path[len(path)-1]; {
	case !s.rule.Complete(g, path):
		verdict.Grade, verdict.Headline = Unfinished, fmt.Sprintf("Illegal at step %d: the path stops too soon", len(path)+1)
		verdict.Notes[0] = fmt.Sprintf("It stops at %s, and must go on to %s.", last, s.rule.To.Name)
		if s.rule.EndsWhenStuck {
			verdict.Notes[0] = fmt.Sprintf("It stops at %s, and a path goes on for as long as a step is possible.", last)
		}
		for _, next := range s.rule.Next(g, path) {
			figure.Marks[next] = Option
		}
		figure.Focus = last
	case total == solution.total:
		verdict.Grade, verdict.Headline = Right, fmt.Sprintf("Right: %s, and no path does better", s.total.amount(total))
	default:
		verdict.Grade, verdict.Headline = NotBest, "Legal, but not the best: "+s.total.amount(total)
	}
	verdict.Figures = []Figure{figure}
	return verdict
}

// forbids says why a legal path cannot go on to a cell, or nothing if it can.
func (s *search) forbids(g *grid.Grid, path []Cell, next Cell) string {
	switch {
	case !g.Has(next):
		return fmt.Sprintf("%s is off the grid. Rows and columns count from 0.", next)
	case len(path) == 0 && !s.rule.From.Has(g, next):
		return fmt.Sprintf("A path starts from %s, not from %s.", s.rule.From.Name, next)
	case len(path) > 0 && !slices.Contains(s.rule.Moves, path[len(path)-1].To(next)):
		var names []string
		for _, move := range s.rule.Moves {
			names = append(names, move.String())
		}
		return fmt.Sprintf("No step leads from %s to %s: a step goes one cell %s.", path[len(path)-1], next, list(names, "or"))
	case !s.rule.Open(g, next):
		return fmt.Sprintf("%s is %s.", next, s.look.wall)
	}
	return ""
}
