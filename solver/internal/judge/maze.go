package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
)

// Maze is the judge of Labyrinth. It wants a route besides its length, and a function returns just the route.
func Maze(p present.Puzzle) *Judge {
	j := newJudge(p, SizeThenRows, Limits{LargestSide: 1000, Least: Floor, Most: Floor})
	j.text, j.Leniency = nil, "Any shortest route is right."
	j.Layout.Name, j.Layout.Output = "maze", withRoute
	j.Layout.Read = func(s *puzzle.Result, lines []string) Reading { return readRoute(p, s, lines) }
	j.Calls = calls(j.Layout, SizeThenRows.arguments).returning(returnedRoute, printedRoute)
	return j
}

func returnedRoute(s *puzzle.Result) string { return strconv.Quote(letters(s.Path)) }

func printedRoute(returned string) []string {
	route, err := strconv.Unquote(returned)
	switch {
	case err != nil:
		return []string{returned}
	case route == "":
		return []string{"NO"}
	}
	return []string{"YES", strconv.Itoa(len(route)), route}
}

func letters(path []grid.Cell) string {
	var route strings.Builder
	for i := 1; i < len(path); i++ {
		route.WriteString(path[i-1].To(path[i]).Letters())
	}
	return route.String()
}

func withRoute(s *puzzle.Result) string {
	if s.Ending == puzzle.NoPath {
		return s.Answer
	}
	return fmt.Sprintf("YES\n%s\n%s", s.Answer, letters(s.Path))
}

// readRoute takes any shortest route, since the judge does.
func readRoute(p present.Puzzle, s *puzzle.Result, lines []string) Reading {
	if len(lines) != 3 || lines[0] != "YES" {
		return readOneLine(withRoute(s), lines)
	}
	r := Reading{Answer: lines[1], Flaw: routeFlaw(p.MustOn(s.Input), lines[2])}
	if length := fmt.Sprint(len(lines[2])); r.Flaw == "" && length != r.Answer {
		r.Flaw = fmt.Sprintf("The length of the route is %s, and the line above it says %s.", length, r.Answer)
	}
	r.Right = r.Flaw == "" && r.Answer == s.Answer
	return r
}

// routeFlaw says why some letters do not lead from A to B, or nothing if they do.
func routeFlaw(s *present.Search, route string) string {
	w := s.Engine.Walk(0)
	w.Push(w.Next()[0])
	for step, letter := range []byte(route) {
		move := slices.IndexFunc(grid.FourWays, func(m grid.Move) bool { return m.Letters()[0] == letter })
		if move < 0 {
			return fmt.Sprintf("Move %d of the route is not L, R, U or D.", step+1)
		}
		next := w.Path[step].Step(grid.FourWays[move])
		if reason := s.Forbids(w, next); reason != "" {
			return fmt.Sprintf("The route fails at move %d: %s", step+1, reason)
		}
		w.Push(next)
	}
	if !w.MayEnd() {
		return fmt.Sprintf("The route ends at %s, which is not B.", w.Path[len(w.Path)-1])
	}
	return ""
}
