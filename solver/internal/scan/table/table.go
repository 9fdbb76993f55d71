// Package table is the strict grammar for numbers. It reads a row from each line,
// into a table that may yet prove ragged or hold a judge's sizes.
package table

import (
	"bytes"
	"math"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

// Options is what the grammar needs to know of the puzzle.
type Options struct {
	Aliases  map[rune]int32 // symbols that may stand among numbers
	Triangle bool           // so tabs indent, and two are not an empty cell
	Slashes  bool           // may split cells, which is otherwise likelier a date
}

// Table is the numbers of a text, row by row.
type Table struct {
	Cells []int32
	// Symbols is set if some cell is a grid.Symbol.
	Symbols bool

	Options
	text    []byte
	starts  []int32 // the first cell of each row, and then the number of cells
	aliased [256]bool
	values  [256]int32 // of the aliases
	// An alias may be a symbol, which a rule would take a low number for, or what INF means.
	namesSymbol, namesLargest bool

	top   edges // of the first row
	plain bool  // the latest row had only short integers
	sep   byte  // of the latest row, and so most likely of the next

	pointed  int      // cells with a decimal point
	thousand lex.Span // the first that may be in thousands
	low      int      // the first that is low enough to pass for a symbol, or Nowhere
}

// Read reads a text that has a row on each line.
func Read(text []byte, options Options) (*Table, *fault.Fault) {
	// Every cell but the last takes two bytes at least. Memory that is never written costs nothing.
	most := len(text)/2 + 1
	t := &Table{Options: options, text: text, sep: ' ', low: fault.Nowhere, Cells: lex.Reserve[int32](most)}
	t.starts = make([]int32, 1, min(most, bytes.Count(text, []byte("\n"))+1)+1)
	for symbol, value := range options.Aliases {
		t.aliased[byte(symbol)], t.values[byte(symbol)] = true, value
		t.namesSymbol = t.namesSymbol || value <= grid.Symbol('~')
		t.namesLargest = t.namesLargest || value == math.MaxInt32
	}
	for at := lex.SkipEmpty(text, 0); at < len(text); {
		t.plain = true
		end, f := t.readRow(at)
		if f != nil {
			return nil, f
		}
		if t.plain { // and so is the next row, most likely
			end = t.addPlainRows(end)
		}
		at = lex.SkipEmpty(text, end)
	}
	switch {
	case t.Rows() == 0:
		return nil, fault.EmptyRow(0)
	case t.namesSymbol && t.low != fault.Nowhere:
		return nil, fault.At(t.low, "Keep values above -2147483500.", "This number is too low to stand among symbols.")
	}
	return t, nil
}

// addPlainRows takes lines of nothing but integers, with less ado than readRow for each.
func (t *Table) addPlainRows(at int) int {
	text, cells, starts := t.text, t.Cells, t.starts
	for t.top.lead == 0 {
		count, size := integers(text[at:], cells[len(cells):cap(cells)], t.sep)
		if count == 0 || at+size == len(text) || text[at+size] != '\n' {
			break
		}
		cells = cells[:len(cells)+count]
		at, starts = at+size+1, append(starts, int32(len(cells)))
	}
	t.Cells, t.starts = cells, starts
	return at
}

// Rows is the number of rows.
func (t *Table) Rows() int { return len(t.starts) - 1 }

// Start is the first cell of a row. For the row after the last, it is the number of cells.
func (t *Table) Start(row int) int { return int(t.starts[row]) }

// Width is the number of cells in a row.
func (t *Table) Width(row int) int { return int(t.starts[row+1] - t.starts[row]) }

// RowOf is the row that a cell is in.
func (t *Table) RowOf(cell int) int {
	row, _ := slices.BinarySearch(t.starts, int32(cell)+1)
	return row - 1
}

// Place is where a cell was written. Only faults need it, so it goes through
// the text again and nothing is kept for it.
func (t *Table) Place(cell int) (written lex.Span) {
	row := t.RowOf(cell)
	written.End = lex.SkipEmpty(t.text, 0)
	for range row {
		written.End = lex.SkipEmpty(t.text, lex.Line(t.text, written.End).End)
	}
	for range cell - t.Start(row) + 1 {
		written.Start = t.readGap(written.End).end
		written.End = lex.CellEnd(t.text, written.Start)
	}
	written.End = written.Start + len(bytes.TrimRight(written.In(t.text), "\"'`"))
	return written
}
