package solver

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

// dungeonFormat is width and height, the start, a count of maps, and the maps.
type dungeonFormat struct{}

const mostJudgedMaps = 9

func (dungeonFormat) name() string  { return "dungeon" }
func (dungeonFormat) counted() bool { return false }

func (dungeonFormat) write(text []byte, c *Case) []byte {
	text = fmt.Appendf(text, "%d %d\n%d %d\n%d\n", c.grid().Cols, c.grid().Rows, c.start.Row, c.start.Col, len(c.grids))
	for n := range c.grids {
		text = appendSymbols(text, &c.grids[n])
	}
	return text
}

func (dungeonFormat) read(s *Solution, lines []string) reading { return readOneLine(s, lines) }

// allows takes the judge's promise of no ties at its widest: no two maps lead
// to the treasure by walks of one length.
func (dungeonFormat) allows(c *Case) bool {
	if !c.grid().Has(c.start) {
		return false
	}
	var lengths []int
	for _, walk := range c.Solve().walks {
		if walk.Ending == engine.AtTreasure {
			if slices.Contains(lengths, walk.Length) {
				return false
			}
			lengths = append(lengths, walk.Length)
		}
	}
	return true
}

func (f dungeonFormat) random(s sampler, sh shape) *Case {
	if s.oneIn(8) {
		return snakeDungeon(s, sh)
	}
	return f.withMaps(s, sh, 1+s.rng.IntN(1+s.rng.IntN(mostJudgedMaps)))
}

func (f dungeonFormat) laborious(s sampler, sh shape) []*Case {
	return []*Case{f.withMaps(s, sh, mostJudgedMaps), snakeDungeon(s, sh)}
}

func (dungeonFormat) plainer(_ *Judge, symbol int32) []int32 {
	if symbol == grid.Floor {
		return nil
	}
	return []int32{grid.Floor}
}

func (f dungeonFormat) withMaps(s sampler, sh shape, maps int) *Case {
	c := s.caseOf()
	c.start = Cell{Row: s.rng.IntN(sh.rows), Col: s.rng.IntN(sh.cols)}
	// Short walks often have equal lengths, and long ones reach the edges.
	mostArrows := oneOf(s, 3, 6, sh.rows*sh.cols)
	for len(c.grids) < maps {
		if c.grids = append(c.grids, wanderingMap(s, sh, c.start, s.rng.IntN(mostArrows+1))); !f.allows(c) {
			c.grids = c.grids[:len(c.grids)-1]
		}
	}
	return c
}

// wanderingMap lays a walk over random clutter, since clutter alone almost
// always ends within a step or two. The last arrow may lead anywhere.
func wanderingMap(s sampler, sh shape, start Cell, arrows int) grid.Grid {
	clutter := []rune(oneOf(s, ".", "..#", "^v<>", "^v<>.#T"))
	g := sh.filled(func() int32 { return oneOf(s, clutter...) })
	g.Cells[s.rng.IntN(len(g.Cells))] = grid.Treasure

	at, walked := start, map[Cell]bool{}
	for range arrows {
		walked[at] = true
		free := slices.DeleteFunc(slices.Clone(fourWays), func(m grid.Move) bool { return !g.Has(at.Step(m)) || walked[at.Step(m)] })
		if len(free) == 0 {
			break
		}
		move := oneOf(s, free...)
		g.Set(at, move.Arrow())
		at = at.Step(move)
	}
	g.Set(at, oneOf(s, []rune("TTTTT.#^v<>")...))

	// A walk off the map is a lure if T lies where a missing check would land.
	if beyond := at.Step(grid.Points(g.At(at))); !g.Has(beyond) {
		if lure := oneOf(s, inOneString, byNegativeIndex)(&g, beyond); g.Has(lure) && !walked[lure] {
			g.Set(lure, grid.Treasure)
		}
	}
	return g
}

// snakeDungeon is one map whose walk covers every cell.
func snakeDungeon(s sampler, sh shape) *Case {
	g := sh.floor()
	var at Cell
	for range len(g.Cells) - 1 {
		move := []grid.Move{grid.Right, grid.Left}[at.Row%2]
		if !g.Has(at.Step(move)) {
			move = grid.Down
		}
		g.Set(at, move.Arrow())
		at = at.Step(move)
	}
	g.Set(at, grid.Treasure)
	return s.caseOf(g)
}
