// Package explain turns a solution into a lesson: the algorithm, its recurrence,
// and the algorithm at work on the solver's own input.
package explain

import (
	"cmp"
	"iter"
	"strings"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
)

// Lesson is a walk-through. A page is made only when it is asked for.
type Lesson struct {
	pages      []page
	reversible bool
	onWood     bool // so that to break a wall is to lay the plank
	onBoard    bool
	// insight opens the first page, and cost, the time and memory, ends the costPage.
	insight, cost string
	costPage      int
}

type page = func() figure.Page

// Len counts the pages.
func (l Lesson) Len() int { return len(l.pages) }

// Page makes one page, counting from 0. It must exist.
func (l Lesson) Page(n int) figure.Page {
	page := l.pages[n]()
	if l.onBoard {
		page.Title, page.Text = l.inBoardsWords(page.Title), l.inBoardsWords(page.Text)
		for i := range page.Figures {
			figure.BoardOf(&page.Figures[i]).Columns = true
		}
	}
	page.Text = paragraphs(when(n == 0, l.insight), page.Text, when(n == l.costPage, l.cost))
	return page
}

// Introduced opens a lesson with a puzzle's insight, and gives it the cost of that
// puzzle's solutions in place of its own. Both are empty for a stated rule.
func Introduced(l Lesson, insight, cost string) Lesson {
	l.insight, l.cost = insight, cmp.Or(cost, l.cost)
	return l
}

// Reversible reports whether there is another lesson, for the other direction.
func (l Lesson) Reversible() bool { return l.reversible }

// Examples are small solved inputs of the same puzzle, the smallest first.
type Examples = iter.Seq2[recurrence.Recurrence, *present.Solution]

// Search teaches the way to solve a rule.
func Search(r recurrence.Recurrence, solution *present.Solution, examples Examples) Lesson {
	t := newTeacher(r, solution)
	t.examples = examples
	pages := []page{t.methodPage, t.recurrencePage}
	switch walkers := len(r.Rule.From); {
	case t.isTooLarge():
		pages = append(pages, t.answerPage("This grid is too large to follow an entry at a time. "+
			"Send a part of it to see that."))
	case r.Algorithm == engine.Backtracking:
		pages = append(pages, t.backtrackingPages()...)
	case r.Algorithm == engine.TableByStep:
		pages = append(pages, t.answerPage("Each cell has an entry for every step, "+
			"which is more than a picture can show."))
	case walkers > 1:
		pages = append(pages, t.pairPages()...)
	case r.Algorithm.IsTable():
		pages = append(pages, t.tablePages()...)
	default:
		pages = append(pages, t.frontierPages()...)
	}
	if t.temptsGreed() {
		pages = append(pages, t.greedyPage)
	}
	return Lesson{
		pages: pages, reversible: r.Reversible(), onWood: t.search.Look.Wall == "wood", cost: t.costText(), costPage: 1,
	}
}

// teacher makes the pages about one search.
type teacher struct {
	plan     recurrence.Recurrence
	solution *present.Solution
	// These are parts of the plan.
	search *present.Search
	engine *engine.Search
	rule   *rule.Rule
	grid   *grid.Grid

	examples Examples
}

func newTeacher(r recurrence.Recurrence, solution *present.Solution) teacher {
	return teacher{
		plan: r, solution: solution, search: r.Search, engine: r.Search.Engine, rule: r.Rule, grid: r.Search.Grid,
	}
}

// isTooLarge keeps a page cheap. Every judge's largest plain grid is within it.
func (t teacher) isTooLarge() bool {
	const mostStates, mostExactCounts, mostSteps = 1 << 20, 1 << 16, 1 << 24
	rows, cols := t.grid.Rows, t.grid.Cols
	states := rows * cols * t.engine.StatesPerCell()
	if t.plan.InStep() {
		states = t.pairLayers() * cols * cols
	}
	return states > mostStates || states*t.rule.Moves.Count(cols) > mostSteps ||
		t.rule.Goal == rule.Count && t.rule.Mod == 0 && states > mostExactCounts
}

func (t teacher) hasTolls() bool { return rule.Has[rule.Toll](t.rule) }

func (t teacher) hasPath() bool { return t.solution.Ending != puzzle.NoPath }

// outcome is the answer, and how it comes about.
func (t teacher) outcome() string {
	return t.solution.Headline() + ".\n" + abridgeNumbers(strings.Join(t.solution.Notes(), "\n"))
}

func (t teacher) answerPage(text string) page {
	return func() figure.Page {
		return figure.Page{Title: "The answer", Text: paragraphs(text, t.outcome()), Figures: t.solution.Figures()}
	}
}

// solved shows the grid with the answer's path.
func (t teacher) solved() figure.Figure {
	if t.rule.Goal == rule.Count { // whose own figure may be a table
		return t.search.Figure(t.solution.Path)
	}
	return t.solution.Figures()[0]
}

// bareGrid shows the grid with no path.
func (t teacher) bareGrid() figure.Figure { return t.search.Look.Figure(t.grid, nil) }

// beside sets the grid next to its table. A cell with no entry shows notYet or never,
// unless it is a wall.
func (t teacher) beside(entry func(grid.Cell) string) (plain, table figure.Figure) {
	plain, table = t.bareGrid(), t.bareGrid()
	plain.Caption, table.Caption = "grid", t.plan.Table()
	table.Tile = func(c grid.Cell) figure.Tile {
		switch text := entry(c); {
		case text != notYet && text != never:
			return figure.Tile{Kind: figure.Stone, Text: text}
		case t.rule.IsWall(t.grid.At(c)):
			return t.search.Look.Tile(t.grid.At(c))
		default:
			return figure.Tile{Kind: figure.Pending, Text: text}
		}
	}
	return plain, table
}

// The texts of a cell that has no entry.
const (
	notYet = "?"
	never  = "-"
)

// tracePage shows the finished table, and the path through it.
func (t teacher) tracePage(text string, entry func(grid.Cell) string) figure.Page {
	_, table := t.beside(entry)
	solved := t.solved()
	solved.Caption, table.Focus = "grid", solved.Focus
	title := "No path"
	if t.hasPath() {
		title, table.Path = "Read the answer", t.solution.Path
	}
	return figure.Page{Title: title, Text: paragraphs(text, t.outcome()), Figures: []figure.Figure{solved, table}}
}

// evenly picks at most some of n things, with the first and the last.
func evenly(n, most int) []int {
	picks := make([]int, min(n, most))
	for i := range picks {
		picks[i] = (n - 1) * i / max(1, len(picks)-1)
	}
	return picks
}
