package present

import (
	"fmt"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// explainRefusal gives the reason for the engine's refusal, and a way to mend it.
func explainRefusal(refusal *engine.Refusal, g *grid.Grid) (problem, fix string) {
	cell, held := refusal.Cell, rule.Value(g.At(refusal.Cell))
	switch refusal.Reason {
	case engine.NoSuchPlace:
		if refusal.Place.Kind == rule.Holding {
			return fmt.Sprintf("No cell of the grid holds %s, where a path is to start or end.", refusal.Place.Value),
				"Mark a cell with it, or name another place."
		}
		return fmt.Sprintf("The grid has no cell %s.", refusal.Place),
			fmt.Sprintf("Rows and columns count from 0, so the last cell is (%d,%d).", g.Rows-1, g.Cols-1)
	case engine.MissingInput:
		return "The rule names a value that the input lacks.", "Put it after the grid."
	case engine.UnknownClause:
		return fmt.Sprintf("I cannot search for paths under %q.", refusal.Clause), "Leave it out."
	case engine.NotAboutPaths:
		return "That goal is not about paths.", `Ask for one such as "min sum".`
	case engine.NegativeLoop:
		return fmt.Sprintf("%s holds %d, and a path that can come back to it has no smallest sum.", cell, held),
			fmt.Sprintf(`Add "once" to the rule, so that no cell is visited twice, or "walls %d" if that is a wall.`,
				held)
	case engine.NotANumber:
		return fmt.Sprintf("%s holds %s, and the rule needs a number there.", cell, held),
			fmt.Sprintf(`Put a number in its place, or add "walls %s" to the rule.`, held)
	case engine.TooManyPaths:
		return fmt.Sprintf("There are more than %d paths, which is the most that I list.", rule.MaxListed),
			`Ask for the first few, as in "list 100", or for "count".`
	case engine.SeveralStarts:
		return "The grid has several starts, so moves alone do not name a path.", `Keep one, or ask for "count".`
	case engine.EndlessTies:
		return "A best path can go round a loop at no cost, so there are infinitely many.",
			`Add "once" to the rule, so that no cell is visited twice.`
	case engine.TooManyDigits:
		return "The exact count has too many digits for a grid this large.",
			`Add "mod 1000000007" to the rule, or use a smaller grid.`
	case engine.TooManyStates:
		return fmt.Sprintf("This needs more than my budget of %d states.", engine.MaxStates), lessWork(refusal.Clause)
	default:
		return fmt.Sprintf("This needs more than my budget of %d steps.", engine.MaxSteps), lessWork(refusal.Clause)
	}
}

func lessWork(costly rule.Clause) string {
	switch {
	case costly == nil:
		return "Use a smaller grid, or fewer cases at once."
	case costly.Traits().ForbidsReturn:
		return fmt.Sprintf("Under %q the paths are tried one by one, ", costly) +
			"so use a smaller grid or more walls, or leave that out."
	}
	return fmt.Sprintf("Use a smaller grid, or do without %q, which multiplies the work.", costly)
}
