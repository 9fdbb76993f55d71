package judge

import (
	"math"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/rule"
)

// Stated stands in for the judge of a user's own rule, with limits that a right
// program in any language can meet.
func Stated(p present.Puzzle) *Judge {
	r := p.Rule
	limits := statedSizes(r)
	limits.Least, limits.Most = statedValues(r)

	layout := Numbers
	if r.UsesSymbols() && !slices.ContainsFunc(namedValues(r), isWide) {
		layout = Symbols
	}
	if r.Goal == rule.Count && !r.Spreads() || r.Goal.OfRegions() {
		return newJudge(p, layout, limits)
	}
	layout.none = []string{"none", "None", "-1", "inf", "-inf"}
	j := newJudge(p, layout, limits)
	j.Leniency = "Where no path is legal, none and -1 are both right."
	return j
}

func statedSizes(r *rule.Rule) Limits {
	if r.Goal.OfRegions() {
		return Limits{LargestSide: 100}
	}
	limits := Limits{LargestSide: 100, MostSteps: 1 << 21}
	backtracks := engine.Choose(r, rule.Range{}) == engine.Backtracking
	switch {
	case backtracks && r.Moves != rule.Knight && r.Moves.Count(3) > 4:
		limits.LargestSide, limits.MostCells = 4, 9
	case backtracks:
		limits.LargestSide, limits.MostCells = 5, 16
	case r.Goal == rule.Count && r.Mod == 0:
		limits.LargestSide, limits.MostAnswer = 30, math.MaxInt64
	case len(r.From) > 1 && r.Moves.Has(rule.NextRow):
		limits.LargestSide = 10
	case len(r.From) > 1 || rule.Has[rule.Limit](r) || r.Moves.Has(rule.NextRow):
		limits.LargestSide = 30
	}
	for _, place := range r.Places() {
		if place.Kind == rule.At {
			limits.SmallestSide = max(limits.SmallestSide, place.Cell.Row+1, place.Cell.Col+1)
		}
	}
	return limits
}

// statedValues spans the open cells.
func statedValues(r *rule.Rule) (least, most int32) {
	named, symbols := namedValues(r), r.UsesSymbols()
	isMark := func(p rule.Place) bool { return p.Kind == rule.Holding && isSymbol(int32(p.Value)) }
	switch {
	case r.Goal == rule.MinChanges:
		return 1, 4
	case !r.UsesValues() && !rule.Has[rule.Grouper](r):
		if symbols {
			least = Floor
		}
		for slices.Contains(named, rule.Value(least)) {
			least++
		}
		return least, least
	case slices.ContainsFunc(r.Places(), isMark) && (rule.Has[rule.Filter](r) || r.Goal.IsBottleneck()):
		return grid.Symbol('a'), grid.Symbol('z') // only among letters has a marked end a height
	case symbols || slices.ContainsFunc(r.Places(), func(p rule.Place) bool { return p.Kind == rule.Holding }):
		most = SingleDigits
	case r.Goal == rule.MinHealth:
		least, most = -99, 99
	default:
		most = 99
	}
	for r.IsWall(least) {
		least++
	}
	return least, max(least, most)
}

func namedValues(r *rule.Rule) []rule.Value {
	values := slices.Clone(r.Walls)
	for _, place := range r.Places() {
		if place.Kind == rule.Holding {
			values = append(values, place.Value)
		}
	}
	return values
}
