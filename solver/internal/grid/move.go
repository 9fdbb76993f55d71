package grid

import (
	"fmt"
	"strings"
)

// Move is the way from one cell to another. Its methods are public API, through Cell.
type Move struct{ Rows, Cols int }

// The moves to the eight neighbours.
var (
	Up        = Move{-1, 0}
	Down      = Move{1, 0}
	Left      = Move{0, -1}
	Right     = Move{0, 1}
	UpLeft    = Move{-1, -1}
	UpRight   = Move{-1, 1}
	DownLeft  = Move{1, -1}
	DownRight = Move{1, 1}
)

// The usual sets of moves. Their order breaks ties between paths.
var (
	Downward  = []Move{DownLeft, Down, DownRight}
	FourWays  = []Move{Up, Down, Left, Right}
	EightWays = append([]Move{UpLeft, UpRight, DownLeft, DownRight}, FourWays...)
)

// KnightMoves are the jumps of a knight in chess.
var KnightMoves = []Move{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}

// Step is the cell that a move leads to.
func (c Cell) Step(m Move) Cell { return Cell{c.Row + m.Rows, c.Col + m.Cols} }

// To is the move from c to next.
func (c Cell) To(next Cell) Move { return Move{next.Row - c.Row, next.Col - c.Col} }

// Shared counts the cells with which two paths begin alike.
func Shared(a, b []Cell) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// Dot is how far a move goes in the direction of a straight one.
func Dot(m, other Move) int { return m.Rows*other.Rows + m.Cols*other.Cols }

// Reversed is the move that undoes m.
func Reversed(m Move) Move { return Move{-m.Rows, -m.Cols} }

// IsJump reports whether a move goes further than to a neighbour.
func IsJump(m Move) bool { return max(m.Rows, -m.Rows, m.Cols, -m.Cols) > 1 }

// String names a move in words: "down-left", or for a jump "down 1 and left 2".
func (m Move) String() string {
	vertical, sideways := way(m.Rows, "up", "down"), way(m.Cols, "left", "right")
	if IsJump(m) {
		return fmt.Sprint(vertical, " ", max(m.Rows, -m.Rows), " and ", sideways, " ", max(m.Cols, -m.Cols))
	}
	return strings.Trim(vertical+"-"+sideways, "-")
}

// Letters abbreviates a move to a neighbour: U, D, L, R or a pair such as DL.
func (m Move) Letters() string { return way(m.Rows, "U", "D") + way(m.Cols, "L", "R") }

func way(distance int, back, forth string) string {
	switch {
	case distance < 0:
		return back
	case distance > 0:
		return forth
	}
	return ""
}

// Arrow is the map symbol of one of the four straight moves.
func (m Move) Arrow() int32 {
	return [3][3]int32{{1: '^'}, {0: '<', 2: '>'}, {1: 'v'}}[m.Rows+1][m.Cols+1]
}

// Points is where a map symbol points. It is the zero Move for all but arrows.
func Points(symbol int32) Move {
	switch symbol {
	case '^':
		return Up
	case 'v':
		return Down
	case '<':
		return Left
	case '>':
		return Right
	}
	return Move{}
}
