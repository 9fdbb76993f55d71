package judge

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Random varies its style from case to case. Evenly spread values alone seldom
// give ties, zeros, dead ends or a path that has to wind.
func (gs grids) Random(s Sampler, sh Shape) puzzle.Input {
	if gs.canWind() && s.oneIn(2) {
		return gs.winding(s, sh)
	}
	s.ceiling = oneOf(s, min(2, s.ceiling), min(SingleDigits, s.ceiling), s.ceiling)
	wallShare := oneOf(s, 0, 0.15, 0.3, 0.5)
	if gs.MostOpen > 0 && sh.Rows*sh.Cols > gs.MostOpen/2 {
		wallShare = 0.5 // a solid block of open cells takes a right program seconds
	}
	g := gs.scattered(s, sh, wallShare)
	switch least, most := s.span(); {
	case len(gs.walls) == 0 && s.oneIn(4):
		for i := range g.Cells {
			g.Cells[i] = oneOf(s, least, least, most)
		}
	case len(gs.walls) > 0 && rule.Has[rule.Toll](gs.Rule):
		return gs.finish(s, sh, gs.streets(s, sh), grid.Cell{Row: g.Rows - 1}, grid.Cell{Col: g.Cols - 1})
	case len(gs.walls) > 0 && gs.Rule.From[0].Kind == rule.TopLeft && !s.oneIn(4):
		gs.openEnds(&g)
	}
	return gs.finish(s, sh, g, s.cellOf(&g), s.cellOf(&g))
}

// scattered fills a blank with random values, and with a share of walls if the rule has any.
func (gs grids) scattered(s Sampler, sh Shape, wallShare float64) grid.Grid {
	g := gs.blank(sh)
	least, most := s.span()
	for i := range g.Cells {
		if len(gs.walls) > 0 && s.rng.Float64() < wallShare {
			g.Cells[i] = oneOf(s, gs.walls...)
		} else {
			g.Cells[i] = s.between(least, most)
		}
	}
	return g
}

// streets is a maze of corridors with some loops, so that ways meet from different sides.
func (gs grids) streets(s Sampler, sh Shape) grid.Grid {
	g := gs.scattered(s, sh, 0)
	for c := range g.All() {
		if odd := c.Row%2 + c.Col%2; odd == 2 || odd == 1 && s.oneIn(4) {
			g.Set(c, gs.walls[0])
		}
	}
	return g
}

// blank is a grid for a shape, less the walls that will be put round it.
func (gs grids) blank(sh Shape) grid.Grid {
	// Open cells that lie close together make for the most paths.
	const huddle = 6
	switch {
	case gs.Promised(WalledIn):
		sh = Shape{sh.Rows - 2, sh.Cols - 2}
	case gs.MostOpen > 0:
		sh = Shape{min(sh.Rows, huddle), min(sh.Cols, huddle)}
	}
	g := grid.New(sh.Rows, sh.Cols)
	g.Triangle = gs.triangle
	if g.Triangle {
		g.Cells = g.Cells[:sh.Rows*(sh.Rows+1)/2]
	}
	g.Symbols = isSymbol(gs.Least) || gs.Rule.UsesSymbols()
	return g
}

// finish makes a case of a filled blank. A start or an end that goes by its value
// is put at from or to.
func (gs grids) finish(s Sampler, sh Shape, g grid.Grid, from, to grid.Cell) puzzle.Input {
	c := puzzle.Input{Grids: []grid.Grid{g}, Arguments: gs.drawArguments(s, sh, &g)}
	for _, clause := range rule.All[rule.Sampler](gs.Rule) {
		clause.Sample(gs.Rule, c, s.rng)
	}
	for i, place := range gs.Rule.Places() {
		at := from
		if i == len(gs.Rule.From) {
			at = to
		} else if i > 0 {
			at = s.cellOf(&g)
		}
		if place.Kind == rule.Holding && !place.IsIn(&g) {
			g.Set(at, int32(place.Value))
		}
	}
	if gs.Promised(OpenEnds) {
		gs.openEnds(&g)
	}
	if gs.MostOpen > 0 {
		open := slices.DeleteFunc(s.rng.Perm(len(g.Cells)), func(i int) bool { return gs.Rule.IsWall(g.Cells[i]) })
		for _, i := range open[min(gs.MostOpen, len(open)):] {
			g.Cells[i] = gs.walls[0]
		}
	}
	if g.Rows != sh.Rows || g.Cols != sh.Cols {
		g = amidWalls(g, sh, gs.walls[0])
	}
	c.Grids[0] = g
	gs.Mend(&c)
	return c
}

func (gs grids) openEnds(g *grid.Grid) {
	for _, i := range []int{0, len(g.Cells) - 1} {
		if !gs.isOpenEnd(g.Cells[i]) {
			g.Cells[i] = gs.Least
		}
	}
}

func amidWalls(inner grid.Grid, sh Shape, wall int32) grid.Grid {
	g := grid.Filled(sh.Rows, sh.Cols, wall)
	g.Symbols = inner.Symbols
	for c, value := range inner.All() {
		g.Set(c.Step(grid.Move{Rows: (sh.Rows - inner.Rows) / 2, Cols: (sh.Cols - inner.Cols) / 2}), value)
	}
	return g
}
