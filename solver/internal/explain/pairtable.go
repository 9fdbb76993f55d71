package explain

import (
	"example.com/goldpath/solver/internal/grid"
)

// pair is the columns of two walkers in step.
type pair [2]int

// pairTable has, for each layer, the entries of its pairs. It is the textbook's
// table, which the engine's is too general to be read as.
type pairTable []map[pair]int64

func (t teacher) pairLayers() int {
	if t.plan.ByDiagonals() {
		return t.grid.Rows + t.grid.Cols - 1
	}
	return t.grid.Rows
}

func (t teacher) pairCell(layer, col int) grid.Cell {
	if t.plan.ByDiagonals() {
		return grid.Cell{Row: layer - col, Col: col}
	}
	return grid.Cell{Row: layer, Col: col}
}

// gain is what a pair's cells add, if both can be stood on.
func (t teacher) gain(layer int, p pair) (gain int64, ok bool) {
	for walker, col := range p {
		c := t.pairCell(layer, col)
		if !t.grid.Has(c) || t.rule.IsWall(t.grid.At(c)) {
			return 0, false
		}
		if walker == 0 || col != p[0] {
			gain += t.number(c)
		}
	}
	return gain, true
}

// knownLayer is the layer that another depends on.
func (t teacher) knownLayer(layer int) int {
	if t.plan.Backward {
		return layer + 1
	}
	return layer - 1
}

// knownPairs lists the pairs with an entry that another depends on.
func (t teacher) knownPairs(table pairTable, layer int, p pair) (known []pair) {
	other := t.knownLayer(layer)
	if other < 0 || other == len(table) {
		return nil
	}
	moves, way := t.rule.Moves.List(t.grid.Cols), other-layer
	for _, a := range moves {
		for _, b := range moves {
			k := pair{p[0] + way*a.Cols, p[1] + way*b.Cols}
			if _, ok := table[other][k]; ok {
				known = append(known, k)
			}
		}
	}
	return known
}

func (t teacher) fillPairs() pairTable {
	table := make(pairTable, t.pairLayers())
	for n := range table {
		layer, bases := n, t.rule.From
		if t.plan.Backward {
			layer, bases = len(table)-1-n, append(bases[:0:0], t.rule.To, t.rule.To)
		}
		table[layer] = map[pair]int64{}
		for i := range t.grid.Cols * t.grid.Cols {
			p := pair{i / t.grid.Cols, i % t.grid.Cols}
			gain, open := t.gain(layer, p)
			if !open {
				continue
			}
			if n == 0 && bases[0].Has(t.grid, t.pairCell(layer, p[0])) &&
				bases[1].Has(t.grid, t.pairCell(layer, p[1])) {
				table[layer][p] = gain
			}
			for nth, k := range t.knownPairs(table, layer, p) {
				total := table[t.knownLayer(layer)][k] + gain
				if nth == 0 || t.engine.Better(total, table[layer][p]) {
					table[layer][p] = total
				}
			}
		}
	}
	return table
}
