package solver

import (
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

var dungeonMistakes = []mistake{
	newMistake("start-on-treasure", "a start on T is not noticed", misjudged(func(_ *Case, _ int, walk *engine.Walk) {
		if walk.Length == 1 {
			walk.Ending = engine.AtFloor
		}
	})).shownBy("3 3 1 1 2  ... .>T ...  ... .T. ..."),
	newMistake("width-and-height-swapped", "width and height are swapped in the bounds check", misjudged(func(c *Case, n int, walk *engine.Walk) {
		g := &c.grids[n]
		if slices.ContainsFunc(walk.Cells(g, c.start), func(cell Cell) bool { return cell.Row >= g.Cols || cell.Col >= g.Rows }) {
			walk.Ending = engine.OffMap
		}
	})).shownBy("5 3 0 0 1  >>>>v ....v ....T"),
	newMistake("loop-away-from-start", "only loops through the start are noticed", loopMissed).
		shownBy("3 3 0 0 2  >>v .^< ..T  v.. v.. >>T"),
	newMistake("edge-wraps-round", "a walk off one side wraps round to the next row", wrapping(inOneString)).
		shownBy("3 3 1 1 2  ... .>> T..  ..T <<. ..."),
	newMistake("negative-index", "an index of -1 is read as the last row or column, as in Python", wrapping(byNegativeIndex)).
		shownBy("3 3 1 1 2  ... <<T ...  .^. .^. .T."),
	newMistake("start-on-empty-square", "a start on an empty square is not taken for a trap", misjudged(func(_ *Case, _ int, walk *engine.Walk) {
		if walk.Length == 1 && walk.Ending == engine.AtFloor {
			walk.Ending = engine.AtTreasure
		}
	})).shownBy("3 3 1 1 2  ... ..T ...  ... .>v ..T"),
	newMistake("failed-walk-wins", "a failed walk as long as the best one can win", asLongAsBest(slices.Min), asLongAsBest(slices.Max)).
		shownBy("3 3 0 0 5  >>. ... ..T  >>v ..# ..T  v.. >T. ...  v.. v.. #.T  v.. >>. ..T"),
	newMistake("step-budget-too-short", "the step budget is too short for a walk that covers every cell", misjudged(func(c *Case, n int, walk *engine.Walk) {
		if walk.Length == len(c.grids[n].Cells) {
			walk.Ending = engine.InLoop
		}
	})).shownBy("3 3 0 0 1  >>v v<< >>T"),
	newMistake("start-column-first", "the start is read with its column first", startColumnFirst).
		shownBy("3 3 0 2 2  ..# ... >T.  ..v ..T ..."),
	newMistake("trap-wins", "the shortest walk wins even if it ends in a trap", misjudged(func(_ *Case, _ int, walk *engine.Walk) { walk.Ending = engine.AtTreasure })).
		shownBy("3 3 0 0 2  >#. ... ..T  >>v ..T ..."),
	newMistake("first-map-wins", "the first map that reaches T wins, however long its walk", misjudged(func(_ *Case, _ int, walk *engine.Walk) { walk.Length = 1 })).
		shownBy("3 3 0 0 3  >>T ... ...  >T. ... ...  >>v ..T ..."),
	newMistake("longest-walk-wins", "the longest walk wins", misjudged(func(_ *Case, _ int, walk *engine.Walk) { walk.Length = -walk.Length })).
		shownBy("3 3 0 0 2  >T. ... ...  v.. v.. >>T"),
	newMistake("maps-counted-from-one", "maps are counted from 1", misreported(func(s *Solution) int { return int(s.total) + 1 })).
		shownBy("3 3 0 0 1  >v. .T. ..."),
	newMistake("length-printed", "the walk's length is printed in place of the map's index", misreported(func(s *Solution) int { return len(s.Path) })).
		shownBy("3 3 2 0 1  ... ..T >>^"),
}

// misjudged goes wrong about how each map's walk ends.
func misjudged(distort func(c *Case, n int, walk *engine.Walk)) form {
	return func(c *Case) string {
		walks := c.Solve().walks
		for n := range walks {
			distort(c, n, &walks[n])
		}
		if best := shortestWalks(walks); len(best) > 0 {
			return strconv.Itoa(best[0])
		}
		return trapAnswer
	}
}

// misreported goes wrong in what it prints when some map leads to the treasure.
func misreported(report func(*Solution) int) form {
	return func(c *Case) string {
		if s := c.Solve(); s.Ending != NoPath {
			return strconv.Itoa(report(s))
		}
		return trapAnswer
	}
}

// asLongAsBest picks among the maps whose walks, failed or not, have the best length.
func asLongAsBest(pick func(maps []int) int) form {
	return misreported(func(s *Solution) int {
		var maps []int
		for n, walk := range s.walks {
			if walk.Length == len(s.Path) {
				maps = append(maps, n)
			}
		}
		return pick(maps)
	})
}

func loopMissed(c *Case) string {
	s := c.Solve()
	if slices.ContainsFunc(s.walks, func(walk engine.Walk) bool { return walk.Ending == engine.InLoop && walk.Last != c.start }) {
		return neverEnds
	}
	return s.Answer
}

func startColumnFirst(c *Case) string {
	swapped := Case{Puzzle: c.Puzzle, grids: c.grids, start: Cell{Row: c.start.Col, Col: c.start.Row}}
	if !c.grid().Has(swapped.start) {
		return crashes
	}
	return swapped.Solve().Answer
}

// wrapping follows arrows as a program does for which some cells off the map
// land back on it.
func wrapping(land func(*grid.Grid, Cell) Cell) form {
	return misjudged(func(c *Case, n int, walk *engine.Walk) {
		g, at := &c.grids[n], c.start
		for length := 1; length <= len(g.Cells) && g.Has(at) && walk.Ending == engine.OffMap; length++ {
			if g.At(at) == grid.Treasure {
				*walk = engine.Walk{Ending: engine.AtTreasure, Length: length}
			}
			at = land(g, at.Step(grid.Points(g.At(at))))
		}
	})
}

func inOneString(g *grid.Grid, c Cell) Cell {
	i := g.Index(c)
	return Cell{Row: i / g.Cols, Col: i % g.Cols}
}

func byNegativeIndex(g *grid.Grid, c Cell) Cell {
	if c.Row < 0 {
		c.Row += g.Rows
	}
	if c.Col < 0 {
		c.Col += g.Cols
	}
	return c
}
