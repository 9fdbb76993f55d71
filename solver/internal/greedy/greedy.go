// Package greedy plays as a short-sighted player does.
package greedy

import (
	"math"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

// Play goes on with a walk, taking the cheapest step at each turn. It visits no cell
// twice and stops at the first legal end, or short of one. Ties go to the first such step.
func Play(w *engine.Walk) *engine.Walk {
	visited := map[grid.Cell]bool{}
	for !w.MayEnd() {
		if len(w.Path) > 0 {
			visited[w.State().Cell] = true
		}
		options := slices.DeleteFunc(w.Next(), func(c grid.Cell) bool { return visited[c] })
		if len(options) == 0 {
			break
		}
		w.Push(Best(w, options)[0])
	}
	return w
}

// PlayOn plays a whole game, and goes past a legal end if the next step betters its total.
// It visits no cell twice. It is forced if no two steps ever looked equally good.
func PlayOn(s *engine.Search) (w *engine.Walk, forced bool) {
	w, forced = s.Walk(0), true
	for visited := map[grid.Cell]bool{}; ; {
		options := slices.DeleteFunc(w.Next(), func(c grid.Cell) bool { return visited[c] })
		if len(options) == 0 {
			return w, forced
		}
		best, mayEnd, before := Best(w, options), w.MayEnd(), w.Total()
		w.Push(best[0])
		if mayEnd && (!s.Better(w.Total(), before) || !w.MayEnd()) {
			w.Pop()
			return w, forced
		}
		visited[best[0]], forced = true, forced && len(best) == 1
	}
}

// Best is those of the next cells that leave the walk with the least cost.
func Best(w *engine.Walk, options []grid.Cell) (best []grid.Cell) {
	least := int64(math.MaxInt64)
	for _, c := range options {
		w.Push(c)
		switch cost := w.Cost(); {
		case cost < least:
			best, least = append(best[:0], c), cost
		case cost == least:
			best = append(best, c)
		}
		w.Pop()
	}
	return best
}
