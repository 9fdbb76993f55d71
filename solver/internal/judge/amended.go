package judge

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Terms are promises that only one judge makes.
type Terms struct {
	// keep changes a case that was drawn so that it usually keeps them.
	keep func(Sampler, present.Puzzle, *puzzle.Input)
	kept func(present.Puzzle, puzzle.Input) bool
	// ownSearch is set where the rule only gives the grids, so that what slows a search for it does not apply.
	ownSearch bool
	// more, if set, is a further large case.
	more func(present.Puzzle) Pattern
}

// With is the judge with some more promises.
func (m Maker) With(terms Terms) Maker {
	return func(p present.Puzzle) *Judge {
		j := m(p)
		j.Cases = amended{j.Cases, p, terms}
		return j
	}
}

type amended struct {
	Cases
	puzzle present.Puzzle
	terms  Terms
}

func (a amended) keeping(draw func(Sampler, Shape) puzzle.Input) func(Sampler, Shape) puzzle.Input {
	return func(s Sampler, sh Shape) puzzle.Input {
		c := draw(s, sh)
		a.terms.keep(s, a.puzzle, &c)
		return c
	}
}

func (a amended) Random(s Sampler, sh Shape) puzzle.Input { return a.keeping(a.Cases.Random)(s, sh) }
func (a amended) Allows(c puzzle.Input) bool              { return a.terms.kept(a.puzzle, c) && a.Cases.Allows(c) }

func (a amended) Patterns() []Pattern {
	patterns := a.Cases.Patterns()
	for i := range patterns {
		patterns[i].Make = a.keeping(patterns[i].Make)
		if a.terms.ownSearch {
			patterns[i].Name, patterns[i].Mistake = "", ""
		}
	}
	if a.terms.more != nil {
		patterns = append(patterns, a.terms.more(a.puzzle))
	}
	return patterns
}

// OpenPlaces promises that the places which come with a grid are no walls, and differ.
var OpenPlaces = Terms{
	keep: func(s Sampler, p present.Puzzle, c *puzzle.Input) {
		for _, place := range placesOf(p, *c) {
			c.Grid().Set(place, s.Least)
		}
		// A cell drawn blindly is seldom one that a path can end on.
		if len(p.Rule.Inputs) == 2 && !s.oneIn(3) {
			w := p.MustOn(*c).Engine.Walk(0)
			for moves := 2 + s.rng.IntN(c.Grid().Rows+c.Grid().Cols); moves > 0 && len(w.Next()) > 0; moves-- {
				w.Move(oneOf(s, w.Next()...))
			}
			if end := w.State().Cell; end != w.Path[0] {
				c.Arguments[p.Rule.Inputs[1].Name] = puzzle.Place(end)
			}
		}
	},
	kept: func(p present.Puzzle, c puzzle.Input) bool {
		places, g := placesOf(p, c), c.Grid()
		return !slices.ContainsFunc(places, func(at grid.Cell) bool { return !g.Has(at) || p.Rule.IsWall(g.At(at)) }) &&
			len(slices.Compact(places)) == len(p.Rule.Inputs)
	},
}

func placesOf(p present.Puzzle, c puzzle.Input) (places []grid.Cell) {
	for _, input := range p.Rule.Inputs {
		places = append(places, grid.Cell(c.Arguments[input.Name].(puzzle.Place)))
	}
	return places
}

// SeveralEnds has up to three cells hold the end's value, and now and then none.
var SeveralEnds = Terms{
	keep: func(s Sampler, p present.Puzzle, c *puzzle.Input) {
		cells, end, start := c.Grid().Cells, int32(p.Rule.To.Value), int32(p.Rule.From[0].Value)
		if i := slices.Index(cells, end); i >= 0 && s.oneIn(12) {
			cells[i] = s.Least
		}
		for range s.rng.IntN(3) {
			if i := s.rng.IntN(len(cells)); cells[i] != start && len(cells) <= smallGrid {
				cells[i] = end
			}
		}
	},
	kept: func(present.Puzzle, puzzle.Input) bool { return true },
	more: func(p present.Puzzle) Pattern {
		return Pattern{
			Content: "with many ends in its lower half", Name: "search-for-each-end", Quadratic: true,
			Mistake: "a search is run for each " + p.Rule.To.Name() + " in turn, " +
				"not one that stops at the first, which is far too slow",
			Make: func(s Sampler, sh Shape) puzzle.Input {
				g := symbolsBy(sh, s.Least, int32(p.Rule.To.Value), func(_ *grid.Grid, c grid.Cell) bool {
					return 2*c.Row > sh.Rows && c.Row%2+c.Col%2 == 0
				})
				g.Set(grid.Cell{}, int32(p.Rule.From[0].Value))
				return puzzle.InputOf(g)
			},
		}
	},
}

// Exits is OpenPlaces for a maze that is left by its edge, which is seldom far from a start drawn blindly.
var Exits = Terms{
	keep: OpenPlaces.keep, kept: OpenPlaces.kept,
	more: func(p present.Puzzle) Pattern {
		return Pattern{
			Content: "with walls all round it", Name: "marked-too-late",
			Mistake: "a cell is searched again and again, as when it is marked only as it leaves the queue",
			Make: func(s Sampler, sh Shape) puzzle.Input {
				g := symbolsBy(sh, s.Least, int32(p.Rule.Walls[0]), rule.Place{Kind: rule.Edge}.Has)
				return puzzle.Input{
					Grids:     []grid.Grid{g},
					Arguments: puzzle.Arguments{p.Rule.Inputs[0].Name: puzzle.Place{Row: 1, Col: 1}},
				}
			},
		}
	},
}

// symbolsBy is a grid of one symbol, but for the cells that have another.
func symbolsBy(sh Shape, usual, other int32, hasOther func(*grid.Grid, grid.Cell) bool) grid.Grid {
	g := grid.Filled(sh.Rows, sh.Cols, usual)
	g.Symbols = true
	for c := range g.All() {
		if hasOther(&g, c) {
			g.Set(c, other)
		}
	}
	return g
}

// smallGrid is the most cells in a case that is drawn for its variety and not for its size.
const smallGrid = 200

// StartSetBack often moves the start to a neighbour and leaves the least value in its place,
// so that a way from any such cell is shorter than the way from the start.
var StartSetBack = Terms{
	keep: func(s Sampler, p present.Puzzle, c *puzzle.Input) {
		g, from := c.Grid(), p.Rule.From[0]
		for _, start := range slices.Collect(from.Cells(g)) {
			back := start.Step(oneOf(s, grid.FourWays...))
			if g.Has(back) && g.At(back) != s.Least+1 && !p.Rule.To.Has(g, back) && len(g.Cells) <= smallGrid {
				g.Set(start, s.Least)
				g.Set(back, int32(from.Value))
			}
		}
	},
	kept: func(present.Puzzle, puzzle.Input) bool { return true },
}

// Corners promises the start's value in the last cell, and the end's in the first.
var Corners = Terms{
	keep: func(s Sampler, p present.Puzzle, c *puzzle.Input) {
		cells, start, end := c.Grid().Cells, int32(p.Rule.From[0].Value), int32(p.Rule.To.Value)
		for i, value := range cells {
			if value == start || value == end {
				cells[i] = s.Least
			}
		}
		cells[0], cells[len(cells)-1] = end, start
	},
	kept: func(p present.Puzzle, c puzzle.Input) bool {
		cells := c.Grid().Cells
		return cells[0] == int32(p.Rule.To.Value) && cells[len(cells)-1] == int32(p.Rule.From[0].Value)
	},
}

// Health promises a health from 1 to the rows and columns together, near what a path needs.
var Health = Terms{
	keep: func(s Sampler, p present.Puzzle, c *puzzle.Input) {
		health := int(p.MustOn(*c).Solve().Total) + s.rng.IntN(2)
		c.Arguments["health"] = puzzle.Number(min(max(health, 1), c.Grid().Rows+c.Grid().Cols))
	},
	kept: func(_ present.Puzzle, c puzzle.Input) bool {
		health := int(c.Arguments["health"].(puzzle.Number))
		return health >= 1 && health <= c.Grid().Rows+c.Grid().Cols
	},
}

const mostKeys = 6

// FirstKeys promises one key and one door for each of the first one to six letters.
var FirstKeys = Terms{
	keep: func(s Sampler, _ present.Puzzle, c *puzzle.Input) {
		cells, keys := c.Grid().Cells, 1+s.rng.IntN(3)
		if len(cells) > smallGrid {
			keys = mostKeys
		}
		var open []int
		for _, i := range s.rng.Perm(len(cells)) {
			if cells[i] >= grid.Symbol('A') {
				cells[i] = Floor
			}
			if cells[i] == Floor {
				open = append(open, i)
			}
		}
		for key := range int32(min(keys, len(open)/2)) {
			cells[open[2*key]], cells[open[2*key+1]] = grid.Symbol('a'+key), grid.Symbol('A'+key)
		}
	},
	kept: func(_ present.Puzzle, c puzzle.Input) bool {
		letters := slices.DeleteFunc(slices.Clone(c.Grid().Cells), func(v int32) bool { return v < grid.Symbol('A') })
		slices.Sort(letters)
		keys := int32(len(letters) / 2)
		for key := range keys {
			if letters[key] != grid.Symbol('A'+key) || letters[keys+key] != grid.Symbol('a'+key) {
				return false
			}
		}
		// One column, as strings of one letter, would look like one row.
		return keys > 0 && len(letters)%2 == 0 && c.Grid().Cols > 1
	},
}
