package engine

import (
	"math"
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// A cell's state during a search is one byte. The low bits hold the move that
// reached it, as an index into the rule's moves plus one; a start has zero.
const (
	moveBits = 0x0f
	isGoal   = 0x10
	isDone   = 0x20 // its distance is final, or it is a wall
)

// Shortest is Dijkstra's search, for any moves whose costs are not negative.
// Its Totals are distances from the start, for the cells that it had to settle.
func Shortest(rule *Rule, g *grid.Grid, _ bool) Route {
	state := make([]uint8, len(g.Cells))
	distance := slices.Repeat([]int64{math.MaxInt64}, len(g.Cells))
	for _, wall := range rule.Walls {
		for i, value := range g.Cells {
			var mark uint8
			if value == wall {
				mark = isDone
			}
			state[i] |= mark
		}
	}
	for c := range rule.To.Cells(g) {
		state[g.Index(c)] |= isGoal
	}
	var queue radixQueue
	for c := range rule.From.Cells(g) {
		if i := g.Index(c); state[i]&isDone == 0 {
			distance[i] = rule.Measure.First(g.Cells[i])
			queue.push(entry{distance[i], int32(c.Row), int32(c.Col)})
		}
	}

	route := Route{Totals: func(c grid.Cell) (int64, bool) {
		i := g.Index(c)
		return distance[i], state[i]&isDone != 0 && distance[i] != math.MaxInt64
	}}
	rows, cols, values, cost := g.Rows, g.Cols, g.Cells, rule.Measure.Step
	for queue.size > 0 {
		nearest := queue.pop()
		c := grid.Cell{Row: int(nearest.row), Col: int(nearest.col)}
		i := c.Row*cols + c.Col
		if state[i]&isDone != 0 {
			continue // reached again since, by a better way
		}
		state[i] |= isDone
		if state[i]&isGoal != 0 {
			route.Cells, route.Total = traceBack(rule, g, state, c), nearest.key
			break
		}
		for m, move := range rule.Moves {
			next := c.Step(move)
			j := next.Row*cols + next.Col
			if uint(next.Row) >= uint(rows) || uint(next.Col) >= uint(cols) || distance[j] <= nearest.key || state[j]&isDone != 0 {
				continue
			}
			if total := nearest.key + cost(values[i], values[j], move); total < distance[j] {
				distance[j], state[j] = total, state[j]&^moveBits|uint8(m+1)
				queue.push(entry{total, int32(next.Row), int32(next.Col)})
			}
		}
	}
	return route
}

func traceBack(rule *Rule, g *grid.Grid, state []uint8, end grid.Cell) []grid.Cell {
	previous := func(c grid.Cell) (grid.Cell, bool) {
		m := state[g.Index(c)] & moveBits
		if m == 0 {
			return c, false
		}
		return grid.Cell{Row: c.Row - rule.Moves[m-1].Rows, Col: c.Col - rule.Moves[m-1].Cols}, true
	}
	// Counting first spares a path of millions of cells the copies of growing.
	length := 0
	for c, more := end, true; more; c, more = previous(c) {
		length++
	}
	path := make([]grid.Cell, length)
	for c, more := end, true; more; c, more = previous(c) {
		length--
		path[length] = c
	}
	return path
}
