package rule

import (
	"fmt"
	"strings"

	"example.com/goldpath/solver/internal/words"
)

// Goal is what is asked about the legal paths.
type Goal uint8

// The goals.
const (
	MinSum Goal = iota + 1
	MaxSum
	MinMoves
	MaxMoves
	MinCells
	MaxCells
	MinPeak
	MaxFloor
	MinEffort
	MinHealth
	MinChanges
	Count
	Exists
	List
	CountRegions
	CountRegionCells
	MaxRegionCells
	MaxRegionSum
)

// MaxListed is the most paths in a list.
const MaxListed = 10_000

// Costs is how a goal measures a path. The best has the least total, so a goal that
// wants the largest has its signs flipped.
type Costs struct {
	Join                       Join
	PerValue, PerMove, PerPath int64 // the first is times the number of each cell
	OfPair                     PairCost
}

// Join is how costs make a total.
type Join uint8

// The joins.
const (
	ByAdding  Join = iota
	ByWorst        // the largest cost
	ByDeficit      // the largest running sum, or 0
)

// PairCost is a cost that depends on the cell left as well as the cell entered.
type PairCost uint8

// The costs of a pair.
const (
	Difference PairCost = iota + 1
	AgainstSign
)

// Wording is how to speak of a goal. Its total counts a Noun, or else is a Measure.
type Wording struct{ Question, Best, Noun, Measure string }

var goals = [...]struct {
	words   string
	costs   Costs
	wording Wording
}{
	MinSum:   {"min sum", Costs{PerValue: 1}, find("smallest sum", "", "a sum")},
	MaxSum:   {"max sum", Costs{PerValue: -1}, find("largest sum", "", "a sum")},
	MinMoves: {"min moves", Costs{PerMove: 1}, find("fewest moves", "move", "")},
	MaxMoves: {"max moves", Costs{PerMove: -1}, find("most moves", "move", "")},
	MinCells: {"min cells", Costs{PerMove: 1, PerPath: 1}, find("fewest cells", "cell", "")},
	MaxCells: {"max cells", Costs{PerMove: -1, PerPath: -1}, find("most cells", "cell", "")},
	MinPeak: {"min peak", Costs{Join: ByWorst, PerValue: 1},
		Wording{"Make the largest value on the path as small as possible", "lowest peak", "", "a peak"}},
	MaxFloor: {"max floor", Costs{Join: ByWorst, PerValue: -1},
		Wording{"Make the smallest value on the path as large as possible", "highest floor", "", "a floor"}},
	MinEffort: {"min effort", Costs{Join: ByWorst, OfPair: Difference},
		Wording{"Make the largest difference in one step as small as possible", "least effort", "", "an effort"}},
	MinHealth: {"min health", Costs{Join: ByDeficit, PerValue: -1}, Wording{
		"Find the least starting health that stays at 1 or more as the values are added to it",
		"least starting health", "", "a starting health"}},
	MinChanges: {"min changes", Costs{OfPair: AgainstSign}, Wording{
		"Change the fewest signs (1 right, 2 left, 3 down, 4 up) so that they lead along the path",
		"fewest changes", "change", ""}},
	Count: {"count", Costs{}, Wording{"Count the paths", "number of paths", "path", ""}},
	// These two are searched and taught as the fewest moves and as a count.
	Exists: {"exists", Costs{PerMove: 1}, Wording{"Say whether there is such a path", "fewest moves", "move", ""}},
	List: {"list", Costs{}, Wording{"List the paths by their moves, in dictionary order",
		"number of paths", "path", ""}},

	CountRegions:     {"count regions", Costs{}, Wording{"Count the regions", "number of regions", "region", ""}},
	CountRegionCells: {"count region cells", Costs{}, find("number of cells in all the regions", "cell", "")},
	MaxRegionCells:   {"max region cells", Costs{}, find("most cells in one region", "cell", "")},
	MaxRegionSum:     {"max region sum", Costs{}, find("largest sum of one region", "", "a sum")},
}

func find(best, noun, measure string) Wording {
	return Wording{"Find the " + best, best, noun, measure}
}

// Goals lists every goal.
func Goals() (all []Goal) {
	for g := Goal(1); int(g) < len(goals); g++ {
		all = append(all, g)
	}
	return all
}

// String spells the goal as a rule does.
func (g Goal) String() string { return goals[g].words }

// Costs is how the goal measures a path.
func (g Goal) Costs() Costs { return goals[g].costs }

// Wording is how to speak of the goal.
func (g Goal) Wording() Wording { return goals[g].wording }

// Largest reports whether the best path has the largest total, not the smallest.
func (g Goal) Largest() bool { return strings.HasPrefix(goals[g].words, "max ") }

// IsSum reports whether a path's total is its values added up.
func (g Goal) IsSum() bool { return g == MinSum || g == MaxSum }

// IsBottleneck reports whether one cell or step decides a path's total.
func (g Goal) IsBottleneck() bool { return goals[g].costs.Join == ByWorst }

// GainsByLoops reports whether going round a loop can better the answer without
// end. The smallest sum can too, but only over negative values.
func (g Goal) GainsByLoops() bool {
	return g.Counts() || g == MinHealth || g.Largest() && !g.IsBottleneck() && !g.OfRegions()
}

var goalKind = define(Kind{
	rank: 300, words: []string{"min", "max", "count", "exists", "list"}, loose: []string{"shortest", "longest path"},
	Examples: words.Each(Goals(), Goal.String),
	read: func(p *parser) {
		p.rule.Goal, p.rule.Listed = p.goal(), 0
		if p.rule.Goal == List && isNumber(p.peek()) && p.ahead(1).word != "directions" {
			p.rule.Listed = int(p.number("list 10", 1, MaxListed))
		}
	},
	Spell: func(r *Rule) string { return r.Goal.String() + onlyIf(r.Listed > 0, fmt.Sprint(" ", r.Listed)) },
	check: func(r *Rule) (problem, fix string) {
		switch from := r.From[0]; {
		case r.Goal == List && !r.Moves.Within(Four):
			return "A list spells each move as one of D, L, R and U.", `Use only those moves, or ask for "count".`
		case r.Goal == List && !from.IsOneCell() && from.Kind != Holding:
			return "Moves name a path only if all paths have one start.", `Give one cell, or ask for "count".`
		}
		problem = fmt.Sprintf("A path can come back to a cell and go round for ever, so %q has no finite answer.",
			r.Goal)
		return onlyIf(r.Goal.GainsByLoops() && r.CanLoop() && !r.maySlope(), problem),
			`Add "once", so that no cell is visited twice.`
	},
})

func (p *parser) goal() (found Goal) {
	defer p.take("path")
	switch {
	case p.take("shortest"):
		return MinMoves
	case p.phrase("longest", "path"):
		return MaxCells
	}
	first := p.peek().word
	p.skip(1)
	p.take("path")
	var endings, longest []string
	for _, goal := range Goals() {
		if phrase := strings.Fields(goal.String()); phrase[0] == first {
			endings = append(endings, strings.Join(phrase[1:], " "))
			if len(phrase) > len(longest) && p.has(0, phrase[1:]...) {
				found, longest = goal, phrase
			}
		}
	}
	if found == 0 {
		p.expected("a goal", "After "+first+" comes one of: "+strings.Join(endings, ", ")+".", endings...)
		return 0
	}
	p.skip(len(longest) - 1)
	return found
}

// HasBest reports whether the goal ranks paths.
func (g Goal) HasBest() bool {
	return g != Exists && g.Costs() != Costs{}
}

// Counts reports whether every legal path adds to the answer.
func (g Goal) Counts() bool { return g == Count || g == List }

// CountsMoves reports whether a path's total is its moves, however many cells each passes.
func (g Goal) CountsMoves() bool { return g.Costs().PerMove != 0 && g.Costs().PerPath == 0 }
