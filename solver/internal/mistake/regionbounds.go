package mistake

import (
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/region"
	"example.com/goldpath/solver/internal/rule"
)

// inBounds has the ways to misjudge whether a neighbour is on the grid.
func (f mapper) inBounds() []Mistake {
	if f.Asks != nil || !f.Rule.Within(rule.WallsKind) || f.Rule.Goal == rule.CountRegionCells {
		return nil
	}
	return []Mistake{
		newMistake("index-wraps", "an index of -1 is let through, which in Python is the last row or column",
			f.bounded(func(index, size int) bool { return -size <= index && index < size }),
			f.bounded(func(index, size int) bool { return -1 <= index && index < size })),
		newMistake("first-line-shut", "the bounds are tested with > 0, so that no step enters row 0 or column 0",
			f.bounded(func(index, size int) bool { return 0 < index && index < size })),
	}
}

// bounded fills with another test of each index.
func (f mapper) bounded(test func(index, size int) bool) Form {
	return func(in puzzle.Input) string {
		g, moves := in.Grid(), f.Rule.Moves.List(1)
		if g.Triangle || g.Symbols && f.Rule.UsesValues() {
			return ""
		}
		seen := make([]bool, len(g.Cells))
		take := func(c grid.Cell) bool {
			isNew := !seen[g.Index(c)] && !f.Rule.IsWall(g.At(c))
			seen[g.Index(c)] = true
			return isNew
		}
		var count, most int64
		for first := range g.All() {
			if !take(first) {
				continue
			}
			var total int64
			// The stack keeps each index as the program has it, which may be below 0.
			for stack := []grid.Cell{first}; len(stack) > 0; {
				from := stack[len(stack)-1]
				stack = stack[:len(stack)-1]
				total += f.worth(g.At(ByNegativeIndex(g, from)))
				for _, move := range moves {
					to := from.Step(move)
					if test(to.Row, g.Rows) && test(to.Col, g.Cols) && take(ByNegativeIndex(g, to)) {
						stack = append(stack, to)
					}
				}
			}
			if count == 0 || total > most {
				most = total
			}
			count++
		}
		if f.Rule.Goal == rule.CountRegions {
			most = count
		}
		return strconv.FormatInt(most, 10)
	}
}

// worth is what a cell adds to its region's total.
func (f mapper) worth(value int32) int64 {
	if f.Rule.Goal == rule.MaxRegionSum {
		return int64(value)
	}
	return 1
}

func (f mapper) atTheEdge() []Mistake {
	if !f.Rule.Inland() || len(f.Rule.Walls) == 0 {
		return nil
	}
	var cutShort []Form
	for _, order := range orders(grid.FourWays) {
		cutShort = append(cutShort, f.cutShort(order, false), f.cutShort(order, true))
	}
	return []Mistake{
		newMistake("far-edges-overlooked", "the last row and the last column are not taken for the edge", f.walledIn),
		when(f.Asks == nil && f.Rule.Goal == rule.CountRegions && f.Rule.Moves == rule.Four && !f.Rule.UsesValues(),
			newMistake("fill-cut-short", "a fill stops as soon as it meets the edge, "+
				`as when its calls are joined by "and", and the rest is counted later`, cutShort...)),
	}
}

// walledIn solves as if there were a wall after the last row and the last column.
func (f mapper) walledIn(in puzzle.Input) string {
	g, wall := in.Clone().Grid(), int32(f.Rule.Walls[0])
	larger := grid.Filled(g.Rows+1, g.Cols+1, wall)
	larger.Symbols = g.Symbols
	for c, value := range g.All() {
		larger.Set(c, value)
	}
	in.Grids = []grid.Grid{larger}
	return f.solved(func(s *region.Solution) string {
		if f.Asks != region.Capture {
			return s.Answer
		}
		for c := range s.Map.All() {
			g.Set(c, wall)
		}
		return answer.Letters(g)
	})(in)
}

// cutShort counts by a recursion that fails on the edge, or else only beyond it.
func (f mapper) cutShort(moves []grid.Move, onEdge bool) Form {
	return func(in puzzle.Input) string {
		const mostCells = 1 << 12
		g := in.Grid()
		if len(g.Cells) > mostCells {
			return ""
		}
		seen, count := make([]bool, len(g.Cells)), 0
		isNew := func(c grid.Cell) bool { return !f.Rule.IsWall(g.At(c)) && !seen[g.Index(c)] }
		var closed func(c grid.Cell) bool
		closed = func(c grid.Cell) bool {
			switch {
			case !g.Has(c):
				return false
			case !isNew(c):
				return true
			case onEdge && (rule.Place{Kind: rule.Edge}).Has(g, c):
				return false
			}
			seen[g.Index(c)] = true
			return !slices.ContainsFunc(moves, func(m grid.Move) bool { return !closed(c.Step(m)) })
		}
		for c := range g.All() {
			if isNew(c) && closed(c) {
				count++
			}
		}
		return strconv.Itoa(count)
	}
}
