package rule

import (
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
)

// Moves is a set of moves.
type Moves uint16

// The members of a set of moves, and the sets that have a name.
const (
	UpLeft Moves = 1 << iota
	Up
	UpRight
	DownLeft
	Down
	Leftward
	Rightward
	DownRight
	Knight
	NextRow // to any other column of the next row

	Four  = Up | Down | Leftward | Rightward
	Eight = Four | UpLeft | UpRight | DownLeft | DownRight
)

// moveWord is a word for some moves.
type moveWord struct {
	set    Moves
	word   string
	phrase string // follows "moving"; empty if that is the word
	moves  []grid.Move
}

// moveWords is in the order that settles ties between equally good paths, which
// the released puzzles depend on. Sets come before their members.
var moveWords = []moveWord{
	{Eight, "eight", "in any of eight directions", grid.EightWays},
	{Four, "four", "", grid.FourWays},
	{UpLeft, "up-left", "", []grid.Move{grid.UpLeft}},
	{Up, "up", "", []grid.Move{grid.Up}},
	{UpRight, "up-right", "", []grid.Move{grid.UpRight}},
	{DownLeft, "down-left", "", []grid.Move{grid.DownLeft}},
	{Down, "down", "", []grid.Move{grid.Down}},
	{Leftward, "left", "", []grid.Move{grid.Left}},
	{Rightward, "right", "", []grid.Move{grid.Right}},
	{DownRight, "down-right", "", []grid.Move{grid.DownRight}},
	{Knight, "knight", "as a knight does", grid.KnightMoves},
	{NextRow, "next-row", "to any other column of the next row", nil},
}

// words covers the set with the fewest words.
func (m Moves) words(yield func(moveWord) bool) {
	for _, w := range moveWords {
		if m.Has(w.set) {
			if m &^= w.set; !yield(w) {
				return
			}
		}
	}
}

// Has reports whether every one of some moves is in the set.
func (m Moves) Has(some Moves) bool { return m&some == some }

// Within reports whether the set has no move but the given ones.
func (m Moves) Within(others Moves) bool { return others.Has(m) }

// String spells the set as a rule does, without the word "moves".
func (m Moves) String() string {
	var spelled []string
	for w := range m.words {
		spelled = append(spelled, w.word)
	}
	return strings.Join(spelled, " ")
}

// List is the moves in a grid of some width, in order of preference.
func (m Moves) List(cols int) (moves []grid.Move) {
	for w := range m.words {
		moves = append(moves, w.moves...)
	}
	named := moves
	for across := 1 - cols; m.Has(NextRow) && across < cols; across++ {
		if jump := (grid.Move{Rows: 1, Cols: across}); across != 0 && !slices.Contains(named, jump) {
			moves = append(moves, jump)
		}
	}
	return moves
}

// Count is the length of List, which next-row makes long in a wide grid.
func (m Moves) Count(cols int) int {
	const near = 3 // beyond this width only next-row's jumps are added
	if m.Has(NextRow) && cols > near {
		return len(m.List(near)) + 2*(cols-near)
	}
	return len(m.List(cols))
}

// Sweep is an order of the cells: layer by layer, and along each layer.
type Sweep struct{ Layers, Along grid.Move }

var sweeps = []Sweep{
	{grid.Down, grid.Right}, {grid.Down, grid.Left}, {grid.Right, grid.Down}, {grid.Right, grid.Up},
	{grid.Up, grid.Right}, {grid.Up, grid.Left}, {grid.Left, grid.Down}, {grid.Left, grid.Up},
}

// Sweep finds an order of the cells in which every move leads forward. There is
// one whenever all moves lead the same general way.
func (m Moves) Sweep() (Sweep, bool) {
	if forward, ok := m.Forward(); ok {
		return sweeps[slices.IndexFunc(sweeps, func(s Sweep) bool { return s.Layers == forward })], true
	}
	return m.sweepWhere(func(s Sweep, move grid.Move) bool { return move == s.Along })
}

// TwoWaySweep is Sweep for moves that may go either way along a layer.
func (m Moves) TwoWaySweep() (Sweep, bool) {
	return m.sweepWhere(func(s Sweep, move grid.Move) bool { return grid.Dot(move, s.Layers) == 0 })
}

// Forward is the way in which every move advances one row or one column, if any.
func (m Moves) Forward() (grid.Move, bool) {
	s, ok := m.sweepWhere(func(Sweep, grid.Move) bool { return false })
	return s.Layers, ok
}

// sweepWhere finds a sweep in which each move goes to the next layer or is allowed.
func (m Moves) sweepWhere(allowed func(Sweep, grid.Move) bool) (Sweep, bool) {
	const wideEnough = 3 // for next-row to jump further than a diagonal move
	moves := m.List(wideEnough)
	for _, s := range sweeps {
		if !slices.ContainsFunc(moves, func(move grid.Move) bool { return grid.Dot(move, s.Layers) != 1 && !allowed(s, move) }) {
			return s, true
		}
	}
	return Sweep{}, false
}
