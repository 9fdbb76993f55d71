package engine

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// table has, for each state, the best total of the steps still to come. Filling it
// from the ends back suits every goal, health too, and lets the path be traced
// from its start, so that ties go to the preferred move as early as they can.
type table struct {
	*graph
	rest []int64
	next []wayIndex
}

func fillTable(g *graph) table {
	t := table{g, make([]int64, g.states()), make([]wayIndex, g.states())}
	var steps []step
	for _, s := range slices.Backward(g.order()) {
		steps = g.appendSteps(steps[:0], s)
		best, next := int64(unreached), noWay
		if g.ends(s, len(steps) == 0) {
			best = g.measure.ofNothing()
		}
		for _, step := range steps {
			if total := t.through(step); total < best {
				best, next = total, step.way
			}
		}
		t.rest[s], t.next[s] = best, next
	}
	return t
}

// through is the best total from a step on.
func (t table) through(s step) int64 {
	if t.rest[s.to] == unreached {
		return unreached
	}
	return t.measure.joined(s.cost, t.rest[s.to])
}

func (t table) result() Result {
	best, first := int64(unreached), step{}
	for start := range t.starts(0) {
		if total := t.through(start); total < best {
			best, first = total, start
		}
	}
	if best == unreached {
		return Result{}
	}
	t.rest = nil // makes room for the path
	return Result{Paths: [][]grid.Cell{t.trace(first.to, t.next, t.after)}, Total: t.measure.answer(best)}
}
