package engine

import (
	"math"
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// never is the total of a cell from which no path ends well. Adding every cell
// of the largest grid to it leaves it below never/2, and so below any real total.
const never = math.MinInt64 / 2

// choice is what the best path does after a cell.
type choice uint8

const (
	goDownLeft choice = iota
	goDown
	goDownRight
	goRight
	stop
)

var choiceMoves = [...]grid.Move{grid.DownLeft, grid.Down, grid.DownRight, grid.Right}

// ByRows is the engine for sums over paths that never go back up: each move is
// down, diagonally down, or right. Its Totals are the best from a cell onward.
//
// Filling the table from the last row up lets the path be traced from the first
// row down, so that ties go to the smallest columns, compared from row 0 on.
func ByRows(rule *Rule, g *grid.Grid, explain bool) Route {
	t := newRowTable(rule, g)
	var totals []int64
	if explain {
		totals = make([]int64, len(g.Cells))
	}
	for row := g.Rows - 1; row >= 0; row-- {
		t.fill(row)
		if explain {
			copy(totals[g.Index(grid.Cell{Row: row}):], t.below[1:g.Width(row)+1])
		}
	}

	var route Route
	best, start := int64(never/2), grid.Cell{Row: -1}
	for c := range rule.From.Cells(g) {
		if total := t.below[c.Col+1]; total > best {
			best, start = total, c
		}
	}
	if g.Has(start) {
		route.Cells, route.Total = t.trace(start), best*t.sign
	}
	if explain {
		route.Totals = func(c grid.Cell) (int64, bool) {
			total := totals[g.Index(c)]
			return total * t.sign, total > never/2
		}
	}
	return route
}

// rowTable keeps two rows of totals and a byte for each cell. It always looks
// for the largest total: a rule that wants the smallest has its signs flipped.
type rowTable struct {
	g       *grid.Grid
	allowed [len(choiceMoves)]bool
	sign    int64
	wall    int64 // out of the range of cells if the rule has none
	stuck   int64 // what stopping short is worth

	// The rows have a spare entry at each end, so that no column is an edge.
	below, here, closed []int64
	choices             []choice
}

func newRowTable(rule *Rule, g *grid.Grid) *rowTable {
	t := &rowTable{g: g, sign: -1, wall: never, stuck: never, choices: make([]choice, len(g.Cells))}
	for c, move := range choiceMoves {
		t.allowed[c] = slices.Contains(rule.Moves, move)
	}
	if rule.Largest {
		t.sign = 1
	}
	if len(rule.Walls) > 0 {
		t.wall = int64(rule.Walls[0])
	}
	if rule.EndsWhenStuck {
		t.stuck = 0
	}
	t.below = slices.Repeat([]int64{never}, g.Cols+2)
	t.here = slices.Clone(t.below)
	if !t.allowed[goDownLeft] || !t.allowed[goDownRight] {
		t.closed = slices.Clone(t.below)
	}
	// A path ends by stepping off the last row, from a cell where it may end.
	for c := range rule.To.Cells(g) {
		t.below[c.Col+1] = 0
	}
	return t
}

// fill works out one row, and leaves its totals in below.
func (t *rowTable) fill(row int) {
	values := t.g.Row(row)
	choices := t.choices[t.g.Index(grid.Cell{Row: row}):][:len(values)]
	here := t.here[1:][:len(values)]
	t.chooseDownward(values, here, choices)
	if t.allowed[goRight] {
		for col := len(values) - 2; col >= 0; col-- {
			if total := here[col+1] + int64(values[col])*t.sign; total > here[col] && int64(values[col]) != t.wall {
				here[col], choices[col] = total, goRight
			}
		}
	}
	t.here, t.below = t.below, t.here
}

// chooseDownward is the hot loop. Each test in it is a coin toss on real input,
// so it is written for the compiler to use conditional moves and no branches.
func (t *rowTable) chooseDownward(values []int32, here []int64, choices []choice) {
	n := len(values)
	left, down, right := t.onward(goDownLeft)[:n], t.onward(goDown)[:n], t.onward(goDownRight)[:n]
	here, choices = here[:n], choices[:n]
	sign, wall, stuck := t.sign, t.wall, t.stuck
	for col, value := range values {
		best, pick := left[col], int(goDownLeft)
		if total := down[col]; total > best {
			best, pick = total, int(goDown)
		}
		if total := right[col]; total > best {
			best, pick = total, int(goDownRight)
		}
		if best < stuck {
			best, pick = stuck, int(stop)
		}
		best += int64(value) * sign
		if int64(value) == wall {
			best = never
		}
		here[col], choices[col] = best, choice(pick)
	}
}

// onward is, for each column, the total that a downward move leads to.
func (t *rowTable) onward(c choice) []int64 {
	if !t.allowed[c] {
		return t.closed
	}
	return t.below[c:]
}

func (t *rowTable) trace(c grid.Cell) []grid.Cell {
	path := make([]grid.Cell, 0, t.g.Rows)
	for c.Row < t.g.Rows {
		path = append(path, c)
		pick := t.choices[t.g.Index(c)]
		if pick == stop {
			break
		}
		c = c.Step(choiceMoves[pick])
	}
	return path
}

// Upright is a rule from the first column to the last, as it applies to the
// transposed grid.
func (r *Rule) Upright() Rule {
	upright := *r
	upright.From, upright.To, upright.Moves = FirstRow, LastRow, nil
	for _, move := range r.Moves {
		upright.Moves = append(upright.Moves, grid.Move{Rows: move.Cols, Cols: move.Rows})
	}
	return upright
}

// ByColumns is ByRows on its side, for paths from the first column to the last.
func ByColumns(rule *Rule, g *grid.Grid, explain bool) Route {
	flip := func(c grid.Cell) grid.Cell { return grid.Cell{Row: c.Col, Col: c.Row} }
	upright := rule.Upright()
	flipped := g.Transposed()
	route := ByRows(&upright, &flipped, explain)
	for i, c := range route.Cells {
		route.Cells[i] = flip(c)
	}
	if totals := route.Totals; totals != nil {
		route.Totals = func(c grid.Cell) (int64, bool) { return totals(flip(c)) }
	}
	return route
}
