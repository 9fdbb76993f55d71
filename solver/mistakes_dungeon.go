package solver

import (
	"strconv"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

var dungeonMistakes = []mistake{
	misjudged("a start on T is not noticed", func(_ *Case, _ int, walk *engine.Walk) {
		if walk.Length == 1 {
			walk.Ending = engine.AtFloor
		}
	}),
	misjudged("width and height are swapped in the bounds check", func(c *Case, n int, walk *engine.Walk) {
		g := &c.grids[n]
		for _, cell := range walk.Cells(g, c.start) {
			if cell.Row >= g.Cols || cell.Col >= g.Rows {
				walk.Ending = engine.OffMap
			}
		}
	}),
	misjudged("a walk off one side wraps round to the next row", func(c *Case, n int, walk *engine.Walk) {
		*walk = wrappingWalk(&c.grids[n], c.start)
	}),
	misjudged("a start on an empty square is not taken for a trap", func(_ *Case, _ int, walk *engine.Walk) {
		if walk.Length == 1 && walk.Ending == engine.AtFloor {
			walk.Ending = engine.AtTreasure
		}
	}),
	{"a failed walk as long as the best one can win", failedWalkWins},
	misjudged("the step budget is too short for a walk that covers every cell", func(c *Case, n int, walk *engine.Walk) {
		if walk.Length == len(c.grids[n].Cells) {
			walk.Ending = engine.InLoop
		}
	}),
	{"the start is read with its column first", func(c *Case) string {
		swapped := Case{Puzzle: c.Puzzle, grids: c.grids, start: Cell{Row: c.start.Col, Col: c.start.Row}}
		if !c.grid().Has(swapped.start) {
			return ""
		}
		return swapped.Solve().Answer
	}},
	misjudged("the shortest walk wins even if it ends in a trap", func(_ *Case, _ int, walk *engine.Walk) { walk.Ending = engine.AtTreasure }),
	misjudged("the first map that reaches T wins, however long its walk", func(_ *Case, _ int, walk *engine.Walk) { walk.Length = 1 }),
	misjudged("the longest walk wins", func(_ *Case, _ int, walk *engine.Walk) { walk.Length = -walk.Length }),
	misreported("maps are counted from 1", func(s *Solution) int { return int(s.total) + 1 }),
	misreported("the walk's length is printed in place of the map's index", func(s *Solution) int { return len(s.Path) }),
}

// misjudged is a mistake about how each map's walk ends.
func misjudged(story string, distort func(c *Case, n int, walk *engine.Walk)) mistake {
	return mistake{story, func(c *Case) string {
		walks := c.Solve().walks
		for n := range walks {
			distort(c, n, &walks[n])
		}
		if best := shortestWalks(walks); len(best) > 0 {
			return strconv.Itoa(best[0])
		}
		return TrapAnswer
	}}
}

// misreported is a mistake in what is printed for the right map.
func misreported(story string, report func(*Solution) int) mistake {
	return mistake{story, func(c *Case) string {
		if s := c.Solve(); s.Ending != NoPath {
			return strconv.Itoa(report(s))
		}
		return TrapAnswer
	}}
}

func failedWalkWins(c *Case) string {
	s := c.Solve()
	for n, walk := range s.walks {
		if s.Map(n).IsTrap() && walk.Length == len(s.Path) {
			return strconv.Itoa(n)
		}
	}
	return s.Answer
}

// wrappingWalk follows arrows as a program does that keeps a map in one string.
func wrappingWalk(g *grid.Grid, start Cell) engine.Walk {
	i := g.Index(start)
	for length := 1; length <= len(g.Cells) && i >= 0 && i < len(g.Cells); length++ {
		if g.Cells[i] == grid.Treasure {
			return engine.Walk{Ending: engine.AtTreasure, Length: length}
		}
		move := grid.Points(g.Cells[i])
		i += move.Rows*g.Cols + move.Cols
	}
	return engine.Walk{Ending: engine.InLoop}
}
