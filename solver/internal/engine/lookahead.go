package engine

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// LookAhead plays as a short-sighted player does: at each turn it takes the step
// that promises the best total over the next depth cells. Depth 1 is greedy play.
// Ties go to the first such step. The route may stop short of a legal end.
func LookAhead(rule *Rule, g *grid.Grid, depth int) Route {
	var path []grid.Cell
	visited := make([]bool, len(g.Cells))
	for len(path) == 0 || !rule.To.Has(g, path[len(path)-1]) {
		options := slices.DeleteFunc(rule.Next(g, path), func(c grid.Cell) bool { return visited[g.Index(c)] })
		if len(options) == 0 {
			break
		}
		next := BestInSight(rule, g, options, depth)[0]
		path, visited[g.Index(next)] = append(path, next), true
	}
	return Route{Cells: path, Total: rule.Total(g, path)}
}

// BestInSight is those of the options that promise most over depth cells.
func BestInSight(rule *Rule, g *grid.Grid, options []grid.Cell, depth int) []grid.Cell {
	var best []grid.Cell
	var most int64
	for _, c := range options {
		switch promise := inSight(rule, g, c, depth); {
		case len(best) == 0 || rule.Better(promise, most):
			best, most = append(best[:0], c), promise
		case promise == most:
			best = append(best, c)
		}
	}
	return best
}

func inSight(rule *Rule, g *grid.Grid, c grid.Cell, depth int) int64 {
	var onward int64
	found := false
	for _, move := range rule.Moves {
		if next := c.Step(move); depth > 1 && rule.Open(g, next) {
			if promise := inSight(rule, g, next, depth-1); !found || rule.Better(promise, onward) {
				onward, found = promise, true
			}
		}
	}
	return int64(g.At(c)) + onward
}
