package explain

import (
	"fmt"
	"maps"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/spread"
	"example.com/goldpath/solver/internal/words"
)

// Spread teaches the way to solve a rule that asks its goal at each end.
func Spread(r recurrence.Recurrence, v spread.View) Lesson {
	t := spreadTeacher{newTeacher(r, v.Solution), v}
	if !t.engine.SpreadsInOnePass() {
		return Lesson{pages: []page{t.inTurnPage, t.lastPage}}
	}
	pages := []page{t.methodPage, t.allAtOncePage, t.recipePage}
	if !r.Algorithm.IsTable() && !t.isTooLarge() {
		pages = append(pages, t.ringPages()...)
	}
	return Lesson{pages: append(pages, t.lastPage), cost: t.costText(), costPage: 2}
}

type spreadTeacher struct {
	teacher
	view spread.View
}

func (t spreadTeacher) page(title string, texts ...string) figure.Page {
	return figure.Page{Title: title, Text: paragraphs(texts...), Figures: []figure.Figure{t.view.Bare()}}
}

func (t spreadTeacher) inTurnPage() figure.Page {
	why := "The health that a path needs is worked out from its end back, so each end has a table of its own."
	switch {
	case t.plan.Algorithm == engine.Backtracking:
		why = "The best way to one cell may use up what the way to another needs, so whole paths must be tried."
	case rule.Has[rule.Ties](t.rule):
		why = "The best paths are found from their end back, so each end needs a pass of its own."
	case len(t.rule.From) > 1:
		why = "Both walkers must come to the same end, so each end has a table of pairs of its own."
	}
	return t.page(t.plan.Name(), why, "Solve the rule once for each end, and keep each answer.",
		`To see one of those taught, ask about a single end: leave out "each" and "then", and name a cell.`)
}

func (t spreadTeacher) allAtOncePage() figure.Page {
	start, end := t.view.Start, t.view.End
	how := fmt.Sprintf("Give every %s its entry before anything else is worked out.", start)
	switch {
	case t.plan.Algorithm == engine.BFS:
		how = fmt.Sprintf("Put every %s into the queue before the search begins. Their rings then grow together, "+
			"so the first ring to touch a cell is that of the %[1]s nearest to it.", start)
	case !t.plan.Algorithm.IsTable():
		how = fmt.Sprintf("Put every %s on the frontier before the search begins. "+
			"The first way to settle a cell is then the best from any of them.", start)
	}
	starts := t.view.CountStarts()
	return t.page("From every "+start+" at once",
		sentences(how, fmt.Sprintf("It is as if one hidden cell stood a free step before every %s.", start)),
		lines("Why not one at a time?", bullets([]string{
			fmt.Sprintf("A pass from each %s in turn goes over the grid once for each of them.", start) +
				when(starts > 1, fmt.Sprintf(" Here that is %d passes, where one will do.", starts)),
			fmt.Sprintf("If those passes share their marks to save time, a cell keeps what the first %s gave it, "+
				"which need not be its best.", start),
			fmt.Sprintf("A search back from each %s is slow too: it goes over the same cells again and again.", end),
		}, 0)))
}

func (t spreadTeacher) recipePage() figure.Page {
	entries := either(t.plan.IsPlain(), "the entry of each "+t.view.End,
		"the "+either(t.rule.Goal == rule.Count, "sum of the entries", t.extreme()+" entry")+
			" at each end, over its states in which a path may end")
	answer := map[rule.Then]string{
		"":             entries + ".",
		rule.ThenMax:   entries + ", and then the largest of those.",
		rule.ThenSum:   entries + ", and then their sum.",
		rule.ThenCount: "the number of ends that are reached.",
	}[t.view.Then]
	if t.search.Rule.Goal == rule.Exists && t.view.Then == "" {
		answer = "true for each end that is reached."
	}
	return t.page("The recurrence", "State: "+t.stateText(), "Step: "+t.stepText(), "Base case: "+t.baseText(),
		sentences("Answer: "+answer,
			when(!t.plan.Algorithm.IsTable(), "So do not stop at the first end: go on until nothing is waiting.")))
}

// ringPages shows a few of the rings, in the order that the search settles them.
func (t spreadTeacher) ringPages() (pages []page) {
	const most = 4
	answers := map[int64]bool{}
	for c := range t.view.Field.Asked() {
		if answer, reached := t.view.Field.At(c); reached {
			answers[answer] = true
		}
	}
	rings := slices.Sorted(maps.Keys(answers))
	if t.rule.Goal.Largest() {
		slices.Reverse(rings)
	}
	for _, n := range evenly(len(rings), most) {
		pages = append(pages, func() figure.Page { return t.ringPage(rings[n]) })
	}
	return pages
}

func (t spreadTeacher) ringPage(ring int64) figure.Page {
	const mostMarked = 64
	f := t.view.Rings(func(answer int64) bool { return !t.engine.Better(ring, answer) }, false)
	var cells []grid.Cell
	for c := range t.view.Field.Asked() {
		if answer, reached := t.view.Field.At(c); reached && answer == ring {
			cells = append(cells, c)
		}
	}
	for i := 0; i < len(cells) && len(cells) <= mostMarked; i++ {
		f.Marks[cells[i]] = figure.Frontier
	}
	f.Focus = cells[0]
	why := "Everything better is settled already, so no later way can improve on that."
	if t.plan.Algorithm == engine.BFS && t.plan.IsPlain() && t.rule.Goal == rule.MinMoves {
		why = either(ring == 0, "The queue begins with these. Mark each cell as it joins, so that none joins twice.",
			fmt.Sprintf("Each is one move from ring %d, and was not marked yet. Mark it now, as it joins the queue.",
				ring-1))
	}
	return figure.Page{Title: fmt.Sprint("Ring ", ring), Figures: []figure.Figure{f}, Text: paragraphs(
		fmt.Sprintf("Reached with %s: %s", t.search.Amount(ring), words.Sequence(cells)), why)}
}

func (t spreadTeacher) lastPage() figure.Page {
	v := t.view
	countsRounds := v.Then == rule.ThenMax && t.plan.Algorithm == engine.BFS && t.rule.Goal == rule.MinMoves
	return answerOf(v,
		when(countsRounds, "If you count a round for each ring that leaves the queue, mind the last: "+
			"it reaches nothing new, and must not be counted."),
		when(v.Summary.Missed > 0, "What still has no entry at the end is out of reach."))
}
