package engine

import (
	"runtime"
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// hugePath is the length of a path so large, at 64 MiB, that the search's garbage
// should go before it is made.
const hugePath = 1 << 22

// after is the state that a way leads to.
func (g *graph) after(s state, index wayIndex) state {
	cell, broken, _ := g.split(s)
	w := &g.ways[index]
	return g.stateOf(cell+w.offset, broken+g.flags[cell+w.offset].breaks(), w.to)
}

// before is the state from which a way led here.
func (g *graph) before(s state, index wayIndex) state {
	cell, broken, _ := g.split(s)
	w := &g.ways[index]
	return g.stateOf(cell-w.offset, broken-g.flags[cell].breaks(), w.from)
}

// trace lists the cells from a state on, following the way that each state has
// in a table until one has none.
func (g *graph) trace(from state, ways []wayIndex, next func(state, wayIndex) state) []grid.Cell {
	// Counting first spares a path of millions of cells the copies of growing.
	length := 1
	for s := from; ways[s] != noWay; s = next(s, ways[s]) {
		length++
	}
	if length > hugePath {
		runtime.GC()
	}
	path := append(make([]grid.Cell, 0, length), g.cellOf(from))
	for s := from; ways[s] != noWay; {
		s = next(s, ways[s])
		path = append(path, g.cellOf(s))
	}
	return path
}

// traceBack is the path to a state, given the way by which each was reached.
func (g *graph) traceBack(end state, came []wayIndex) []grid.Cell {
	path := g.trace(end, came, g.before)
	slices.Reverse(path)
	return path
}
