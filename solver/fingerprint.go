package solver

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// Fingerprints identifies each grid or map of a case by its cells alone, so a
// generated one is recognised under any rule, start or order. A map that could
// be a forged one has a second, which stays the same however its arrows point.
// Grids too large for ReadQuickly are left out.
func (c *Case) Fingerprints() []int64 {
	const mostCells, smallestForged = quickCells, 25
	var prints []int64
	for _, g := range c.input.Grids {
		if len(g.Cells) > mostCells {
			continue
		}
		plain := asGenerated(&g, nil)
		spellings := [][]int32{plain}
		// The rule's walls may be the generator's under another name, or stones that it means to avoid.
		if r := c.Puzzle.entry.Rule; r != nil {
			spellings = slices.CompactFunc(append(spellings, asGenerated(&g, r.Walls)), slices.Equal)
		}
		for _, cells := range spellings {
			prints = append(prints, fingerprint(g.Cols, cells))
			if up, isFullMap := withArrowsUp(cells); isFullMap && len(cells) >= smallestForged {
				prints = append(prints, fingerprint(g.Cols, up))
			}
		}
	}
	return prints
}

// asGenerated copies a grid's cells as a generator would hold them. A stated rule
// reads a map's arrows, and the # of Broken Blocks' wood, as mere symbols, and only a
// maze takes S and E for its own ends.
func asGenerated(g *grid.Grid, walls []rule.Value) []int32 {
	cells := slices.Clone(g.Cells)
	isMap := slices.Contains(cells, grid.Symbol(grid.Treasure))
	for i, value := range cells {
		symbol, ok := g.SymbolIn(value)
		if slices.Contains(walls, rule.Value(value)) {
			symbol, ok = grid.Wall, true
		}
		switch {
		case ok && isMap:
			cells[i] = symbol
		case ok && symbol == grid.Wall:
			cells[i] = grid.Wood
		case ok && symbol == 'S':
			cells[i] = grid.Symbol(grid.Entrance)
		case ok && symbol == 'E':
			cells[i] = grid.Symbol(grid.Exit)
		}
	}
	return cells
}

// withArrowsUp copies a map that has an arrow on every square but walls and the treasure.
func withArrowsUp(cells []int32) (up []int32, isFullMap bool) {
	for _, symbol := range cells {
		if grid.Points(symbol) != (grid.Move{}) {
			symbol = grid.Up.Arrow()
		} else if symbol != grid.Wall && symbol != grid.Treasure {
			return nil, false
		}
		up = append(up, symbol)
	}
	return up, true
}

func fingerprint(cols int, cells []int32) int64 {
	hash := sha256.Sum256(fmt.Append(nil, cols, cells))
	return int64(binary.BigEndian.Uint64(hash[:]))
}
