package worksheet

import (
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

// Table is the table of one walker, filled in for a lesson. Forward, an entry
// is about the paths from a start to its state. Backward, it is about those from
// its state to an end. Health can only go backward.
type Table struct {
	graph    *engine.Graph
	backward bool
	totals   []int64       // backward, without the state's own cell
	counts   engine.Counts // nil unless the goal is a count
}

// Fill fills the table of a search whose algorithm is one.
func Fill(s *engine.Search, backward bool) *Table {
	w := &Table{graph: s.Graph(), backward: backward}
	w.totals = slices.Repeat([]int64{engine.Unreached}, w.graph.Nodes())
	one := engine.Node(w.graph.Nodes())
	if s.Rule.Goal.Counts() {
		w.counts = engine.NewCounts(one, s.Rule.Mod)
	}
	if backward {
		w.fillBackward(one)
	} else {
		w.fillForward(one)
	}
	return w
}

func (w *Table) fillForward(one engine.Node) {
	for start := range w.graph.Starts(0) {
		w.totals[start.To] = start.Cost
		w.count(start.To, one)
	}
	var steps []engine.Step
	for _, s := range w.graph.Order() {
		if w.totals[s] == engine.Unreached {
			continue
		}
		steps = w.graph.AppendSteps(steps[:0], s)
		for _, step := range steps {
			w.totals[step.To] = min(w.totals[step.To], w.graph.Measure.Joined(step.Cost, w.totals[s]))
			w.count(step.To, s)
		}
	}
}

func (w *Table) fillBackward(one engine.Node) {
	var steps []engine.Step
	for _, s := range slices.Backward(w.graph.Order()) {
		steps = w.graph.AppendSteps(steps[:0], s)
		if w.graph.Ends(s, len(steps) == 0) {
			w.totals[s] = w.graph.Measure.OfNothing()
			w.count(s, one)
		}
		for _, step := range steps {
			if w.totals[step.To] != engine.Unreached {
				w.totals[s] = min(w.totals[s], w.graph.Measure.Joined(step.Cost, w.totals[step.To]))
				w.count(s, step.To)
			}
		}
	}
}

func (w *Table) count(to, from engine.Node) {
	if w.counts != nil {
		w.counts.Add(to, from)
	}
}

// shown is the state that stands for a cell, if it has an entry. Forward that is
// its best, and backward that of a path which starts there.
func (w *Table) shown(c grid.Cell) (engine.Node, bool) {
	if w.backward {
		start, ok := w.graph.StartAt(c)
		return start.To, ok && w.totals[start.To] != engine.Unreached
	}
	first, end := w.graph.NodesOf(c)
	s := first + engine.Node(slices.Index(w.totals[first:end], slices.Min(w.totals[first:end])))
	return s, w.totals[s] != engine.Unreached
}

// Entry is what a picture shows in a cell, or "" if no path uses it. A forward count
// is that of all the cell's states.
func (w *Table) Entry(c grid.Cell) string {
	s, ok := w.shown(c)
	switch {
	case !ok:
		return ""
	case w.counts != nil && !w.backward:
		return w.counts.Text(w.graph.NodesOf(c))
	}
	return w.entry(s)
}

func (w *Table) entry(s engine.Node) string {
	if w.counts != nil {
		return w.counts.Text(s, s+1)
	}
	return strconv.FormatInt(w.answer(s, w.totals[s]), 10)
}

// answer is a total in a state, as the goal speaks of it.
func (w *Table) answer(s engine.Node, total int64) int64 {
	if w.backward {
		start, _ := w.graph.StartAt(w.graph.State(s).Cell)
		total = w.graph.Measure.Joined(start.Cost, total)
	}
	return w.graph.Measure.Answer(total)
}
