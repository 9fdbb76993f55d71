package dungeon

import "example.com/goldpath/solver/internal/grid"

// Ending is why a walk along arrows stopped.
type Ending uint8

// The endings.
const (
	AtTreasure Ending = iota
	AtWall
	AtFloor
	OffMap
	InLoop
)

// Walk is where a map's arrows lead.
type Walk struct {
	Ending Ending
	// Last is the cell on which it stopped. Off the map, that is the last arrow;
	// in a loop, the cell reached twice.
	Last grid.Cell
	// Length counts the different cells that it stood on.
	Length int
}

// Follow walks the arrows of a map from a start.
func Follow(g *grid.Grid, start grid.Cell) Walk {
	seen := make([]bool, len(g.Cells))
	at, length := start, 0
	for i := g.Index(at); !seen[i]; i = g.Index(at) {
		seen[i], length = true, length+1
		next := at.Step(grid.Points(g.Cells[i]))
		switch {
		case g.Cells[i] == grid.Treasure:
			return Walk{AtTreasure, at, length}
		case g.Cells[i] == grid.Wall:
			return Walk{AtWall, at, length}
		case g.Cells[i] == grid.Floor:
			return Walk{AtFloor, at, length}
		case !g.Has(next):
			return Walk{OffMap, at, length}
		}
		at = next
	}
	return Walk{InLoop, at, length}
}

// Cells lists the cells of a walk, each once.
func (w Walk) Cells(g *grid.Grid, start grid.Cell) []grid.Cell {
	cells := make([]grid.Cell, w.Length)
	for i := range cells {
		cells[i] = start
		start = start.Step(grid.Points(g.At(start)))
	}
	return cells
}
