package scan

import "strings"

// row gathers one row's cells into a table and checks the gaps between them.
// It only notes its first problem, because a faulty line may prove to be a title.
type row struct {
	first  int // index in the table
	extent span
	width  int

	lead, trail int   // separators before the first cell and after the last
	sep         byte  // what splits the cells; a space or a tab counts
	pending     byte  // the separator since the last cell
	seen        marks // every separator after the first cell
	problem     problem
	doubled     int   // offset of a second separator since the last cell
	at          token // where the problem is
}

type problem uint8

const (
	noProblem problem = iota
	badCell
	emptyCell
	mixedSeparators
)

// marks is a set of separators.
type marks uint8

const (
	allMarks = " \t,;/|"
	// rowMarks can split rows as well as cells.
	rowMarks marks = 0b111000
)

var markOf = func() (of [256]marks) {
	for n, b := range []byte(allMarks) {
		of[b] = 1 << n
	}
	return of
}()

func (r *row) separate(tok token) {
	if r.width == 0 {
		r.lead++
		return
	}
	if r.trail++; r.trail == 2 {
		r.doubled = tok.start
	}
	r.pending = tok.mark()
	r.seen |= markOf[tok.mark()]
}

// add takes a cell, and then as many more as the fast path can.
func (r *row) add(t *table, lex *lexer, tok token) {
	if r.width == 0 {
		r.extent.start = tok.start
	} else {
		r.checkGap(tok)
	}
	if tok.kind != number || tok.flaw.fatal() {
		r.problem, r.at = badCell, tok
	}
	if r.problem != noProblem {
		return
	}
	t.add(tok)
	if r.sep != 0 {
		lex.pos = t.addPlainCells(lex.pos, r.sep, r.sep)
	}
	r.width, r.pending, r.trail, r.extent.end = len(t.cells)-r.first, 0, 0, lex.pos
}

func (r *row) checkGap(tok token) {
	sep := r.pending
	switch {
	case r.trail > 1:
		r.problem, r.at = emptyCell, token{start: r.doubled}
		return
	case sep != 0:
	case tok.tabs > 1:
		r.problem, r.at = emptyCell, token{start: r.extent.end + 1}
		return
	case tok.tabs == 1:
		sep = '\t'
	default:
		sep = ' '
	}
	r.seen |= markOf[sep]
	if r.sep == 0 {
		r.sep = sep
	}
	if sep != r.sep {
		r.problem, r.at = mixedSeparators, token{start: r.extent.end, value: int32(sep)}
	}
}

// rowBreaks is the separators that split rows if this line is the whole grid:
// ; / and | do, unless they are needed to split cells.
func (r *row) rowBreaks() marks {
	switch {
	case r.sep == 0 || r.seen&rowMarks == 0:
		return 0
	case r.seen&^rowMarks != 0:
		return rowMarks
	}
	return r.seen &^ markOf[r.sep]
}

// fault puts the row's problem in words. It is nil for a clean row.
func (r *row) fault(text []byte) *Fault {
	switch r.problem {
	case badCell:
		return cellFault(text, r.at)
	case emptyCell:
		return emptyCellFault(r.at.start)
	case mixedSeparators:
		return faultAt(r.at.start, "Use one kind of separator, and whole numbers with no mark for thousands or decimals.",
			"This row mixes %s and %s.", separatorName(r.sep), separatorName(r.at.mark()))
	default:
		return nil
	}
}

func separatorName(sep byte) string {
	return []string{"spaces", "tabs", "commas", "semicolons", "slashes", "bars"}[strings.IndexByte(allMarks, sep)]
}

func emptyCellFault(offset int) *Fault {
	return faultAt(offset, "Put a number in it, or take out the extra separator.", "This row has an empty cell.")
}
