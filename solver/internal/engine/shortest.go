package engine

import (
	"math"
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// distances is a search that spreads from the starts, always settling the nearest
// state. Its queue makes it a breadth-first search or Dijkstra's.
type distances struct {
	*graph
	total []int64
	came  []wayIndex
	// marks has isReached and isSettled for each state. Where states are cells it is the graph's
	// flags, since the search waits on memory more than on anything else.
	marks []cellFlags
	end   state // below 0 if there is no path
}

func spread(g *graph) *distances {
	n := g.states()
	d := &distances{g, slices.Repeat([]int64{unreached}, n), make([]wayIndex, n), g.flags, -1}
	if g.perCell > 1 {
		d.marks = make([]cellFlags, n)
	}
	var q queue = &levelQueue{}
	if g.Algorithm == Dijkstra {
		q = &radixQueue{last: math.MinInt64}
	}
	for start := range g.starts(0) {
		d.reach(q, start.to, noWay, start.cost)
	}

	// Coming to a settled cell again is of use only with more breaks in hand.
	skipsLoops := g.memory.breaks > 0 && !loopsChangeState(g.Rule)
	// Most searches are plain mazes or sums, in which a state is just a cell.
	plain := g.perCell == 1 && g.Rule.Rise == nil && !g.Rule.OrStuck
	var steps []step
	for nearest, ok := q.pop(); ok; nearest, ok = q.pop() {
		s := nearest.state
		if d.marks[s]&isSettled != 0 {
			continue // reached again since, by a better way
		}
		d.marks[s] |= isSettled
		if plain && g.flags[s]&(nearEdge|isEnd) == 0 {
			d.relaxPlain(q, nearest)
			continue
		}
		for worse := s + 1; skipsLoops && worse%g.perCell != 0 && d.marks[worse]&isSettled == 0; worse++ {
			d.marks[worse] = isSettled
		}
		steps = g.appendSteps(steps[:0], s)
		if g.ends(s, len(steps) == 0) {
			d.end = s
			break
		}
		for _, step := range steps {
			if total := g.measure.joined(step.cost, nearest.key); total < d.total[step.to] {
				d.reach(q, step.to, step.way, total)
			}
		}
	}
	return d
}

func (d *distances) reach(q queue, s state, by wayIndex, total int64) {
	d.total[s], d.came[s] = total, by
	d.marks[s] |= isReached
	q.push(entry{total, s})
}

// relaxPlain does what spread does with appendSteps, but sooner, for a cell
// away from the edge whose steps only walls can bar.
func (d *distances) relaxPlain(q queue, from entry) {
	flags, numbers, ways, costs := d.flags, d.numbers, d.courses[0].ways, &d.measure
	if costs.ofPair == 0 {
		// A cell costs the same from every side, so the first way to it is the best.
		for i := range ways {
			w := &ways[i]
			if next := from.state + w.offset; flags[next]&(isClosed|isReached) == 0 {
				cost := w.cost
				if costs.perValue != 0 {
					cost += costs.perValue * int64(numbers[next])
				}
				d.reach(q, next, w.index, costs.joined(cost, from.key))
			}
		}
		return
	}
	here := numbers[from.state]
	for i := range ways {
		w := &ways[i]
		if next := from.state + w.offset; flags[next]&(isClosed|isSettled) == 0 && d.total[next] > from.key {
			if total := costs.joined(costs.ofValues(here, numbers[next], w.sign), from.key); total < d.total[next] {
				d.reach(q, next, w.index, total)
			}
		}
	}
}

func (d *distances) result() Result {
	if d.end < 0 {
		return Result{}
	}
	total := d.measure.answer(d.total[d.end])
	d.total = nil // makes room for the path
	return Result{Paths: [][]grid.Cell{d.traceBack(d.end, d.came)}, Total: total}
}
