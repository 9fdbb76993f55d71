// Package region finds the regions of a grid, and answers questions about them. It
// shares the rule and the grid with the search for paths, not its states and steps.
package region

import (
	"iter"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// Label says which region a cell is in. Regions count from 0, in the reading order
// of their first cells, but that of an input's start comes first.
type Label int32

// The labels of cells that are in no region.
const (
	Wall    Label = -1 - iota
	Coastal       // joined to the edge, under "inland"
	unseen
)

// Map is a grid with its regions found.
type Map struct {
	Rule  *rule.Rule
	Grid  *grid.Grid
	Count int // of the regions

	numbering rule.Numbering
	// labels has walls after each row, so that no move leads from one row's end
	// into another row. A move is then just an offset.
	labels  []Label
	stride  int
	offsets []int32
}

// Find maps a grid of numbers under a rule that names no values of the input.
func Find(r *rule.Rule, g *grid.Grid) *Map { return newMap(r, g, rule.Numbering{}, grid.Cell{}) }

func newMap(r *rule.Rule, g *grid.Grid, numbering rule.Numbering, start grid.Cell) *Map {
	m := &Map{Rule: r, Grid: g, numbering: numbering}
	m.layOut()
	if canSweep(r) {
		m.sweep()
	} else {
		m.fillAll(start)
	}
	return m
}

func (m *Map) layOut() {
	g, moves, margin := m.Grid, m.Rule.Moves.List(1), 0
	for _, move := range moves {
		margin = max(margin, move.Cols, -move.Cols)
	}
	m.stride = g.Cols + margin
	for _, move := range moves {
		m.offsets = append(m.offsets, int32(move.Rows*m.stride+move.Cols))
	}
	m.labels = make([]Label, g.Rows*m.stride)
	for row := range g.Rows {
		values, labels := g.Row(row), m.labels[row*m.stride:][:m.stride]
		for col := range values {
			labels[col] = unseen
		}
		for col := len(values); col < len(labels); col++ {
			labels[col] = Wall
		}
		for _, wall := range m.Rule.Walls {
			for col, value := range values {
				label := labels[col]
				if value == int32(wall) {
					label = Wall
				}
				labels[col] = label
			}
		}
	}
}

func (m *Map) index(c grid.Cell) int { return c.Row*m.stride + c.Col }
func (m *Map) cell(i int) grid.Cell  { return grid.Cell{Row: i / m.stride, Col: i % m.stride} }

// At is the label of a cell. All that is off the grid is Wall.
func (m *Map) At(c grid.Cell) Label {
	if !m.Grid.Has(c) {
		return Wall
	}
	return m.labels[m.index(c)]
}

// Number is what a cell's value counts as.
func (m *Map) Number(value int32) int32 { return m.numbering.Of(m.Grid, value) }

// All yields the cells that are in a region, in reading order.
func (m *Map) All() iter.Seq2[grid.Cell, Label] {
	return func(yield func(grid.Cell, Label) bool) {
		for row := range m.Grid.Rows {
			for col, label := range m.labels[row*m.stride:][:m.stride] {
				if label >= 0 && !yield(grid.Cell{Row: row, Col: col}, label) {
					return
				}
			}
		}
	}
}

// First is where a scan of the grid meets a region.
func (m *Map) First(region Label) grid.Cell { return m.cell(slices.Index(m.labels, region)) }

// Neighbours yields the cells of its own region that a cell joins.
func (m *Map) Neighbours(c grid.Cell) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		from, joins := int32(m.index(c)), m.joins()
		for _, offset := range m.offsets {
			to := from + offset
			if uint(to) >= uint(len(m.labels)) || m.labels[to] != m.labels[from] || joins != nil && !joins(from, to) {
				continue
			}
			if !yield(m.cell(int(to))) {
				return
			}
		}
	}
}

// Sizes counts the cells of each region.
func (m *Map) Sizes() []int32 {
	sizes := make([]int32, m.Count)
	for _, label := range m.labels {
		if label >= 0 {
			sizes[label]++
		}
	}
	return sizes
}

// Sums adds up the numbers of each region.
func (m *Map) Sums() []int64 {
	sums := make([]int64, m.Count)
	for c, label := range m.All() {
		sums[label] += int64(m.Number(m.Grid.At(c)))
	}
	return sums
}
