package scan

import (
	"iter"

	"example.com/goldpath/solver/internal/grid"
)

// table is the numbers of a text, in rows that may yet prove ragged or be a
// judge's headers. Positions cost a bit per byte and rows a bit per cell, so
// that no shape of input makes the bookkeeping larger than the data.
type table struct {
	text      []byte
	cells     []int32
	written   bitset // by offset: a cell begins here
	rowStarts bitset // by cell
	rows      int
	extent    span

	bracketed  bool // so no row is a judge's header
	rowsMarked bool // so a single row is meant as one
	rivals     bool // the user picked this literal from several

	titles titles // the lines above unbracketed rows
	labels labelling
	// doubt is a fault that only plain rows mind. A judge's layout or a triangle
	// is vouched for by its counts.
	doubt *Fault

	pointedCells  int
	firstThousand token
}

func newTable(lex lexer) *table {
	// Every cell but the last takes two bytes at least. Memory that is never
	// written costs nothing.
	most := (len(lex.text)-lex.pos)/2 + 1
	return &table{
		text:      lex.text,
		cells:     reserve[int32](most),
		written:   newBitset(len(lex.text)),
		rowStarts: newBitset(most),
	}
}

func (t *table) add(tok token) {
	t.cells = append(t.cells, tok.value)
	t.written.set(tok.start)
	if tok.flaw != sound {
		t.pointedCells++
	}
	if tok.flaw == thousandLike && t.firstThousand.kind != number {
		t.firstThousand = tok
	}
}

// keep makes a row of the cells just added.
func (t *table) keep(r *row) {
	if t.rows == 0 {
		t.extent.start = r.extent.start
	}
	t.extent.end = r.extent.end
	t.rowStarts.set(r.first)
	t.rows++
}

// reset empties the table of what it read, which proved to be something else.
func (t *table) reset(read span) {
	t.written.clear(read)
	t.rowStarts.clear(span{0, len(t.cells)})
	*t = table{text: t.text, cells: t.cells[:0], written: t.written, rowStarts: t.rowStarts}
}

// offset is where a cell was written.
func (t *table) offset(cell int) int { return t.written.nth(cell) }

// width is the number of cells from first to the end of its row.
func (t *table) width(first int) int { return t.rowStarts.next(first+1, len(t.cells)) - first }

// rowsFrom yields the first cell and the width of each row from a cell on.
func (t *table) rowsFrom(first int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for first < len(t.cells) {
			width := t.width(first)
			if !yield(first, width) {
				return
			}
			first += width
		}
	}
}

// piece is a stretch of the table that makes one grid.
type piece struct {
	first int
	grid  grid.Grid
}

func (t *table) rectangle(first, rows, cols int) piece {
	return piece{first, grid.Grid{Rows: rows, Cols: cols, Cells: t.cells[first : first+rows*cols]}}
}

func (t *table) result(pieces []piece) *Result {
	result := &Result{extent: t.extent, table: t}
	for _, p := range pieces {
		result.Grids = append(result.Grids, p.grid)
		result.firsts = append(result.firsts, p.first)
	}
	return result
}
