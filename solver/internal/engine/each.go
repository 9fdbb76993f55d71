package engine

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// SpreadsInOnePass reports whether one pass from the starts serves every end, as it
// does where the best way to a state is all that need be kept of the ways there.
func (s *Search) SpreadsInOnePass() bool {
	return s.Algorithm != Backtracking && len(s.Rule.From) == 1 && s.Measure.Join != rule.ByDeficit &&
		!rule.Has[rule.Ties](s.Rule)
}

// planEach sets Solve for a rule that asks its goal at each cell of its end.
func (s *Search) planEach(budget *Budget) *Refusal {
	if !s.SpreadsInOnePass() {
		return s.planInTurn(budget)
	}
	if err := budget.reserve(s); err != nil {
		return err
	}
	s.Solve = func() Result { return Result{Field: s.inOnePass()} }
	if s.Rule.Goal != rule.Count {
		return nil
	}
	result := s.Solve()
	if slices.Contains(result.Field.answers, tooMany) {
		return &Refusal{Reason: TooManyDigits}
	}
	s.Solve = func() Result { return result }
	return nil
}

// planInTurn solves the rule afresh for each cell.
func (s *Search) planInTurn(budget *Budget) *Refusal {
	// What it costs to set a search up, however small.
	const perSearch = 64
	searches := map[grid.Cell]*Search{}
	for c := range s.newField(nil).Asked() {
		searches[c] = s.endingAt(c)
		if err := cmp.Or(budget.Spend(perSearch), searches[c].plan(budget)); err != nil {
			return err
		}
	}
	s.Solve = func() Result {
		return Result{Field: s.FieldOf(func(c grid.Cell) (int64, bool) {
			result := searches[c].Solve()
			if result.Cells != nil {
				return int64(len(result.Cells)), true
			}
			// Even a count fits, as its paths were tried one by one.
			answer, err := strconv.ParseInt(result.Answer(), 10, 64)
			return answer, err == nil && len(result.Paths) > 0
		})}
	}
	return nil
}

// endingAt is the search for one cell. Its clauses stay as they were compiled, since
// some of them read the rule's places.
func (s *Search) endingAt(c grid.Cell) *Search {
	one := *s
	one.Rule = s.Rule.EndingAt(c)
	return &one
}

func (s *Search) inOnePass() *Field {
	// With no end to stop at, a search goes on until nothing is left.
	g := s.endingAt(grid.Cell{Row: -1}).Graph()
	var totals []int64
	switch {
	case s.Rule.Goal == rule.Count:
		totals = g.counts()
	case s.Algorithm.IsTable():
		totals = g.totals()
	default:
		totals = spread(g).total
	}
	for c := range s.Rule.To.Cells(s.Grid) {
		g.flags[g.index(c)] |= isEnd
	}
	// A cell's answer takes the place of a state's total that has been read already.
	f := s.newField(totals[:len(g.flags)])
	for cell := range int32(len(g.flags)) {
		best := int64(Unreached)
		for n := cell * g.perCell; n < (cell+1)*g.perCell; n++ {
			if totals[n] != Unreached && g.Ends(n, false) {
				best = g.merged(best, totals[n])
			}
		}
		if best != Unreached {
			best = g.Measure.Answer(best)
		}
		f.answers[cell] = best
	}
	return f
}

// counts is the number of paths into each state that any leads to.
func (g *Graph) counts() []int64 {
	order, counts := g.Order(), slices.Repeat([]int64{Unreached}, g.Nodes())
	for start := range g.Starts(0) {
		counts[start.To] = g.merged(0, 1)
	}
	var steps []Step
	for _, n := range order {
		if counts[n] == Unreached {
			continue
		}
		steps = g.AppendSteps(steps[:0], n)
		for _, step := range steps {
			counts[step.To] = g.merged(counts[step.To], counts[n])
		}
	}
	return counts
}

// tooMany stands for any count that 64 bits do not hold.
const tooMany = Unreached - 1

// merged takes one more way to a state into account: the better total, or both counts.
func (g *Graph) merged(had, more int64) int64 {
	switch {
	case had == Unreached || g.Rule.Goal != rule.Count:
		return min(had, more)
	case g.Rule.Mod > 0:
		return (had + more) % g.Rule.Mod
	}
	return had + min(more, tooMany-had)
}
