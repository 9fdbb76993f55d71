package solvertest

import (
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Dice makes random rules and inputs.
type Dice struct{ *rand.Rand }

// NewDice gives the same rolls for the same seed.
func NewDice(seed uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, 0))} }

func (d Dice) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

// sometimes picks a clause once in n times.
func (d Dice) sometimes(n int, choices ...string) string {
	if d.IntN(n) > 0 {
		return ""
	}
	return "; " + d.pick(choices...)
}

// Stated is the entry of a valid rule.
func (d Dice) Stated() *catalog.Entry {
	place := func(usual ...string) string {
		return d.pick(d.pick(usual...), d.pick("top-left", "top-right", "bottom-left", "bottom-right",
			"top", "bottom", "left", "right", "edge", "any", "(1,1)", "value 2", "value S"))
	}
	for {
		from, to := place("top-left", "top", "left"), place("bottom-right", "bottom", "right")
		moves := d.pick("four", "four", "eight", "knight", "up down right", "left right down",
			"right down", "right down down-right", "down-left down down-right",
			"up-right right down-right", "up left", "up-left up up-right", "up-left left down-left",
			"next-row", "next-row down", "next-row right", "knight next-row", "down", "up-right down")
		goal := d.pick("min sum", "min sum", "max sum", "max sum", "min moves", "max moves",
			"min cells", "max cells", "min peak", "max floor", "min effort", "min health",
			"min changes", "count", "count; mod 7", "exists", "list", "min cells; skip first",
			"min sum; skip first", "max sum; skip first",
			"min sum; turn 2", "min moves; turn 10; facing "+d.pick("right", "up"))
		if d.IntN(10) == 0 {
			from, moves = d.pick("top-left", "top", from)+" and "+d.pick("top-left", "top-right"),
				d.pick("right down", "down-left down down-right", "down down-right", moves)
			to, goal = d.pick("bottom", "bottom-right", to), d.pick("min sum", "max sum", goal)
		}
		parts := rule.Parts{
			From: "from " + from, To: "to " + to + strings.TrimPrefix(d.sometimes(8, "or stuck"), ";"),
			Moves: "moves " + moves, Goal: goal, Rest: d.sometimes(2, "walls 1", "walls 1", "walls 0 3", "walls #"),
		}
		for _, kind := range rule.Kinds() {
			// A clause that does not go with the rest is left out.
			more := parts
			more.Rest += d.sometimes(8, kind.Examples...)
			if more == parts {
				continue
			}
			if r, err := rule.Parse(more.Text()); err == nil && !r.Goal.OfRegions() || kind == rule.OnceKind {
				parts = more
			}
		}
		r, err := rule.Parse(parts.Text())
		if err == nil {
			return catalog.Stated(r)
		}
	}
}

// StatedRegions is the entry of a valid rule of regions.
func (d Dice) StatedRegions() *catalog.Entry {
	goals := slices.DeleteFunc(rule.Goals(), func(g rule.Goal) bool { return !g.OfRegions() })
	moves := d.pick("four", "four", "eight", "knight", "left right")
	return catalog.Stated(rule.MustParse(goals[d.IntN(len(goals))].String() + "; moves " + moves +
		d.sometimes(2, "walls 0", "walls 0 3", "walls #") + d.sometimes(3, "inland") +
		d.sometimes(2, "rise 0..0", "rise -1..1")))
}

// Solve solves a small random input of an entry that is a rule, unless that is refused.
func (d Dice) Solve(e *catalog.Entry) (catalog.Solution, bool) {
	g := d.grid(e)
	in := puzzle.Input{Grids: []grid.Grid{g}, Arguments: puzzle.Arguments{}}
	for _, p := range e.Parameters {
		in.Arguments[p.Name] = p.Example
		switch p.Example.(type) {
		case puzzle.Number:
			in.Arguments[p.Name] = puzzle.Number(d.IntN(3))
		case puzzle.Place:
			in.Arguments[p.Name] = puzzle.Place{Row: d.IntN(g.Rows), Col: d.IntN(g.Cols)}
		}
	}
	for _, clause := range rule.All[rule.Sampler](e.Rule) {
		clause.Sample(e.Rule, in, d.Rand)
	}
	for _, place := range e.Rule.Places() {
		if place.Kind == rule.Holding {
			g.Cells[d.IntN(len(g.Cells))] = int32(place.Value)
		}
	}
	solve, fault := e.Prepare(in, engine.BudgetOf(1<<16))
	if fault != nil {
		return catalog.Solution{}, false
	}
	return solve(), true
}

func (d Dice) grid(e *catalog.Entry) grid.Grid {
	g := grid.New(1+d.IntN(5), 1+d.IntN(5))
	stated := e.Name == catalog.StatedName
	if e.Layout == puzzle.Triangle || stated && d.IntN(10) == 0 {
		g = grid.Grid{Rows: g.Rows, Cols: g.Rows, Triangle: true, Cells: make([]int32, g.Rows*(g.Rows+1)/2)}
	}
	if e.Layout == puzzle.Size {
		return g
	}
	least, spread := []int32{0, 0, 0, -3}[d.IntN(4)], []int32{2, 5, 10}[d.IntN(3)]
	if e.Values != nil {
		least, spread = e.Values.Least, int32(min(int64(e.Values.Most)-int64(e.Values.Least)+1, 10))
	}
	filler := ""
	if g.Symbols = e.Rule.UsesSymbols(); g.Symbols && !stated || g.Symbols && d.IntN(2) == 0 {
		filler = map[bool]string{false: ".", true: "abcxyz"}[e.Rule.UsesValues()]
	}
	for i := range g.Cells {
		if g.Cells[i] = least + d.Int32N(spread); filler != "" {
			g.Cells[i] = grid.Symbol(rune(filler[d.IntN(len(filler))]))
		}
		if len(e.Rule.Walls) > 0 && d.IntN(8) == 0 {
			g.Cells[i] = int32(e.Rule.Walls[0])
		}
	}
	return g
}
