package scene

import (
	"iter"
	"strconv"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
)

// Step is one move of a path.
type Step struct {
	From, To grid.Cell
	Walker   Walkers
}

// Jumps reports whether the step passes over other cells.
func (s Step) Jumps() bool { return grid.IsJump(s.From.To(s.To)) }

// Steps yields the moves of both of a figure's paths.
func Steps(f *figure.Figure) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for n, path := range [][]grid.Cell{f.Path, f.Second} {
			for i := 1; i < len(path); i++ {
				if path[i-1] != path[i] && !yield(Step{path[i-1], path[i], First << n}) {
					return
				}
			}
		}
	}
}

// follow puts the paths on the spots, and finds their course.
func (s *Scene) follow() {
	var returns, jumps, rises, falls, skipsRows bool
	for n, path := range [][]grid.Cell{s.Path, s.Second} {
		for i, c := range path {
			if s.Has(c) {
				spot := s.At(c)
				returns = returns || spot.Walkers&(First<<n) != 0
				spot.Walkers |= First << n
				spot.Start = spot.Start || i == 0
			}
		}
	}
	for step := range Steps(s.Figure) {
		if s.Has(step.From) || s.Has(step.To) {
			down := step.To.Row - step.From.Row
			s.Sideways, rises, falls = s.Sideways || down == 0, rises || down < 0, falls || down > 0
			jumps, skipsRows = jumps || step.Jumps(), skipsRows || down*down > 1
		}
	}
	s.Winds = rises && falls
	if returns || jumps && (s.Sideways || s.Winds || skipsRows) {
		s.number()
	}
}

func (s *Scene) number() {
	const roomForMore = len("99,")
	s.Order = map[grid.Cell]string{}
	for i, c := range s.Path {
		switch before := s.Order[c]; {
		case !s.Has(c):
		case before == "", s.Game: // a board must not grow wider in play
			s.Order[c] = strconv.Itoa(i + 1)
		case len(before) <= roomForMore && before[len(before)-1] != '+':
			s.Order[c] += "," + strconv.Itoa(i+1)
		case before[len(before)-1] != '+':
			s.Order[c] += "+"
		}
	}
}
