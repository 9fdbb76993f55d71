package game

import (
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

func (b pathBoard) Briefing() string { return b.wording.Briefing }
func (b pathBoard) Reminder() string { return b.wording.Reminder }

// Target is empty under "distinct", where the rule itself says what to reach.
func (b pathBoard) Target() string {
	if rule.Has[rule.Grouper](b.search.Rule) {
		return ""
	}
	return b.search.Amount(b.best.Total)
}

func (b pathBoard) status(draft []int, missed bool) string {
	w := b.walk(draft)
	amount, onward := b.search.Amount(w.Total()), len(b.next(w)) > 0
	switch {
	case missed:
		return changeSomething
	case len(w.Path) == 0:
		return "Pick a letter to start at."
	case len(draft) == 0:
		return "Take your first step."
	case onward:
		return "So far: " + amount + "." + b.stock(w)
	case !w.MayEnd():
		return "No step is left, so undo."
	case !b.search.Rule.To.Has(b.search.Grid, w.Path[len(w.Path)-1]):
		return "A dead end, with " + amount + "." + b.stock(w)
	}
	return "At the end, with " + amount + "."
}

// stock says what a path has in hand.
func (b pathBoard) stock(w *engine.Walk) (text string) {
	for _, guide := range rule.All[rule.Guide](b.search.Rule) {
		text = strings.TrimRight(text+" "+guide.Stock(b.search.Rule, b.search.Grid, w.Path), " ")
	}
	return text
}

func (b pathBoard) drawn(path []grid.Cell) figure.Figure {
	f := b.search.Figure(path)
	look := b.look
	look.About = figure.BoardOf(&f).About
	*figure.BoardOf(&f) = look
	return f
}

func (b pathBoard) figure(draft []int, misses [][]int) figure.Figure {
	w := b.walk(draft)
	f := b.drawn(w.Path)
	figure.BoardOf(&f).Letters = map[grid.Cell]rune{}
	for n, c := range b.lettered(w) {
		if b.search.Grid.Has(c) && !b.look.Columns {
			figure.BoardOf(&f).Letters[c] = rune('A' + n)
		}
	}
	if len(w.Path) > 0 {
		for _, c := range b.next(w) {
			f.Marks[c] = figure.Option
		}
	}
	b.markMisses(&f, misses)
	return f
}

// markMisses marks the cells that misses have shown to be on the best path or
// off it.
func (b pathBoard) markMisses(f *figure.Figure, misses [][]int) {
	if len(misses) == 0 || !b.marksRows() {
		return
	}
	for _, index := range slices.Concat(misses...) {
		switch c := b.cells[index]; {
		case !slices.Contains(b.best.Path, c):
			f.Marks[c] = figure.Misstep
		case !slices.Contains(f.Path, c):
			f.Marks[c] = figure.Chosen
		}
	}
}

func (b pathBoard) hint(draft []int, misses [][]int, n int) figure.Page {
	w, best, f := b.walk(draft), b.best.Path, b.figure(draft, misses)
	point := func(c grid.Cell, mark figure.Mark, text string) figure.Page {
		f.Marks = map[grid.Cell]figure.Mark{c: mark}
		return figure.Page{Text: text, Figures: []figure.Figure{f}}
	}
	switch right := grid.Shared(w.Path, best); {
	case w.MayEnd() && w.Total() == b.best.Total:
		return figure.Page{Text: "No path does better. Submit it!", Figures: []figure.Figure{f}}
	case right < len(w.Path):
		return point(w.Path[right], figure.Misstep,
			"You left my best path at the marked square. Undo "+words.Count(len(draft)-b.picksIn(w.Path[:right]),
				"step")+".")
	case n == 0 && !b.search.Rule.To.IsOneCell() && b.search.Rule.To.Kind != rule.Holding:
		return point(best[len(best)-1], figure.Chosen,
			"My best path ends on the marked square, with "+b.search.Amount(b.best.Total)+
				". Work back from there, or ask again for the next step.")
	default:
		return point(best[right], figure.Chosen, "The marked square comes next.")
	}
}

func (b pathBoard) reveal(misses [][]int) figure.Page {
	f := b.drawn(b.best.Path)
	b.markMisses(&f, misses)
	text := "The best path has " + b.search.Amount(b.best.Total)
	if b.search.Rule.Goal.IsSum() {
		counted := b.search.Engine.Counted(b.best.Path)
		text += ": " + words.Abridged(len(counted), func(i int) string {
			if f.Tile(counted[i]).Kind == figure.Wood {
				return "the plank"
			}
			return words.Term(int64(b.search.Engine.Number(b.search.Grid.At(counted[i]))), i == 0)
		}, " + ")
	}
	if b.search.Rule.OrStuck && b.search.Rule.To.Kind == rule.Bottom && len(b.best.Path) < b.search.Grid.Rows {
		text += ", and a dead end"
	}
	if b.look.Columns {
		text += ". Its columns are " + columnsOf(b.best.Path)
	}
	return figure.Page{Text: text + ".", Figures: []figure.Figure{f}}
}
