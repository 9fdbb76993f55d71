// Package code writes a short Python solution to a rule, from one of a few
// templates: a table, a search, a recursion, or a table for two walkers.
package code

import (
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// Program is a solution in Python, and a sentence or two about it. Where no
// template reaches, it has no source, and the note says why.
type Program struct{ Source, Note string }

// Signature is what a puzzle's function takes and returns, if that is not the usual.
type Signature struct {
	BySize bool   // it takes rows and cols, not a grid
	None   string // the answer where there is no path
}

// Search writes the solution to a rule.
func Search(r recurrence.Recurrence, signature Signature) Program {
	w := &writer{plan: r, rule: r.Rule, grid: r.Search.Grid, Signature: signature}
	if what := w.beyondReach(); what != "" {
		return Program{Note: "I have no code for " + what +
			". Explain gives the state and the recurrence to write it from."}
	}
	template, how := w.search, ""
	switch {
	case r.Rule.Spreads() && !r.Algorithm.IsTable():
		how = ", from every start at once"
	case len(r.Rule.From) > 1:
		w.plan.Backward = false
		template, how = w.pairs, " over pairs of walkers, from the start on"
	case r.Algorithm == engine.Backtracking:
		template = w.recursion
	case !r.Algorithm.IsTable():
	case !r.IsPlain():
		w.plan.Backward = true
		template, how = w.recursion, ", as a recursion with a cache, which fills the table from the end back"
	case r.Rule.OrStuck:
		w.plan.Backward = true
		template, how = w.table, ", from the end back, which makes a dead end a base case"
	case r.Backward:
		template, how = w.table, ", from the end back"
	default:
		template, how = w.table, ", from the start on"
	}
	return Program{w.function(template), r.Name() + how + ". " + w.takes()}
}

// goals are those that the templates know.
var goals = []rule.Goal{
	rule.MinSum, rule.MaxSum, rule.MinMoves, rule.MaxMoves, rule.MinCells, rule.MaxCells,
	rule.MinPeak, rule.MaxFloor, rule.MinEffort, rule.MinHealth, rule.MinChanges, rule.Count,
}

// beyondReach names what the templates cannot do of a rule, if anything.
func (w *writer) beyondReach() string {
	r, asked := w.rule, w.plan.Search.Rule.Goal
	switch {
	case !slices.Contains(goals, asked):
		return strconv.Quote(asked.String())
	case r.Spreads() && !w.canSpread():
		return "a spread by backtracking, or by a table that has more than a plain number for each cell"
	case len(r.Inputs) > 0 && !w.namesOnlyInClauses():
		return "a start, an end or a modulus that comes with the input"
	case len(r.From) > 1 && !w.plan.InStep():
		return "two walkers, unless they cross a whole rectangle side by side, a cell at a time, " +
			"with only walls in their way"
	case r.Goal == rule.MinChanges && (r.Traits().OpensWalls || w.grid.Symbols && rule.Has[rule.Filter](r)):
		return "changing signs that are also walls to break, or heights"
	}
	for _, c := range r.Clauses {
		coder, ok := c.(rule.Coder)
		if !ok {
			return strconv.Quote(c.String())
		}
		if _, ok := coder.Python(r, w.pythonStep(here, next)); !ok {
			return strconv.Quote(c.String()) + " with the rest of this rule"
		}
	}
	return ""
}

func (w *writer) namesOnlyInClauses() bool {
	stated := w.plan.Search.Stated
	return !slices.ContainsFunc(stated.Places(), func(p rule.Place) bool { return p.Kind == rule.Given }) &&
		rule.ModKind.Spell(stated) == rule.ModKind.Spell(w.rule)
}

// takes says how to call the function.
func (w *writer) takes() string {
	takes := "a list of rows"
	if w.BySize {
		takes = "the grid's size"
	}
	takes = words.List(w.withInputs(takes), "and")
	returns := "the " + w.plan.Search.Best()
	if w.rule.Spreads() {
		returns = w.returnedBySpread()
	}
	return "`solve` takes " + takes + ", and returns " + returns + "."
}

func (w *writer) withInputs(first string) []string {
	return append([]string{first}, words.Each(w.rule.Inputs, puzzle.Parameter.String)...)
}

// none is the Python for the answer where there is no path.
func (w *writer) none() string {
	if _, err := strconv.Atoi(w.None); err == nil {
		return w.None
	} else if w.None == "" {
		return "None"
	}
	return strconv.Quote(w.None)
}

// Dungeon is the solution to Dungeons and Maps.
var Dungeon = Program{Note: "Simulation. `solve` takes the maps, each a list of rows, and the start " +
	"as (row, column). It returns the winning index, or TRAP.",
	Source: `ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}


def solve(maps, start):
    def length(grid):
        r, c = start
        seen = set()
        while 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            if grid[r][c] == "T":
                return len(seen) + 1
            if grid[r][c] not in ARROWS or (r, c) in seen:
                break
            seen.add((r, c))
            dr, dc = ARROWS[grid[r][c]]
            r, c = r + dr, c + dc
        return None

    walks = [(n, i) for i, grid in enumerate(maps) if (n := length(grid))]
    return min(walks)[1] if walks else "TRAP"
`}
