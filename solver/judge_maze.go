package solver

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
)

// mazeFormat is rows and columns, then a map with one A and one B.
type mazeFormat struct{}

func (mazeFormat) name() string  { return "maze" }
func (mazeFormat) counted() bool { return false }

func (mazeFormat) write(text []byte, c *Case) []byte {
	return appendSymbols(fmt.Appendln(text, c.grid().Rows, c.grid().Cols), c.grid())
}

func (mazeFormat) allows(c *Case) bool {
	return slices.Contains(c.grid().Cells, grid.Entrance) && slices.Contains(c.grid().Cells, grid.Exit)
}

func (mazeFormat) random(s sampler, sh shape) *Case {
	if sh == (shape{1, 1}) {
		sh = oneOf(s, shape{1, 2}, shape{2, 1})
	}
	wallShare := oneOf(s, 0, 0.15, 0.3, 0.4)
	g := sh.filled(func() int32 {
		if s.rng.Float64() < wallShare {
			return grid.Wall
		}
		return grid.Floor
	})
	places := s.rng.Perm(len(g.Cells))
	g.Cells[places[0]], g.Cells[places[1]] = grid.Entrance, grid.Exit
	return s.caseOf(g)
}

// laborious is an open hall, which has the most routes, and a winding corridor,
// which has the longest.
func (mazeFormat) laborious(s sampler, sh shape) []*Case {
	hall := sh.floor()
	hall.Cells[0], hall.Cells[len(hall.Cells)-1] = grid.Entrance, grid.Exit
	corridor := s.caseOf(hall).clone()
	for row := 1; row < sh.rows-1; row += 2 {
		gap := (row/2 + 1) % 2 * (sh.cols - 1)
		for col := range sh.cols {
			if col != gap {
				corridor.grid().Set(Cell{Row: row, Col: col}, grid.Wall)
			}
		}
	}
	return []*Case{s.caseOf(hall), corridor}
}

func (mazeFormat) plainer(_ *Judge, symbol int32) []int32 {
	if symbol == grid.Wall {
		return []int32{grid.Floor}
	}
	return nil
}

func mazeOutput(s *Solution) string {
	if s.Ending == NoPath {
		return s.Answer
	}
	var route strings.Builder
	for i := 1; i < len(s.Path); i++ {
		route.WriteString(s.Path[i-1].To(s.Path[i]).Letters())
	}
	return fmt.Sprintf("YES\n%s\n%s", s.Answer, &route)
}

// read takes any shortest route, since the judge does.
func (mazeFormat) read(s *Solution, lines []string) reading {
	if len(lines) != 3 || lines[0] != "YES" {
		return readOneLine(s, lines)
	}
	r := reading{answer: lines[1], flaw: routeFlaw(s.Case, lines[2])}
	if length := fmt.Sprint(len(lines[2])); r.flaw == "" && length != r.answer {
		r.flaw = fmt.Sprintf("The length of the route is %s, and the line above it says %s.", length, r.answer)
	}
	r.right = r.flaw == "" && r.answer == s.Answer
	return r
}

// routeFlaw says why some letters do not lead from A to B, or nothing if they do.
func routeFlaw(c *Case, route string) string {
	s, g := c.Puzzle.search(), c.grid()
	path := s.rule.Next(g, nil)
	for step, letter := range []byte(route) {
		move := slices.IndexFunc(s.rule.Moves, func(m grid.Move) bool { return m.Letters()[0] == letter })
		if move < 0 {
			return fmt.Sprintf("Move %d of the route is not L, R, U or D.", step+1)
		}
		next := path[step].Step(s.rule.Moves[move])
		if reason := s.forbids(g, path, next); reason != "" {
			return fmt.Sprintf("The route fails at move %d: %s", step+1, reason)
		}
		path = append(path, next)
	}
	if !s.rule.Complete(g, path) {
		return fmt.Sprintf("The route ends at %s, which is not B.", path[len(path)-1])
	}
	return ""
}
