package engine

import (
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// Graph is the states of a search and the steps between them. It holds every
// clause but those that forbid return.
type Graph struct {
	*Search
	// Cells are indexed as in a rectangle.
	numbers []int32
	flags   []cellFlags
	perCell int32
	inside  []way
	// weighsSteps is set if the numbers at the ends of a step can bar it or add to its cost.
	weighsSteps bool
}

// Node is the index of a state. Those of a cell follow each other, in order of memory.
type Node = int32

type cellFlags uint8

const (
	isClosed cellFlags = 1 << iota // no path stands here
	isEnd
	nearEdge
	isReached // by a search
	isSettled
)

// Graph lays out the search's states. One graph serves one goroutine.
func (s *Search) Graph() *Graph {
	r, cols, opensWalls := s.Rule, s.Grid.Cols, s.Rule.Traits().OpensWalls
	g := &Graph{
		Search: s, numbers: s.Grid.Cells, flags: make([]cellFlags, s.Grid.Rows*cols), perCell: int32(s.StatesPerCell()),
		weighsSteps: s.filters != nil || s.Measure.PerValue != 0 || s.Measure.OfPair != 0,
	}
	for row := range s.Grid.Rows {
		values, flags := s.Grid.Row(row), g.flags[row*cols:][:cols]
		for i := 0; i < len(r.Walls) && !opensWalls; i++ {
			closeWalls(flags, values, int32(r.Walls[i]))
		}
		for col := len(values); col < cols; col++ {
			flags[col] = isClosed
		}
	}
	g.markEdges()
	for c := range r.To.Cells(s.Grid) {
		g.flags[g.index(c)] |= isEnd
	}

	needsNumbers := r.UsesValues() || r.Goal == rule.MinChanges
	if s.Grid.Triangle || needsNumbers && (s.Grid.Symbols || opensWalls) {
		g.numbers = make([]int32, len(g.flags))
		for c, value := range s.Grid.All() {
			g.numbers[g.index(c)] = s.Number(value)
		}
	}
	return g
}

// closeWalls is written so that the compiler needs no branch for a cell.
func closeWalls(flags []cellFlags, values []int32, wall int32) {
	for col, value := range values {
		var flag cellFlags
		if value == wall {
			flag = isClosed
		}
		flags[col] |= flag
	}
}

// Nodes counts the states.
func (g *Graph) Nodes() int { return len(g.flags) * int(g.perCell) }

// NodesOf is the first node of a cell, and the one after its last.
func (g *Graph) NodesOf(c grid.Cell) (first, end Node) {
	return g.index(c) * g.perCell, (g.index(c) + 1) * g.perCell
}

// State is what a node stands for.
func (g *Graph) State(n Node) State { return State{g.cellOf(n), g.machine.memories[n%g.perCell]} }

func (g *Graph) index(c grid.Cell) int32 { return int32(c.Row*g.Grid.Cols + c.Col) }

// split takes a node apart. Most searches keep nothing, and are spared the division.
func (g *Graph) split(n Node) (cell, memory int32) {
	if g.perCell == 1 {
		return n, 0
	}
	return n / g.perCell, n % g.perCell
}

func (g *Graph) cellOf(n Node) grid.Cell {
	cell, _ := g.split(n)
	return grid.Cell{Row: int(cell) / g.Grid.Cols, Col: int(cell) % g.Grid.Cols}
}

// markEdges flags the cells from which some move leads off the grid.
func (g *Graph) markEdges() {
	rows, cols, reach := g.Grid.Rows, g.Grid.Cols, 0
	for _, move := range g.memory.moves {
		reach = max(reach, move.Rows, -move.Rows, move.Cols, -move.Cols)
	}
	for row := range rows {
		for col := 0; col < cols; col++ {
			if col == reach && min(row, rows-1-row) >= reach {
				col = max(col, cols-reach)
			}
			if col < cols {
				g.flags[row*cols+col] |= nearEdge
			}
		}
	}
}
