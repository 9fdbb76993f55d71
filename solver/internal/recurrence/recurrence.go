// Package recurrence says how a rule is taught: by which algorithm, in which
// direction, with what state and by what formula. A lesson and its code are both
// made from it, and so agree.
package recurrence

import (
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/search"
)

// Inputs is what is known of a puzzle's other inputs, which its code must solve too.
type Inputs struct {
	PastOne bool // values may be larger than 1, even if this grid's are not
	HaveK   bool // each says how many walls may be broken
}

// Recurrence is the way to teach one search.
type Recurrence struct {
	*search.Search
	Inputs
	Algorithm engine.Algorithm
	// Backward says that an entry is about the way from its state to an end, and not
	// about the way there from a start.
	Backward bool
}

// Of makes the recurrence of a search. It goes in the direction asked for, if it can.
func Of(s *search.Search, inputs Inputs, backward bool) Recurrence {
	r := Recurrence{s, inputs, s.Algorithm, backward}
	if r.Algorithm == engine.ZeroOneBFS && s.Rule.Goal == rule.MinSum && inputs.PastOne {
		r.Algorithm = engine.Dijkstra
	}
	if !r.Reversible() {
		r.Backward = s.Rule.Goal == rule.MinHealth || r.Algorithm == engine.Backtracking
	}
	return r
}

// Reversible reports whether it works in both directions.
func (r Recurrence) Reversible() bool { return r.Algorithm.IsTable() && r.Rule.Goal != rule.MinHealth }

// Name names the algorithm.
func (r Recurrence) Name() string {
	switch r.Algorithm {
	case engine.BFS:
		return "Breadth-first search (BFS)"
	case engine.ZeroOneBFS:
		return "0-1 BFS"
	case engine.Dijkstra:
		return "Dijkstra's algorithm"
	case engine.Backtracking:
		return "Backtracking"
	default:
		return "Dynamic programming"
	}
}

// KeepsBreaks reports whether a state has the number of walls broken.
func (r Recurrence) KeepsBreaks() bool { return r.Rule.Breaks > 0 || r.HaveK }

// KeepsMove reports whether a state has the last move.
func (r Recurrence) KeepsMove() bool { return r.KeepsRun() || r.Rule.Turn > 0 || r.SweepsTwice() }

// KeepsRun reports whether a state has the length of the last run of equal moves.
func (r Recurrence) KeepsRun() bool { return r.Rule.Straight != nil }

// IsPlain reports whether a state is no more than a cell.
func (r Recurrence) IsPlain() bool { return !r.KeepsBreaks() && !r.KeepsMove() }

// SweepsTwice reports whether a table has paths that go both ways along a layer.
func (r Recurrence) SweepsTwice() bool {
	_, oneWay := r.Rule.Moves.Sweep()
	return r.Algorithm == engine.TableByLayers && !oneWay
}

// Sweep is the order in which a table by layers is filled.
func (r Recurrence) Sweep() rule.Sweep {
	sweep, oneWay := r.Rule.Moves.Sweep()
	if !oneWay {
		sweep, _ = r.Rule.Moves.TwoWaySweep()
	}
	if r.Backward {
		return rule.Sweep{Layers: grid.Reversed(sweep.Layers), Along: grid.Reversed(sweep.Along)}
	}
	return sweep
}

// Ascends reports whether a table by value is filled from the smallest value up.
func (r Recurrence) Ascends() bool { return r.Rule.Slope() > 0 != r.Backward }

// Ends gives the place of the base cases, and the place where the answer is read.
func (r Recurrence) Ends() (base, answer rule.Place) {
	if r.Backward {
		return r.Rule.To, r.Rule.From[0]
	}
	return r.Rule.From[0], r.Rule.To
}

// Neighbours lists the ways to the cells that an entry depends on, if they are few
// enough to be named one by one and nothing but a wall or the edge rules one out.
func (r Recurrence) Neighbours() []grid.Move {
	const few = 3
	moves := r.Rule.Moves.List(few)
	if r.Algorithm != engine.TableByLayers || !r.IsPlain() || !r.StepsAlike() || r.Rule.Rise != nil || !r.Rule.Moves.Within(rule.Eight) || len(moves) > few {
		return nil
	}
	for i, move := range moves {
		if !r.Backward {
			moves[i] = grid.Reversed(move)
		}
	}
	slices.SortFunc(moves, func(a, b grid.Move) int { return (a.Rows-b.Rows)*few + a.Cols - b.Cols })
	return moves
}

// ByDiagonals reports whether two walkers advance a diagonal at each move, not a row.
func (r Recurrence) ByDiagonals() bool {
	way, _ := r.Rule.Moves.Forward()
	return way != grid.Down
}

// InStep reports whether two walkers cross the whole grid side by side, with only
// walls in their way. Then a state is a layer and two columns.
func (r Recurrence) InStep() bool {
	rl := r.Rule
	if len(rl.From) < 2 || !r.Algorithm.IsTable() || !r.IsPlain() || rl.Rise != nil || rl.OrStuck || rl.SkipFirst || r.Grid.Triangle || rl.Moves.Has(rule.NextRow) {
		return false
	}
	first, last := []rule.PlaceKind{rule.TopLeft, rule.TopRight, rule.Top}, []rule.PlaceKind{rule.BottomRight, rule.BottomLeft, rule.Bottom}
	if r.ByDiagonals() {
		first, last = first[:1], last[:1]
	}
	return slices.Contains(first, rl.From[0].Kind) && slices.Contains(first, rl.From[1].Kind) && slices.Contains(last, rl.To.Kind)
}
