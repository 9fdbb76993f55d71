package explain

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"sync"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/words"
)

func (t teacher) pairLayerNoun() string { return either(t.plan.ByDiagonals(), "diagonal", "row") }

// pairRecurrence is the parts of the recurrence page for two walkers.
func (t teacher) pairRecurrence() (state, step, base, answer string) {
	noun, known := t.pairLayerNoun(), either(t.plan.Backward, "i+1", "i-1")
	starts := "one " + where(t.rule.From[0]) + " and one " + where(t.rule.From[1])
	if t.rule.From[0] == t.rule.From[1] {
		starts = "both " + where(t.rule.From[0])
	}
	state = sentences(fmt.Sprintf("`best[i][a][b]` is the %s %s, with the walkers on %s i, in columns a and b.",
		t.search.Best(), either(t.plan.Backward, "from there on", "so far"), noun),
		when(t.plan.ByDiagonals(), "Diagonal i is the cells whose row and column add up to i."),
		when(!t.plan.IsPlain(), "For each walker it also has "+words.List(t.kept(), "and")+"."),
		when(!t.plan.InStep(), "A walker may also be yet to start, or done."))
	step = fmt.Sprintf("`best[i][a][b] = %s(best[%s][x][y]) + gain`, over every pair x, y that "+
		"is one legal move %s for each. `gain` is the values of their two cells, or of the one if they share it.%s",
		t.plan.Pick(), known, either(t.plan.Backward, "on", "back"),
		when(t.hasTolls(), " Add the cost of their "+t.rule.TollNoun()+"s.")+when(t.rule.SkipFirst,
			" A walker's first cell is left out."))
	from, to := "the walkers start, "+starts, "both have ended "+t.whereItEnds()
	if t.plan.Backward {
		from, to = to, from
	}
	if !t.plan.InStep() {
		return state, step, "0, " + either(t.plan.Backward, "once both are done.", "while both are yet to start."),
			"the entry " + either(t.plan.Backward, "before either starts.", "once both are done.")
	}
	return state, step, "just `gain`, where " + from + ".", "the " + t.extreme() + " entry where " + to + "."
}

// pairPages fills the table of two walkers, a layer on each page.
func (t teacher) pairPages() (pages []page) {
	if !t.plan.InStep() {
		return []page{t.answerPage("I draw the table of two walkers only where they cross a " +
			"whole rectangle side by side, with only walls in their way.")}
	}
	table := sync.OnceValue(t.fillPairs)
	for _, n := range evenly(t.pairLayers(), mostFillPages) {
		if t.plan.Backward {
			n = t.pairLayers() - 1 - n
		}
		pages = append(pages, func() figure.Page { return t.pairPage(table(), n) })
	}
	_, _, _, answer := t.pairRecurrence()
	pages = append(pages, t.answerPage(when(t.hasPath(),
		"The answer is "+answer+" For the paths, begin there and keep following a winning pair.")))
	if t.hasPath() && !t.grid.Symbols && !t.rule.IsWall(0) {
		pages = append(pages, t.inTurnPage)
	}
	return pages
}

func (t teacher) pairPage(table pairTable, layer int) figure.Page {
	plain := t.bareGrid()
	entries := figure.Figure{Rows: t.grid.Cols, Cols: t.grid.Cols, Marks: map[grid.Cell]figure.Mark{},
		Tile: func(c grid.Cell) figure.Tile {
			if total, ok := table[layer][pair{c.Row, c.Col}]; ok {
				return figure.Tile{Kind: figure.Stone, Text: strconv.FormatInt(total, 10)}
			}
			return figure.Tile{Kind: figure.Pending, Text: never}
		}}
	plain.Caption, entries.Caption = "grid", fmt.Sprintf("best[%d]", layer)
	text := "No pair of legal paths has the walkers here, so there are no entries."
	if p, ok := t.examplePair(table, layer); ok {
		text = paragraphs(t.workOutPair(table, layer, p, plain.Marks),
			"The table has a row for each column a, and a column for each b.")
		plain.Focus, entries.Focus = t.pairCell(layer, p[0]), grid.Cell{Row: p[0], Col: p[1]}
		entries.Marks[entries.Focus] = figure.Current
	}
	return figure.Page{Title: fmt.Sprint("Fill ", t.pairLayerNoun(), " ", layer), Text: text,
		Figures: []figure.Figure{plain, entries}}
}

// examplePair is where the best paths are, unless only another pair has a choice.
func (t teacher) examplePair(table pairTable, layer int) (pair, bool) {
	pairs := slices.SortedFunc(maps.Keys(table[layer]), func(a, b pair) int { return slices.Compare(a[:], b[:]) })
	if t.hasPath() {
		pairs = slices.Insert(pairs, 0, pair{t.solution.Path[layer].Col, t.solution.Second[layer].Col})
	}
	if len(pairs) == 0 {
		return pair{}, false
	}
	return pairs[max(0, slices.IndexFunc(pairs, func(p pair) bool {
		return len(t.knownPairs(table, layer, p)) > 1
	}))], true
}

func (t teacher) workOutPair(table pairTable, layer int, p pair, marks map[grid.Cell]figure.Mark) string {
	a, b, entry := t.pairCell(layer, p[0]), t.pairCell(layer, p[1]), table[layer][p]
	marks[a], marks[b] = figure.Current, figure.Current
	gain, _ := t.gain(layer, p)
	opening := fmt.Sprintf("Take the walkers at %s and %s. They gain %d + %s = %d.", a, b,
		t.number(a), words.Term(t.number(b), false), gain)
	if a == b {
		opening = fmt.Sprintf("Take both walkers at %s. It counts once, so they gain %d.", a, gain)
	}
	known, other := t.knownPairs(table, layer, p), t.knownLayer(layer)
	if len(known) == 0 {
		return fmt.Sprintf("%s That is the base case, so the entry is %d.", opening, entry)
	}
	items := make([]string, len(known))
	for i, k := range known {
		items[i] = fmt.Sprintf("%s %s and %s: %d + %s = %d", either(t.plan.Backward, "on to", "from"),
			t.pairCell(other, k[0]), t.pairCell(other, k[1]), table[other][k], words.Term(gain, false),
			table[other][k]+gain)
	}
	winner := slices.IndexFunc(known, func(k pair) bool { return table[other][k]+gain == entry })
	items[winner] += when(len(items) > 1, " ✓")
	marks[t.pairCell(other, known[winner][0])], marks[t.pairCell(other, known[winner][1])] = figure.Chosen,
		figure.Chosen
	return lines(opening+either(len(items) > 1, " The "+t.extreme()+" of their candidates wins:",
		" They have one candidate:"), bullets(items, winner), fmt.Sprintf("So the entry is %d.", entry))
}
