package mistake

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

func (p program) inWalls() []Mistake {
	r := p.Rule
	if len(r.Walls) == 0 {
		return nil
	}
	wall := int32(r.Walls[0])
	zeroIsWall := changedCells(p.answer, func(value int32) int32 { return cmp.Or(value, wall) })
	wallIsZero := changedCells(p.answer, func(value int32) int32 {
		if r.IsWall(value) {
			return 0
		}
		return value
	})
	if p.Look.Wall == "wood" {
		return []Mistake{
			newMistake("zero-taken-for-wood", "0 is taken for wood", zeroIsWall),
			newMistake("coins-beyond-wood", "wood is stepped on for 0 coins, so that the coins beyond it count",
				wallIsZero),
			p.misread("wood-as-minus-one", "wood is stepped on and counted as -1", withoutWalls),
		}
	}
	hasZeros := r.UsesValues() && !r.IsWall(0)
	return []Mistake{
		p.misread("walls-ignored", "walls are ignored", withoutWalls),
		when(hasZeros, newMistake("zero-taken-for-wall", "0 is taken for a wall", zeroIsWall)),
		when(hasZeros, newMistake("wall-worth-zero", "a wall counts as 0 and does not stop the path", wallIsZero)),
		when(r.From[0].Kind == rule.TopLeft,
			newMistake("blocked-start", "a blocked first cell goes unnoticed", p.opened(r.From[0]))),
		when(r.To.Kind == rule.BottomRight,
			newMistake("blocked-end", "a blocked last cell goes unnoticed", p.opened(r.To))),
	}
}

func withoutWalls(r *rule.Rule) {
	r.Walls, r.OrStuck = nil, false
	r.Remove(func(c rule.Clause) bool { return c.Traits().OpensWalls })
}

// opened clears any wall from a place.
func (p program) opened(place rule.Place) Form {
	return func(in puzzle.Input) string {
		in = in.Clone()
		for c := range place.Cells(in.Grid()) {
			if p.Rule.IsWall(in.Grid().At(c)) {
				in.Grid().Set(c, 0)
			}
		}
		return p.answer(in)
	}
}

func (p program) inEnds() []Mistake {
	r := p.Rule
	from := func(kind rule.PlaceKind) func(*rule.Rule) {
		return func(r *rule.Rule) { r.From = slices.Repeat([]rule.Place{{Kind: kind}}, len(r.From)) }
	}
	to := func(kind rule.PlaceKind) func(*rule.Rule) {
		return func(r *rule.Rule) { r.To = rule.Place{Kind: kind} }
	}
	start, end := r.From[0], r.To
	manyStarts := !start.IsOneCell() && start.Kind != rule.Holding
	return []Mistake{
		when(r.MayLackEnd, newMistake("first-end-only",
			"only the first "+end.Name()+" in the grid is taken for an end", p.toFirstEnd)),
		when(manyStarts && r.Goal == rule.Exists, newMistake("gives-up-early",
			"only the first cell that can begin a path is tried as a start", p.fromFirstStart)),
		p.misread("last-row-required", "only paths that reach "+end.Name()+" count", func(r *rule.Rule) {
			r.OrStuck = false
		}),
		when(manyStarts && r.Goal.Largest(),
			p.misread("unreachable-start", "a cell that no path reaches is used as a start", from(rule.Any))),
		when(manyStarts || len(r.From) > 1,
			p.misread("first-start-only", "only the top left cell is tried as a start", from(rule.TopLeft))),
		when(start.Kind == rule.Holding || start.Kind == rule.At,
			p.misread("start-misplaced", "the path starts at the top left, not at "+start.Name(), from(rule.TopLeft))),
		when(start.Kind == rule.TopLeft && len(r.From) == 1,
			p.misread("start-misplaced", "the path may start anywhere in row 0", from(rule.Top))),
		p.misread("end-misplaced", "the path must end at the bottom right, where the rule says "+end.Name(),
			to(rule.BottomRight)),
		when(end.Kind == rule.BottomRight,
			p.misread("end-misplaced", "the path may end anywhere in the last row", to(rule.Bottom))),
		when(end.Kind != rule.Any && r.Goal.Largest() && !r.OrStuck,
			p.misread("stops-short", "a path may stop short of "+end.Name(), to(rule.Any))),
	}
}

func (p program) toFirstEnd(in puzzle.Input) string {
	p.Rule = p.Rule.Bound(in.Arguments)
	for first := range p.Rule.To.Cells(in.Grid()) {
		return p.under(func(r *rule.Rule) { r.To = rule.Place{Kind: rule.At, Cell: first} }).answer(in)
	}
	return p.answer(in)
}

func (p program) fromFirstStart(in puzzle.Input) string {
	s := p.on(in)
	if s == nil {
		return ""
	}
	if starts := s.Engine.Walk(0).Next(); len(starts) > 0 {
		r := *s.Rule
		r.From, p.Rule = []rule.Place{{Kind: rule.At, Cell: starts[0]}}, &r
	}
	return p.answer(in)
}

func (p program) inMoves() []Mistake {
	moves := p.Rule.Moves
	only := func(others rule.Moves) func(*rule.Rule) { return func(r *rule.Rule) { r.Moves = others } }
	_, oneWay := moves.Sweep()
	mistakes := []Mistake{
		when(!oneWay, p.misread("never-up-or-left", "a path never goes up or left",
			only(moves&(rule.Down|rule.DownRight|rule.Rightward)))),
		when(moves == rule.Four, p.misread("diagonal-moves", "diagonal moves are allowed", only(rule.Eight))),
		when(moves == rule.Eight, p.misread("no-diagonal-moves", "diagonal moves are left out", only(rule.Four))),
		when(moves == rule.NextRow,
			p.misread("same-column", "a path may stay in its column", only(rule.NextRow|rule.Down))),
		when(moves == rule.NextRow, p.misread("next-column-only", "only the two neighbouring columns are tried",
			only(rule.DownLeft|rule.DownRight))),
	}
	// Nobody leaves out one of just two moves.
	for move := rule.UpLeft; move <= rule.DownRight && moves.Count(3) > 2; move <<= 1 {
		mistakes = append(mistakes, p.misread(fmt.Sprint("no-", move, "-move"),
			fmt.Sprint("the move ", move, " is missing"), only(moves&^move)))
	}
	return mistakes
}

func (p program) inJumps() (mistakes []Mistake) {
	moves := p.Rule.Moves
	for n, jump := range grid.KnightMoves {
		others := slices.DeleteFunc(moves.List(1), func(m grid.Move) bool { return m == jump })
		form := p.actedOut(frontier{takes: cheapest}, others)
		if p.backtracks() {
			form = p.actedOut(descent{}, others)
		}
		mistakes = append(mistakes, when(moves == rule.Knight && (p.searches() || p.backtracks()),
			newMistake(fmt.Sprint("no-jump-", n+1), fmt.Sprint("the jump ", jump, " is missing"), form)))
	}
	return mistakes
}

// inClauses has the misreadings that the clauses know of themselves.
func (p program) inClauses() (mistakes []Mistake) {
	for _, clause := range rule.All[rule.Misread](p.Rule) {
		for _, reading := range clause.Misreadings(p.Rule) {
			m := p.misread(reading.Name, reading.Story, reading.Change)
			if len(m.Forms) == 0 && reading.Loops != nil {
				m = newMistake(reading.Name, reading.Story,
					p.looping(reading.Loops, Crashes), p.looping(reading.Loops, NeverEnds))
			}
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}

// looping goes round for ever on some grids, and is right on the rest.
func (p program) looping(loops func(*grid.Grid) bool, ending string) Form {
	return func(in puzzle.Input) string {
		if loops(in.Grid()) {
			return ending
		}
		return p.answer(in)
	}
}
