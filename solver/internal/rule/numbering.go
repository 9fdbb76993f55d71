package rule

import (
	"slices"
	"unicode"

	"example.com/goldpath/solver/internal/grid"
)

// Numbering has what each symbol of a grid counts as.
type Numbering [unicode.MaxASCII]int32

// Of is what a cell's value counts as.
func (n *Numbering) Of(g *grid.Grid, value int32) int32 {
	if symbol, ok := g.SymbolIn(value); ok {
		return n[symbol]
	}
	return value
}

// Numbering counts the letters of a grid of letters from 1 to 26, and an arrow
// as its sign. A start or an end adds 0 to a sum. If the rule needs the number of any
// other symbol, it gives the first cell that holds one.
func (r *Rule) Numbering(g *grid.Grid) (n Numbering, notANumber *grid.Cell) {
	if !g.Symbols {
		return n, nil
	}
	if r.Goal == MinChanges {
		for _, move := range grid.FourWays {
			n[move.Arrow()] = grid.SignOf(move)
		}
	}
	if !r.UsesValues() {
		return n, nil
	}
	ends := r.Symbols()
	var letters, small, others bool
	for _, value := range g.Cells {
		symbol, ok := g.SymbolIn(value)
		switch {
		case r.IsWall(value):
		case !ok || !unicode.IsLetter(symbol):
			others = others || !slices.Contains(ends, symbol)
		case !slices.Contains(ends, symbol):
			letters, small = true, small || unicode.IsLower(symbol)
		}
	}
	if letters && !others {
		for place := range int32(26) {
			n['a'+place], n['A'+place] = place+1, place+1
		}
		if small { // as on Advent of Code's hill
			n['S'], n['E'] = n['a'], n['z']
		}
	}
	compares := Has[Filter](r) || r.Goal.IsBottleneck()
	for c, value := range g.All() {
		symbol, ok := g.SymbolIn(value)
		if ok && !r.IsWall(value) && n[symbol] == 0 && (compares || !slices.Contains(ends, symbol)) {
			return n, new(c)
		}
	}
	return n, nil
}

// InCaseOf changes the case of the rule's letters where the grid has no letter
// in the case that was typed, so that "walls x" is not ignored among X and O.
func (r *Rule) InCaseOf(g *grid.Grid) *Rule {
	if !g.Symbols {
		return r
	}
	hasCase := func(first, last rune) bool {
		least, most := grid.Symbol(first), grid.Symbol(last)
		return slices.ContainsFunc(g.Cells, func(value int32) bool { return least <= value && value <= most })
	}
	recase := unicode.ToUpper
	switch small, capital := hasCase('a', 'z'), hasCase('A', 'Z'); {
	case small == capital:
		return r
	case small:
		recase = unicode.ToLower
	}
	fit := func(value *Value) {
		if symbol, ok := value.Symbol(); ok && slices.Contains(g.Cells, grid.Symbol(recase(symbol))) {
			*value = Value(grid.Symbol(recase(symbol)))
		}
	}
	fitted := *r
	fitted.Walls, fitted.From = slices.Clone(r.Walls), slices.Clone(r.From)
	for i := range fitted.Walls {
		fit(&fitted.Walls[i])
	}
	// Among small letters a capital marks an end, so one that is missing stays missing.
	if !hasCase('a', 'z') {
		fit(&fitted.To.Value)
		for i := range fitted.From {
			fit(&fitted.From[i].Value)
		}
	}
	return &fitted
}
