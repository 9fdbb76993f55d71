// Package rule holds a puzzle's rule as data: which paths are legal, and what is
// asked about them. It parses, validates, prints and describes rules, and solves none.
package rule

import (
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// Rule is a parsed rule. Copies share their slices, so change one by replacing
// those, never in place.
type Rule struct {
	From    []Place // one for each walker
	To      Place
	OrStuck bool // a path may also end where no move is legal
	// MayLackEnd is set by a puzzle whose grids need not have the end. It has no spelling.
	MayLackEnd bool
	Moves      Moves
	Walls      []Value
	Clauses    []Clause // in canonical order

	Goal      Goal
	SkipFirst bool
	Mod       int64 // 0 counts exactly
	Listed    int   // the most paths in a list, if that is stated
	modName   string
	boardWall string // what every wall is called, while the rule is described for a board

	// Inputs names the values that must come with each grid.
	Inputs []puzzle.Parameter
}

// Value is what a cell holds: a number, or a grid.Symbol.
type Value int32

// Symbol is the value's symbol, if it is no number.
func (v Value) Symbol() (rune, bool) { return (&grid.Grid{Symbols: true}).SymbolIn(int32(v)) }

// String spells the value as a rule does.
func (v Value) String() string {
	symbol, ok := v.Symbol()
	switch {
	case !ok:
		return strconv.Itoa(int(v))
	case strings.ContainsRune(needQuotes, symbol):
		return "'" + string(symbol) + "'"
	}
	return string(symbol)
}

// needQuotes are the symbols that would otherwise be read as punctuation.
const needQuotes = ";,'\"`"

// Places lists the starts and the end.
func (r *Rule) Places() []Place { return append(slices.Clone(r.From), r.To) }

// Symbols lists the symbols that the rule names, as walls or places.
func (r *Rule) Symbols() (symbols []rune) {
	values := slices.Clone(r.Walls)
	for _, place := range r.Places() {
		values = append(values, place.Value) // which is 0 unless it is Holding
	}
	for _, value := range values {
		if symbol, ok := value.Symbol(); ok {
			symbols = append(symbols, symbol)
		}
	}
	return symbols
}

// IsWall reports whether a cell that holds a value is a wall.
func (r *Rule) IsWall(value int32) bool { return slices.Contains(r.Walls, Value(value)) }

// WallsOn lists the walls that some paths stand on.
func (r *Rule) WallsOn(g *grid.Grid, paths ...[]grid.Cell) (walls []grid.Cell) {
	for _, path := range paths {
		for _, c := range path {
			if r.IsWall(g.At(c)) {
				walls = append(walls, c)
			}
		}
	}
	return walls
}

// UsesValues reports whether the answer depends on how large the values are.
func (r *Rule) UsesValues() bool {
	return r.Goal.IsSum() || r.Goal.IsBottleneck() || r.Goal == MinHealth || r.Goal == MaxRegionSum || Has[Filter](r)
}

// UsesSymbols reports whether the rule is meant for a grid that has some.
func (r *Rule) UsesSymbols() bool { return len(r.Symbols()) > 0 || r.Traits().ReadsSymbols }

// CanReturn reports whether a legal path may come back to a cell.
func (r *Rule) CanReturn() bool {
	_, oneWay := r.Moves.Sweep()
	return !oneWay && !r.Traits().ForbidsReturn && r.Traits().Slope == 0
}

// Doubles reports whether doubling back is a usual part of a good path, as it is
// to fetch something, or to slide.
func (r *Rule) Doubles() bool { return r.Traits().LongMoves || r.Traits().HasDoors || Has[Namer](r) }

// CanLoop reports whether a legal path may go round for ever.
func (r *Rule) CanLoop() bool { return r.CanReturn() && !r.Traits().Advances }

// LoopsMatter reports whether a loop can open a way that was closed, as by turning
// a path about, or by using up what it has until it is stuck. One that is free makes a tie.
func (r *Rule) LoopsMatter() bool {
	return r.OrStuck || r.Traits().ReadsLastMove || Has[Ties](r) && r.Goal.Costs().PerMove == 0 ||
		slices.ContainsFunc(r.Clauses, func(c Clause) bool { return is[Limit](c) && !c.Traits().Spends })
}

// TollNoun is what a path pays for besides its goal, or "" if nothing.
func (r *Rule) TollNoun() string {
	return strings.Join(slices.Compact(words.Each(All[Toll](r), Toll.Noun)), " and ")
}

// Remembers reports whether a state is more than a cell.
func (r *Rule) Remembers() bool { return r.Traits().ReadsLastMove || Has[Limit](r) }

// Tracker is the clause that most needs a path's cells kept, or nil if none does.
func (r *Rule) Tracker() (found Clause) {
	for _, c := range r.Clauses {
		if t := c.Traits(); t.NeedsPath {
			return c
		} else if t.ForbidsReturn {
			found = c
		}
	}
	return found
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
