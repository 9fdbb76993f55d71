package solver

import (
	"fmt"
	"slices"
	"strconv"
)

func (arrowWalk) notation(c *Case) notation {
	return notation{starts: []Cell{c.start}, moves: fourWays, has: c.grid().Has}
}

func (arrowWalk) checkAnswer(s *Solution, answer string) Verdict {
	if n, err := strconv.Atoi(answer); err == nil && n >= 0 && n < len(s.walks) {
		return s.Map(n).verdict()
	}
	verdict := bareVerdict(s, answer)
	if verdict.Grade == Right {
		verdict.Figures = s.Figures()
	} else if answer != trapAnswer {
		verdict.Notes = []string{fmt.Sprintf("The answer is TRAP or a map's index, from 0 to %d.", len(s.walks)-1)}
	}
	return verdict
}

// verdict judges the choice of this map.
func (m Map) verdict() Verdict {
	figure := m.Figure()
	length := strconv.Itoa(len(figure.Path))
	verdict := Verdict{Path: figure.Path, Figures: []Figure{figure}, scores: []string{length, strconv.Itoa(m.index)}}
	switch best := shortestWalks(m.solution.walks); {
	case m.IsTrap():
		verdict.Grade, verdict.Headline = Illegal, fmt.Sprintf("Map %d fails at step %d", m.index, len(figure.Path))
		verdict.Notes = []string{m.narrate(figure.Path)}
	case slices.Contains(best, m.index):
		verdict.Grade, verdict.Headline = Right, fmt.Sprintf("Right: map %d has length %s, and none is shorter", m.index, length)
		if best[0] != m.index {
			verdict.Notes = []string{"An earlier map is just as short, and in a tie the lowest index is the one to print."}
		}
	default:
		verdict.Grade, verdict.Headline = NotBest, fmt.Sprintf("Legal, but not the best: map %d has length %s", m.index, length)
	}
	return verdict
}

// checkPath holds a path against the map whose walk it follows furthest.
func (arrowWalk) checkPath(s *Solution, path []Cell) Verdict {
	var closest Map
	var closestWalk []Cell
	most := -1
	for n := range s.walks {
		m := s.Map(n)
		walk := m.Figure().Path
		if slices.Equal(walk, path) && !m.IsTrap() {
			return m.verdict()
		}
		shared := 0
		for shared < min(len(walk), len(path)) && walk[shared] == path[shared] {
			shared++
		}
		if shared > most {
			closest, closestWalk, most = m, walk, shared
		}
	}

	figure := s.Case.mapFigure(closest.index, path[:most])
	switch {
	case most == len(closestWalk) && closest.IsTrap():
		return closest.verdict()
	case most == 0:
		return illegalAt(path, 0, fmt.Sprintf("Every walk starts from %s.", s.Case.start), figure)
	case most < len(path):
		return illegalAt(path, most, fmt.Sprintf("No map's walk goes on from %s to %s.", path[most-1], path[most]), figure)
	}
	return Verdict{
		Grade: Unfinished, Headline: fmt.Sprintf("Illegal at step %d: the path stops too soon", most+1),
		Notes: []string{fmt.Sprintf("It stops at %s, which is not T.", path[most-1]), yourPath(path)}, Path: path, Figures: []Figure{figure},
	}
}
