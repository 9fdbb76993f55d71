package rule_test

import (
	"slices"
	"testing"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

func TestAPlaceListsJustTheCellsThatItHas(t *testing.T) {
	triangle := grid.Grid{Rows: 4, Cols: 4, Triangle: true, Cells: make([]int32, 10)}
	for _, g := range []grid.Grid{grid.New(1, 1), grid.New(1, 4), grid.New(4, 1), grid.New(3, 4), triangle} {
		g.Cells[len(g.Cells)/2] = 7
		for kind := range rule.Given + 1 {
			place := rule.Place{Kind: kind, Cell: grid.Cell{Row: 2, Col: 1}, Value: 7}
			var want []grid.Cell
			for c := range g.All() {
				if place.Has(&g, c) {
					want = append(want, c)
				}
			}
			if got := slices.Collect(place.Cells(&g)); !slices.Equal(got, want) {
				t.Errorf("%q in %d x %d lists %v, want %v", place, g.Rows, g.Cols, got, want)
			}
			if got := place.First(&g, 2); !slices.Equal(got, want[:min(len(want), 2)]) {
				t.Errorf("%q in %d x %d begins with %v, and has %v", place, g.Rows, g.Cols, got, want)
			}
		}
	}
}
