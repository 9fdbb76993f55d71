package check

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/check/notation"
	"example.com/goldpath/solver/internal/dungeon"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
)

// Dungeon checks attempts at naming or walking the winning map.
func Dungeon(solution *dungeon.Solution) Checker {
	rules := dungeonRules{solution}
	return Checker{result: &solution.Result, rules: rules, answer: rules.answer}
}

type dungeonRules struct{ *dungeon.Solution }

func (s dungeonRules) notation() notation.Notation {
	return notation.Notation{Starts: []grid.Cell{s.Start}, Moves: grid.FourWays, Has: s.Grid().Has}
}

func (s dungeonRules) answer(answer string) Verdict {
	if n, err := strconv.Atoi(answer); err == nil && n >= 0 && n < len(s.Walks) {
		return s.choice(s.Map(n))
	}
	verdict := bareVerdict(&s.Result, answer)
	if verdict.Grade == Right {
		verdict.Figures = s.Figures()
	} else if answer != dungeon.TrapAnswer {
		verdict.Notes = []string{fmt.Sprintf("The answer is TRAP or a map's index, from 0 to %d.", len(s.Walks)-1)}
	}
	return verdict
}

// choice judges the choice of a map.
func (s dungeonRules) choice(m dungeon.Map) Verdict {
	f := m.Figure()
	length := strconv.Itoa(len(f.Path))
	verdict := Verdict{Path: f.Path, Figures: []figure.Figure{f}, scores: []string{length, strconv.Itoa(m.Index)}}
	switch best := dungeon.Shortest(s.Walks); {
	case m.IsTrap():
		verdict.Grade, verdict.Headline = Illegal, fmt.Sprintf("Map %d is a trap", m.Index)
		verdict.Notes = []string{m.Narrate()}
	case slices.Contains(best, m.Index):
		verdict.Grade, verdict.Headline = Right,
			fmt.Sprintf("Right: map %d has length %s, and none is shorter", m.Index, length)
		if best[0] != m.Index {
			verdict.Notes = []string{"An earlier map is just as short, " +
				"and in a tie the lowest index is the one to print."}
		}
	default:
		verdict.Grade, verdict.Headline = NotBest,
			fmt.Sprintf("Legal, but not the best: map %d has length %s", m.Index, length)
	}
	return verdict
}

// path compares a path with the map whose walk it follows furthest.
func (s dungeonRules) path(path []grid.Cell) Verdict {
	var closest dungeon.Map
	var closestWalk []grid.Cell
	most := -1
	for n := range s.Walks {
		m := s.Map(n)
		walk := m.Path()
		if slices.Equal(walk, path) && !m.IsTrap() {
			return s.choice(m)
		}
		if shared := grid.Shared(walk, path); shared > most {
			closest, closestWalk, most = m, walk, shared
		}
	}

	f := closest.WithPath(path[:most])
	switch {
	case most == len(closestWalk) && closest.IsTrap():
		return s.choice(closest)
	case most == 0:
		return illegalAt(path, 0, fmt.Sprintf("Every walk starts from %s.", s.Start), f)
	case most < len(path):
		return illegalAt(path, most, fmt.Sprintf("No map's walk goes on from %s to %s.", path[most-1], path[most]), f)
	}
	return Verdict{
		Grade: Unfinished, Headline: stopsTooSoon(path),
		Notes: []string{fmt.Sprintf("It stops at %s, which is not T.", path[most-1]), yourPath(path)},
		Path:  path, Figures: []figure.Figure{f},
	}
}
