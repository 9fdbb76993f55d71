package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
	"example.com/goldpath/solver/internal/worksheet"
)

const mostFillPages = 5

// tablePages fills the table in a few stages, and reads the answer from it.
func (t teacher) tablePages() (pages []page) {
	sheet := sync.OnceValue(func() *worksheet.Table { return worksheet.Fill(t.engine, t.plan.Backward) })
	order := t.fillOrder()
	first := 0
	for _, last := range evenly(len(order.layers), mostFillPages) {
		stage := order.layers[first : last+1]
		pages, first = append(pages, func() figure.Page {
			return t.fillPage(sheet(), order, stage[0], stage[len(stage)-1])
		}), last+1
	}
	return append(pages, func() figure.Page {
		return t.tracePage(t.readingText(), func(c grid.Cell) string { return cmp.Or(sheet().Entry(c), never) })
	})
}

// fillOrder is a table's rows, columns or values, in the order that they are filled.
type fillOrder struct {
	noun    string
	layers  []int64
	layerOf func(grid.Cell) int64
	sign    int64 // 1 if they count up
}

func (t teacher) fillOrder() fillOrder {
	way := t.plan.Sweep().Layers
	o := fillOrder{noun: layerNoun(t.plan.Sweep()), sign: int64(way.Rows + way.Cols)}
	o.layerOf = func(c grid.Cell) int64 { return o.sign * int64(grid.Dot(grid.Cell{}.To(c), way)) }
	if t.plan.Algorithm == engine.TableByValue {
		o = fillOrder{noun: "value", layerOf: t.number, sign: -1}
		if t.plan.Ascends() {
			o.sign = 1
		}
	}
	for c, value := range t.grid.All() {
		if layer := o.layerOf(c); t.plan.Algorithm != engine.TableByValue || t.rule.Traits().OpensWalls ||
			!t.rule.IsWall(value) {
			o.layers = append(o.layers, layer)
		}
	}
	slices.Sort(o.layers)
	o.layers = slices.Clone(slices.Compact(o.layers))
	if o.sign < 0 {
		slices.Reverse(o.layers)
	}
	return o
}

// fillPage fills some more layers, and works out one of their cells.
func (t teacher) fillPage(sheet *worksheet.Table, order fillOrder, first, last int64) figure.Page {
	isFilled := func(c grid.Cell) bool { return order.layerOf(c)*order.sign <= last*order.sign }
	isNew := func(c grid.Cell) bool { return isFilled(c) && order.layerOf(c)*order.sign >= first*order.sign }
	plain, table := t.beside(func(c grid.Cell) string {
		if !isFilled(c) {
			return notYet
		}
		return cmp.Or(sheet.Entry(c), never)
	})
	title := fmt.Sprintf("Fill %s %d", order.noun, first)
	if first != last {
		title = fmt.Sprintf("Fill %ss %d to %d", order.noun, first, last)
	}
	text := either(t.plan.Backward, "No legal path leads from these cells to an end",
		"No legal path reaches these cells") + ", so they get no entry."
	if w := t.example(sheet, isNew); w != nil {
		text = paragraphs(abridgeNumbers(t.workOut(w, table.Marks)), t.statesNote())
		plain.Marks[w.At.Cell], table.Marks[w.At.Cell] = figure.Current, figure.Current
		plain.Focus, table.Focus = w.At.Cell, w.At.Cell
	}
	return figure.Page{Title: title, Text: text, Figures: []figure.Figure{plain, table}}
}

// example picks a cell to work out: one with a real choice, on the best path if it can.
func (t teacher) example(sheet *worksheet.Table, isNew func(grid.Cell) bool) (best *worksheet.Working) {
	const enough = 256
	var cells []grid.Cell
	for _, c := range t.solution.Path {
		if isNew(c) && len(cells) < enough/2 {
			cells = append(cells, c)
		}
	}
	for c := range t.grid.All() {
		if isNew(c) && len(cells) < enough && sheet.Entry(c) != "" {
			cells = append(cells, c)
		}
	}
	interest := func(w *worksheet.Working) int {
		differs := func(c worksheet.Candidate) bool { return c.Gives != w.Candidates[0].Gives }
		if slices.ContainsFunc(w.Candidates, differs) {
			return 3
		}
		return min(len(w.Candidates), 2)
	}
	for _, w := range sheet.Work(cells) {
		if best == nil || interest(w) > interest(best) {
			best = w
		}
	}
	return best
}

// workOut explains one entry, and marks its candidates.
func (t teacher) workOut(w *worksheet.Working, marks map[grid.Cell]figure.Mark) string {
	c, counts := w.At.Cell, t.rule.Goal == rule.Count
	opening := "Take " + t.engine.Say(w.At) +
		when(t.rule.UsesValues() && !counts, fmt.Sprint(", whose value is ", t.number(c))) + "."
	base := t.plan.Base(words.Term(t.number(c), t.rule.Goal != rule.MinHealth))
	if len(w.Candidates) == 1 && w.Candidates[0].IsBase {
		return sentences(opening, either(t.plan.Backward, "A path may end here, and no step leads on to an entry.",
			"A path may start here, and none comes in from elsewhere."),
			"That is the base case, so its entry is "+when(base != w.Entry, base+" = ")+w.Entry+".")
	}

	winner := slices.IndexFunc(w.Candidates, func(c worksheet.Candidate) bool {
		return !counts && strconv.FormatInt(c.Gives, 10) == w.Entry
	})
	items := make([]string, len(w.Candidates))
	for i, candidate := range w.Candidates {
		other := candidate.Other.Cell
		switch gives := fmt.Sprint(candidate.Gives); {
		case candidate.IsBase:
			items[i] = either(t.plan.Backward, "ending here: ", "starting here: ") + base +
				when(!counts && base != gives, " = "+gives)
			continue
		case counts:
			items[i] = candidate.Entry
		default:
			items[i] = t.arithmetic(candidate.Entry, other, c, candidate.Link, candidate.Gives)
		}
		items[i] = either(t.plan.Backward, "on to ", "from ") + t.engine.Say(candidate.Other) + ": " + items[i]
		marks[other] = figure.Option
	}
	verdict := "So its entry is " + w.Entry + "."
	switch {
	case len(items) == 1:
		opening += " It has one candidate:"
	case counts:
		opening += " Add up its paths" + when(t.rule.Mod > 0, fmt.Sprint(", modulo ", t.rule.Mod)) + ":"
	default:
		opening += " The " + t.extreme() + " of its candidates wins:"
		items[winner] += " ✓"
		if !w.Candidates[winner].IsBase {
			marks[w.Candidates[winner].Other.Cell] = figure.Chosen
		}
	}
	return lines(opening, bullets(items, winner), verdict)
}

// readingText says how a finished table gives the answer and a path.
func (t teacher) readingText() string {
	if !t.hasPath() {
		return "No state where a path may " + either(t.plan.Backward, "start", "end") + " has an entry."
	}
	path := when(t.rule.Goal != rule.Count, "For the path, begin there and keep following a winning candidate.")
	if t.rule.Goal.IsBottleneck() {
		path = "Any legal path with no " + either(t.rule.Goal == rule.MinEffort, "step", "cell") +
			" worse than that is a best one."
	}
	return paragraphs(sentences(t.tableGives(), t.answerText(), path), t.statesNote())
}

// tableGives begins the sentence that reads a table, whose entry is not always what is asked.
func (t teacher) tableGives() string {
	switch asked := t.search.Rule; {
	case asked.Goal == rule.Exists:
		return "There is a path, and a shortest has as many moves as"
	case asked.Goal == rule.List:
		return "The number of paths is"
	case rule.Has[rule.Ties](asked):
		return "The best total is"
	}
	return "The answer is"
}
