package solver

import (
	"fmt"
	"math"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/words"
)

// Solve solves a rectangle or a triangle of numbers, and leaves it as it is.
// A puzzle whose input is anything else needs [Read]. Any error is a *Refusal.
func (p *Puzzle) Solve(rows [][]int) (*Solution, error) {
	g, err := p.gridOf(rows)
	if err != nil {
		return nil, err
	}
	c := &Case{Puzzle: p, input: puzzle.InputOf(g)}
	suits := p.entry.Layout.Suits(c.input) || p.Name == catalog.StatedName
	if !suits || len(p.entry.Parameters) > 0 {
		return nil, &Refusal{
			Problem: "The input of " + p.Title + " is not just " + c.Size() + " of numbers.",
			Fix:     "Read a text such as " + p.Example + ", or state a rule.", NeedsRule: true,
		}
	}
	values := p.entry.Values
	if i := values.FirstOutside(&g); i >= 0 {
		return nil, &Refusal{Problem: fmt.Sprint(g.Cells[i], " ", values.Problem), Fix: values.Fix, NeedsRule: true}
	}
	in := Input{Cases: []*Case{c}}
	if refusal := in.prepare(&engine.Budget{}); refusal != nil {
		return nil, refusal
	}
	return c.Solve(), nil
}

func (p *Puzzle) gridOf(rows [][]int) (grid.Grid, error) {
	if len(rows) == 0 || len(rows[0]) == 0 {
		return grid.Grid{}, &Refusal{Problem: "The first row is missing or empty.", Fix: "Give it a cell."}
	}
	g := grid.Grid{Rows: len(rows), Cols: len(rows[0])}
	if g.Cols == 1 && (p.entry.Layout == puzzle.Triangle || g.Rows > 1 && len(rows[1]) == 2) {
		g.Triangle, g.Cols = true, g.Rows
	}
	if g.Count() > fault.MaxCells {
		return g, refuse(Text{}, Options{}, fault.TooManyCells(fault.Nowhere))
	}
	least := math.MinInt32
	if len(p.entry.Shown) > 0 { // the lowest values would pass for the rule's symbols
		least = int(grid.Symbol('~')) + 1
	}
	g.Cells = make([]int32, 0, g.Count())
	for r, row := range rows {
		if len(row) != g.Width(r) {
			problem := fmt.Sprintf("Row %d has %s, and should have %d.", r, words.Count(len(row), "cell"), g.Width(r))
			return g, &Refusal{Problem: problem, Fix: "Give a rectangle or a triangle."}
		}
		for col, value := range row {
			if value < least || value > math.MaxInt32 {
				return g, &Refusal{
					Problem: fmt.Sprintf("%v holds %d, which is past the limit.", Cell{Row: r, Col: col}, value),
					Fix:     fmt.Sprintf("Keep values between %d and %d.", least, math.MaxInt32),
				}
			}
			g.Cells = append(g.Cells, int32(value))
		}
	}
	return g, nil
}
