package scan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
)

// candidate is a way to cut a table into grids that fits its numbers.
type candidate struct {
	key, label string
	pieces     []piece
	fix        string // how to tell it from the candidates before it
}

const plainRows = "rows"

// shapeRectangles takes the one reading that fits, or the one that was picked.
func shapeRectangles(t *table, picked choices) ([]piece, *Fault) {
	fits := t.plainReadings(picked)
	var misfit *Fault // why the judge's layout fails, if the text begins like it
	if !t.bracketed {
		for _, counted := range []bool{false, true} {
			judged, fault := t.judgeLayout(counted)
			fits, misfit = append(fits, judged, t.columnsFirst(judged)), cmp.Or(fault, misfit)
		}
	}
	fits = slices.DeleteFunc(fits, func(c candidate) bool { return c.pieces == nil })
	if len(fits) == 0 {
		return nil, t.whyNoRectangle(misfit, picked)
	}

	var readings []Reading
	var labels []string
	for _, fit := range fits {
		if fault := t.titles.typo(fit.pieces[0].grid.Cols); fault != nil {
			return nil, fault
		}
		if len(fits) == 1 || picked.has(fit.key) {
			if strings.HasPrefix(fit.key, plainRows) {
				if first := fit.pieces[0].first; first > 0 {
					t.extent.start = t.offset(first)
				}
				return fit.pieces, t.doubt
			}
			return fit.pieces, nil
		}
		readings = append(readings, picked.offer(fit.key, strings.ToUpper(fit.label[:1])+fit.label[1:]))
		labels = append(labels, fit.label)
	}
	return nil, faultAt(t.offset(0), fits[len(fits)-1].fix, "This could be %s.", strings.Join(labels, ", or ")).or(readings...)
}

// plainReadings takes each row as written. A first row that alone has a label,
// such as "my path:", may be a title.
func (t *table) plainReadings(picked choices) []candidate {
	width := t.width(0)
	if t.firstRowNotOf(width, 0) >= 0 || t.rows == 1 && !t.rowsMarked && !picked.has(plainRows) {
		return nil
	}
	fits := []candidate{{key: plainRows, label: fmt.Sprintf("a %d x %d grid", t.rows, width), pieces: []piece{t.rectangle(0, t.rows, width)}}}
	if t.labels.onlyFirst {
		fits = append(fits, candidate{
			key: plainRows + "-titled", label: fmt.Sprintf("a title and a %d x %d grid", t.rows-1, width),
			pieces: []piece{t.rectangle(width, t.rows-1, width)},
			fix:    "Take the words off this line if it is a row, or delete the line if it is not.",
		})
	}
	return fits
}

func shapeTriangle(t *table, _ choices) ([]piece, *Fault) {
	row := 0
	for first, width := range t.rowsFrom(0) {
		if row++; width != row {
			if t.rows == 1 {
				return nil, faultAt(t.offset(0), "Put ; after each row, as in 5; 8 6; 1 2 9.", "This is one line of %s, and no mark says where its rows end.", Count(width, "number"))
			}
			fault := t.wrongWidth(first, row, "where a triangle has")
			fault.Fix = "Start with one cell, and give each row one more than the row above."
			return nil, fault
		}
	}
	return []piece{{grid: grid.Grid{Rows: t.rows, Cols: t.rows, Triangle: true, Cells: t.cells}}}, nil
}
