package generate

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/goldpath/solver/internal/cave"
	"example.com/goldpath/solver/internal/grid"
)

// caveLevel is the recipe for one difficulty.
type caveLevel struct{ rows, cols, spots, loops int }

var caveLevels = [...]caveLevel{
	Easiest: {7, 7, 15, 0}, {7, 7, 18, 0}, {8, 7, 20, 0}, {8, 7, 20, 1}, {9, 7, 20, 2}, {9, 7, 20, 3}, {9, 7, 20, 4},
}

// cavePar is that of every cave. With one more, nearly any careful play makes par.
const cavePar = 4

// Cave digs corridors that branch, joins some into loops, and picks the spots. It
// writes them as a map with no arrows, whose start means nothing.
func Cave(random *rand.Rand, difficulty Difficulty) string {
	level := caveLevels[difficulty]
	for {
		g := tunnel(random, level.rows, level.cols)
		addLoops(random, &g, level.loops)
		c, ok := cave.New(g, pickSpots(random, &g, level.spots))
		if ok && len(c.Spots) == level.spots && c.Loops() == level.loops && c.Par() == cavePar {
			return describeDungeon([]grid.Grid{g}, c.Spots[0]) + NotesMark + c.Notes()
		}
	}
}

// openSides lists the ways from a cell onto floor.
func openSides(g *grid.Grid, c grid.Cell) []grid.Move {
	return slices.DeleteFunc(slices.Clone(grid.FourWays), func(m grid.Move) bool {
		return !holds(g, c.Step(m), grid.Floor)
	})
}

// tunnel grows a tree of corridors through solid rock, until there is no room for more.
func tunnel(random *rand.Rand, rows, cols int) grid.Grid {
	const branchOdds = 4
	g := grid.Filled(rows, cols, grid.Wall)
	ends := []grid.Cell{{Row: random.IntN(rows), Col: random.IntN(cols)}}
	g.Set(ends[0], grid.Floor)
	for len(ends) > 0 {
		n := len(ends) - 1
		if random.IntN(branchOdds) == 0 {
			n = random.IntN(len(ends))
		}
		ways := slices.DeleteFunc(slices.Clone(grid.FourWays), func(m grid.Move) bool {
			return !isClearAhead(&g, ends[n].Step(m), m)
		})
		if len(ways) == 0 {
			ends = slices.Delete(ends, n, n+1)
			continue
		}
		next := ends[n].Step(anyOf(random, ways))
		g.Set(next, grid.Floor)
		ends = append(ends, next)
	}
	return g
}

// isClearAhead reports whether a cell is rock, with no floor beside or ahead of it.
// Corridors that met at a corner would look joined.
func isClearAhead(g *grid.Grid, c grid.Cell, heading grid.Move) bool {
	return holds(g, c, grid.Wall) && !slices.ContainsFunc(grid.EightWays, func(m grid.Move) bool {
		return grid.Dot(m, heading) >= 0 && holds(g, c.Step(m), grid.Floor)
	})
}

// addLoops breaks through up to so many walls that part two corridors.
func addLoops(random *rand.Rand, g *grid.Grid, loops int) {
	for _, i := range random.Perm(len(g.Cells)) {
		c := grid.Cell{Row: i / g.Cols, Col: i % g.Cols}
		sides := openSides(g, c)
		if loops > 0 && g.At(c) == grid.Wall && len(sides) == 2 && sides[0] == grid.Reversed(sides[1]) {
			g.Set(c, grid.Floor)
			loops--
		}
	}
}

// pickSpots takes every dead end and fork, and then squares with the fewest spots beside them.
// It lists them in reading order.
func pickSpots(random *rand.Rand, g *grid.Grid, count int) (spots []grid.Cell) {
	crowding := func(c grid.Cell) (beside int) {
		sides := openSides(g, c)
		if len(sides) != 2 {
			return -1
		}
		for _, m := range sides {
			if slices.Contains(spots, c.Step(m)) {
				beside++
			}
		}
		return beside
	}
	for free := (floorPlan{random: random}).floor(g); len(free) > 0 && len(spots) < count; {
		spot := slices.MinFunc(free, func(a, b grid.Cell) int { return crowding(a) - crowding(b) })
		spots, free = append(spots, spot), slices.DeleteFunc(free, func(c grid.Cell) bool { return c == spot })
	}
	slices.SortFunc(spots, func(a, b grid.Cell) int { return cmp.Compare(g.Index(a), g.Index(b)) })
	return spots
}
