package mistake

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/rule"
)

// table is a program that fills a table of sums or counts. With no slip set, it is right.
type table struct {
	program
	backward bool // from the ends to the starts
	narrow   bool // totals have 32 bits
	padded   bool // a cell outside the grid holds 0
	wraps    bool // index -1 is the last
	inPlace  bool // a cell that is not filled yet holds the grid's value
	// shares is set where the rows are one list, from this row on.
	shares     bool
	sharedFrom int
	// edges are filled first, in this order, by loops of their own.
	edges []rule.PlaceKind
}

// fillsTable reports whether a table with an entry for each cell solves the rule.
func (p program) fillsTable() bool {
	r := p.Rule
	_, oneWay := r.Moves.Sweep()
	return oneWay && r.Within(rule.WallsKind, rule.OnceKind, rule.ModKind) &&
		(r.Goal.IsSum() || r.Goal == rule.Count) && len(r.From) == 1 && r.Moves.Within(rule.Eight)
}

func (p program) inTables() []Mistake {
	if !p.fillsTable() {
		return nil
	}
	rowFirst, columnFirst := []rule.PlaceKind{rule.Top, rule.Left}, []rule.PlaceKind{rule.Left, rule.Top}
	shared := []table{{shares: true}, {shares: true, backward: true}, {shares: true, sharedFrom: 1}}
	if p.Rule.From[0].Kind == rule.TopLeft {
		shared = append([]table{{shares: true, edges: rowFirst}, {shares: true, edges: columnFirst}}, shared...)
	}
	return []Mistake{
		newMistake("padded-with-zero", "a cell outside the grid counts as 0, as in a table with a border of zeros",
			p.byTables(table{padded: true}, table{padded: true, backward: true})...),
		newMistake("negative-index", "an index of -1 is read as the last row or column, as in Python",
			p.byTables(table{wraps: true, inPlace: true}, table{wraps: true}, table{wraps: true, backward: true})...),
		newMistake("rows-shared", "the table's rows are all one list, as [[0] * cols] * rows makes them in Python",
			p.byTables(shared...)...),
	}
}

func (p program) byTables(tables ...table) (forms []Form) {
	for _, t := range tables {
		t.program = p
		forms = append(forms, p.compiled(t.answer))
	}
	return forms
}

// entry is what a table holds for a cell that some path reaches.
type entry struct {
	total  int64
	filled bool
}

func (t table) answer(s *present.Search) string {
	const mostCells = 1 << 16
	if len(s.Grid.Cells) > mostCells {
		return ""
	}
	g, r := s.Grid, s.Rule
	first, last, moves := r.From[0], r.To, r.Moves.List(g.Cols)
	if t.backward {
		first, last = last, first
	}
	entries := make([]entry, len(g.Cells))
	at := func(c grid.Cell) *entry {
		if t.shares && c.Row >= t.sharedFrom {
			c.Row = g.Rows - 1
		}
		return &entries[g.Index(c)]
	}
	for i := 0; t.inPlace && i < len(entries); i++ {
		entries[i] = entry{int64(s.Engine.Number(g.Cells[i])), true}
	}

	for _, c := range t.order(g) {
		var before entry
		for _, move := range moves {
			if !t.backward {
				move = grid.Reversed(move)
			}
			other := c.Step(move)
			if t.wraps {
				other = ByNegativeIndex(g, other)
			}
			switch {
			case g.Has(other):
				before = t.join(s, before, *at(other))
			case t.padded:
				before = t.join(s, before, entry{0, true})
			}
		}
		*at(c) = t.extended(s, before, g.At(c), first.Has(g, c))
	}

	var answer entry
	for c := range g.All() {
		if last.Has(g, c) || r.OrStuck && !t.backward {
			answer = t.join(s, answer, *at(c))
		}
	}
	if !answer.filled {
		return t.noPath()
	}
	return strconv.FormatInt(answer.total, 10)
}

// order lists the cells so that each comes after all that it is worked out from.
func (t table) order(g *grid.Grid) []grid.Cell {
	sweep, _ := t.Rule.Moves.Sweep()
	cells := slices.SortedFunc(rule.Place{Kind: rule.Any}.Cells(g), func(a, b grid.Cell) int {
		return cmp.Or(grid.Dot(b.To(a), sweep.Layers), grid.Dot(b.To(a), sweep.Along))
	})
	if t.backward {
		slices.Reverse(cells)
	}
	if t.edges != nil {
		// A cell on neither edge has index -1, which as a uint comes last.
		turn := func(c grid.Cell) uint {
			return uint(slices.IndexFunc(t.edges, func(kind rule.PlaceKind) bool {
				return rule.Place{Kind: kind}.Has(g, c)
			}))
		}
		slices.SortStableFunc(cells, func(a, b grid.Cell) int { return cmp.Compare(turn(a), turn(b)) })
	}
	return cells
}

// join adds two counts, or picks the better of two sums.
func (t table) join(s *present.Search, a, b entry) entry {
	switch {
	case !b.filled:
		return a
	case t.Rule.Goal == rule.Count:
		return entry{(a.total + b.total) % cmp.Or(t.Rule.Mod, math.MaxInt64/2), true}
	case !a.filled || s.Engine.Better(b.total, a.total):
		return b
	}
	return a
}

// extended is a cell's entry, given the best of its neighbours'.
func (t table) extended(s *present.Search, before entry, value int32, isFirst bool) entry {
	counts := t.Rule.Goal == rule.Count
	switch {
	case s.Rule.IsWall(value):
		return entry{}
	case isFirst && counts:
		return entry{1, true}
	case isFirst, t.backward && t.Rule.OrStuck && !before.filled:
		before = entry{0, true}
	}
	if !counts {
		before.total += int64(s.Engine.Number(value))
	}
	if t.narrow {
		before.total = int64(int32(before.total))
	}
	return before
}
