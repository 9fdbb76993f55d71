package engine

import (
	"cmp"

	"example.com/goldpath/solver/internal/rule"
)

// maxPending bounds the steps that wait to be tried, and with them the recursion.
const maxPending = 1 << 18

// stepsPerVisit is the charge for a visit besides its moves, so that the budget
// lasts about as long here as in a table.
const stepsPerVisit = 16

// backtracker tries every path, but gives one up as soon as it has used up the
// ends or cannot beat the best so far. A second walker tries every path of its
// own after each of the first's.
type backtracker struct {
	*Graph
	budget *Budget
	// Where it cannot return, a path uses each key once. Cells share one if they are in one group.
	usesKeys bool
	keyOf    []int32
	keys     []key
	all      supply
	// A trail for each walker, and the cells whose values the first has taken.
	trails []trail
	taken  []bool
	// live, if it is known, says from which nodes an end could be reached.
	live []bool
	// sort, if it is set, puts the steps from a node in the order to try them.
	sort func([]Step)

	counts  bool // every legal path
	pending []Step
	found   found
	err     *Refusal
}

// key is what a path uses up by standing on one of some cells.
type key struct {
	gain int64 // the most by which that can lower a total
	ends int32 // among the cells
}

// supply is what a path has not used up yet.
type supply struct {
	key
	demanded int32
}

type trail struct {
	states []Node
	used   []bool
}

func backtrack(g *Graph, budget *Budget) (Result, *Refusal) {
	if !g.seeksTour() {
		return tryPaths(g, budget, g.Rule.Goal == rule.Exists)
	}
	// The usual order settles ties, so it comes first. Where that is slow, a tour that
	// nothing can beat is often found at once by going where the exits are fewest.
	const briefly = MaxSteps / 64
	for _, fewestExits := range []bool{false, true} {
		trial := BudgetOf(min(briefly, budget.Left()))
		before := trial.Left()
		result, err := tryPaths(g, trial, fewestExits)
		if refusal := budget.Spend(before - trial.Left()); err == nil || refusal != nil {
			return result, refusal
		}
	}
	return tryPaths(g, budget, false)
}

// seeksTour reports whether a path over all of a modest grid would be a best one.
func (g *Graph) seeksTour() bool {
	const mostCells = 1 << 12
	r := g.Rule
	return len(g.flags) <= mostCells && len(r.From) == 1 && r.Goal.HasBest() && !rule.Has[rule.Ties](r) &&
		(g.demand != nil || g.Measure.PerMove < 0)
}

func tryPaths(g *Graph, budget *Budget, fewestExits bool) (Result, *Refusal) {
	r := g.Rule
	b := &backtracker{
		Graph: g, budget: budget, usesKeys: r.Traits().ForbidsReturn, taken: make([]bool, len(g.flags)),
		counts: r.Goal.Counts(), found: found{best: Unreached, ties: rule.Has[rule.Ties](r)},
	}
	b.assignKeys()
	for range r.From {
		b.trails = append(b.trails, trail{used: make([]bool, len(b.keys))})
	}
	if r.Goal == rule.List {
		b.sort = b.sortByLetter
	} else if fewestExits {
		b.sort = b.sortByExits
	}
	// Being stuck depends on the cells that are used, of which the graph knows nothing.
	const mostSteps = 1 << 23
	if (r.Goal == rule.List || r.Goal == rule.Exists) && !r.OrStuck && g.Nodes()*len(g.memory.moves) <= mostSteps {
		b.live = g.usefulSteps(func(Node, Step) bool { return true }, func(Node) bool { return true }).live
		b.err = budget.Spend(g.Nodes() * len(g.memory.moves))
	}
	b.start(0, b.Measure.NewTally())
	return b.result(), b.err
}

func (b *backtracker) goesOn() bool { return b.err == nil && !b.found.enough }

func (b *backtracker) assignKeys() {
	b.keyOf = make([]int32, len(b.flags))
	byGroup := map[int32]int32{} // from 1
	b.all.demanded = int32(b.demanded)
	for c, value := range b.Grid.All() {
		cell := b.index(c)
		if b.flags[cell]&isClosed != 0 {
			continue
		}
		k := int32(len(b.keys))
		if b.grouper != nil {
			group := b.grouper.Group(b.Rule, value)
			k = cmp.Or(byGroup[group], k+1) - 1
			byGroup[group] = k + 1
		}
		if int(k) == len(b.keys) {
			b.keys = append(b.keys, key{gain: b.gain(cell, value)})
			b.all.gain += b.keys[k].gain
		}
		b.keyOf[cell] = k
		if b.flags[cell]&isEnd != 0 {
			b.keys[k].ends++
			b.all.ends++
		}
	}
}

// gain is below 0 for a cell that costs something and that one walker cannot go round.
func (b *backtracker) gain(cell, value int32) int64 {
	gain := -b.Measure.PerValue*int64(b.numbers[cell]) - b.Measure.PerMove
	if b.demands(value) && len(b.Rule.From) == 1 && !b.Rule.Traits().LongMoves {
		return gain
	}
	return max(gain, 0)
}

func (b *backtracker) start(walker int, so Tally) {
	for first := range b.Starts(walker) {
		if b.goesOn() {
			b.visit(walker, first, so, b.all)
		}
	}
}

// visit takes a step and tries every way on from there.
func (b *backtracker) visit(walker int, s Step, so Tally, left supply) {
	t := &b.trails[walker]
	cell, memory := b.split(s.To)
	k := b.keyOf[cell]
	b.err = b.budget.Spend(2*len(b.machine.ways[memory]) + stepsPerVisit)
	if b.err != nil || b.live != nil && !b.live[s.To] {
		return
	}
	if len(b.pending) > maxPending {
		b.err = &Refusal{Reason: TooManySteps}
		return
	}
	left.gain, left.ends = left.gain-b.keys[k].gain, left.ends-b.keys[k].ends
	if b.demand != nil && b.demands(b.Grid.At(b.cellOf(s.To))) {
		left.demanded--
	}
	counted := s.move != noMove || !b.Rule.SkipFirst
	if walker > 0 && counted && b.taken[cell] {
		s.Cost -= b.Measure.ofCell(b.numbers[cell])
	}
	so = b.Measure.Extended(so, s.Cost)
	if b.hopeless(walker, so, left) {
		return
	}

	t.states, t.used[k] = append(t.states, s.To), b.usesKeys
	if walker == 0 {
		b.taken[cell] = counted
	}
	first := len(b.pending)
	b.pending = b.appendUnused(b.pending, s.To, t.used)
	last := len(b.pending)
	if b.sort != nil && last-first > 1 {
		b.sort(b.pending[first:])
	}
	if b.Ends(s.To, last == first) && left.demanded == 0 {
		b.finish(walker, so)
	}
	for i := first; i < last && b.goesOn() && (left.ends > 0 || b.Rule.OrStuck || !b.usesKeys); i++ {
		b.visit(walker, b.pending[i], so, left)
	}
	b.pending = b.pending[:first]
	t.states, t.used[k] = t.states[:len(t.states)-1], false
	if walker == 0 {
		b.taken[cell] = false
	}
}

// appendUnused is AppendSteps without those onto a key that is used.
func (b *backtracker) appendUnused(steps []Step, from Node, used []bool) []Step {
	last := len(steps)
	steps = b.AppendSteps(steps, from)
	for _, next := range steps[last:] {
		if cell, _ := b.split(next.To); !used[b.keyOf[cell]] {
			steps[last] = next
			last++
		}
	}
	return steps[:last]
}

// sortByExits puts first the step after which there are fewest, as a cell that is
// left for later may by then have none.
func (b *backtracker) sortByExits(steps []Step) {
	exits, end := make([]int, 0, 16), len(b.pending)
	for i, s := range steps {
		exits = append(exits, len(b.appendUnused(b.pending[end:], s.To, b.trails[0].used)))
		for j := i; j > 0 && exits[j] < exits[j-1]; j-- {
			exits[j], exits[j-1], steps[j], steps[j-1] = exits[j-1], exits[j], steps[j-1], steps[j]
		}
	}
	b.err = b.budget.Spend(len(steps) * (len(b.memory.moves) + stepsPerVisit/2))
}

// hopeless reports whether a path cannot beat the best, or tie with it where that
// matters, even with every gain that is left.
func (b *backtracker) hopeless(walker int, so Tally, left supply) bool {
	if b.Measure.Join == rule.ByAdding {
		so.Total -= left.gain + b.all.gain*int64(len(b.trails)-1-walker)
	}
	return (so.Total > b.found.best || so.Total == b.found.best && !b.found.ties) && !b.counts
}

func (b *backtracker) finish(walker int, so Tally) {
	if walker+1 < len(b.trails) {
		b.start(walker+1, so)
		return
	}
	b.keep(so.Total)
}
