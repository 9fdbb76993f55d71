package explain

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/region"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// Regions teaches flood fill, and follows the scan from one region to the next.
func Regions(s *region.Solution) Lesson {
	const mostScanned = 4
	t := regionTeacher{s, s.Puzzle.Question(), s.Puzzle.Noun}
	pages := []page{t.methodPage, t.markingPage}
	if s.Map.Rule.Inland() {
		pages = append(pages, t.edgePage)
	}
	if t.question.Start == nil {
		for _, n := range evenly(s.Map.Count, mostScanned) {
			pages = append(pages, func() figure.Page { return t.scanPage(region.Label(n)) })
		}
	}
	pages = append(pages, func() figure.Page { return answerOf(s) })
	return Lesson{pages: pages, cost: "Time: O(rows × cols), as each cell is queued once. Memory: O(rows × cols)."}
}

type regionTeacher struct {
	*region.Solution
	question *region.Question
	noun     string
}

func (t regionTeacher) methodPage() figure.Page {
	r := t.Map.Rule
	joins := "is open and not marked yet"
	if r.JoinsEquals() {
		joins = "holds the same value and is not marked yet"
	} else if rule.Has[rule.Filter](r) {
		joins = "is near enough in value and not marked yet"
	}
	return figure.Page{Title: "Flood fill", Figures: []figure.Figure{t.Plain()}, Text: paragraphs(
		fmt.Sprintf("A flood fill finds one whole %s. Mark a cell of it and put that in a queue. "+
			"Take a cell out, and look at its neighbours, moving %s. Mark and queue each one that %s. "+
			"Stop when the queue is empty.", t.noun, r.Moves.Phrase(), joins),
		when(r.Inland(), "First fill from every open cell on the edge, which marks all that must be left out."),
		when(t.question.Start == nil, fmt.Sprintf("Scan the grid row by row. "+
			"An open cell that no fill has marked is in a new %s, so start a fill there.", t.noun)),
		t.question.Method)}
}

func (t regionTeacher) markingPage() figure.Page {
	f, example := t.Plain(), ""
	if t.Map.Count > 0 {
		f, example = t.midFill()
	}
	return figure.Page{Title: "When to mark a cell", Figures: []figure.Figure{f}, Text: paragraphs(
		"Mark a cell as it goes into the queue, not as it comes out. Otherwise each neighbour that comes out "+
			"while it waits queues it again, and each copy queues more. From a corner of an open 10 x 10 grid, "+
			"moving four ways, that is 184,755 cells in place of 100.",
		example,
		"Never take a mark off. That is for backtracking, which tries paths; a fill only asks what can be reached.",
		fmt.Sprintf("A stack does as well as a queue. Recursion does too, but on one large %s it can go a call "+
			"deeper for every cell, and Python stops at 1,000 unless you raise its limit.", t.noun))}
}

// midFill shows a fill that has begun: that of the input's cell, or else of the largest region.
func (t regionTeacher) midFill() (figure.Figure, string) {
	const mostTaken = 4
	sizes, first := t.Map.Sizes(), t.Start
	if t.question.Start == nil {
		first = t.Map.First(region.Label(slices.Index(sizes, slices.Max(sizes))))
	}
	label, queue := t.Map.At(first), []grid.Cell{first}
	taken := min(mostTaken, (int(sizes[label])+2)/3)
	for n := range taken {
		for next := range t.Map.Neighbours(queue[n]) {
			if !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
	}
	f := t.Filled(func(c grid.Cell) bool { return slices.Contains(queue, c) })
	f.Focus = first
	waiting := queue[taken:]
	for _, c := range waiting {
		f.Marks[c] = figure.Frontier
	}
	return f, when(len(waiting) > 0, fmt.Sprintf("Here the fill of %s has taken out %s. "+
		"The queue holds %s, marked already.", t.Name(label), words.Sequence(queue[:taken]), words.Sequence(waiting)))
}

func (t regionTeacher) edgePage() figure.Page {
	isCoastal, cells := func(c grid.Cell) bool { return t.Map.At(c) == region.Coastal }, 0
	for c := range t.Grid().All() {
		if isCoastal(c) {
			cells++
		}
	}
	return figure.Page{Title: "Fill from the edge", Figures: []figure.Figure{t.Filled(isCoastal)}, Text: paragraphs(
		either(cells > 0, "The fills from the edge mark "+words.Count(cells, "cell")+", which the scan will pass over.",
			"No cell on the edge is open, so nothing is left out."),
		"You could instead let each fill notice the edge. It must then run to its end all the same, "+
			"or what it leaves unmarked will pass for another "+t.noun+".")}
}

func (t regionTeacher) scanPage(label region.Label) figure.Page {
	first := t.Map.First(label)
	f := t.Filled(func(c grid.Cell) bool { return t.Map.At(c) <= label })
	f.Marks[first], f.Focus = figure.Start, first
	return figure.Page{
		Title: fmt.Sprintf("Fill %d of %d", label+1, t.Map.Count), Figures: []figure.Figure{f},
		Text: fmt.Sprintf("The scan comes to %s, which is open and not marked. The fill from there marks %s: %s.",
			first, t.Name(label), words.Count(int(t.Map.Sizes()[label]), "cell")),
	}
}
