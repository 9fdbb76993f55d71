package generate

import (
	"math/rand/v2"
	"slices"

	"example.com/goldpath/solver/internal/dungeon"
	"example.com/goldpath/solver/internal/grid"
)

const (
	wallPercent = 24
	// mostDrafts bounds the tries at one map, since a plan may have no room for it.
	mostDrafts = 400
)

// floorPlan is the walls and the start that the maps of a dungeon share.
type floorPlan struct {
	random *rand.Rand
	walls  grid.Grid
	start  grid.Cell
}

// newFloorPlan builds walls that never touch one another and meet the edge at
// most once. That leaves corridors between them, and shuts no part off.
func newFloorPlan(random *rand.Rand, rows, cols int) floorPlan {
	p := floorPlan{random: random, walls: grid.Filled(rows, cols, grid.Floor)}
	inside := func(c grid.Cell) bool { return c.Row > 0 && c.Row < rows-1 && c.Col > 0 && c.Col < cols-1 }
	standsAlone := func(c grid.Cell) bool {
		return !slices.ContainsFunc(grid.EightWays, func(m grid.Move) bool { return holds(&p.walls, c.Step(m), grid.Wall) })
	}
	built := 0
	for _, c := range p.floor(&p.walls) {
		wall := p.wander(&p.walls, c, 2+random.IntN(4), func(c grid.Cell) bool { return inside(c) && standsAlone(c) })
		uncurled := distance(c, wall[len(wall)-1]) == len(wall)-1
		if built*100 < rows*cols*wallPercent && standsAlone(c) && len(wall) > 1 && uncurled {
			for _, brick := range wall {
				p.walls.Set(brick, grid.Wall)
			}
			built += len(wall)
		}
	}
	// Walls that keep apart cannot fill the inside.
	starts := p.floor(&p.walls)
	p.start = starts[slices.IndexFunc(starts, inside)]
	return p
}

// floor lists a map's empty squares in random order.
func (p floorPlan) floor(g *grid.Grid) []grid.Cell {
	var empty []grid.Cell
	for c, symbol := range g.All() {
		if symbol == grid.Floor {
			empty = append(empty, c)
		}
	}
	return shuffled(p.random, empty)
}

// wander lists up to length cells from a first one over allowed empty squares.
// It prefers going straight, which the eye can follow.
func (p floorPlan) wander(g *grid.Grid, first grid.Cell, length int, allowed func(grid.Cell) bool) []grid.Cell {
	trail := append(make([]grid.Cell, 0, length), first)
	var heading grid.Move
	for len(trail) < length {
		here := trail[len(trail)-1]
		ways := make([]grid.Move, 0, 5)
		for _, move := range grid.FourWays {
			if next := here.Step(move); holds(g, next, grid.Floor) && !slices.Contains(trail, next) && allowed(next) {
				if ways = append(ways, move); move == heading {
					ways = append(ways, move)
				}
			}
		}
		if len(ways) == 0 {
			break
		}
		heading = anyOf(p.random, ways)
		trail = append(trail, here.Step(heading))
	}
	return trail
}

func anywhere(grid.Cell) bool { return true }

// drawMap makes a map whose walk has the wanted length and ending.
func (p floorPlan) drawMap(want dungeon.Walk, strays int) (grid.Grid, bool) {
	g := grid.New(p.walls.Rows, p.walls.Cols)
	for range mostDrafts {
		copy(g.Cells, p.walls.Cells)
		trail := p.wander(&g, p.start, want.Length, anywhere)
		if len(trail) < want.Length {
			continue
		}
		layArrows(&g, trail)
		treasure, ok := trail[len(trail)-1], true
		if want.Ending != dungeon.AtTreasure {
			treasure, ok = p.mislead(&g, trail, want.Ending)
		}
		if !ok || distance(p.start, treasure) < 3 {
			continue
		}
		g.Set(treasure, grid.Treasure)
		if !p.addStrays(&g, treasure, strays, want.Ending != dungeon.AtTreasure) {
			continue
		}
		if walk := dungeon.Follow(&g, p.start); walk.Ending == want.Ending && walk.Length == want.Length {
			return g, true
		}
	}
	return g, false
}

// mislead ends a trail badly, and finds a place for the treasure beside its
// last stretch. Whether the ending is the wanted one is for the caller to check.
func (p floorPlan) mislead(g *grid.Grid, trail []grid.Cell, ending dungeon.Ending) (treasure grid.Cell, ok bool) {
	const lastStretch = 5
	last, before := trail[len(trail)-1], trail[len(trail)-2]
	onward := slices.DeleteFunc(slices.Clone(grid.FourWays), func(m grid.Move) bool { return last.Step(m) == before })
	switch ending {
	case dungeon.AtFloor: // the last cell stays empty
	case dungeon.AtWall: // the wall is the walk's last cell
		g.Set(before, anyOf(p.random, grid.FourWays).Arrow())
	default:
		g.Set(last, anyOf(p.random, onward).Arrow())
	}
	treasure = anyOf(p.random, trail[len(trail)-lastStretch:len(trail)-1]).Step(anyOf(p.random, grid.FourWays))
	return treasure, holds(g, treasure, grid.Floor)
}

// addStrays draws trails that begin nowhere. On a false map the first of them
// leads to the treasure.
func (p floorPlan) addStrays(g *grid.Grid, treasure grid.Cell, count int, lure bool) bool {
	for n := range count {
		end := treasure
		if empty := p.floor(g); (n > 0 || !lure) && len(empty) > 0 {
			end = empty[0]
		}
		stray := p.wander(g, end, 3+p.random.IntN(3), anywhere)
		if n == 0 && len(stray) < 3 {
			return false
		}
		slices.Reverse(stray)
		layArrows(g, stray)
	}
	return true
}

// layArrows puts an arrow on each cell of a trail but the last.
func layArrows(g *grid.Grid, trail []grid.Cell) {
	for i, next := range trail[1:] {
		g.Set(trail[i], trail[i].To(next).Arrow())
	}
}

func holds(g *grid.Grid, c grid.Cell, symbol int32) bool { return g.Has(c) && g.At(c) == symbol }

// distance counts the straight steps between two cells.
func distance(a, b grid.Cell) int {
	way := a.To(b)
	return max(way.Rows, -way.Rows) + max(way.Cols, -way.Cols)
}
