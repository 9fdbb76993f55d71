package judge

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// climbs reports whether the values of a step's two cells can rule it out.
func (gs grids) climbs() bool { return rule.Has[rule.Filter](gs.Rule) }

func (gs grids) canWind() bool {
	_, oneWay := gs.Rule.Moves.Sweep()
	return (!oneWay || gs.climbs()) && !gs.triangle
}

// winding hides one good path, with no short cuts, among walls or poor cells.
func (gs grids) winding(s Sampler, sh Shape) puzzle.Input {
	g := gs.scattered(s, sh, oneOf(s, 1, 1, 0.8))
	path := gs.corridor(s, &g)
	good, poor := gs.goodAndPoor(s)
	if len(gs.walls) == 0 && !gs.climbs() && gs.Rule.Goal != rule.MinChanges {
		for i := range g.Cells {
			g.Cells[i] = poor
		}
	}
	for i, c := range path {
		switch {
		case gs.climbs():
			g.Set(c, gs.onSlope(i))
		case gs.Rule.Goal == rule.MinChanges && i+1 < len(path):
			g.Set(c, max(gs.Least, grid.SignOf(c.To(path[i+1]))))
		default:
			g.Set(c, good)
		}
	}
	return gs.finish(s, sh, g, path[0], path[len(path)-1])
}

// onSlope is the value after some steps that each rise as gently as the rule lets
// them. At the end of the span it stays level for a marked end, or else starts again.
func (gs grids) onSlope(steps int) int32 {
	changes := gs.Rule.Changes()
	step := max(changes.Least, min(1, changes.Most)) // the nearest to a climb of 1
	span := int64(gs.Most) - int64(gs.Least)
	climb := max(step, -step) * int64(steps)
	if len(gs.marks) > 0 {
		climb = min(climb, span)
	}
	if step < 0 {
		return gs.Most - int32(climb%(span+1))
	}
	return gs.Least + int32(climb%(span+1))
}

// corridor is the longest way to an end that one depth-first search finds. A cell
// is claimed as soon as it is in reach, so the way never passes next to itself.
// Long runs keep their distance anyway.
func (gs grids) corridor(s Sampler, g *grid.Grid) []grid.Cell {
	// A cell that is to hold a start or an end can be anywhere.
	isIn := func(p rule.Place, c grid.Cell) bool { return p.Kind == rule.Holding || p.Has(g, c) }
	start := s.cellOf(g)
	if from := gs.Rule.From[0]; !isIn(from, start) && from.IsIn(g) {
		start = oneOf(s, slices.Collect(from.Cells(g))...)
	}
	stride := max(gs.Rule.Traits().LeastRun, 1)

	moves, end := gs.Rule.Moves.List(g.Cols), start
	cameBy, depth := make([]grid.Move, len(g.Cells)), make([]int32, len(g.Cells))
	depth[g.Index(start)] = 1
	left := make([]bool, len(g.Cells))
	for stack := []grid.Cell{start}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if left[g.Index(at)] {
			continue
		}
		left[g.Index(at)] = true
		if isIn(gs.Rule.To, at) && depth[g.Index(at)] > depth[g.Index(end)] {
			end = at
		}
		s.rng.Shuffle(len(moves), func(a, b int) { moves[a], moves[b] = moves[b], moves[a] })
		for _, move := range moves {
			next := at.Step(grid.Move{Rows: move.Rows * stride, Cols: move.Cols * stride})
			if g.Has(next) && (depth[g.Index(next)] == 0 || stride > 1 && !left[g.Index(next)]) {
				cameBy[g.Index(next)], depth[g.Index(next)] = move, depth[g.Index(at)]+1
				stack = append(stack, next)
			}
		}
	}

	path := []grid.Cell{end}
	for at := end; at != start; {
		back := grid.Reversed(cameBy[g.Index(at)])
		for range stride {
			at = at.Step(back)
			path = append(path, at)
		}
	}
	slices.Reverse(path)
	return path
}
