// Package judge describes online judges: their limits, the layout of their input
// and output, and cases such as they might send.
package judge

import (
	"cmp"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Judge is an online judge that gives a puzzle to a program.
type Judge struct {
	Limits
	Cases Cases
	// Layout is how a whole program reads its input, and Calls how a function gets it.
	Layout, Calls Layout
	// Method is what LeetCode calls the function, if LeetCode is the judge.
	Method     string
	Parameters []string
	// InPlace is set where the function returns nothing, and leaves its answer in the grid.
	InPlace bool
	// Leniency says what it takes besides the layout's Output, if anything.
	Leniency string

	text *Text // that Layout is made of, unless it is the judge's very own
}

// Limits is what a judge's statement says of its inputs.
type Limits struct {
	SmallestSide, LargestSide int
	FewestCells, MostCells    int   // 0 leaves it to the sides
	MostOpen                  int   // of the cells that are no wall
	MostAnswer                int64 // 0 is no bound
	MostSteps                 int   // of the engine's budget, where no statement has been checked against that
	// Least and Most span the numbers or symbols of a grid. Walls are extra, and
	// so is a start or an end outside the span, which a grid then holds just once.
	Least, Most int32
	// Extreme is the largest number tried, where the judge states no bound.
	Extreme  int32
	Promises Promise
}

// Floor is the open cell of a map.
var Floor = grid.Symbol(grid.Floor)

// Promise is a set of things that a right program may count on.
type Promise uint8

// The promises.
const (
	Square      Promise = 1 << iota // so one side may be taken for the other
	OpenEnds                        // the two corners are no walls, or else hold Least
	HasPath                         // there is a legal path
	HasStart                        // of a spread
	WalledIn                        // the outermost cells are walls
	Permutation                     // the cells hold 0, 1, 2 and so on, each once
	Untimed                         // a program may take as long as it likes
)

// Promised reports whether the judge makes a promise.
func (l Limits) Promised(p Promise) bool { return l.Promises&p != 0 }

// Cases makes and recognises the cases of one kind of puzzle.
type Cases interface {
	// Random draws a case that the judge will usually allow.
	Random(Sampler, Shape) puzzle.Input
	// Patterns are the kinds of large case that trouble a program, the plainest first.
	Patterns() []Pattern
	// Allows reports whether a case keeps the judge's promises, its size aside.
	Allows(puzzle.Input) bool
	// Mend restores the promises that cutting a case down is bound to break.
	Mend(*puzzle.Input)
	// Plainer lists what is easier to read than a cell's value, plainest first.
	Plainer(value int32) []int32
}

// Maker makes the judge of a puzzle that is a rule.
type Maker func(present.Puzzle) *Judge

// Sending is a judge that sends its cases to standard input.
func Sending(layout Text, limits Limits) Maker {
	return func(p present.Puzzle) *Judge { return newJudge(p, layout, limits) }
}

// LeetCode is a judge that calls a method, once for each case in one process. A
// whole program gets the layout instead.
func LeetCode(method string, layout Text, limits Limits) Maker {
	return func(p present.Puzzle) *Judge {
		j := newJudge(p, layout, limits)
		j.Method, j.Calls.Batched = method, true
		return j
	}
}

func newJudge(p present.Puzzle, layout Text, limits Limits) *Judge {
	limits.SmallestSide = cmp.Or(limits.SmallestSide, 1)
	if layout.triangle {
		limits.Promises |= Square
	}
	gs := newGrids(p, limits, layout.triangle)
	var cases Cases = gs
	if from := p.Rule.From[0]; p.Rule.Spreads() && from.Kind == rule.Holding {
		cases = spreads{gs, int32(from.Value)}
	}
	layout = layout.with(p.Parameters())
	return &Judge{
		Limits: limits, Cases: cases, Parameters: layout.parameters, InPlace: layout.inPlace,
		Layout: layout.layout(), Calls: calls(layout.layout(), layout.arguments), text: &layout,
	}
}

// OwnLayout is the form in which the judge takes an input that somebody types in.
func (j *Judge) OwnLayout() Layout {
	if j.Method != "" {
		return j.Calls
	}
	return j.Layout
}

// Allows reports whether the judge could send a case.
func (j *Judge) Allows(c puzzle.Input) bool {
	return len(c.Grids) > 0 && j.allowsShape(Shape{c.Grid().Rows, c.Grid().Cols}) && j.Cases.Allows(c)
}

func (l Limits) allowsShape(sh Shape) bool {
	cells := sh.Rows * sh.Cols
	return min(sh.Rows, sh.Cols) >= l.SmallestSide && max(sh.Rows, sh.Cols) <= l.LargestSide &&
		cells >= l.FewestCells && cells <= cmp.Or(l.MostCells, cells) && (!l.Promised(Square) || sh.Rows == sh.Cols)
}
