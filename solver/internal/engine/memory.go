package engine

import (
	"math"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// memory is what a state must keep of the path that led to it: the walls broken,
// and its course. A course is the last move and how often running it was made.
// Course 0 is that of a path with no move yet, or of any path if none is kept.
type memory struct {
	moves int

	breaks     int
	freeBreaks bool // there are too few walls for breaks to run out

	courses   int
	runs      int // how many lengths of a run are told apart
	shortest  int // run
	bounded   bool
	noReverse bool
}

func newMemory(s *Search) memory {
	r, g := s.Rule, s.Grid
	m := memory{moves: r.Moves.Count(g.Cols), breaks: r.Breaks, courses: 1, runs: 1, shortest: 1}
	if r.Breaks > 0 && (!r.CanReturn() || !loopsChangeState(r)) && r.Breaks >= len(g.Cells)-openCells(s) {
		m.breaks, m.freeBreaks = 0, true
	}
	if r.Straight != nil {
		// No run is as long as the grid's longer side.
		side := int64(max(g.Rows, g.Cols))
		m.shortest = int(min(r.Straight.Least, side))
		if m.runs, m.bounded = m.shortest, r.Straight.Most < side; m.bounded {
			m.runs = int(r.Straight.Most)
		}
	}
	_, oneWay := r.Moves.Sweep()
	m.noReverse = r.Straight != nil || s.Algorithm == TableByLayers && !oneWay
	if m.noReverse || r.Turn > 0 {
		m.courses = 1 + m.moves*m.runs
	}
	return m
}

func openCells(s *Search) (open int) {
	for _, value := range s.Grid.Cells {
		if !s.Rule.IsWall(value) {
			open++
		}
	}
	return open
}

// way is a move that is legal on some course.
type way struct {
	move     grid.Move
	offset   int32 // between the indexes of its two cells
	from, to int32 // courses
	sign     int32 // that points along the move
	cost     int64 // of the move and any turn
	index    wayIndex
}

// wayIndex picks one of a graph's ways. It is small, as tables keep one for each state.
type wayIndex uint16

const (
	noWay   wayIndex = 0
	maxWays          = math.MaxUint16
)

// course has the ways on from a state, and says whether a path may end there.
type course struct {
	last    grid.Move
	ways    []way
	mayStop bool
}

// listCourses lists every course, and all of their ways by index.
func (m memory) listCourses(r *rule.Rule, cols int, costs *measure) (courses []course, ways []way) {
	moves := r.Moves.List(cols)
	ways = make([]way, 1, 1+m.courses*len(moves))
	for from := range m.courses {
		c, facing, run := course{mayStop: true}, r.Facing, 0
		if from > 0 {
			c.last, run = moves[(from-1)/m.runs], (from-1)%m.runs+1
			facing, c.mayStop = c.last, run >= m.shortest
		}
		first := len(ways)
		for n, move := range moves {
			next := 1
			switch {
			case move == c.last && m.bounded && run == m.runs:
				continue
			case move == c.last:
				next = min(run+1, m.runs)
			case !c.mayStop || m.noReverse && move == grid.Reversed(c.last):
				continue
			}
			to := (n*m.runs + next) % m.courses
			ways = append(ways, way{move, int32(move.Rows*cols + move.Cols), int32(from), int32(to), grid.SignOf(move), costs.ofMove(facing, move), wayIndex(len(ways))})
		}
		c.ways = ways[first:]
		courses = append(courses, c)
	}
	return courses, ways
}
