package solver

import (
	"math/rand/v2"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

// mostChanges bounds the tuning of one grid, whose wood may rule success out.
const mostChanges = 4000

// rigging tunes the stones of a grid in favour of one path. Cells are indexes.
type rigging struct {
	rule   *engine.Rule
	g      *grid.Grid
	foiled int
	path   []int
	rivals [][]int // the other choices at each step of the path
	onward [][]int // the steps from each cell
	// inSight is the most that each cell promises over some number of rows.
	inSight []int32
}

func newRigging(rule *engine.Rule, g *grid.Grid, path []Cell, foiled int) *rigging {
	after := func(path []Cell) (indexes []int) {
		for _, c := range rule.Next(g, path) {
			indexes = append(indexes, g.Index(c))
		}
		return indexes
	}
	r := &rigging{rule: rule, g: g, foiled: foiled, inSight: make([]int32, len(g.Cells))}
	for step, c := range path {
		r.path = append(r.path, g.Index(c))
		r.rivals = append(r.rivals, slices.DeleteFunc(after(path[:step]), func(i int) bool { return i == g.Index(c) }))
	}
	for c := range g.All() {
		r.onward = append(r.onward, after([]Cell{c}))
	}
	return r
}

// tune keeps each change that does no harm, and reports whether it got there.
func (r *rigging) tune(random *rand.Rand) bool {
	stones, short := r.g.Cells, r.shortfall()
	for changes := 0; short > 0 && changes < mostChanges; changes++ {
		i := random.IntN(len(stones))
		if before := stones[i]; before != grid.Wood {
			stones[i] = randomStone(random)
			if now := r.shortfall(); now <= short {
				short = now
			} else {
				stones[i] = before
			}
		}
	}
	return short == 0
}

// shortfall measures, roughly in coins, how far the grid is from its promises.
func (r *rigging) shortfall() (short int32) {
	copy(r.inSight, r.g.Cells)
	for depth := 1; depth <= r.foiled+1; depth++ {
		if lure := r.lure(); depth <= r.foiled {
			short += max(1-lure, 0)
		} else {
			short += max(lure, 0)
		}
		for i := range r.inSight { // downward, each cell sees one row further
			r.extend(i)
		}
	}
	for i := range slices.Backward(r.inSight) { // upward, each sees to the end
		r.extend(i)
	}
	if short += max(r.lure()+leastLead, 0); short == 0 && r.greedyHesitates() {
		return 1
	}
	return short
}

func (r *rigging) extend(i int) {
	var most int32
	for _, next := range r.onward[i] {
		most = max(most, r.inSight[next])
	}
	r.inSight[i] = r.g.Cells[i] + most
}

// lure is the most by which leaving the path looks better than keeping to it.
func (r *rigging) lure() int32 {
	most := int32(-leastLead)
	for step, taken := range r.path {
		for _, rival := range r.rivals[step] {
			most = max(most, r.inSight[rival]-r.inSight[taken])
		}
	}
	return most
}

// greedyHesitates reports a tie in greedy play, from which scores are measured.
func (r *rigging) greedyHesitates() bool {
	greedy := engine.LookAhead(r.rule, r.g, 1).Cells
	for step := range greedy {
		if len(engine.BestInSight(r.rule, r.g, r.rule.Next(r.g, greedy[:step]), 1)) > 1 {
			return true
		}
	}
	return false
}
