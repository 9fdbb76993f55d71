// Package shape cuts a table of numbers into grids in every way that fits, and
// takes the only one or refuses with them all.
package shape

import (
	"cmp"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/rows"
	"example.com/goldpath/solver/internal/scan/table"
	"example.com/goldpath/solver/internal/words"
)

// Piece is a stretch of a table that makes one grid.
type Piece struct {
	Grid      grid.Grid
	Arguments puzzle.Arguments // that follow it
	first     int
	padded    bool // a triangle that was written as a square
}

// Index is where in the table a cell of the grid was.
func (p Piece) Index(cell int) int {
	row := 0
	for ; p.padded && cell > row; row++ {
		cell -= row + 1
	}
	return p.first + row*p.Grid.Cols + cell
}

// Cutter is a table, with what its wrapping said of it.
type Cutter struct {
	*table.Table
	From       *rows.Rows
	Parameters []puzzle.Parameter // which a judge puts after each grid, a line for each
	Digits     bool               // cells are single digits
}

func (t Cutter) at(cell int) int { return t.Place(cell).Start }

func (t Cutter) rectangle(first, rows, cols int) Piece {
	return Piece{first: first, Grid: grid.Grid{Rows: rows, Cols: cols, Cells: t.Cells[first : first+rows*cols]}}
}

// arguments reads the numbers and places from a cell on, for as long as each is a row. It counts their cells.
func (t Cutter) arguments(at int) (arguments puzzle.Arguments, cells int) {
	arguments = puzzle.Arguments{}
	for _, p := range t.Parameters {
		if t.Rows() == 1 || p.Numbers() == 0 || !t.ownLine(at+cells, p.Numbers()) {
			break
		}
		values := t.Cells[at+cells:]
		if arguments[p.Name] = puzzle.Number(values[0]); p.Numbers() == 2 {
			arguments[p.Name] = puzzle.Place{Row: int(values[0]), Col: int(values[1])}
		}
		cells += p.Numbers()
	}
	return arguments, cells
}

// reading is a way to cut a table into grids that fits its numbers.
type reading struct {
	key, label string
	pieces     []Piece
	fix        string // how to tell it from the readings before it
	skipped    int    // lines
	doubt      *fault.Fault
}

const plainRows = "rows"

// Rectangles takes the one reading that fits, or the one that was picked.
func (t Cutter) Rectangles() ([]Piece, *fault.Fault) {
	fits, picked := t.asWritten(), t.From.Picked
	values := 0
	for _, p := range t.Parameters {
		values += p.Numbers()
	}
	var misfit *fault.Fault // why a judge's layout fails, if the text begins like one
	for _, form := range judgeForms {
		judged, f := t.asJudged(form, 0)
		if valued, _ := t.asJudged(form, values); values > 0 && valued.pieces != nil && !form.square {
			if judged = valued; t.Digits { // then its sizes are hardly cells
				return judged.pieces, nil
			}
		}
		if fits = append(fits, judged, t.columnsFirst(judged)); !form.square {
			misfit = cmp.Or(f, misfit)
		} else if !form.counted && t.Rows() > 1 && t.Cells[0] > 2 && int(t.Cells[0]) == t.Width(1) {
			misfit = cmp.Or(misfit, f)
		}
	}
	fits = slices.DeleteFunc(fits, func(r reading) bool { return r.pieces == nil })
	if len(fits) == 0 {
		return nil, t.whyNoRectangle(misfit)
	}

	var readings []fault.Reading
	var labels []string
	for _, fit := range fits {
		if len(fits) == 1 || picked.Has(fit.key) {
			t.From.Skipped += fit.skipped
			return fit.pieces, fit.doubt
		}
		readings = append(readings, picked.Offer(fit.key, words.Capital(fit.label)))
		labels = append(labels, fit.label)
	}
	return nil, fault.At(t.at(0), fits[len(fits)-1].fix, "This could be %s.",
		strings.Join(labels, ", or ")).Or(readings...)
}

// asWritten takes each row as it stands, but for any lone values under them. A
// first row that alone has a label may be a title.
func (t Cutter) asWritten() []reading {
	width := t.Width(0)
	rows := t.firstRowNotOf(0, width, 0)
	arguments, values := t.arguments(t.Start(rows))
	if t.Start(rows)+values < len(t.Cells) || t.Rows() == 1 && !t.From.Marked && !t.From.Picked.Has(plainRows) {
		return nil
	}
	whole := t.rectangle(0, rows, width)
	whole.Arguments = arguments
	fits := []reading{{key: plainRows, label: words.AGrid(rows, width), pieces: []Piece{whole}, doubt: t.From.Doubt}}
	if t.From.Titled && values == 0 {
		fits = append(fits, reading{
			key: "rows-titled", label: "a title and " + words.AGrid(rows-1, width),
			pieces: []Piece{t.rectangle(width, rows-1, width)}, skipped: 1, doubt: t.From.Doubt,
			fix: "Take the words off this line if it is a row, or delete the line if it is not.",
		})
	}
	return fits
}

// firstRowNotOf is the first row from one on whose width is not the one expected,
// which grows by growth a row. It is the number of rows if all are right.
func (t Cutter) firstRowNotOf(row, want, growth int) int {
	for ; row < t.Rows() && t.Width(row) == want; row++ {
		want += growth
	}
	return row
}
