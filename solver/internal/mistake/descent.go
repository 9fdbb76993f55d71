package mistake

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// descent is a program that tries paths one by one. With no slip set, it is right.
type descent struct {
	keepsMarks   bool // a cell stays visited on the way back
	acrossStarts bool // and from one start to the next
	sparesEnd    bool // but for the end, where it turns back before it marks anything
}

func (p program) backtracks() bool {
	return (p.asksTotal() || p.Rule.Goal == rule.Exists || p.Rule.Goal == rule.List) &&
		p.algorithm() == engine.Backtracking && len(p.Rule.From) == 1 && p.Rule.Moves.Within(rule.Eight|rule.Knight)
}

func (d descent) answer(p program, s *present.Search, moves []grid.Move) string {
	w, marked := s.Engine.Walk(0), map[grid.Cell]bool{}
	var paths, best int64
	var list []string
	stepsLeft := 1 << 14
	var visit func(c grid.Cell)
	visit = func(c grid.Cell) {
		stepsLeft--
		if stepsLeft < 0 || marked[c] {
			return
		}
		turnsBack := d.sparesEnd && s.Rule.To.Has(s.Grid, c)
		marked[c] = d.keepsMarks && !turnsBack
		w.Push(c)
		if w.MayEnd() {
			paths++
			if p.Rule.Goal == rule.List {
				list = append(list, s.Letters(w.Path))
			}
			if paths == 1 || s.Engine.Better(w.Total(), best) {
				best = w.Total()
			}
		}
		for _, move := range moves {
			if !turnsBack && w.Allows(c.Step(move)) {
				visit(c.Step(move))
			}
		}
		w.Pop()
	}
	for _, start := range w.Next() {
		visit(start)
		if !d.acrossStarts {
			clear(marked)
		}
	}
	switch {
	case stepsLeft < 0:
		return ""
	case paths == 0:
		return p.noPath()
	case p.Rule.Goal == rule.List:
		slices.Sort(list)
		return puzzle.Words(list[:min(len(list), cmp.Or(p.Rule.Listed, len(list)))]).String()
	case p.Rule.Goal == rule.Count:
		best = paths
	}
	return p.arrives(best)
}
