// Package recurrence says how a rule is taught: by which algorithm, in which
// direction, with what state and by what formula. A lesson and its code are both
// made from it, and so agree.
package recurrence

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/rule"
)

// Recurrence is the way to teach one search.
type Recurrence struct {
	Search *present.Search
	// Rule names the values that come with the input, as code must hold for any.
	Rule      *rule.Rule
	Algorithm engine.Algorithm
	// Backward says that an entry is about the way from its state to an end, and not
	// about the way there from a start.
	Backward bool
}

// Of makes the recurrence of a search. It goes in the direction asked for, if it can.
// pastOne says that the puzzle's other inputs may have values above 1, even if this has none.
func Of(s *present.Search, pastOne, backward bool) Recurrence {
	taught := *s.Rule
	taught.Clauses, taught.Inputs = s.Stated.Clauses, s.Stated.Inputs
	switch taught.Goal {
	case rule.Exists:
		taught.Goal = rule.MinMoves
	case rule.List:
		taught.Goal = rule.Count
	default:
	}
	r := Recurrence{s, &taught, s.Engine.Algorithm, backward}
	if r.Algorithm == engine.ZeroOneBFS && s.Rule.Goal == rule.MinSum && pastOne {
		r.Algorithm = engine.Dijkstra
	}
	if !r.Reversible() {
		r.Backward = s.Rule.Goal == rule.MinHealth || r.Algorithm == engine.Backtracking
	}
	return r
}

// Reversible reports whether it works in both directions.
func (r Recurrence) Reversible() bool { return r.Algorithm.IsTable() && r.Rule.Goal != rule.MinHealth }

// names has the algorithms that are not tables.
var names = map[engine.Algorithm]string{
	engine.BFS: "Breadth-first search (BFS)", engine.ZeroOneBFS: "0-1 BFS",
	engine.Dijkstra: "Dijkstra's algorithm", engine.Backtracking: "Backtracking",
}

// Name names the algorithm.
func (r Recurrence) Name() string { return cmp.Or(names[r.Algorithm], "Dynamic programming") }

// KeepsMove reports whether a state has the last move.
func (r Recurrence) KeepsMove() bool {
	return r.Rule.Traits().ReadsLastMove || r.Search.Engine.SweepsTwice()
}

// IsPlain reports whether a state is no more than a cell.
func (r Recurrence) IsPlain() bool { return !r.Rule.Remembers() && !r.KeepsMove() }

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
func (r Recurrence) Ascends() bool { return r.Rule.Traits().Slope > 0 != r.Backward }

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
	if r.Algorithm != engine.TableByLayers || !r.IsPlain() || !r.StepsAlike() ||
		!r.Rule.Within(rule.WallsKind, rule.OnceKind, rule.SkipKind, rule.ModKind) ||
		!r.Rule.Moves.Within(rule.Eight) || len(moves) > few {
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
	if len(rl.From) < 2 || !r.Algorithm.IsTable() || !rl.Within(rule.WallsKind, rule.OnceKind) ||
		rl.OrStuck || r.Search.Grid.Triangle || rl.Moves.Has(rule.NextRow) {
		return false
	}
	first := []rule.PlaceKind{rule.TopLeft, rule.TopRight, rule.Top}
	last := []rule.PlaceKind{rule.BottomRight, rule.BottomLeft, rule.Bottom}
	if r.ByDiagonals() {
		first, last = first[:1], last[:1]
	}
	return slices.Contains(first, rl.From[0].Kind) && slices.Contains(first, rl.From[1].Kind) &&
		slices.Contains(last, rl.To.Kind)
}
