package explain

import (
	"fmt"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/greedy"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
	"example.com/goldpath/solver/internal/worksheet"
)

// temptsGreed reports whether some next cells look better than others, on a grid
// where a walk is cheap to keep.
func (t teacher) temptsGreed() bool {
	const longest = 1 << 14
	goal := t.rule.Goal
	return (goal.IsSum() || goal.IsBottleneck() || goal == rule.MinHealth || goal == rule.MinChanges) &&
		len(t.rule.From) == 1 && !rule.Has[rule.Question](t.rule) && t.hasPath() && !t.isTooLarge() &&
		len(t.solution.Path) <= longest
}

// contest is greedy play set beside the best, on one grid.
type contest struct {
	figures []figure.Figure
	result  string // what greedy play comes to
	why     string // it loses; empty if it ties
	// isClear reports whether it loses by its own choices, and not by luck or by getting stuck.
	isClear func() bool
}

// whyNotGreedy is the page on a way to play. Where that ties on the teacher's own
// grid, the page shows an example on which it loses.
func (t teacher) whyNotGreedy(way string, play func(teacher) contest) figure.Page {
	shown, opening := play(t), ""
	if shown.why == "" {
		opening = "On your grid it happens to tie with the best, at " + t.search.Amount(t.solution.Total) + "."
		if loss, found := t.findLoss(play); found {
			shown, opening = loss, opening+" On this one it loses."
		} else {
			shown.result = "I found no small grid where it loses, which does not prove that there is none."
		}
	}
	return figure.Page{
		Title: "Why not greedy?", Figures: shown.figures,
		Text: paragraphs(sentences(way, opening, shown.result), shown.why),
	}
}

// findLoss prefers a clear loss to a smaller one.
func (t teacher) findLoss(play func(teacher) contest) (loss contest, found bool) {
	for r, solution := range t.examples {
		example := newTeacher(r, solution)
		if !example.hasPath() {
			continue
		}
		switch c := play(example); {
		case c.why != "" && c.isClear():
			return c, true
		case c.why != "" && !found:
			loss, found = c, true
		}
	}
	return loss, found
}

func (t teacher) greedyPage() figure.Page {
	unvisited := when(t.rule.CanReturn() || t.rule.Traits().ForbidsReturn, " that it has not been to")
	return t.whyNotGreedy("Greedy play always takes the "+t.temptation()+unvisited+".", teacher.greedyContest)
}

func (t teacher) greedyContest() contest {
	walk, forced := greedy.PlayOn(t.engine)
	played, best := t.search.Figure(walk.Path), t.search.Figure(t.solution.Path)
	played.Caption, best.Caption = fmt.Sprint("Greedy: ", walk.Total()), fmt.Sprint("Best: ", t.solution.Total)
	arrives := walk.MayEnd()
	c := contest{result: "It comes to " + t.search.Amount(walk.Total()) + ".\n" + t.search.Spell(walk.Path)}
	c.isClear = func() bool { return arrives && forced }
	if !arrives {
		played.Caption = "Greedy: stuck"
		c.result = fmt.Sprintf("It gets stuck at %s, where a path may not end.", walk.Path[len(walk.Path)-1])
	}
	if !arrives || walk.Total() != t.solution.Total {
		var at grid.Cell
		at, c.why = t.misstep(walk.Path)
		played.Missed, played.Marks[at], played.Focus, best.Focus = true, figure.Misstep, at, at
	}
	c.figures = []figure.Figure{played, best}
	return c
}

func (t teacher) temptation() string {
	switch r := t.rule; {
	case r.Goal == rule.MinEffort:
		return "gentlest step to a cell"
	case r.Goal == rule.MinChanges || t.hasTolls():
		return "cheapest step to a cell"
	case r.Goal == rule.MinHealth:
		return "largest next cell"
	}
	return t.extreme() + " next cell"
}

// misstep says where a path that is not the best goes wrong. A table knows the
// first step after which the best total is out of reach; an earlier one may
// differ from the best path and be just as good.
func (t teacher) misstep(path []grid.Cell) (grid.Cell, string) {
	the := func(c grid.Cell) string {
		return when(t.rule.UsesValues(), fmt.Sprint("the ", t.number(c), " at ")) + c.String()
	}
	if t.plan.Algorithm.IsTable() {
		if m, ok := worksheet.Fill(t.engine, true).Misstep(path, t.solution.Total); ok {
			return path[m.Index], fmt.Sprintf("It goes wrong %s. It takes %s, after which %s, "+
				"and passes over %s, which leads to %d.", words.AtMove(m.Index), the(path[m.Index]),
				either(m.DeadEnd, "no end can be reached", fmt.Sprint("the best it can do is ", m.Still)),
				the(m.Better), t.solution.Total)
		}
	}
	best, shared := t.solution.Path, grid.Shared(path, t.solution.Path)
	if shared == len(path) || shared == len(best) {
		return path[shared-1], fmt.Sprintf("The best path has the same first %s, but %s there, for %s.",
			words.Count(shared, "cell"), either(shared == len(best), "ends", "goes on from"),
			t.search.Amount(t.solution.Total))
	}
	return path[shared], fmt.Sprintf("The two part %s. Greedy play takes %s, and the best path %s, on its way to %s.",
		words.AtMove(shared), the(path[shared]), the(best[shared]), t.search.Amount(t.solution.Total))
}
