package engine

import (
	"iter"

	"example.com/goldpath/solver/internal/grid"
)

// Step leads to a state.
type Step struct {
	To   Node
	move moveNumber // noMove for a start
	Cost int64
}

// Starts yields the first step of each of a walker's paths.
func (g *Graph) Starts(walker int) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for c := range g.Rule.From[walker].Cells(g.Grid) {
			if start, ok := g.StartAt(c); ok && !yield(start) {
				return
			}
		}
	}
}

// StartAt is the first step of a path that starts on a cell, if one could.
func (g *Graph) StartAt(c grid.Cell) (Step, bool) {
	cell := g.index(c)
	memory := g.machine.first[g.machine.classOf(cell)]
	start := Step{cell*g.perCell + memory, noMove, g.Measure.ofStart(g.numbers[cell])}
	return start, g.flags[cell]&isClosed == 0 && memory != barred
}

// AppendSteps adds the legal steps from a state to a list, in order of preference.
// Every algorithm spends most of its time here.
func (g *Graph) AppendSteps(steps []Step, from Node) []Step {
	cell, memory := g.split(from)
	m := g.machine
	ways := m.ways[memory]
	if g.flags[cell]&nearEdge != 0 {
		ways = g.waysInside(ways, cell)
	}
	here := g.numbers[cell]
	for i := range ways {
		w := &ways[i]
		next := cell + w.offset
		after := m.after[w.after+m.classOf(next)]
		if g.flags[next]&isClosed != 0 || after == barred {
			continue
		}
		step := Step{next*g.perCell + after, w.number, w.cost}
		if g.weighsSteps {
			there := g.numbers[next]
			if !g.changes.HasChange(here, there) {
				continue
			}
			step.Cost += g.Measure.ofValues(here, there, w.sign)
		}
		steps = append(steps, step)
	}
	return steps
}

// waysInside leaves out the ways that lead off the grid. The list is good until the next call.
func (g *Graph) waysInside(ways []way, cell int32) []way {
	rows, cols := g.Grid.Rows, g.Grid.Cols
	row, col := int(cell)/cols, int(cell)%cols
	g.inside = g.inside[:0]
	for _, w := range ways {
		if uint(row+w.move.Rows) < uint(rows) && uint(col+w.move.Cols) < uint(cols) {
			g.inside = append(g.inside, w)
		}
	}
	return g.inside
}

// Ends reports whether a path may end in a state, from which it is stuck or not.
func (g *Graph) Ends(n Node, stuck bool) bool {
	cell, memory := g.split(n)
	m := g.machine
	return (g.flags[cell]&isEnd != 0 || stuck && g.Rule.OrStuck) &&
		m.mayEnd[memory*int32(len(m.samples))+m.classOf(cell)]
}
