package mistake

import (
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/greedy"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

func (p program) inSums() []Mistake {
	r := p.Rule
	switch {
	case !r.Goal.IsSum():
		return nil
	case len(r.From) > 1:
		return []Mistake{
			newMistake("shared-cell-twice", "a cell that both walkers visit is counted twice", p.inTurn(false)),
			newMistake("one-walker-first", "one walker takes its best path first, and the other what is left",
				p.inTurn(true)),
		}
	}
	narrowed := p.solved(func(s *present.Solution) int64 { return int64(int32(s.Total)) })
	overflow := newMistake("32-bit-sum", "the sum is kept in 32 bits and overflows", narrowed)
	if p.fillsTable() {
		overflow.Forms = append(overflow.Forms, p.byTables(table{backward: true, narrow: true}, table{narrow: true})...)
	}
	layers, layered := r.Moves.Forward()
	return []Mistake{
		overflow,
		newMistake("greedy-steps", "each step greedily takes the best next cell", p.greedy(false), p.greedy(true)),
		when(layered && layers == grid.Down, newMistake("best-of-each-row",
			"the best cell of each row is taken alone, whether or not a path joins them", p.bestOfEach(false))),
		when(layered && layers == grid.Right, newMistake("best-of-each-column",
			"the best cell of each column is taken alone, whether or not a path joins them", p.bestOfEach(true))),
		when(len(r.Walls) == 0, p.misread("min-and-max-swapped", "the largest and the smallest sum are mixed up",
			func(r *rule.Rule) { r.Goal = rule.MinSum + rule.MaxSum - r.Goal })),
		p.misread("first-cell-left-out", "the first cell is left out of the sum", func(r *rule.Rule) {
			r.SkipFirst = true
		}),
		p.misread("first-cell-counted", "the first cell is added to the sum", func(r *rule.Rule) {
			r.SkipFirst = false
		}),
		when(r.To.IsOneCell(), newMistake("last-cell-left-out", "the last cell is left out of the sum",
			p.solved(func(s *present.Solution) int64 {
				return s.Total - int64(s.Search.Engine.Number(s.Grid().At(s.Path[len(s.Path)-1])))
			}))),
		when(r.Goal == rule.MaxSum,
			newMistake("best-starts-at-zero", "the best sum so far starts at 0, which beats any negative one",
				p.solved(func(s *present.Solution) int64 { return max(s.Total, 0) }))),
	}
}

func (p program) inGoals() []Mistake {
	switch p.Rule.Goal {
	case rule.MinHealth:
		richest := p.under(func(r *rule.Rule) { r.Goal = rule.MaxSum })
		return []Mistake{
			newMistake("final-health-only", "health is checked only at the end of the path",
				richest.solved(func(s *present.Solution) int64 { return max(1-s.Total, 1) })),
			newMistake("richest-path", "the path with the largest sum is taken for the safest",
				richest.solved(func(s *present.Solution) int64 { return p.MustOn(s.Input).Engine.Total(s.Path) })),
		}
	case rule.MinPeak, rule.MaxFloor, rule.MinEffort:
		return []Mistake{newMistake("greedy-steps", "each step greedily takes the best next cell", p.greedy(false))}
	default:
		return nil
	}
}

// greedy always takes the best next cell: from the best start, or from each in
// turn, keeping the best game.
func (p program) greedy(fromEachStart bool) Form {
	const mostWork = 1 << 24
	return p.compiled(func(s *present.Search) string {
		starts := s.Engine.Walk(0).Next()
		if !fromEachStart || len(starts)*len(s.Grid.Cells) > mostWork {
			return strconv.FormatInt(greedy.Play(s.Engine.Walk(0)).Total(), 10)
		}
		var best int64
		for i, start := range starts {
			if total := greedy.Play(s.Engine.Walk(0, start)).Total(); i == 0 || s.Engine.Better(total, best) {
				best = total
			}
		}
		return strconv.FormatInt(best, 10)
	})
}

func (p program) bestOfEach(column bool) Form {
	best := slices.Min[[]int32]
	if p.Rule.Goal.Largest() {
		best = slices.Max
	}
	return func(in puzzle.Input) string {
		g := *in.Grid()
		if g.Symbols || column && g.Triangle {
			return ""
		}
		if column {
			g = g.Transposed()
		}
		var sum int64
		for row := range g.Rows {
			sum += int64(best(g.Row(row)))
		}
		return strconv.FormatInt(sum, 10)
	}
}

// inTurn solves for one walker and then the other, who may find the first one's cells emptied.
func (p program) inTurn(emptied bool) Form {
	return func(in puzzle.Input) string {
		in = in.Clone()
		var sum int64
		for _, from := range p.Rule.From {
			s := p.under(func(r *rule.Rule) { r.From = []rule.Place{from} }).on(in)
			if s == nil {
				return ""
			}
			solution := s.Solve()
			if solution.Ending == puzzle.NoPath {
				return solution.Answer
			}
			sum += solution.Total
			for i := 0; emptied && i < len(solution.Path); i++ {
				in.Grid().Set(solution.Path[i], 0)
			}
		}
		return strconv.FormatInt(sum, 10)
	}
}
