package explain

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/worksheet"
)

// frontierPages shows a few steps of a search, and then where it stops.
func (t teacher) frontierPages() (pages []page) {
	const laterPages = 3
	var interests []int
	for f := worksheet.Begin(t.engine, t.plan.Algorithm); ; {
		s, ok := f.Settle()
		if !ok || s.Ends {
			break
		}
		interests = append(interests, interestOf(s))
	}
	// The first step is shown, and then the best of each stretch.
	first := 0
	for _, last := range evenly(len(interests), 1+laterPages) {
		stretch := interests[first : last+1]
		n := first + slices.Index(stretch, slices.Max(stretch))
		pages, first = append(pages, func() figure.Page { return t.settlingPage(n) }), last+1
	}
	return append(pages, t.stopPage)
}

// interestOf is highest where a step is taken and another is turned down.
func interestOf(s worksheet.Settling) (interest int) {
	for _, r := range s.Reaches {
		switch {
		case r.IsNew:
			interest |= 2
		case r.IsBetter:
			interest |= 4
		default:
			interest |= 1
		}
	}
	return interest
}

// settlingPage shows the search just after it has settled n states and one more.
func (t teacher) settlingPage(n int) figure.Page {
	f := worksheet.Begin(t.engine, t.plan.Algorithm)
	for range n {
		f.Settle()
	}
	s, _ := f.Settle()
	plain, table := t.beside(func(c grid.Cell) string {
		total, found, _ := f.Entry(c)
		return either(found, strconv.FormatInt(total, 10), notYet)
	})
	for c := range t.grid.All() {
		if _, found, settled := f.Entry(c); found && !settled {
			table.Marks[c] = figure.Frontier
		}
	}
	c := s.At.Cell
	plain.Marks[c], table.Marks[c], plain.Focus, table.Focus = figure.Current, figure.Current, c, c

	closing := "That leaves the frontier empty."
	if next, total, ok := f.Next(); ok {
		closing = fmt.Sprintf("Next off the frontier is %s, at %d.", t.engine.Say(next), total)
	}
	return figure.Page{Title: fmt.Sprintf("Step %d: settle %s", n+1, c), Figures: []figure.Figure{plain, table},
		Text: paragraphs(
			when(n == 0, "The frontier is what has been found but not settled. "+
				"At first it holds just the "+either(t.search.HasOneStart(), "start.", "starts.")),
			lines(t.settlingText(s), closing), t.statesNote())}
}

func (t teacher) settlingText(s worksheet.Settling) string {
	first := map[engine.Algorithm]string{engine.BFS: "the front of the queue",
		engine.ZeroOneBFS: "the front of the deque", engine.Dijkstra: "the top of the heap"}[t.plan.Algorithm]
	opening := fmt.Sprintf("Take %s from %s. Its entry, %d, is final.", t.engine.Say(s.At), first, s.Total)
	if len(s.Reaches) == 0 {
		return opening + " No legal step from there leads to anything that is not settled."
	}
	items := make([]string, len(s.Reaches))
	for i, r := range s.Reaches {
		verdict := fmt.Sprint("no better than its ", r.Had)
		if r.IsNew {
			verdict = "new"
		} else if r.IsBetter {
			verdict = fmt.Sprint("better than its ", r.Had)
		}
		if r.IsBetter && t.plan.Algorithm == engine.ZeroOneBFS {
			verdict += ", so it joins the " + either(r.Gives == s.Total, "front", "back")
		}
		items[i] = fmt.Sprintf("to %s: %s, %s", t.engine.Say(r.Other),
			t.arithmetic(fmt.Sprint(s.Total), s.At.Cell, r.Other.Cell, r.Link, r.Gives), verdict)
	}
	return lines(opening+" Try each legal step to what is not settled:", bullets(items, 0))
}

// stopPage shows every entry that is no worse than the answer.
func (t teacher) stopPage() figure.Page {
	f := worksheet.Begin(t.engine, t.plan.Algorithm)
	for _, total, ok := f.Next(); ok &&
		(!t.hasPath() || !t.engine.Better(t.solution.Total, total)); _, total, ok = f.Next() {
		f.Settle()
	}
	text := "The frontier runs empty before any state where a path may end is settled."
	if t.hasPath() {
		text = "The search can stop at the first end that it settles. " +
			"The table has every entry that is no worse than that one. " +
			"For a path, note which state gave each entry, and follow those back from the end."
	}
	return t.tracePage(paragraphs(text, t.statesNote()), func(c grid.Cell) string {
		if total, _, settled := f.Entry(c); settled {
			return strconv.FormatInt(total, 10)
		}
		return either(t.hasPath(), notYet, never)
	})
}
