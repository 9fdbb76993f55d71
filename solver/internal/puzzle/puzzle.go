// Package puzzle holds the plain data that every feature shares: an input, its
// result, and a fault that is the user's to fix.
package puzzle

import (
	"slices"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
)

// Input is one puzzle to solve: a grid, or several and the start that they share.
type Input struct {
	Grids []grid.Grid
	Start grid.Cell
	// K is the number that came with the grid as "k = 1", if any did.
	K *int
}

// InputOf makes an input of grids, which start at the top left if anywhere.
func InputOf(grids ...grid.Grid) Input { return Input{Grids: grids} }

// Grid is the first grid. Any others have its size.
func (in Input) Grid() *grid.Grid { return &in.Grids[0] }

// Cells counts the cells of all the grids.
func (in Input) Cells() int { return len(in.Grids) * in.Grid().Count() }

// Clone is a copy that shares no cells.
func (in Input) Clone() Input {
	in.Grids = slices.Clone(in.Grids)
	for n := range in.Grids {
		in.Grids[n].Cells = slices.Clone(in.Grids[n].Cells)
	}
	return in
}

// Ending is why a path stops where it does.
type Ending string

// The endings of a solution.
const (
	Arrived Ending = "arrived"  // at the goal
	DeadEnd Ending = "dead-end" // stuck short of the last row, with the total so far
	NoPath  Ending = "no-path"  // there is no legal path at all
)

// Result is an input with its answer.
type Result struct {
	Input
	Answer string
	Path   []grid.Cell
	Second []grid.Cell // the second walker's path, if there is one
	Ending Ending
	// Total is the answer as a number, unless there is no path.
	Total int64
}

// View puts a result into words and figures.
type View interface {
	// Headline is the answer in a few words.
	Headline() string
	// Notes says how the answer comes about, a line at a time.
	Notes() []string
	Figures() []figure.Figure
}

// Part is a piece of a result that can be looked at by itself.
type Part interface {
	// Outcome says in a few words how the part fares.
	Outcome() string
	Figure() figure.Figure
	// IsTrap reports whether it fails to reach its goal.
	IsTrap() bool
	// Repair shows the least change that makes it reach its goal.
	Repair() figure.Page
}

// Fault is something that the user can put right. Both strings are sentences.
type Fault struct{ Problem, Fix string }
