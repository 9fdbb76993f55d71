package solver

import (
	"fmt"
	"strconv"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan"
)

// search is the game of finding the best path under a rule.
type search struct {
	rule   engine.Rule
	method method
	total  totalWords
	look   look
}

// search is the game of any puzzle but the dungeon.
func (p *Puzzle) search() *search { return p.game.(*search) }

// method is an engine together with the way to explain it.
type method struct {
	run     engine.Engine
	explain func(*search, *Solution) []Page
	// layer is the way that a table's paths advance. Other methods have none.
	layer grid.Move
}

var (
	byRows     = method{engine.ByRows, explainTable, grid.Down}
	byColumns  = method{engine.ByColumns, explainTable, grid.Right}
	byDistance = method{run: engine.Shortest, explain: explainDistances}
)

// totalWords is how a puzzle speaks of a path's total.
type totalWords struct {
	amount func(total int64) string
	least  string // what a distance is
	isSum  bool   // the total is the cells added up
	none   string // the answer when there is no path
	noPath string // and its headline
}

func counted(noun string) func(int64) string {
	return func(total int64) string { return scan.Count(total, noun) }
}

var (
	coins   = totalWords{amount: counted("coin"), isSum: true, none: "0", noPath: "0 coins"}
	sum     = totalWords{amount: func(total int64) string { return fmt.Sprint("a sum of ", total) }, least: "smallest sum", isSum: true}
	moves   = totalWords{amount: counted("move"), least: "fewest moves", none: "NO", noPath: "NO: there is no way through"}
	cells   = totalWords{amount: counted("cell"), least: "fewest cells", none: "-1", noPath: "-1: there is no way through"}
	changes = totalWords{amount: counted("change"), least: "fewest changes"}
)

func (s *search) solve(c *Case) *Solution {
	route := s.method.run(&s.rule, c.grid(), false)
	solution := &Solution{Case: c, Answer: s.answer(route), Path: route.Cells, Ending: Arrived, total: route.Total}
	switch {
	case len(route.Cells) == 0:
		solution.Ending = NoPath
	case !s.rule.To.Has(c.grid(), route.Cells[len(route.Cells)-1]):
		solution.Ending = DeadEnd
	}
	return solution
}

func (s *search) answer(route engine.Route) string {
	if len(route.Cells) == 0 {
		return s.total.none
	}
	return strconv.FormatInt(route.Total, 10)
}

func (s *search) headline(solution *Solution) string {
	switch {
	case solution.Ending == NoPath:
		return s.total.noPath
	case !s.total.isSum || s.rule.EndsWhenStuck:
		return s.total.amount(solution.total)
	case s.rule.Largest:
		return solution.Answer + " is the largest sum"
	}
	return solution.Answer + " is the smallest sum"
}

func (s *search) notes(solution *Solution) []string {
	g := solution.Case.grid()
	if solution.Ending == NoPath {
		if len(s.rule.Next(g, nil)) == 0 {
			return []string{fmt.Sprintf("There is nowhere to start: %s is %s.", s.rule.From.Name, s.look.wall)}
		}
		return []string{fmt.Sprintf("Every way from %s to %s is blocked.", s.rule.From.Name, s.rule.To.Name)}
	}
	notes := []string{s.spell(g, solution.Path)}
	if solution.Ending == DeadEnd {
		notes = append(notes, fmt.Sprintf("The game ends early at %s: every step from there is %s.", solution.Path[len(solution.Path)-1], s.look.wall))
	}
	return notes
}

// spell shows how a legal path comes to its total.
func (s *search) spell(g *grid.Grid, path []Cell) string {
	switch {
	case s.total.isSum && len(path) == 1:
		return fmt.Sprint(g.At(path[0]), " at ", path[0])
	case s.total.isSum:
		terms := abridged(len(path), func(i int) string { return term(int64(g.At(path[i])), i == 0) }, " + ")
		return fmt.Sprint(terms, " = ", s.rule.Total(g, path))
	case len(path) == 1:
		return "The start is the end."
	case s.look.tile(g.At(path[0])).Kind == Arrow:
		figure := s.look.figure(g, path)
		return describeTurns(&figure, "No sign needs changing.")
	}
	return "Moves: " + abridged(len(path)-1, func(i int) string { return path[i].To(path[i+1]).Letters() }, " ")
}

// term brackets a negative number that follows a plus.
func term(value int64, first bool) string {
	if value < 0 && !first {
		return fmt.Sprintf("(%d)", value)
	}
	return strconv.FormatInt(value, 10)
}

// describeTurns turns the arrows on a figure's path and says which changed.
func describeTurns(f *Figure, ifNone string) string {
	steps := f.turnArrows()
	if len(steps) == 0 {
		return ifNone
	}
	return "Turn " + abridged(len(steps), func(i int) string {
		from, to := f.Path[steps[i]], f.Path[steps[i]+1]
		return fmt.Sprint(from, " to point ", from.To(to))
	}, ", ") + "."
}

func (s *search) figures(solution *Solution) []Figure {
	return []Figure{s.figure(solution.Case.grid(), solution.Path)}
}

func (s *search) figure(g *grid.Grid, path []Cell) Figure {
	f := s.look.figure(g, path)
	f.turnArrows()
	return f
}

func (s *search) explain(solution *Solution) []Page { return s.method.explain(s, solution) }
