package scan

import (
	"fmt"
	"strings"

	"example.com/goldpath/solver/internal/grid"
)

// candidate is a way to cut a table into grids that fits its numbers.
type candidate struct {
	key, label string
	pieces     []piece
}

// shapeRectangles takes the one reading that fits: plain rows, or a judge's
// layout with or without its count of cases.
func shapeRectangles(t *table, picked choices) ([]piece, *Fault) {
	var fits []candidate
	width := t.width(0)
	ragged := t.firstRowNotOf(width, 0) >= 0
	plain := candidate{key: "rows", label: fmt.Sprintf("a %d x %d grid", t.rows, width)}
	if !ragged && (t.rows > 1 || t.rowsMarked || picked.has(plain.key)) {
		plain.pieces = []piece{t.rectangle(0, t.rows, width)}
		fits = append(fits, plain)
	}
	var misfit *Fault // why the judge's layout fails, if the text begins like it
	if !t.bracketed {
		for _, counted := range []bool{false, true} {
			judged, fault := t.judgeLayout(counted)
			if judged.pieces != nil {
				fits = append(fits, judged)
			} else if fault != nil {
				misfit = fault
			}
		}
	}

	var readings []Reading
	var labels []string
	for _, fit := range fits {
		if len(fits) == 1 || picked.has(fit.key) {
			if fit.key == plain.key && t.misplaced != nil {
				return nil, t.misplaced
			}
			return fit.pieces, t.titles.typo(t.text, fit.pieces[0].grid.Cols)
		}
		readings = append(readings, picked.offer(fit.key, strings.ToUpper(fit.label[:1])+fit.label[1:]))
		labels = append(labels, fit.label)
	}
	switch {
	case len(fits) > 1:
		return nil, faultAt(t.offset(0), "Put the rows in brackets for a plain grid, or put a line with just 1 above a size.",
			"This could be %s.", strings.Join(labels, ", or ")).or(readings...)
	case t.rows == 1:
		return nil, t.noRowBreaks(misfit).or(picked.offer(plain.key, "One row of "+Count(width, "cell")))
	}
	return nil, t.whyNoRectangle(misfit)
}

func (t *table) noRowBreaks(misfit *Fault) *Fault {
	fault := faultAt(t.offset(0), "Put ; after each row, as in 2 5 6; -1 3 2, or the size in front, rows first.",
		"That is one line of %s with no size in front that matches, so I can't tell where its rows end.", Count(len(t.cells), "number"))
	if t.bracketed {
		fault.Fix = "Give each row its own brackets, as in [[2,5,6],[-1,3,2]]."
	}
	if misfit != nil {
		fault.Problem += " If it starts with a size: " + misfit.Problem
	}
	return fault
}

// whyNoRectangle picks the likeliest of the things that can be wrong with
// rows of several widths.
func (t *table) whyNoRectangle(misfit *Fault) *Fault {
	usual := t.usualWidth()
	if fault := t.titles.typo(t.text, usual); fault != nil {
		return fault
	}
	if t.firstRowNotOf(1, 1) < 0 {
		fault := faultAt(t.offset(0), "Name the puzzle.", "These %d rows form a triangle.", t.rows)
		if misfit != nil {
			fault.Problem += " If they are a judge's layout: " + misfit.Problem
		}
		fault.Fits = Triangle
		return fault
	}
	odd := t.firstRowNotOf(usual, 0)
	fault := t.wrongWidth(odd, usual, "where the others have")
	switch {
	case misfit == nil:
		return fault
	case t.width(0) == 1:
		return misfit
	case odd == 0:
		fault.Problem += " If it is a size: " + misfit.Problem
		fault.Fix = "Mend the row or the size."
	}
	return fault
}

func (t *table) wrongWidth(first, want int, against string) *Fault {
	width := t.width(first)
	at := t.offset(first + min(width-1, want))
	if width < want {
		lex := lexer{t.text, at}
		at = lex.next().end
	}
	return faultAt(at, "Add the missing cell or remove the extra one.", "This row has %s %s %d.", Count(width, "cell"), against, want)
}

// firstRowNotOf is the first cell of the first row whose width is not the one
// expected, which grows by growth a row. It is -1 if every row is right.
func (t *table) firstRowNotOf(want, growth int) int {
	for first, width := range t.rowsFrom(0) {
		if width != want {
			return first
		}
		want += growth
	}
	return -1
}

// usualWidth is the width of most rows, by Boyer and Moore's majority vote.
func (t *table) usualWidth() int {
	usual, lead := 0, 0
	for _, width := range t.rowsFrom(0) {
		switch {
		case lead == 0:
			usual, lead = width, 1
		case width == usual:
			lead++
		default:
			lead--
		}
	}
	return usual
}

func shapeTriangle(t *table, _ choices) ([]piece, *Fault) {
	row := 0
	for first, width := range t.rowsFrom(0) {
		if row++; width != row {
			fault := t.wrongWidth(first, row, "where a triangle has")
			fault.Fix = "Start with one cell, and give each row one more than the row above."
			return nil, fault
		}
	}
	return []piece{{grid: grid.Grid{Rows: t.rows, Cols: t.rows, Triangle: true, Cells: t.cells}}}, nil
}
