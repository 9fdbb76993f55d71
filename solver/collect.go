package solver

import (
	"fmt"
	"maps"
	"slices"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan"
	"example.com/goldpath/solver/internal/scan/fault"
)

// collector is an Input while its texts are being read.
type collector struct {
	input        Input
	cells, grids int
	bareMaps     *Case // bare maps in separate files make one dungeon
}

func (all *collector) add(p *Puzzle, source string, read *scan.Case) *fault.Fault {
	for _, g := range read.Grids {
		all.cells += g.Count()
	}
	all.grids += len(read.Grids)
	switch {
	case all.cells > fault.MaxCells:
		return fault.TooManyCells(fault.Nowhere)
	case all.grids > fault.MaxCases:
		return fault.TooManyCases(fault.Nowhere)
	case read.Bare && all.bareMaps != nil:
		return all.bareMaps.addMaps(read)
	}
	c := &Case{Puzzle: p, Source: source, input: puzzle.Input{Grids: slices.Clip(read.Grids), Start: read.Start},
		stated: read.Output, listed: read.Listed}
	c.input.Arguments = renamed(read.Arguments, p.entry.Renamed)
	if all.input.Cases = append(all.input.Cases, c); read.Bare {
		all.bareMaps = c
	}
	return nil
}

// renamed gives arguments their present names, in a copy, since puzzles share what was read.
func renamed(arguments puzzle.Arguments, present map[string]string) puzzle.Arguments {
	for old, name := range present {
		if value := arguments[old]; value != nil && arguments[name] == nil {
			arguments = maps.Clone(arguments)
			arguments[name] = value
			delete(arguments, old)
		}
	}
	return arguments
}

func (c *Case) addMaps(more *scan.Case) *fault.Fault {
	if have, next := c.input.Grid(), &more.Grids[0]; have.Rows != next.Rows || have.Cols != next.Cols {
		return &fault.Fault{
			Offset: fault.Nowhere,
			Problem: fmt.Sprintf("This map is %d x %d, and those before it are %d x %d.", next.Rows,
				next.Cols, have.Rows, have.Cols),
			Fix: "Give every map of a dungeon the same size.",
		}
	}
	c.input.Grids, c.Source = append(c.input.Grids, more.Grids...), ""
	return nil
}

// checkStartApplies refuses a start that would otherwise be silently ignored.
func (in *Input) checkStartApplies() *Refusal {
	if len(in.Cases) == 0 {
		return &Refusal{Problem: "There is nothing to read.", Fix: "Send a grid or a set of maps."}
	}
	options := in.Options
	if options.Start == "" || slices.ContainsFunc(in.Cases, func(c *Case) bool {
		return c.Puzzle.entry.Layout.TakesStart
	}) {
		return nil
	}
	options.Start = ""
	refusal := &Refusal{
		Problem: "A start was given, but " + in.Cases[0].Puzzle.Title + " has its own rule for where to start.",
		Fix:     "Leave the start out; it is for dungeons.",
		Ways:    []Way{{"Solve it without the start", options}},
	}
	if in.Cases[0].Puzzle.Name == catalog.StatedName {
		refusal.Problem, refusal.Fix = "A start was given, but that is for dungeons.",
			`Leave it out, and put a clause such as "from (0,2)" in the rule.`
	}
	return refusal
}

// prepare makes every case ready to be solved, within one budget.
func (in *Input) prepare(budget *engine.Budget) *Refusal {
	for n, c := range in.Cases {
		if g := c.input.Grid(); g.Cells == nil { // a few bytes can ask for millions, so not before now
			*g = grid.New(g.Rows, g.Cols)
		}
		var fault *puzzle.Fault
		if c.solve, fault = c.Puzzle.entry.Prepare(c.input, budget); fault != nil {
			refusal := &Refusal{Source: c.Source, Problem: fault.Problem, Fix: fault.Fix, NeedsRule: true}
			if len(in.Cases) > 1 {
				refusal.Problem = fmt.Sprintf("Case %d: %s", n, fault.Problem)
			}
			return refusal
		}
	}
	return nil
}
