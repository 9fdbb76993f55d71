package grid

// Move is a step to one of the eight neighbours.
type Move struct{ Rows, Cols int }

// The moves.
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

// Step is the cell that a move leads to.
func (c Cell) Step(m Move) Cell { return Cell{c.Row + m.Rows, c.Col + m.Cols} }

// To is the move from c to next, which is one of the eight only for a neighbour.
func (c Cell) To(next Cell) Move { return Move{next.Row - c.Row, next.Col - c.Col} }

// String names one of the eight moves in words.
func (m Move) String() string {
	return [3][3]string{
		{"up-left", "up", "up-right"},
		{"left", "nowhere", "right"},
		{"down-left", "down", "down-right"},
	}[m.Rows+1][m.Cols+1]
}

// Letters abbreviates one of the eight moves: U, D, L, R or a pair such as DL.
func (m Move) Letters() string {
	return [3][3]string{{"UL", "U", "UR"}, {"L", "", "R"}, {"DL", "D", "DR"}}[m.Rows+1][m.Cols+1]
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
