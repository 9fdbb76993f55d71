package explain

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// backtrackingPages shows the first tries, and then the answer.
func (t teacher) backtrackingPages() (pages []page) {
	const mostTries = 3
	w, anyWillDo := t.engine.Walk(0), t.search.Rule.Goal == rule.Exists
	var undone []grid.Cell
	for options := w.Next(); len(options) > 0 && len(pages) < mostTries; options, undone = backUp(w) {
		kept := len(w.Path)
		for ; len(options) > 0; options = w.Next() {
			w.Push(options[0])
			if t.isOnlyEnd(options[0]) {
				break
			}
		}
		n, path, undone := len(pages), slices.Clone(w.Path), undone
		pages = append(pages, func() figure.Page { return t.tryPage(n, path, kept, undone) })
		if anyWillDo && t.search.Lacks(w) == "" {
			break
		}
	}
	return append(pages, t.answerPage(either(anyWillDo,
		"Stop at the first legal path. If nothing is left to try before then, there is none.",
		either(t.rule.Goal == rule.Count,
			"Go on until nothing is left to try, and count each legal path on the way.",
			"Go on until nothing is left to try, and keep the best legal path that comes up on the way."))))
}

// isOnlyEnd reports whether a path that leaves a cell can never end.
func (t teacher) isOnlyEnd(c grid.Cell) bool {
	return !t.rule.OrStuck && t.rule.To.Has(t.grid, c) && len(t.rule.To.First(t.grid, 2)) == 1
}

// backUp takes steps back until there are some that have not been tried.
func backUp(w *engine.Walk) (untried, undone []grid.Cell) {
	for len(untried) == 0 && len(w.Path) > 0 {
		last := w.Path[len(w.Path)-1]
		w.Pop()
		options := w.Next()
		untried, undone = options[slices.Index(options, last)+1:], append(undone, last)
	}
	return untried, undone
}

// tryPage shows a path that keeps some cells of the try before, and goes on from there.
func (t teacher) tryPage(n int, path []grid.Cell, kept int, undone []grid.Cell) figure.Page {
	w, last := t.engine.Walk(0, path...), path[len(path)-1]
	f, verdict := t.search.Look.Figure(t.grid, path), t.search.Lacks(w)
	f.Missed, f.Focus = verdict != "", path[kept]
	text := either(len(t.rule.From) > 1, "The first walker takes", "Take") +
		" the first legal step each time: " + words.Sequence(path) + "."
	if n > 0 {
		f.Marks[path[kept]] = figure.Current
		text = fmt.Sprintf("Take back %s, which frees %s. Then %s: %s.", words.Sequence(undone),
			either(len(undone) == 1, "it", "them"),
			either(kept == 0, "try the next start", fmt.Sprint("go on from ", path[max(kept-1, 0)],
				" by a step not tried yet")), words.Sequence(path[kept:]))
	}
	if verdict == "" {
		hasTotal := t.rule.Goal != rule.Count && t.search.Rule.Goal != rule.Exists
		verdict = "That is a legal path" + when(hasTotal, ", with "+t.search.Amount(w.Total())) + "."
	}
	return figure.Page{Title: fmt.Sprint("Try ", n+1), Figures: []figure.Figure{f}, Text: paragraphs(text, sentences(
		either(t.isOnlyEnd(last), "This is the only end, so there is no use in going on.",
			"No step from there is legal."), verdict))}
}
