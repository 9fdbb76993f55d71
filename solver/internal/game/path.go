package game

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/rule"
)

// Wording is how a game of laying a path states its rule.
type Wording struct {
	Briefing, Reminder string
	// Objection follows the name of a typed step that a clause forbids.
	Objection string
}

// Path is the game of laying the best path under a rule, in three tries. A pick
// is the index of a move's first cell. Where the rule has one start, that is not picked.
func Path(best *present.Solution, wording Wording) Game { return newPathBoard(best, wording).game() }

func newPathBoard(best *present.Solution, wording Wording) pathBoard {
	b := pathBoard{search: best.Search, best: best, wording: wording, mayTie: func() bool { return false }}
	b.starts = slices.Collect(b.search.Rule.From[0].Cells(b.search.Grid))
	b.look = figure.Board{Game: true, Coins: b.search.Rule.Goal == rule.MaxSum,
		Columns: b.byRows() && len(b.starts) > 1}
	b.cells = slices.Collect(rule.Place{Kind: rule.Any}.Cells(b.search.Grid))
	return b
}

func (b pathBoard) game() Game {
	if b.look.Columns {
		return threeTries{columnBoard{b}}
	}
	return threeTries{b}
}

// CanWalk reports whether buttons can lay a rule's best path.
func CanWalk(r *rule.Rule) bool {
	return len(r.From) == 1 && r.Goal.HasBest() && !rule.Has[rule.Question](r) && !r.Spreads() &&
		(r.Moves.Within(rule.Eight) || r.Moves == rule.NextRow)
}

type pathBoard struct {
	search  *present.Search
	best    *present.Solution
	wording Wording
	look    figure.Board
	starts  []grid.Cell
	cells   []grid.Cell // by index
	// mayTie reports whether a path by rows may have an equal. No generated one has.
	mayTie func() bool
}

// byRows reports whether a path has one cell in each row, from the top.
func (b pathBoard) byRows() bool {
	forward, _ := b.search.Rule.Moves.Forward()
	return forward == grid.Down
}

// marksRows reports whether a miss can be told which of its rows were right.
func (b pathBoard) marksRows() bool { return b.byRows() && !b.mayTie() }

func (b pathBoard) given() []grid.Cell {
	if len(b.starts) == 1 {
		return b.starts
	}
	return nil
}

func (b pathBoard) walk(draft []int) *engine.Walk {
	w := b.search.Engine.Walk(0, b.given()...)
	for _, index := range draft {
		w.Move(b.cells[index])
	}
	return w
}

// next leaves out cells on the path, and goes no further than a fixed end. No
// generated puzzle is won that way. Under a rule that is about coming back, it
// leaves out just the moves that bring nothing new.
func (b pathBoard) next(w *engine.Walk) []grid.Cell {
	r := b.search.Rule
	if w.MayEnd() && (r.To.Kind != rule.Any || r.Doubles()) {
		return nil
	}
	return slices.DeleteFunc(w.Next(), func(c grid.Cell) bool {
		if !r.Doubles() {
			return slices.Contains(w.Path, c)
		}
		after := b.search.Engine.Walk(0, w.Path...)
		after.Move(c)
		_, isCutShort := after.Onward()
		return isCutShort || after.Repeats()
	})
}

// arrows is in the order of the buttons.
var arrows = []struct {
	move  grid.Move
	label string
}{
	{grid.Left, "←"}, {grid.UpLeft, "↖"}, {grid.Up, "↑"}, {grid.UpRight, "↗"},
	{grid.DownLeft, "↙"}, {grid.Down, "↓"}, {grid.Right, "→"}, {grid.DownRight, "↘"},
}

func (b pathBoard) choices(draft []int) (choices []Choice) {
	w := b.walk(draft)
	next := b.next(w)
	offer := func(label string, c grid.Cell) {
		// One that is closed still needs a pick of its own, and may be off the grid.
		choice := Choice{Label: label, Pick: len(b.cells) + len(choices), Closed: true}
		if slices.Contains(next, c) {
			choice.Pick, choice.Closed = b.search.Grid.Index(c), false
		}
		choices = append(choices, choice)
	}
	for n, c := range b.lettered(w) {
		if b.look.Columns {
			n = c.Col
		}
		offer(letter(n), c)
	}
	if len(choices) > 0 {
		return choices
	}
	moves := b.search.Rule.Moves.List(b.search.Grid.Cols)
	for _, arrow := range arrows {
		if b.search.Grid.Triangle && arrow.move == grid.Down { // its rows are drawn centred
			arrow.label = "↙"
		}
		if c := w.Path[len(w.Path)-1].Step(arrow.move); slices.Contains(moves, arrow.move) {
			offer(arrow.label+b.gain(c, next), c)
		}
	}
	return choices
}

// lettered lists the cells to choose from by letter, where arrows would not do.
func (b pathBoard) lettered(w *engine.Walk) (cells []grid.Cell) {
	if len(w.Path) == 0 {
		return b.starts
	}
	for col := 0; b.search.Rule.Moves == rule.NextRow && col < b.search.Grid.Cols; col++ {
		cells = append(cells, grid.Cell{Row: len(w.Path), Col: col})
	}
	return cells
}

// gain is what a button says of the cell that it leads to.
func (b pathBoard) gain(c grid.Cell, next []grid.Cell) string {
	if !slices.Contains(next, c) {
		return ""
	}
	r, value := b.search.Rule, b.search.Grid.At(c)
	for _, guide := range rule.All[rule.Guide](r) {
		if label := guide.Label(r, value); label != "" {
			return " " + label
		}
	}
	if r.Goal.IsSum() {
		return fmt.Sprintf(" %+d", value)
	}
	return ""
}

func (pathBoard) pick(draft []int, pick int) []int { return with(draft, pick) }

func (b pathBoard) complete(draft []int) bool { return b.walk(draft).MayEnd() }

func (pathBoard) same(a, b []int) bool { return slices.Equal(a, b) }

// judge lets any path with the best total win, as some rules cannot avoid ties.
func (b pathBoard) judge(try []int) verdict {
	w := b.walk(try)
	total, best := w.Total(), b.best.Total
	v := verdict{won: total == best, summary: b.search.Amount(total),
		restart: try[:b.picksIn(w.Path[:grid.Shared(w.Path, b.best.Path)])]}
	if larger := max(total, best); larger > 0 {
		v.nearness = float64(max(min(total, best), 0)) / float64(larger)
	}
	v.right = []bool{v.won}
	if b.marksRows() {
		// Every row has a mark, so that a card does not tell of a dead end.
		v.right = make([]bool, b.search.Grid.Rows)
		for row := range v.right {
			v.right[row] = v.won || row < len(w.Path) && slices.Contains(b.best.Path, w.Path[row])
		}
	}
	return v
}

// picksIn counts the picks that lay a path.
func (b pathBoard) picksIn(path []grid.Cell) int {
	return len(b.search.Engine.Stops(path)) - len(b.given())
}
