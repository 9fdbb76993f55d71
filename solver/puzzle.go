// Package solver reads, solves, explains and generates grid-path puzzles. It is
// pure: the same input, and the same source of randomness, give the same result.
//
//	text, err := solver.Load("grid.txt", file, size)
//	input, err := solver.Read(solver.Options{}, text)
//	solution := input.Cases[0].Solve()
package solver

import (
	"fmt"
	"math"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan"
)

// Cell is a position. Rows and columns count from 0 at the top left.
type Cell = grid.Cell

// Puzzle is one entry in the catalog.
type Puzzle struct {
	Name    string // as typed in the puzzle option
	Title   string
	KnownAs []string
	Rules   string
	Example string // an input on one line

	layout   scan.Layout
	values   *valueRange // nil allows any
	game     game
	mistakes []mistake
	judge    *judge  // nil if no judge reads this puzzle from standard input
	contest  contest // nil if it is not generated and played
}

// game is the part of a puzzle that differs between a search for a path and a
// walk along arrows.
type game interface {
	solve(*Case) *Solution
	headline(*Solution) string
	notes(*Solution) []string
	figures(*Solution) []Figure
	explain(*Solution) []Page
	notation(*Case) notation
	// checkPath judges one reading of a path that somebody typed.
	checkPath(*Solution, []Cell) Verdict
	checkAnswer(s *Solution, answer string) Verdict
}

// valueRange is the numbers that a puzzle can be played on.
type valueRange struct {
	least, most int32
	problem     string // follows the offending value
	fix         string
}

var noNegatives = &valueRange{0, math.MaxInt32, "is negative, and a path that can turn back has no smallest sum over negatives.", "Use 0 or more, or a rule that never turns back, such as two-ways."}

// firstOutside is the index of the first cell out of range, or -1.
func (v *valueRange) firstOutside(g *grid.Grid) int {
	if v == nil {
		return -1
	}
	least, spread := v.least, uint32(v.most-v.least)
	for i, value := range g.Cells {
		if uint32(value-least) > spread {
			return i
		}
	}
	return -1
}

// Case is one puzzle to solve: a grid, or the maps of a dungeon and their start.
type Case struct {
	Puzzle *Puzzle
	// Source names the file that it came from, if any.
	Source string

	grids []grid.Grid
	start Cell
}

func (c *Case) grid() *grid.Grid { return &c.grids[0] }

// Maps is the number of maps in a dungeon, and 0 for any other puzzle.
func (c *Case) Maps() int {
	if c.Puzzle.layout != scan.Dungeon {
		return 0
	}
	return len(c.grids)
}

// Size says what was read, such as "3 rows x 4 columns".
func (c *Case) Size() string {
	g := c.grid()
	size := scan.Count(g.Rows, "row") + " x " + scan.Count(g.Cols, "column")
	switch {
	case g.Triangle:
		return "a triangle of " + scan.Count(g.Rows, "row")
	case c.Maps() > 0:
		return fmt.Sprintf("%s of %s, start %s", scan.Count(c.Maps(), "map"), size, c.start)
	}
	return size
}

// Solve finds the answer and its path.
func (c *Case) Solve() *Solution { return c.Puzzle.game.solve(c) }

// Alternatives lists the other puzzles that can be played on the same grid.
func (c *Case) Alternatives() []*Puzzle {
	var others []*Puzzle
	for _, p := range catalog {
		if p != c.Puzzle && p.layout == c.Puzzle.layout && p.values.firstOutside(c.grid()) < 0 {
			others = append(others, p)
		}
	}
	return others
}
