package judge

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// spreads is the cases of a rule that spreads from the cells that hold a value, of
// which a grid may have any number.
type spreads struct {
	grids
	start int32
}

// other draws an open cell that is no start: most often an end, if those go by a value.
func (sp spreads) other(s Sampler) int32 {
	if to := sp.Rule.To; to.Kind == rule.Holding && (!sp.Rule.UsesValues() || s.oneIn(2)) {
		return int32(to.Value)
	}
	least, most := s.span()
	if value := s.between(least, most); value != sp.start {
		return value
	} else if value == most {
		return least
	}
	return most
}

// Random varies the share of starts from none to all. Few make for the longest ways.
func (sp spreads) Random(s Sampler, sh Shape) puzzle.Input {
	c := sp.grids.Random(s, sh)
	g, share := c.Grid(), oneOf(s, 0, 0, 0, 0.1, 0.2, 0.5, 0.95)
	hasNoEnd := len(sp.walls) > 0 && s.oneIn(8)
	for i, value := range g.Cells {
		isDrawn := value == sp.start || sp.inSpan(value) // and not put there for a clause
		switch {
		case s.rng.Float64() < share:
			g.Cells[i] = sp.start
		case hasNoEnd:
			g.Cells[i] = sp.walls[0]
		case isDrawn && !sp.Rule.IsWall(value):
			g.Cells[i] = sp.other(s)
		}
	}
	for range oneOf(s, 0, 1, 1, 2, 2) {
		g.Set(s.cellOf(g), sp.start)
	}
	return c
}

func (sp spreads) Allows(c puzzle.Input) bool {
	return (!sp.Promised(HasStart) || slices.Contains(c.Grid().Cells, sp.start)) && sp.grids.Allows(c)
}

// Plainer leads from a start to an end, and from that to a wall, which leave less to follow.
func (sp spreads) Plainer(value int32) []int32 {
	switch {
	case sp.Rule.UsesValues() || sp.Rule.Traits().ReadsSymbols:
		return sp.grids.Plainer(value)
	case value != sp.start && !sp.Rule.IsWall(value):
		return nil
	case sp.Rule.To.Kind == rule.Holding:
		return []int32{int32(sp.Rule.To.Value)}
	case sp.Least == sp.start:
		return []int32{sp.Most}
	}
	return []int32{sp.Least}
}

func (sp spreads) Patterns() []Pattern {
	startsWhere := func(isStart func(Sampler, *grid.Grid, grid.Cell) bool) func(Sampler, Shape) puzzle.Input {
		return sp.filledBy(func(s Sampler, g *grid.Grid, c grid.Cell) int32 {
			if isStart(s, g, c) {
				return sp.start
			}
			return sp.other(s)
		})
	}
	start := cmp.Or(sp.Spread.Start, "start")
	patterns := []Pattern{{
		Content: "with one " + start + ", in a corner", Name: "cells-searched-again", Quadratic: true,
		Mistake: "cells are looked through again and again, as by a search from each cell for its nearest " + start +
			" or with a list for visited, which is far too slow",
		Make: startsWhere(func(_ Sampler, _ *grid.Grid, c grid.Cell) bool { return c == grid.Cell{} }),
	}, {
		Content: "with many " + start + "s in its upper half", Name: "search-from-each-start", Quadratic: true,
		Mistake: "a search is run from each " + start + " in turn, not one from all at once, which is far too slow",
		// They stand apart, so that none shuts another in.
		Make: startsWhere(func(_ Sampler, g *grid.Grid, c grid.Cell) bool {
			return 2*c.Row < g.Rows && c.Row%2+c.Col%2 == 0
		}),
	}, {
		Content: "with scattered " + start + "s",
		Make: startsWhere(func(s Sampler, _ *grid.Grid, c grid.Cell) bool {
			return c == grid.Cell{} || s.oneIn(50)
		}),
	}}
	// Other rules are tried on grids too small for those mistakes to show, or need a search for each cell.
	if r := sp.Rule; r.Remembers() || !r.CanLoop() || rule.Has[rule.Ties](r) {
		patterns[0].Mistake, patterns[1].Mistake = "", ""
	}
	if len(sp.walls) > 0 {
		patterns = append(patterns, Pattern{Content: "with one long winding way", Make: sp.filledBy(sp.snake)})
	}
	return patterns
}

// snake has one start, and walls in every other row with a gap at alternate ends.
func (sp spreads) snake(s Sampler, g *grid.Grid, c grid.Cell) int32 {
	if gap := (1 - c.Row/2%2) * (g.Cols - 1); c.Row%2 == 1 && c.Col != gap {
		return sp.walls[0]
	}
	return sp.other(s)
}
