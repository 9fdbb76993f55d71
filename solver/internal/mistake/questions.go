package mistake

import (
	"fmt"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// inQuestions has the mistakes in asking about all the best paths, or for a list.
func (p program) inQuestions() []Mistake {
	ties, asksTies := rule.Find[rule.Ties](p.Rule)
	switch {
	case asksTies && ties.Cells:
		return []Mistake{newMistake("one-best-path", "only the cells of one best path are counted",
			p.solved(func(s *present.Solution) int64 {
				cells := map[grid.Cell]bool{}
				for _, c := range s.Path {
					cells[c] = true
				}
				return int64(len(cells))
			}))}
	case asksTies:
		return p.inCountsOfBest()
	case p.Rule.Goal == rule.List:
		return []Mistake{newMistake("first-path-only", "the search stops at the first path that it finds",
			p.wrongIf(hasPath, func(s *present.Solution) string {
				return puzzle.Words{s.Search.Letters(s.Path)}.String()
			}))}
	}
	return nil
}

func (p program) inCountsOfBest() []Mistake {
	counting := p.under(func(r *rule.Rule) {
		r.Goal = rule.Count
		r.Remove(func(c rule.Clause) bool { return c == rule.Ties{} })
	})
	unreduced := p.misread("modulus-left-out", fmt.Sprint("the count is not taken modulo ", p.Rule.Mod),
		func(r *rule.Rule) { r.Mod = 0 })
	unreduced.Side = 20
	return []Mistake{
		newMistake("ties-dropped", "a path that only equals the best so far is not counted",
			p.wrongIf(hasPath, func(s *present.Solution) string { return fmt.Sprintf("[%d,1]", s.Total) })),
		when(!p.Rule.CanLoop(), newMistake("worse-paths-counted", "every path is counted, not just the best ones",
			p.wrongIf(hasPath, func(s *present.Solution) string {
				return fmt.Sprintf("[%d,%s]", s.Total, counting.answer(s.Input))
			}))),
		unreduced,
	}
}

// asksTotal reports whether the answer is a best total or a count, and nothing more.
func (p program) asksTotal() bool {
	return (p.Rule.Goal.HasBest() || p.Rule.Goal == rule.Count) && !rule.Has[rule.Question](p.Rule)
}

// arrives is the answer of a program that has found a path, or the best that it will.
func (p program) arrives(total int64) string {
	if p.Rule.Goal == rule.Exists {
		return "true"
	}
	return strconv.FormatInt(total, 10)
}
