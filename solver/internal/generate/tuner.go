package generate

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/greedy"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
)

// tuner changes the stones of a grid until one path wins. It works on states,
// which are indexes in order of their rows.
type tuner struct {
	search *engine.Search
	beats  int
	path   []int
	rivals [][]int // the other choices at each step of the path
	cell   []int   // of each state
	coins  []int32 // of each state
	onward [][]int // the steps from each state
	// inSight is the most that each state promises over some number of rows.
	inSight []int32
}

func newTuner(s *present.Search, path []grid.Cell, beats int) *tuner {
	t := &tuner{search: s.Engine, beats: beats}
	indexes := map[engine.State]int{}
	var ways [][]grid.Cell // one to each state
	after := func(way []grid.Cell) (states []int) {
		w := t.search.Walk(0, way...)
		for _, c := range w.Next() {
			w.Push(c)
			if _, known := indexes[w.State()]; !known {
				indexes[w.State()], ways, t.cell = len(ways), append(ways, slices.Clone(w.Path)),
					append(t.cell, s.Grid.Index(c))
			}
			states = append(states, indexes[w.State()])
			w.Pop()
		}
		return states
	}
	for after(nil); len(t.onward) < len(ways); {
		t.onward = append(t.onward, after(ways[len(t.onward)]))
	}
	for step := range path {
		taken := indexes[t.search.Walk(0, path[:step+1]...).State()]
		t.path = append(t.path, taken)
		t.rivals = append(t.rivals, slices.DeleteFunc(after(path[:step]), func(i int) bool { return i == taken }))
	}
	t.coins, t.inSight = make([]int32, len(ways)), make([]int32, len(ways))
	return t
}

// tune changes stones at random, undoing any change that raises the shortfall.
// It reports whether the shortfall reached 0.
func (t *tuner) tune(random *rand.Rand, mostChanges int) bool {
	stones, short := t.search.Grid.Cells, t.shortfall(math.MaxInt32)
	for changes := 0; short > 0 && changes < mostChanges; changes++ {
		i := random.IntN(len(stones))
		if before := stones[i]; before != grid.Wood {
			stones[i] = randomStone(random)
			if now := t.shortfall(short); now <= short {
				short = now
			} else {
				stones[i] = before
			}
		}
	}
	return short == 0
}

// shortfall measures, roughly in coins, how far the grid is from its level:
// shallow look-ahead must leave the path, and the path must win clearly. It
// may stop counting once it is past enough.
func (t *tuner) shortfall(enough int32) (short int32) {
	for i, cell := range t.cell {
		t.coins[i] = max(t.search.Grid.Cells[cell], 0)
	}
	copy(t.inSight, t.coins)
	for depth := 1; depth <= t.beats+1; depth++ {
		switch {
		case depth == 1: // greedy play must lose from the right start too, which one miss can give away
			short += max(1-t.temptation(1), 0)
		case depth <= t.beats:
			short += max(1-t.temptation(0), 0)
		default:
			short += max(t.temptation(0), 0)
		}
		if short > enough {
			return short
		}
		for i := range t.inSight { // downward, each state sees one row further
			t.extend(i)
		}
	}
	for i := range slices.Backward(t.inSight) { // upward, each sees to the end
		t.extend(i)
	}
	short += max(t.temptation(0)+leastLead, 0)
	// One try is scored from greedy play, which must have no tie. With a plank there
	// may be no avoiding one, as all wood is worth the same.
	if short == 0 && !t.search.Rule.Traits().OpensWalls {
		if _, forced := greedy.PlayOn(t.search); !forced {
			return 1
		}
	}
	return short
}

func (t *tuner) extend(i int) {
	var most int32
	for _, next := range t.onward[i] {
		most = max(most, t.inSight[next])
	}
	t.inSight[i] = t.coins[i] + most
}

// temptation is the most by which leaving the path, at some step or a later one, looks
// better than keeping to it.
func (t *tuner) temptation(from int) int32 {
	most := int32(-leastLead)
	for step, taken := range t.path[from:] {
		for _, rival := range t.rivals[from+step] {
			most = max(most, t.inSight[rival]-t.inSight[taken])
		}
	}
	return most
}
