package solver

import (
	"math"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

// bentRule solves the right way under a wrong rule.
func bentRule(bend func(*engine.Rule)) form {
	return func(c *Case) string {
		s := c.Puzzle.search()
		rule := s.rule
		bend(&rule)
		return s.answer(s.method.run(&rule, c.grid(), false))
	}
}

// changedCells takes some values for others.
func changedCells(change func(int32) int32) form {
	return func(c *Case) string {
		c = c.clone()
		for i, value := range c.grid().Cells {
			c.grid().Cells[i] = change(value)
		}
		return c.Solve().Answer
	}
}

func openFirstCell(c *Case) string {
	c = c.clone()
	c.grid().Cells[0] = 0
	return c.Solve().Answer
}

func withoutFirstCell(c *Case) string {
	s := c.Solve()
	return strconv.FormatInt(s.total-int64(c.grid().At(s.Path[0])), 10)
}

func fromTopLeft(c *Case) string {
	return bentRule(func(r *engine.Rule) { r.From = engine.TopLeft })(c.upright())
}

// upright turns a puzzle that is played by columns into the same one played by
// rows, because the engine for columns takes no other start than a whole column.
func (c *Case) upright() *Case {
	s := *c.Puzzle.search()
	if s.method.layer != grid.Right {
		return c
	}
	s.method, s.rule = byRows, s.rule.Upright()
	return &Case{Puzzle: &Puzzle{game: &s}, grids: []grid.Grid{c.grid().Transposed()}}
}

func startAnywhere(c *Case) string {
	s := c.Puzzle.search()
	totals := s.method.run(&s.rule, c.grid(), true).Totals
	var best int64
	for cell := range c.grid().All() {
		if total, ok := totals(cell); ok {
			best = max(best, total)
		}
	}
	return strconv.FormatInt(best, 10)
}

func greedyFromBestStart(c *Case) string {
	s := c.Puzzle.search()
	return s.answer(engine.LookAhead(&s.rule, c.grid(), 1))
}

// greedyFromEachStart plays greedily from every start and keeps the best game.
func greedyFromEachStart(c *Case) string {
	// Each game allocates a flag for every cell, so many starts on a large grid take too long.
	const mostWork = 1 << 24
	s := c.Puzzle.search()
	rule, starts := s.rule, s.rule.Next(c.grid(), nil)
	if len(starts)*len(c.grid().Cells) > mostWork {
		return greedyFromBestStart(c)
	}
	var best engine.Route
	for i, start := range starts {
		rule.From = engine.At("the start", start)
		if route := engine.LookAhead(&rule, c.grid(), 1); i == 0 || rule.Better(route.Total, best.Total) {
			best = route
		}
	}
	return s.answer(best)
}

// narrowedAnswer finds the right total, and then cuts it to 32 bits.
func narrowedAnswer(c *Case) string { return strconv.Itoa(int(int32(c.Solve().total))) }

// narrowedTable fills a table of 32-bit totals from the last row up. A total
// that wraps round looks like a poor one, so this is seldom narrowedAnswer.
func narrowedTable(c *Case) string {
	c = c.upright()
	s, g := c.Puzzle.search(), c.grid()
	if total := c.Solve().total; s.method.layer != grid.Down || total >= math.MinInt32 && total <= math.MaxInt32 {
		return narrowedAnswer(c)
	}
	totals := slices.Clone(g.Cells)
	bestOf := func(cells []Cell) (best int32) {
		for i, cell := range cells {
			if total := totals[g.Index(cell)]; i == 0 || s.rule.Better(int64(total), int64(best)) {
				best = total
			}
		}
		return best
	}
	var onward []Cell
	for row := g.Rows - 1; row >= 0; row-- {
		for col := g.Width(row) - 1; col >= 0; col-- {
			cell := Cell{Row: row, Col: col}
			onward = onward[:0]
			for _, move := range s.rule.Moves {
				if next := cell.Step(move); s.rule.Open(g, next) {
					onward = append(onward, next)
				}
			}
			totals[g.Index(cell)] += bestOf(onward)
		}
	}
	return strconv.Itoa(int(bestOf(s.rule.Next(g, nil))))
}
