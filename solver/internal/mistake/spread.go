package mistake

import (
	"cmp"
	"fmt"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/rule"
)

// inSpreads are the misreadings of a rule that asks its goal at each end.
func (p program) inSpreads() []Mistake {
	r, from, walls := p.Rule, p.Rule.From[0], "walls"
	if p.Look.Wall != "" {
		walls = "a cell that is " + p.Look.Wall
	}
	isBinary := from.Kind == rule.Holding && (from.Value == 0 || from.Value == 1) &&
		len(r.Walls) == 0 && !r.UsesValues()
	return []Mistake{
		p.misread("walls-ignored", "the spread goes through "+walls, withoutWalls),
		when(isBinary, newMistake("zero-and-one-swapped",
			fmt.Sprintf("the spread starts from the %ss, not the %ss", 1-from.Value, from.Value),
			changedCells(p.answer, func(value int32) int32 { return 1 - value }))),
		p.misread("first-cell-left-out", "the first cell is left out of the sum",
			func(r *rule.Rule) { r.SkipFirst = true }),
		when(r.Goal == rule.MinMoves, p.misread("starts-at-one", "a start is given 1, not 0",
			func(r *rule.Rule) { r.Goal = rule.MinCells })),
	}
}

// inSummaries are the slips in making one number of the answers.
func (p program) inSummaries() []Mistake {
	if then, _ := rule.Find[rule.Then](p.Rule); then != rule.ThenMax {
		return nil
	}
	start, end := cmp.Or(p.Spread.Start, "start"), cmp.Or(p.Spread.End, "end")
	round, byRounds := cmp.Or(p.Unit, "ring"), p.Rule.Goal == rule.MinMoves && p.algorithm() == engine.BFS
	hasStart := func(s *present.Solution) bool { return s.Search.Rule.From[0].IsIn(s.Grid()) }
	lacksStart := func(s *present.Solution) bool { return !hasStart(s) }
	lacksEnd := func(s *present.Solution) bool { return s.Summary.Reached+s.Summary.Missed == 0 }
	lacksBoth := func(s *present.Solution) bool { return lacksEnd(s) && lacksStart(s) }
	misses := func(s *present.Solution) bool { return s.Summary.Missed > 0 }
	spreads := func(s *present.Solution) bool { return !misses(s) && !lacksEnd(s) }
	gives := func(answer string) func(*present.Solution) string {
		return func(*present.Solution) string { return answer }
	}
	most := func(s *present.Solution) string { return fmt.Sprint(s.Summary.Most) }
	oneMore := func(s *present.Solution) string { return fmt.Sprint(s.Summary.Most + 1) }
	perCell := func(startsToo, less int) Form {
		return p.wrongIf(spreads, func(s *present.Solution) string {
			return fmt.Sprint(s.Summary.Reached + startsToo*len(s.Search.Engine.Walk(0).Next()) - less)
		})
	}
	return []Mistake{
		when(byRounds, newMistake("last-"+round+"-twice",
			"the last "+round+" is counted twice, by a last round of the queue that reaches nothing new",
			p.wrongIf(spreads, oneMore),
			p.wrongIf(func(s *present.Solution) bool { return !misses(s) && hasStart(s) }, oneMore)).foremost()),
		newMistake("out-of-reach-overlooked", "nothing checks at the end whether some "+end+" was never reached",
			p.wrongIf(misses, most),
			p.wrongIf(func(s *present.Solution) bool { return misses(s) && hasStart(s) }, most)),
		newMistake("no-start-overlooked", "a grid with no "+start+" is taken to be finished at once",
			p.wrongIf(lacksStart, gives("0"))),
		when(p.Spread.Empty == "", newMistake("nothing-to-reach",
			"a grid with no "+end+" is taken for a failure, as when 1 is taken off a count of 0 rounds",
			p.wrongIf(lacksBoth, gives("-1")), p.wrongIf(lacksEnd, gives("-1")))),
		when(p.Spread.Empty != "", newMistake("nothing-to-reach",
			"a grid with no "+end+" gets no answer of its own, which must be "+p.Spread.Empty,
			p.wrongIf(lacksEnd, gives("0")))),
		when(p.floods(), newMistake(round+"-for-each-cell",
			"the count goes up for each cell of the queue, not once for a whole ring",
			append([]Form{perCell(0, 0), perCell(1, 1), perCell(1, 0)},
				p.inEachOrder(flood{byCells: true})...)...)),
	}
}
