package engine

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// fillTable finds, for each state, the best total of the steps still to come. Going
// from the ends back suits every goal, health too, and lets the path be traced
// from its start, so that ties go to the preferred move as early as they can.
func fillTable(g *Graph) Result {
	rest, goes := make([]int64, g.Nodes()), g.newLinks()
	// through is the best total from a step on.
	through := func(s Step) int64 {
		if rest[s.To] == Unreached {
			return Unreached
		}
		return g.Measure.Joined(s.Cost, rest[s.To])
	}
	var steps []Step
	for _, s := range slices.Backward(g.Order()) {
		steps = g.AppendSteps(steps[:0], s)
		best, next := int64(Unreached), Step{}
		if g.Ends(s, len(steps) == 0) {
			best = g.Measure.OfNothing()
		}
		for _, step := range steps {
			if total := through(step); total < best {
				best, next = total, step
			}
		}
		rest[s] = best
		goes.set(s, next.To, next.move)
	}

	best, first := int64(Unreached), Step{}
	for start := range g.Starts(0) {
		if total := through(start); total < best {
			best, first = total, start
		}
	}
	if best == Unreached {
		return Result{}
	}
	return Result{Paths: [][]grid.Cell{g.trace(&goes, first.To, onward)}, Total: g.Measure.Answer(best)}
}
