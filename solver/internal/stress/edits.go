package stress

import (
	"iter"
	"maps"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/puzzle"
)

// edit makes a trial smaller or plainer in place, and reports whether it changed
// anything. The judge may not allow the result.
type edit func(*Trial) bool

// fewerCases take out runs of cases.
func fewerCases(t *Trial) []edit {
	var edits []edit
	for from, to := range runs(len(t.Cases)) {
		edits = append(edits, func(t *Trial) bool {
			t.Cases = slices.Delete(t.Cases, from, to)
			return true
		})
	}
	return edits
}

// cuts take out runs of maps, rows and columns. Those that take the
// greatest share come first, since a success makes every later run cheaper.
func cuts(t *Trial) []edit {
	byShare := map[float64][]edit{}
	for n, c := range t.Cases {
		add := func(length int, cut func(c *puzzle.Input, from, to int)) {
			for from, to := range runs(length) {
				share := float64(to-from) / float64(length)
				byShare[share] = append(byShare[share], func(t *Trial) bool {
					if cut(&t.Cases[n], from, to); len(t.Cases[n].Grids) > 0 {
						t.tester.Cases.Mend(&t.Cases[n])
					}
					return true
				})
			}
		}
		switch g := c.Grid(); {
		case g.Triangle:
			add(g.Rows, cutBase)
			add(g.Rows, cutSides)
		case t.tester.Promised(judge.Square):
			add(g.Rows, cutDiagonal)
			add(g.Rows, cutAntidiagonal)
		default:
			add(len(c.Grids), cutMaps)
			add(g.Rows, cutRows)
			add(g.Cols, cutColumns)
		}
	}
	var edits []edit
	for _, share := range slices.Backward(slices.Sorted(maps.Keys(byShare))) {
		edits = append(edits, byShare[share]...)
	}
	return edits
}

func cutMaps(c *puzzle.Input, from, to int) { c.Grids = slices.Delete(c.Grids, from, to) }

func cutRows(c *puzzle.Input, from, to int) {
	for n := range c.Grids {
		g := &c.Grids[n]
		g.Rows, g.Cells = g.Rows-(to-from), slices.Delete(g.Cells, from*g.Cols, to*g.Cols)
	}
	movePlaces(c, func(at *grid.Cell) { at.Row = closeUp(at.Row, from, to) })
}

func cutColumns(c *puzzle.Input, from, to int) {
	for n, g := range c.Grids {
		narrow := grid.Grid{Rows: g.Rows, Cols: g.Cols - (to - from), Symbols: g.Symbols}
		for row := range g.Rows {
			narrow.Cells = append(append(narrow.Cells, g.Row(row)[:from]...), g.Row(row)[to:]...)
		}
		c.Grids[n] = narrow
	}
	movePlaces(c, func(at *grid.Cell) { at.Col = closeUp(at.Col, from, to) })
}

// movePlaces moves the start, and each place that comes with the grid.
func movePlaces(c *puzzle.Input, move func(*grid.Cell)) {
	move(&c.Start)
	for name, argument := range c.Arguments {
		if place, ok := argument.(puzzle.Place); ok {
			move((*grid.Cell)(&place))
			c.Arguments[name] = place
		}
	}
}

// cutDiagonal and cutAntidiagonal keep a square square.
func cutDiagonal(c *puzzle.Input, from, to int) {
	cutRows(c, from, to)
	cutColumns(c, from, to)
}

func cutAntidiagonal(c *puzzle.Input, from, to int) {
	side := c.Grid().Cols
	cutRows(c, from, to)
	cutColumns(c, side-to, side-from)
}

// cutBase takes as many rows off a triangle as the run has.
func cutBase(c *puzzle.Input, from, to int) {
	keepTriangle(c.Grid(), grid.Cell{}, c.Grid().Rows-(to-from))
}

// cutSides keeps a triangle on the base, whose apex is as many rows down as the run has.
func cutSides(c *puzzle.Input, from, to int) {
	keepTriangle(c.Grid(), grid.Cell{Row: to - from, Col: min(from, to-from)}, c.Grid().Rows-(to-from))
}

func keepTriangle(g *grid.Grid, apex grid.Cell, rows int) {
	var cells []int32
	for row := range rows {
		cells = append(cells, g.Row(apex.Row + row)[apex.Col:][:row+1]...)
	}
	g.Rows, g.Cols, g.Cells = rows, rows, cells
}

// closeUp is where an index lands once a run is cut. One inside the run moves
// to what followed it.
func closeUp(index, from, to int) int {
	if index < from {
		return index
	}
	return max(index-(to-from), from)
}

// runs splits a length into halves, then quarters, and so on down to ones. Of
// many runs only those near an end are given, since each costs a program's start.
func runs(length int) iter.Seq2[int, int] {
	const nearEnd = 5
	return func(yield func(from, to int) bool) {
		for size := length; size > 1; {
			size = (size + 1) / 2
			for from := 0; from < length; from += size {
				if (from < nearEnd*size || from >= length-nearEnd*size) && !yield(from, min(from+size, length)) {
					return
				}
			}
		}
	}
}
