package judge

import (
	"fmt"
	"math"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Pattern is a kind of large case.
type Pattern struct {
	// Content follows the size, as in "200 rows x 200 columns, all 0".
	Content string
	// Mistake is set where one makes a program slow on it, and then Name is that of the test.
	Name, Mistake string
	// Quadratic is set where that mistake only squares the work, and so takes a larger grid to show.
	Quadratic bool
	// Heavy is set where it takes much work even on a small grid.
	Heavy bool
	// Always is set where it is tried however large the patterns before it were.
	Always bool
	Make   func(Sampler, Shape) puzzle.Input
}

func (gs grids) Patterns() []Pattern {
	r := gs.Rule
	algorithm := engine.Choose(r, rule.Range{Most: SingleDigits})
	// slow names the mistake for a table or for a search. Backtracking has no memo to get wrong.
	slow := func(p Pattern, name, inTable, inSearch string) Pattern {
		if algorithm.IsTable() {
			p.Name, p.Mistake = name, inTable
		} else if algorithm != engine.Backtracking {
			p.Name, p.Mistake = name, inSearch
		}
		return p
	}
	const zeroUnset = "a memo takes 0 for a total that is not worked out yet"

	patterns := []Pattern{slow(Pattern{Make: gs.filledBy(gs.plainValue)}, "recursion-too-slow",
		"every path is tried, with no memo, which is far too slow",
		"every path is tried, or a cell is searched again and again, which is far too slow")}
	varied := gs.Least < gs.Most && !gs.Promised(Permutation) && !isSymbol(gs.Least)
	if varied && gs.inSpan(0) {
		patterns = append(patterns, slow(gs.constant(0), "zero-for-unset", zeroUnset,
			"a cell is searched again when its best total is only equalled"))
	}
	if varied && gs.inSpan(-1) && r.Goal.IsSum() {
		patterns = append(patterns,
			slow(Pattern{Content: "all 0 but for -1 in the first and last row", Make: gs.filledBy(minusOneAtTheEnds)},
				"minus-one-for-unset", "a memo takes -1 for a total that is not worked out yet, "+
					"though -1 can be a total",
				""))
	}
	if len(gs.walls) > 0 && !r.OrStuck && !gs.Promised(HasPath) && !r.Traits().OpensWalls {
		patterns = append(patterns,
			slow(Pattern{Content: "with a wall right across it", Make: gs.filledBy(gs.wallAcross)},
				"dead-ends-forgotten", "a memo keeps no record of dead ends, "+
					"as when its mark for them also means not worked out yet", ""))
	}
	if gs.canWind() {
		patterns = append(patterns, Pattern{Content: "with one long winding way", Make: gs.winding})
	}
	if len(gs.walls) > 0 {
		patterns = append(patterns, Pattern{Content: "with scattered walls", Make: gs.filledBy(gs.scatteredWalls)})
	}
	if varied {
		patterns = append(patterns, gs.constant(gs.Most))
	}
	if varied && gs.Least != 0 {
		patterns = append(patterns, gs.constant(gs.Least))
	}
	if varied && algorithm != engine.Backtracking {
		patterns = append(patterns, gs.lanes()...)
	}
	if gs.MostOpen > 0 {
		patterns = append(patterns,
			Pattern{Content: "with the most open cells in a solid block", Heavy: true, Make: gs.solidBlock})
	}
	return patterns
}

type filler func(s Sampler, g *grid.Grid, c grid.Cell) int32

// filledBy puts any marked start and end in opposite corners.
func (gs grids) filledBy(fill filler) func(Sampler, Shape) puzzle.Input {
	return func(s Sampler, sh Shape) puzzle.Input {
		g := gs.blank(sh)
		for c := range g.All() {
			g.Set(c, fill(s, &g, c))
		}
		return gs.finish(s, sh, g, grid.Cell{}, grid.Cell{Row: g.Rows - 1, Col: g.Cols - 1})
	}
}

func (gs grids) constant(value int32) Pattern {
	return Pattern{Content: fmt.Sprint("all ", value), Make: gs.filledBy(func(Sampler, *grid.Grid, grid.Cell) int32 {
		return value
	})}
}

// plainValue leaves as many paths open as it can.
func (gs grids) plainValue(s Sampler, _ *grid.Grid, c grid.Cell) int32 {
	if gs.climbs() {
		return gs.onSlope(c.Row + c.Col)
	}
	return s.between(s.span())
}

// minusOneAtTheEnds makes every total -1, from whichever end a table is filled.
func minusOneAtTheEnds(_ Sampler, g *grid.Grid, c grid.Cell) int32 {
	if c.Row == 0 || c.Row == g.Rows-1 {
		return -1
	}
	return 0
}

// wallAcross leaves half of the grid as dead ends, from whichever end it is searched.
func (gs grids) wallAcross(s Sampler, g *grid.Grid, c grid.Cell) int32 {
	if c.Row == g.Rows/2 {
		return gs.walls[0]
	}
	return gs.plainValue(s, g, c)
}

// solidBlock has the most paths that the judge's bound on open cells allows.
func (gs grids) solidBlock(s Sampler, sh Shape) puzzle.Input {
	side := int(math.Sqrt(float64(gs.MostOpen)))
	block := Shape{min(sh.Rows, gs.MostOpen/side), min(sh.Cols, side)}
	return gs.finish(s, sh, gs.scattered(s, block, 0), grid.Cell{}, grid.Cell{Row: block.Rows - 1, Col: block.Cols - 1})
}

func (gs grids) scatteredWalls(s Sampler, g *grid.Grid, c grid.Cell) int32 {
	const share, clearing = 0.15, 4
	fromCorner := min(c.Row+c.Col, g.Rows+g.Cols-2-c.Row-c.Col)
	if fromCorner >= clearing && s.rng.Float64() < share {
		return oneOf(s, gs.walls...)
	}
	return gs.plainValue(s, g, c)
}

// Largest makes a pattern as large as the judge allows, with no side longer than
// the given one. It is about square. It gives up once within reports false.
func (s Sampler) Largest(p Pattern, side int, within func() bool) (puzzle.Input, bool) {
	// A pattern that breaks a promise at this many sizes will break it at the rest,
	// unless the promise is one that smaller cases keep more easily.
	tries := 3
	if s.MostAnswer > 0 || s.MostSteps > 0 {
		tries = 2 * side
	}
	for sides := 2 * min(side, s.LargestSide); sides >= 2 && tries > 0 && within(); sides-- {
		sh := Shape{sides / 2, (sides + 1) / 2}
		if !s.allowsShape(sh) {
			continue
		}
		if c := p.Make(s, sh); s.Allows(c) {
			return c, true
		}
		tries--
	}
	return puzzle.Input{}, false
}

// Strips are the longest shapes, where the judge's bound on cells lets them be
// longer than its largest square.
func (l Limits) Strips() []Shape {
	if l.MostCells == 0 || l.LargestSide*l.LargestSide <= l.MostCells || l.MostCells < l.LargestSide {
		return nil
	}
	return []Shape{{l.MostCells / l.LargestSide, l.LargestSide}, {l.LargestSide, l.MostCells / l.LargestSide}}
}
