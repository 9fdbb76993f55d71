package generate

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/goldpath/solver/internal/dungeon"
	"example.com/goldpath/solver/internal/forgery"
	"example.com/goldpath/solver/internal/grid"
)

// NotesMark parts a puzzle that Read accepts from what its game adds to it.
const NotesMark = "--\n"

// forgedLevel is the recipe for one difficulty.
type forgedLevel struct {
	rows, cols     int
	length         int // of the true walk, in squares
	turns, letters int
	lures          int // of the letters
}

var forgedLevels = [...]forgedLevel{
	Easiest: {5, 5, 9, 1, 5, 2}, {6, 6, 11, 1, 6, 2}, {6, 6, 12, 2, 6, 2}, {6, 6, 13, 2, 7, 2},
	{7, 7, 14, 2, 9, 2}, {7, 7, 16, 3, 9, 2}, {7, 7, 18, 3, 10, 2},
}

// Forged plants a walk to the treasure, turns some of its arrows anticlockwise,
// and gives letters to those, to decoys and to lures.
func Forged(random *rand.Rand, difficulty Difficulty) string {
	// Forging a map again is cheaper than drawing another.
	const forgeries = 8
	level := forgedLevels[difficulty]
	for {
		g, walk := level.plant(random)
		for n := 0; n < forgeries && walk != nil; n++ {
			m := level.forge(random, g, walk)
			if m != nil && level.addLures(random, m, walk) && level.addDecoys(random, m) {
				// In reading order, the letters say nothing of which were forged.
				slices.SortFunc(m.Lettered, func(a, b grid.Cell) int { return cmp.Compare(g.Index(a), g.Index(b)) })
				return describeDungeon([]grid.Grid{m.Grid}, m.Start) + NotesMark + m.Notes()
			}
		}
	}
}

// plant draws the true map and its walk, which is nil if it found no room.
func (l forgedLevel) plant(random *rand.Rand) (grid.Grid, []grid.Cell) {
	const nearestTreasure = 3
	plan := floorPlan{random: random, walls: grid.Filled(l.rows, l.cols, grid.Floor)}
	g := &plan.walls
	squares := plan.floor(g)
	for _, c := range squares[1:][:len(squares)/6] {
		g.Set(c, grid.Wall)
	}
	walk := plan.wander(g, squares[0], l.length, anywhere)
	if len(walk) < l.length || distance(walk[0], walk[l.length-1]) < nearestTreasure {
		return *g, nil
	}
	layArrows(g, walk)
	g.Set(walk[l.length-1], grid.Treasure)
	plan.fillWithTrails(g)
	return *g, walk
}

// forge turns arrows on the walk. It gives nil if fewer turns, or others, would mend it.
func (l forgedLevel) forge(random *rand.Rand, original grid.Grid, walk []grid.Cell) *forgery.Map {
	m := &forgery.Map{Grid: original, Start: walk[0], Turns: l.turns}
	g := &m.Grid
	g.Cells = slices.Clone(g.Cells)
	// The start keeps its own mark, and the last steps leave something to work back along.
	for _, c := range shuffled(random, walk[1:l.length-3]) {
		forged := forgery.Clockwise(g.At(c), 3)
		apart := !slices.ContainsFunc(m.Lettered, func(other grid.Cell) bool { return distance(c, other) == 1 })
		if len(m.Lettered) < l.turns && apart && leadsOn(g, c, forged) {
			g.Set(c, forged)
			m.Lettered = append(m.Lettered, c)
		}
	}
	if m.Answer() == nil {
		return nil
	}
	return m
}

// fillWithTrails covers every empty square with trails that run into one another,
// so that a wrong turn still makes a walk of some length.
func (p floorPlan) fillWithTrails(g *grid.Grid) {
	const longest = 8
	for _, c := range p.floor(g) {
		if g.At(c) != grid.Floor {
			continue
		}
		trail := p.wander(g, c, longest, anywhere)
		layArrows(g, trail)
		end := trail[len(trail)-1]
		for _, move := range shuffled(p.random, grid.FourWays) {
			if g.Set(end, move.Arrow()); leadsOn(g, end, move.Arrow()) {
				break
			}
		}
	}
}

// leadsOn reports whether an arrow at c would point at another that does not point back.
func leadsOn(g *grid.Grid, c grid.Cell, arrow int32) bool {
	next := c.Step(grid.Points(arrow))
	return g.Has(next) && grid.Points(g.At(next)) != grid.Move{} && next.Step(grid.Points(g.At(next))) != c
}

// met lists the arrows that a player comes to with up to so many letters turned.
func met(m *forgery.Map, turns int) (cells []grid.Cell) {
	m.Explore(func(c grid.Cell, turned []int) {
		isArrow := grid.Points(m.Grid.At(c)) != grid.Move{}
		if len(turned) <= turns && isArrow && c != m.Start && !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	})
	return cells
}

// tryLetter gives a cell an arrow and a letter, unless it has one or the map would
// then have another answer.
func tryLetter(m *forgery.Map, c grid.Cell, arrow int32) bool {
	if slices.Contains(m.Lettered, c) {
		return false
	}
	before := m.Grid.At(c)
	m.Grid.Set(c, arrow)
	m.Lettered = append(m.Lettered, c)
	if m.Answer() != nil {
		return true
	}
	m.Grid.Set(c, before)
	m.Lettered = m.Lettered[:len(m.Lettered)-1]
	return false
}

// addDecoys letters arrows that a player would come to, and that are worth turning.
func (l forgedLevel) addDecoys(random *rand.Rand, m *forgery.Map) bool {
	g := &m.Grid
	for len(m.Lettered) < l.letters {
		nearFirst := slices.Concat(shuffled(random, met(m, l.turns-1)), shuffled(random, met(m, l.turns)))
		if !slices.ContainsFunc(nearFirst, func(c grid.Cell) bool {
			return leadsOn(g, c, forgery.Clockwise(g.At(c), 1)) && tryLetter(m, c, g.At(c))
		}) {
			return false
		}
	}
	return true
}

// addLures makes false ways in, for a player who works back from the treasure: arrows
// off the true walk that lead there once they are turned. The best are just one turn
// too far from the start.
func (l forgedLevel) addLures(random *rand.Rand, m *forgery.Map, walk []grid.Cell) bool {
	g, wanted := &m.Grid, l.turns+l.lures
	isFree := func(c grid.Cell) bool {
		return g.Has(c) && g.At(c) != grid.Wall && !slices.Contains(walk, c) && !slices.Contains(m.Lettered, c) &&
			!leadsIn(g, c)
	}
	for _, c := range slices.Concat(shuffled(random, met(m, l.turns)), shuffled(random, beside(walk))) {
		for _, way := range grid.FourWays {
			if len(m.Lettered) == wanted || !isFree(c) || !leadsIn(g, c.Step(way)) {
				continue
			}
			arrow := forgery.Clockwise(way.Arrow(), 3)
			astray := c.Step(grid.Points(arrow))
			// With no arrow that leads to it, it would fool nobody.
			n := slices.IndexFunc(grid.FourWays, func(to grid.Move) bool {
				from := c.Step(grid.Reversed(to))
				return from != astray && isFree(from)
			})
			if n >= 0 && !leadsIn(g, astray) && tryLetter(m, c, arrow) {
				g.Set(c.Step(grid.Reversed(grid.FourWays[n])), grid.FourWays[n].Arrow())
			}
		}
	}
	fed := pointedAt(g)
	return len(m.Lettered) == wanted && m.Answer() != nil &&
		!slices.ContainsFunc(m.Lettered, func(c grid.Cell) bool { return !slices.Contains(fed, c) })
}

// beside lists the neighbours of some cells.
func beside(cells []grid.Cell) (neighbours []grid.Cell) {
	for _, c := range cells {
		for _, way := range grid.FourWays {
			neighbours = append(neighbours, c.Step(way))
		}
	}
	return neighbours
}

// leadsIn reports whether the arrows from a cell lead to the treasure.
func leadsIn(g *grid.Grid, c grid.Cell) bool {
	return g.Has(c) && dungeon.Follow(g, c).Ending == dungeon.AtTreasure
}

// pointedAt lists the arrows that another leads to.
func pointedAt(g *grid.Grid) (cells []grid.Cell) {
	for c, symbol := range g.All() {
		if grid.Points(symbol) != (grid.Move{}) && leadsOn(g, c, symbol) {
			cells = append(cells, c.Step(grid.Points(symbol)))
		}
	}
	return cells
}
