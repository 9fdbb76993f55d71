package scan

import "strings"

// row gathers one row's cells into a table and checks the gaps between them.
// It only notes what is wrong, because a faulty line may prove to be a title.
type row struct {
	first  int // index in the table
	extent span

	width, words int // cells, and those of them that are not numbers at all
	run, longest int // numbers in a row: now, and at most
	lead, trail  int // separators before the first cell and after the last

	sep      byte  // what splits the cells; a space or a tab counts
	pending  byte  // the separator since the last cell
	seen     marks // every separator after the first cell
	doubled  int   // offset of a second separator since the last cell
	problem  problem
	at       token
	otherSep byte
}

type problem uint8

const (
	noProblem problem = iota
	badCell
	emptyCell
	mixedSeparators
	slashedCells
)

// marks is a set of separators.
type marks uint8

const (
	allMarks = " \t,;/|"
	// rowMarks can split rows as well as cells.
	rowMarks marks = 0b111000
)

func markOf(b byte) marks { return 1 << strings.IndexByte(allMarks, b) }

func (r *row) note(p problem, at token) {
	if r.problem == noProblem {
		r.problem, r.at = p, at
	}
}

func (r *row) separate(b byte, at int) {
	if r.width == 0 {
		r.lead++
		return
	}
	if r.trail++; r.trail == 2 {
		r.doubled = at
	}
	r.pending = b
	r.seen |= markOf(b)
}

// add takes a cell, and then as many more as the fast path can.
func (r *row) add(t *table, lex *lexer, tok token) {
	if r.width == 0 {
		r.extent.start = tok.start
	} else {
		r.checkGap(tok)
	}
	r.width++
	r.pending, r.trail, r.extent.end = 0, 0, tok.end
	if tok.kind == word || tok.flaw.fatal() {
		r.note(badCell, tok)
	}
	if tok.kind == word {
		r.words++
		r.run = 0
		return
	}
	t.add(tok)
	r.run++
	if r.sep != 0 {
		before := len(t.cells)
		lex.pos = t.addPlainCells(lex.pos, r.sep)
		r.width += len(t.cells) - before
		r.run += len(t.cells) - before
		r.extent.end = lex.pos
	}
	r.longest = max(r.longest, r.run)
}

func (r *row) checkGap(tok token) {
	sep := r.pending
	switch {
	case r.trail > 1:
		r.note(emptyCell, token{start: r.doubled})
	case sep != 0:
	case tok.tabs > 1:
		r.note(emptyCell, token{start: r.extent.end + 1})
		sep = '\t'
	case tok.tabs == 1:
		sep = '\t'
	default:
		sep = ' '
	}
	r.seen |= markOf(sep)
	if r.sep == 0 {
		r.sep = sep
	}
	if sep != r.sep && r.problem == noProblem {
		r.otherSep = sep
		r.note(mixedSeparators, token{start: r.extent.end})
	}
}

var separatorNames = map[byte]string{' ': "spaces", '\t': "tabs", ',': "commas", ';': "semicolons", '/': "slashes", '|': "bars"}

// fault puts the row's first problem in words. It is nil for a clean row.
func (r *row) fault(text []byte) *Fault {
	switch r.problem {
	case badCell:
		return cellFault(text, r.at)
	case emptyCell:
		return emptyCellFault(r.at.start)
	case mixedSeparators:
		return faultAt(r.at.start, "Use one kind of separator, and whole numbers with no mark for thousands or decimals.",
			"This row mixes %s and %s.", separatorNames[r.sep], separatorNames[r.otherSep])
	case slashedCells:
		return faultAt(r.at.start, "Split cells with spaces or commas.", "This line has slashes between its numbers, like a date or a fraction.")
	default:
		return nil
	}
}

func emptyCellFault(offset int) *Fault {
	return faultAt(offset, "Put a number in it, or take out the extra separator.", "This row has an empty cell.")
}
