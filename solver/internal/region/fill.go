package region

import (
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// fillAll labels each cell once, by flood fill.
func (m *Map) fillAll(start grid.Cell) {
	joins := m.joins()
	var stack []int32
	// A cell is labelled as it is pushed, so that none is pushed twice.
	fill := func(first int, label Label) {
		m.labels[first], stack = label, append(stack, int32(first))
		for len(stack) > 0 {
			from := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, offset := range m.offsets {
				to := from + offset
				if uint(to) < uint(len(m.labels)) && m.labels[to] == unseen && (joins == nil || joins(from, to)) {
					m.labels[to], stack = label, append(stack, to)
				}
			}
		}
	}
	if m.Rule.Inland() {
		for c := range (rule.Place{Kind: rule.Edge}).Cells(m.Grid) {
			if i := m.index(c); m.labels[i] == unseen {
				fill(i, Coastal)
			}
		}
	}
	if m.At(start) == unseen {
		fill(m.index(start), 0)
		m.Count++
	}
	for i := range m.labels {
		if m.labels[i] == unseen {
			fill(i, Label(m.Count))
			m.Count++
		}
	}
}

// joins judges a step between two open cells, or is nil if every one is legal.
func (m *Map) joins() func(from, to int32) bool {
	at := func(i int32) int32 { return m.Grid.At(m.cell(int(i))) }
	if m.Rule.JoinsEquals() { // which holds for symbols that are no numbers too
		return func(from, to int32) bool { return at(from) == at(to) }
	}
	if rule.Has[rule.Filter](m.Rule) {
		changes := m.Rule.Changes()
		return func(from, to int32) bool { return changes.HasChange(m.Number(at(from)), m.Number(at(to))) }
	}
	return nil
}
