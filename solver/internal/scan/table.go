package scan

import (
	"iter"
	"math/bits"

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

	titles        *titles // the lines above unbracketed rows
	misplaced     *Fault  // an empty cell at the edge, which only a rectangle minds
	pointedCells  int
	firstThousand token
}

func newTable(lex lexer) *table {
	// Every cell but the last takes two bytes at least. Memory that is never
	// written costs nothing.
	most := (len(lex.text)-lex.pos)/2 + 1
	return &table{
		text:      lex.text,
		cells:     make([]int32, 0, most),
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

// discard forgets the cells of the latest row, which proved to be something else.
func (t *table) discard(r *row) {
	t.cells = t.cells[:r.first]
	t.written.clear(r.extent)
	if r.first == 0 {
		t.rows, t.pointedCells, t.firstThousand = 0, 0, token{}
	}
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

func (t *table) result(pieces []piece) (*Result, *Fault) {
	result := &Result{extent: t.extent, table: t}
	cells := 0
	for _, p := range pieces {
		result.Grids = append(result.Grids, p.grid)
		result.firsts = append(result.firsts, p.first)
		cells += len(p.grid.Cells)
	}
	// A program that prints decimals prints every cell so.
	if tok := t.firstThousand; tok.kind == number && t.pointedCells < cells {
		return nil, faultAt(tok.start, "Write it with no point.", "%s could be %d or %d000.", Quoted(t.text[tok.start:tok.end]), tok.value, tok.value)
	}
	return result, nil
}

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/64+1) }

func (b bitset) set(i int)      { b[uint(i)/64] |= 1 << (uint(i) % 64) }
func (b bitset) has(i int) bool { return b[uint(i)/64]>>(uint(i)%64)&1 == 1 }

func (b bitset) clear(within span) {
	for i := b.next(within.start, within.end); i < within.end; i = b.next(i, within.end) {
		b[i/64] &^= 1 << (i % 64)
	}
}

// next is the first member from from on, or limit if there is none before that.
func (b bitset) next(from, limit int) int {
	for ; from < limit; from = from/64*64 + 64 {
		if rest := b[from/64] >> (from % 64); rest != 0 {
			return min(from+bits.TrailingZeros64(rest), limit)
		}
	}
	return limit
}

// nth is the member with n smaller ones.
func (b bitset) nth(n int) int {
	i := 0
	for ; bits.OnesCount64(b[i]) <= n; i++ {
		n -= bits.OnesCount64(b[i])
	}
	word := b[i]
	for range n {
		word &= word - 1
	}
	return i*64 + bits.TrailingZeros64(word)
}
