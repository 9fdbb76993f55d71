package mistake

import (
	"math"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/spread"
)

// Oceans are the mistakes of Pacific Atlantic Water Flow.
func Oceans() []Mistake {
	solved := func(climb *rule.Rule, write func(*spread.Oceans) string) Form {
		return func(in puzzle.Input) string {
			oceans, fault := spread.Drain(climb, in, &engine.Budget{})
			if fault != nil {
				return ""
			}
			return write(oceans)
		}
	}
	// by climbs with other clauses. The step from an ocean must stay legal, whatever they are.
	by := func(clauses string) Form {
		return solved(rule.MustParse("from value -1; to each any; min moves; "+clauses),
			func(o *spread.Oceans) string { return o.Answer })
	}
	right := by("moves four; rise 0..")
	downhill := changedCells(right, func(height int32) int32 { return math.MaxInt32 - height })
	return []Mistake{
		newMistake("level-ground-blocks", "water needs a strictly lower neighbour, and so never crosses level ground",
			by("moves four; rise 1..")),
		newMistake("downhill-from-the-ocean",
			"the heights are compared the wrong way round: a search from an ocean must climb", downhill),
		newMistake("diagonal-moves", "diagonal moves are allowed", by("moves eight; rise 0..")),
		newMistake("either-ocean", "a cell is kept if it drains into either ocean, not into both",
			solved(spread.Uphill, func(o *spread.Oceans) string {
				return o.List(func(drains spread.Ocean) bool { return drains != 0 })
			})),
		newMistake("column-before-row", "a cell is given as its column and then its row",
			func(in puzzle.Input) string { return right(puzzle.InputOf(in.Grid().Transposed())) }),
		newMistake("heights-ignored", "water flows to any neighbour, however high", by("moves four")),
	}
}
