package solver

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
)

// Page is one step of a walk-through.
type Page struct {
	Title   string
	Text    string
	Figures []Figure
}

// Explain shows how the answer is found.
func (s *Solution) Explain() []Page { return s.Case.Puzzle.game.explain(s) }

// lesson is what the pages about one search share.
type lesson struct {
	*search
	solution *Solution
	g        *grid.Grid
	totals   func(Cell) (int64, bool)
}

func newLesson(s *search, solution *Solution) lesson {
	g := solution.Case.grid()
	return lesson{s, solution, g, s.method.run(&s.rule, g, true).Totals}
}

// table shows the engine's totals in the cells that are known by now.
func (l lesson) table(known func(Cell) bool) Figure {
	f := l.look.figure(l.g, nil)
	f.Tile = func(c Cell) Tile {
		if !l.rule.Open(l.g, c) {
			return l.look.tile(l.g.At(c))
		}
		if total, ok := l.totals(c); ok && known(c) {
			return Tile{Stone, strconv.FormatInt(total, 10)}
		}
		return Tile{Pending, "?"}
	}
	return f
}

func (l lesson) tracePage(text string) Page {
	figure := l.table(func(Cell) bool { return true })
	if figure.Path = l.solution.Path; len(figure.Path) == 0 {
		return Page{Title: "No path", Text: strings.Join(l.solution.Notes(), " "), Figures: []Figure{figure}}
	}
	figure.Focus = figure.Path[0]
	text += fmt.Sprintf(" That gives %s.\n%s", listCells(figure.Path), strings.Join(l.solution.Notes(), "\n"))
	return Page{Title: "Trace the path", Text: text, Figures: []Figure{figure}}
}

func (l lesson) best() string {
	if l.rule.Largest {
		return "largest"
	}
	return "smallest"
}
