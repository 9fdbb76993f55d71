package solver

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

// explainTable fills the table a layer at a time, traces the path through it,
// and shows why greedy play is not enough.
func explainTable(s *search, solution *Solution) []Page {
	const mostFillPages = 8
	l := newLesson(s, solution)
	noun, layers, layerOf := "row", l.g.Rows, func(c Cell) int { return c.Row }
	if s.method.layer == grid.Right {
		noun, layers, layerOf = "column", l.g.Cols, func(c Cell) int { return c.Col }
	}

	pages := []Page{{
		Title: "The idea",
		Text: fmt.Sprintf("Trying every path takes too long. Instead, ask of each cell: what is the %s total from here to the end? "+
			"That depends only on the cells that can come next, so fill a table %s by %s, from the last %s back.", l.best(), noun, noun, noun),
		Figures: []Figure{l.figure(l.g, nil)},
	}}
	fillPages := min(layers, mostFillPages)
	for page := range fillPages {
		layer := (layers - 1) * (fillPages - 1 - page) / max(1, fillPages-1)
		figure := l.table(func(c Cell) bool { return layerOf(c) >= layer })
		text := fmt.Sprintf("Every cell of this %s is %s, so no path can use it.", noun, l.look.wall)
		if c, found := l.exampleIn(func(c Cell) bool { return layerOf(c) == layer }); found {
			text = l.workOut(c, &figure)
		}
		pages = append(pages, Page{Title: fmt.Sprintf("Fill %s %d", noun, layer), Text: text, Figures: []Figure{figure}})
	}
	opening := fmt.Sprintf("The answer is the %s total in %s.", l.best(), l.rule.From.Name)
	if len(l.rule.Next(l.g, nil)) == 1 {
		opening = "The answer is the total of the only start."
	}
	pages = append(pages, l.tracePage(opening+fmt.Sprintf(" From there, always step to the %s total that can come next.", l.best())))
	if solution.Ending == NoPath {
		return pages
	}
	return append(pages, l.greedyPage())
}

// exampleIn picks a cell to work out: on the best path if that comes this far.
func (l lesson) exampleIn(inLayer func(Cell) bool) (Cell, bool) {
	if i := slices.IndexFunc(l.solution.Path, inLayer); i >= 0 {
		return l.solution.Path[i], true
	}
	for c := range l.g.All() {
		if _, ok := l.totals(c); ok && inLayer(c) {
			return c, true
		}
	}
	return Cell{}, false
}

// workOut explains one cell of a table, and marks it and its options.
func (l lesson) workOut(c Cell, figure *Figure) string {
	value := int64(l.g.At(c))
	total, _ := l.totals(c)
	figure.Marks[c], figure.Focus = Current, c
	options := l.rule.Next(l.g, []Cell{c})
	switch {
	case l.rule.To.Has(l.g, c):
		return fmt.Sprintf("A path ends at %s, so the total there is just its own %d.", c, value)
	case len(options) == 0:
		return fmt.Sprintf("Every step from %s is %s, so the game ends there and its total is just its own %d.", c, l.look.wall, value)
	}
	var offers []string
	for _, next := range options {
		onward, _ := l.totals(next)
		offers = append(offers, fmt.Sprintf("%d (%s)", onward, c.To(next)))
		figure.Marks[next] = Option
	}
	choice := fmt.Sprintf("It can go on to a total of %s. Take the %s", list(offers, "or"), l.best())
	if len(options) == 1 {
		choice = "Its only way on is to a total of " + offers[0]
	}
	return fmt.Sprintf("%s holds %d. %s: %d + %s = %d.", c, value, choice, value, term(total-value, false), total)
}

// greedyPage sets greedy play beside the best path.
func (l lesson) greedyPage() Page {
	greedy := engine.LookAhead(&l.rule, l.g, 1)
	best := l.solution.Path
	intro := fmt.Sprintf("Greedy play always takes the %s next cell: %s.", l.best(), l.spell(l.g, greedy.Cells))
	played, right := l.figure(l.g, greedy.Cells), l.figure(l.g, best)
	played.Caption, right.Caption = fmt.Sprint("Greedy: ", greedy.Total), "Best: "+l.solution.Answer

	// The step that goes wrong is the first after which the best total is out of
	// reach. An earlier one may differ from the best path and be just as good.
	var collected int64
	for step, c := range greedy.Cells {
		if onward, ok := l.totals(c); !ok || collected+onward != l.solution.total {
			better := l.bestOf(l.rule.Next(l.g, greedy.Cells[:step]))
			betterOnward, _ := l.totals(better)
			played.Marks[c], played.Focus, right.Focus = Misstep, c, c
			return Page{Title: "Why not greedy?", Figures: []Figure{played, right}, Text: fmt.Sprintf(
				"%s It goes wrong at step %d: it takes the %d at %s, worth %d from there on, and passes over the %d at %s, worth %d.",
				intro, step+1, l.g.At(c), c, onward, l.g.At(better), better, betterOnward)}
		}
		collected += int64(l.g.At(c))
	}
	return Page{Title: "Why not greedy?", Figures: []Figure{played, right},
		Text: intro + " Here it happens to tie with the best path. It fails where a tempting cell leads away from better ones, which only the table can see."}
}

// bestOf is the first of some cells with the best total.
func (l lesson) bestOf(options []Cell) Cell {
	best := options[0]
	for _, c := range options {
		total, ok := l.totals(c)
		if most, known := l.totals(best); ok && (!known || l.rule.Better(total, most)) {
			best = c
		}
	}
	return best
}
