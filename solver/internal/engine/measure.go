package engine

import (
	"math"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// measure turns a goal into costs. The best path always has the least total, so
// a goal that wants the largest has its signs flipped.
type measure struct {
	join     join
	perValue int64 // times the number of each cell
	perMove  int64
	perPath  int64
	ofPair   pairCost

	skipFirst bool
	turn      int64
	sign      int64
}

// join is how costs make a total.
type join uint8

const (
	byAdding  join = iota
	byWorst        // the largest cost
	byDeficit      // the largest running sum, or 0
)

// pairCost is a cost that depends on the cell left as well as the cell entered.
type pairCost uint8

const (
	difference pairCost = iota + 1
	againstSign
)

var measures = [...]measure{
	rule.MinSum:     {perValue: 1},
	rule.MaxSum:     {perValue: -1},
	rule.MinMoves:   {perMove: 1},
	rule.MaxMoves:   {perMove: -1},
	rule.MinCells:   {perMove: 1, perPath: 1},
	rule.MaxCells:   {perMove: -1, perPath: -1},
	rule.MinPeak:    {join: byWorst, perValue: 1},
	rule.MaxFloor:   {join: byWorst, perValue: -1},
	rule.MinEffort:  {join: byWorst, ofPair: difference},
	rule.MinHealth:  {join: byDeficit, perValue: -1},
	rule.MinChanges: {ofPair: againstSign},
	rule.Count:      {},
}

// unreached is worse than any total.
const unreached = math.MaxInt64

func newMeasure(r *rule.Rule) measure {
	m := measures[r.Goal]
	m.skipFirst, m.turn, m.sign = r.SkipFirst, r.Turn, 1
	if r.Goal.Largest() {
		m.sign = -1
	}
	return m
}

// ofCell is the cost of a path of one cell, had the rule no "skip first".
func (m *measure) ofCell(number int32) int64 { return m.perValue*int64(number) + m.perPath }

// ofStart is the cost of a path's first cell.
func (m *measure) ofStart(number int32) int64 {
	if m.skipFirst {
		return 0
	}
	return m.ofCell(number)
}

// ofValues is the part of a step's cost that depends on its two cells. sign is the
// one that points along the step, if any does.
func (m *measure) ofValues(from, to, sign int32) int64 {
	switch m.ofPair {
	case difference:
		return max(int64(to)-int64(from), int64(from)-int64(to))
	case againstSign:
		var cost int64
		if from != sign || sign == 0 {
			cost = 1
		}
		return cost
	}
	return m.perValue * int64(to)
}

// ofMove is the rest of a step's cost: of making one move after another, which may be none.
func (m *measure) ofMove(before, move grid.Move) int64 {
	switch before {
	case move, grid.Move{}:
		return m.perMove
	case grid.Reversed(move):
		return m.perMove + 2*m.turn
	}
	return m.perMove + m.turn
}

// ofNothing is the total of no costs.
func (m *measure) ofNothing() int64 {
	if m.join == byWorst {
		return math.MinInt64
	}
	return 0
}

// joined puts a cost in front of the total of some others. Except for a deficit,
// it might as well come after them.
func (m *measure) joined(cost, rest int64) int64 {
	switch m.join {
	case byWorst:
		return max(cost, rest)
	case byDeficit:
		return max(cost+rest, 0)
	default:
		return cost + rest
	}
}

// tally is the total of a path that grows at its end.
type tally struct{ total, sum int64 }

func (m *measure) newTally() tally { return tally{total: m.ofNothing()} }

func (m *measure) extended(t tally, cost int64) tally {
	if t.sum += cost; m.join == byDeficit {
		return tally{max(t.total, t.sum), t.sum}
	}
	return tally{m.joined(cost, t.total), t.sum}
}

// answer is a total as the goal speaks of it.
func (m *measure) answer(total int64) int64 {
	if m.join == byDeficit {
		return total + 1 // health must stay at 1, not 0
	}
	return total * m.sign
}
