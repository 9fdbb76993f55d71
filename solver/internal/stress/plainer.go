package stress

import (
	"maps"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

// smallerArguments lowers the numbers that come with a grid, and shortens its words.
func smallerArguments(t *Trial) (edits []edit) {
	for n, c := range t.Cases {
		for _, name := range slices.Sorted(maps.Keys(c.Arguments)) {
			for _, other := range smaller(c.Arguments[name]) {
				edits = append(edits, func(t *Trial) bool {
					t.Cases[n].Arguments[name] = other
					return true
				})
			}
		}
	}
	return edits
}

// smaller leaves no word and no list empty, and no word in a list twice.
func smaller(argument puzzle.Argument) (others []puzzle.Argument) {
	switch a := argument.(type) {
	case puzzle.Number:
		for k := puzzle.Number(1); k < a; k *= 2 {
			others = append(others, k)
		}
	case puzzle.Word:
		for from, to := range runs(len(a)) {
			others = append(others, a[:from]+a[to:])
		}
	case puzzle.Words:
		const mostShortened = 4
		for from, to := range runs(len(a)) {
			others = append(others, slices.Concat(a[:from], a[to:]))
		}
		for i := 0; i < len(a) && len(a) <= mostShortened; i++ {
			for from, to := range runs(len(a[i])) {
				if word := a[i][:from] + a[i][to:]; !slices.Contains(a, word) {
					others = append(others, slices.Replace(slices.Clone(a), i, i+1, word))
				}
			}
		}
	}
	return others
}

// plainerRuns give whole runs of cells their plainest value.
func plainerRuns(t *Trial) (edits []edit) {
	for n, g := range t.grids() {
		for from, to := range runs(len(g.Cells)) {
			edits = append(edits, func(t *Trial) (changed bool) {
				cells := t.grids()[n].Cells[from:to]
				for i, value := range cells {
					if plainer := t.tester.Cases.Plainer(value); len(plainer) > 0 {
						cells[i], changed = plainer[0], true
					}
				}
				return changed
			})
		}
	}
	return edits
}

// plainerCells change one value at a time, in a trial small enough to be read.
func plainerCells(t *Trial) (edits []edit) {
	if t.size() > mediumSide*mediumSide {
		return nil
	}
	for n, g := range t.grids() {
		for i, value := range g.Cells {
			for _, plainer := range t.tester.Cases.Plainer(value) {
				edits = append(edits, func(t *Trial) bool {
					t.grids()[n].Cells[i] = plainer
					return true
				})
			}
		}
	}
	return edits
}

// grids lists those of all the cases. They share their cells with the trial.
func (t *Trial) grids() (all []grid.Grid) {
	for _, c := range t.Cases {
		all = append(all, c.Grids...)
	}
	return all
}
