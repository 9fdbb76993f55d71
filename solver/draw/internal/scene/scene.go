// Package scene works out what each cell of a figure shows, so that a diagram
// and a picture say the same.
package scene

import (
	"fmt"
	"iter"
	"strings"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
)

// Window is the part of a figure that is drawn.
type Window struct{ Top, Left, Height, Breadth int }

// Whole is the window that leaves nothing out.
func Whole(f *figure.Figure) Window { return Window{Height: f.Rows, Breadth: f.Cols} }

// Has reports whether a cell is in view.
func (w Window) Has(c grid.Cell) bool {
	return c.Row >= w.Top && c.Row < w.Top+w.Height && c.Col >= w.Left && c.Col < w.Left+w.Breadth
}

// Walkers says whose paths visit a cell.
type Walkers uint8

// The walkers.
const (
	First Walkers = 1 << iota
	Second
	Both = First | Second
)

// Spot is all that one cell shows.
type Spot struct {
	Text    string
	Kind    figure.TileKind
	Mark    figure.Mark // never Start, which can go with any other
	Walkers Walkers
	Start   bool
	End     bool
	Letter  rune
}

// Failed reports whether a path comes to grief here.
func (s Spot) Failed() bool { return s.Mark == figure.Trap || s.Mark == figure.Misstep }

// Blocked reports whether the cell is a wall of any kind.
func (s Spot) Blocked() bool { return s.Kind == figure.Wood || s.Kind == figure.Wall }

// Broken reports whether a path breaks through a wall here.
func (s Spot) Broken() bool { return s.Blocked() && s.Walkers != 0 && !s.Failed() }

// Scene is a window on a figure.
type Scene struct {
	*figure.Figure
	*figure.Board
	Window
	Longest   int  // of the cells' texts
	HasArrows bool // which show a path's direction by themselves
	Sideways  bool // a step stays in its row
	Winds     bool // steps go both up and down
	// Order numbers the visits to each cell, as "3" or "3,7", or on a game's board the last.
	// It is there only if lines would leave that in doubt, since the path leaps about or comes back.
	Order map[grid.Cell]string

	spots   []Spot
	askedAs string // the meaning of figure.Asked
}

// New looks at each cell in a window once.
func New(f *figure.Figure, w Window) *Scene {
	s := &Scene{Figure: f, Board: figure.BoardOf(f), Window: w, Longest: 1, spots: make([]Spot, w.Height*w.Breadth)}
	for c, spot := range s.All() {
		tile := f.Tile(c)
		*spot = Spot{Text: shorten(tile.Text), Kind: tile.Kind, Mark: f.MarkAt(c), Letter: s.Letters[c]}
		if spot.Mark == figure.Start {
			spot.Mark, spot.Start = 0, true
		}
		if spot.Mark == 0 && figure.AskedAs(spot.Kind) != "" {
			spot.Mark, s.askedAs = figure.Asked, figure.AskedAs(spot.Kind)
		}
		s.Longest = max(s.Longest, len(spot.Text))
		s.HasArrows = s.HasArrows || spot.Kind == figure.Arrow
	}
	s.follow()
	s.markAbout()
	return s
}

// At is what a cell in the window shows.
func (s *Scene) At(c grid.Cell) *Spot { return &s.spots[(c.Row-s.Top)*s.Breadth+c.Col-s.Left] }

// All yields the cells in the window, in reading order.
func (s *Scene) All() iter.Seq2[grid.Cell, *Spot] {
	return func(yield func(grid.Cell, *Spot) bool) {
		for row := s.Top; row < s.Top+s.Height; row++ {
			for col := s.Left; col < min(s.Left+s.Breadth, s.Width(row)); col++ {
				if c := (grid.Cell{Row: row, Col: col}); !yield(c, s.At(c)) {
					return
				}
			}
		}
	}
}

// shorten writes a number longer than any cell of an input as 1.23e45. It cuts
// off digits and does not round, so those that it shows are the number's own.
func shorten(text string) string {
	const longest = len("-2147483648")
	if len(text) <= longest {
		return text
	}
	digits := strings.TrimPrefix(text, "-")
	if strings.Trim(digits, "0123456789") != "" {
		return text[:longest-2] + ".."
	}
	return fmt.Sprintf("%s%s.%se%d", text[:len(text)-len(digits)], digits[:1], digits[1:3], len(digits)-1)
}
