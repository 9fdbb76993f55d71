package scan

import "fmt"

// lineScanner reads unbracketed rows: titles first, then nothing but rows.
type lineScanner struct {
	lex    lexer
	table  *table
	picked choices

	// breaks splits rows once the whole grid has proved to be on one line.
	breaks marks
	// labelColumn is set under a header row whose corner is empty.
	labelColumn bool

	titles titles
	top    row // the first row
}

func scanLines(lex lexer, t *table, picked choices) *Fault {
	s := lineScanner{lex: lex, table: t, picked: picked}
	var r row
	for s.lex.pos < len(s.lex.text) {
		from := s.lex
		labelled := s.readRow(&r)
		var fault *Fault
		switch {
		case r.width == 0 && !labelled:
		case (r.problem != noProblem || labelled) && isRuler(s.lineFrom(from)):
			t.discard(&r)
			fault = s.settleHeader()
		case t.rows == 0:
			fault = s.aboveRows(&r, from)
		case r.width == 0:
			fault = cellFault(t.text, from.peek())
		default:
			fault = s.keep(&r)
		}
		if fault != nil {
			return fault
		}
	}
	if t.rows == 0 {
		return s.titles.bestGuess(t.text)
	}
	return nil
}

// aboveRows decides whether a line is a title or the first row.
func (s *lineScanner) aboveRows(r *row, from lexer) *Fault {
	t := s.table
	again := func() *Fault {
		t.discard(r)
		s.lex = from
		return nil
	}
	onlyLine := s.breaks == 0 && r.width > r.words && s.restIsBlank()
	if onlyLine && r.rowBreaks() != 0 {
		s.breaks, t.rowsMarked = r.rowBreaks(), true
		return again()
	}
	if !s.labelColumn && s.titles.hasEmptyCornerOver(r, from) {
		s.labelColumn = true
		return again()
	}
	if r.sep == '/' && !onlyLine && s.breaks == 0 {
		r.note(slashedCells, token{start: r.extent.start})
	}
	isProse := r.words > 0 || r.problem == slashedCells
	if r.width == 0 || s.breaks == 0 && (isProse || isSettings(from)) {
		s.titles.add(r, from)
		t.discard(r)
		return nil
	}
	s.top = *r
	t.titles = &s.titles
	return s.keep(r)
}

func (s *lineScanner) keep(r *row) *Fault {
	t := s.table
	if r.problem != noProblem {
		return r.fault(t.text)
	}
	// Rows of one width may still sit in different columns of a spreadsheet.
	if r.lead != s.top.lead && r.lead+r.trail == s.top.lead+s.top.trail && t.misplaced == nil && s.breaks == 0 {
		t.misplaced = emptyCellFault(r.extent.start)
		if r.lead < s.top.lead {
			t.misplaced.Offset = s.top.extent.start
		}
	}
	t.keep(r)
	return nil
}

// settleHeader is called at a ruler. Markdown demands a header above it, so
// people put either their first row or column numbers there.
func (s *lineScanner) settleHeader() *Fault {
	t := s.table
	if t.rows != 1 || len(t.cells) < 2 || t.cells[0] != 0 && t.cells[0] != 1 || s.picked.has("data") {
		return nil
	}
	for col, value := range t.cells {
		if value != t.cells[0]+int32(col) {
			return nil
		}
	}
	if s.picked.has("header") {
		t.discard(&s.top)
		return nil
	}
	return faultAt(s.top.extent.start, "Use words for a header, or take out the ruler under a first row.",
		"This could be the first row, or a header that numbers the columns.").
		or(s.picked.offer("data", "It is the first row"), s.picked.offer("header", fmt.Sprint("It numbers ", Count(len(t.cells), "column"))))
}

// readRow reads up to the next row break, less any label before or note after.
func (s *lineScanner) readRow(r *row) (labelled bool) {
	t := s.table
	*r = row{first: len(t.cells), extent: span{s.lex.pos, s.lex.pos}}
	dropCell := s.labelColumn
	for {
		tok := s.lex.next()
		switch {
		case tok.endsLine():
			if r.sep == '\t' {
				r.trail += int(tok.tabs)
			}
			return labelled
		case tok.kind == separator:
			b := t.text[tok.start]
			if s.breaks&markOf(b) != 0 {
				return labelled
			}
			r.separate(b, tok.start)
		case r.width == 0 && s.skipLabel(tok):
			labelled, dropCell = true, false
		case dropCell:
			dropCell = false
		case tok.kind == opening && r.width > r.words && s.skipNote():
		default:
			if r.width == 0 && !labelled {
				r.lead += int(tok.tabs)
			}
			r.add(t, &s.lex, s.wholeCell(tok))
		}
	}
}

// wholeCell joins brackets and colons to what they touch, so that (1) and 10:30
// are each one bad cell and never a good number.
func (s *lineScanner) wholeCell(tok token) token {
	for {
		if tok.isCell() && !s.touches(opening, closing, labelMark) {
			return tok
		}
		tok.kind, tok.flaw = word, sound
		if !s.touches(opening, closing, labelMark, number, word) {
			return tok
		}
		tok.end = s.lex.next().end
	}
}

// touches reports whether the very next byte is of one of the kinds.
func (s *lineScanner) touches(kinds ...kind) bool {
	if s.lex.pos == len(s.lex.text) {
		return false
	}
	next := kindOfByte[s.lex.text[s.lex.pos]]
	for _, k := range kinds {
		if k == next {
			return true
		}
	}
	return false
}

// rowBreaks is the separators that split rows if this line is the whole grid:
// ; / and | do, unless they are needed to split cells.
func (r *row) rowBreaks() marks {
	if r.sep == 0 {
		return 0
	}
	if r.seen&^rowMarks != 0 {
		return r.seen & rowMarks
	}
	return r.seen &^ markOf(r.sep)
}

func (s *lineScanner) lineFrom(from lexer) []byte {
	line := s.lex.text[from.pos:s.lex.pos]
	for len(line) > 0 && kindOfByte[line[len(line)-1]] == lineBreak {
		line = line[:len(line)-1]
	}
	return line
}

func (s *lineScanner) restIsBlank() bool {
	for ahead := s.lex; ; {
		if tok := ahead.next(); tok.kind != lineBreak && tok.kind != separator {
			return tok.kind == end
		}
	}
}
