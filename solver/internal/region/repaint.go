package region

import (
	"fmt"
	"math"
	"slices"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// Capture asks for the grid with every region turned into wall.
var Capture = &Question{
	Method: "Answer: every O that no fill from the edge has reached is surrounded, and becomes X.",
	Python: "for region in regions:\n    for r, c in region:\n        grid[r][c] = \"X\"\nreturn grid",
	answer: capture,
}

func capture(s *Solution) *puzzle.Fault {
	everyRegion := func(Label) bool { return true }
	after := s.repaint(int32(s.Map.Rule.Walls[0]), everyRegion)
	s.Answer, s.notes = answer.Letters(&after), s.sizeNotes
	s.headline = words.Count(s.Total, "cell") + " captured, in " + words.Count(s.Map.Count, s.Puzzle.Noun)
	s.figures = func() []figure.Figure {
		return []figure.Figure{s.marking(figure.Captured, everyRegion)}
	}
	return nil
}

// Paint asks for the grid with the region of one cell in a new colour.
var Paint = &Question{
	Parameters: []puzzle.Parameter{
		{Name: "sr", Example: puzzle.Number(0)}, {Name: "sc", Example: puzzle.Number(1)},
		{Name: "color", Example: puzzle.Number(2)},
	},
	Method: "Answer: the grid, with the new colour in each cell of the fill. The new colour can serve as the mark, " +
		"but then stop at once if it is the old one, or no cell will ever look marked.",
	Python: "for r, c in fill(sr, sc):\n    grid[r][c] = color\nreturn grid",
	Start: func(in puzzle.Input) grid.Cell {
		start, _ := PaintArguments(in)
		return start
	},
	answer: paint,
}

// PaintArguments gives the cell and the colour that come with an input of Paint.
func PaintArguments(in puzzle.Input) (start grid.Cell, colour int64) {
	number := func(name string) int64 {
		n, _ := in.Arguments[name].(puzzle.Number)
		return int64(n)
	}
	return grid.Cell{Row: int(number("sr")), Col: int(number("sc"))}, number("color")
}

func paint(s *Solution) *puzzle.Fault {
	g := s.Grid()
	start, colour := PaintArguments(s.Input)
	if !g.Has(start) {
		return &puzzle.Fault{
			Problem: fmt.Sprintf("The grid has no cell %s, which sr and sc name.", start),
			Fix:     fmt.Sprintf("Rows and columns count from 0, so the last cell is (%d,%d).", g.Rows-1, g.Cols-1),
		}
	}
	if colour < 0 || colour > math.MaxInt32 {
		return &puzzle.Fault{
			Problem: fmt.Sprintf("color = %d is out of range.", colour),
			Fix:     fmt.Sprintf("Give a number from 0 to %d.", math.MaxInt32),
		}
	}
	painted := s.Map.At(start)
	isPainted := func(region Label) bool { return region == painted }
	after := s.repaint(int32(colour), isPainted)
	s.Answer = answer.Numbers(&after)
	s.headline = fmt.Sprint(words.Count(s.Total, "cell"), " painted ", colour)
	s.notes = says(fmt.Sprintf("That is %s: every %d that is joined to %s.", s.Name(painted), g.At(start), start))
	if int64(g.At(start)) == colour {
		s.headline = fmt.Sprintf("Nothing changes: %s is %d already", start, colour)
		s.notes = says(fmt.Sprintf("So is the rest of %s.", s.Name(painted)))
	}
	s.figures = func() []figure.Figure {
		f := s.marking(figure.Painted, isPainted)
		f.Marks[start], f.Focus = figure.Start, start
		return s.beside(f, "After", func(c grid.Cell) string { return after.Text(after.At(c)) })
	}
	return nil
}

// repaint copies the grid with a value in some regions. The total counts their cells.
func (s *Solution) repaint(value int32, chosen func(Label) bool) grid.Grid {
	after := *s.Grid()
	after.Cells, s.Kind = slices.Clone(after.Cells), puzzle.Table
	for c, region := range s.Map.All() {
		if chosen(region) {
			after.Set(c, value)
			s.Total++
		}
	}
	return after
}
