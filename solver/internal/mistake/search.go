package mistake

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
)

// mostSimulated is the most cells on which a search is acted out path by path.
const mostSimulated = 400

// search is a way to search, with some slips. It tries the moves in the order given.
type search interface {
	answer(p program, s *present.Search, moves []grid.Move) string
}

func (p program) actedOut(way search, moves []grid.Move) Form {
	return p.compiled(func(s *present.Search) string {
		if len(s.Grid.Cells) > mostSimulated {
			return ""
		}
		return way.answer(p, s, moves)
	})
}

// inEachOrder has the forms of some searches for each order of the moves.
func (p program) inEachOrder(ways ...search) (forms []Form) {
	for _, moves := range orders(p.Rule.Moves.List(1)) {
		for _, way := range ways {
			forms = append(forms, p.actedOut(way, moves))
		}
	}
	return forms
}

// orders lists the orders in which people write their moves: every one for up to
// four moves, and for more some that are tidy.
func orders(moves []grid.Move) (all [][]grid.Move) {
	if len(moves) > 4 {
		reading := slices.SortedFunc(slices.Values(moves), func(a, b grid.Move) int {
			return cmp.Or(a.Rows-b.Rows, a.Cols-b.Cols)
		})
		backward := slices.Clone(reading)
		slices.Reverse(backward)
		return [][]grid.Move{reading, backward, moves}
	}
	if len(moves) <= 1 {
		return [][]grid.Move{moves}
	}
	for i, first := range moves {
		for _, rest := range orders(slices.Delete(slices.Clone(moves), i, i+1)) {
			all = append(all, append([]grid.Move{first}, rest...))
		}
	}
	return all
}
