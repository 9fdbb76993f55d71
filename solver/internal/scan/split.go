package scan

import (
	"unicode"
	"unicode/utf8"
)

// lineShape is what a line would be if it were a row.
type lineShape struct {
	lead, trail  int // separators before the first cell and after the last
	cells, valid int
	words        int // tokens that are no number
	run          int // the most numbers side by side
	extent       span
	note         label

	first, fault    token // the first token, and the first that is no good cell
	opensLikeNumber bool
	prose           bool // a word begins with a letter
	counts          bool // the cells are 0, 1, 2 or 1, 2, 3 and so on
	wideGaps        bool // two spaces or more stand between all cells
}

// resemblesRow is enough to blame a line when a text has no clean row.
func (s lineShape) resemblesRow() bool { return s.run > 1 || s.valid > 0 && 2*s.valid >= s.cells }

// splitLine cuts a line at sep, or at any separator if that is 0, and sees how
// many of the pieces are cells. A note at the end is left out, and so is a
// label if the line is labelled.
func splitLine(lex lexer, sep byte, labelled bool) lineShape {
	s := lineShape{counts: true, wideGaps: true}
	var breaks, run int // since the last token
	var inValidCell, glued bool
	for {
		tok := lex.next()
		if sep == '\t' {
			breaks += int(tok.tabs)
		}
		switch {
		case tok.endsLine():
			s.trail = breaks
			return s
		case tok.kind == separator && (tok.mark() == sep || sep == 0):
			breaks++
			continue
		case tok.kind == separator:
			glued = true
			if tok.mark() == '/' {
				run = 0
			}
			continue
		case s.cells == 0 && labelled && readLabel(&lex, tok, label{}).size() > 0:
			labelled = false
			continue
		case s.cells > 0 && tok.kind == opening:
			if s.note = readNote(&lex, tok); s.note.size() > 0 {
				continue
			}
		}
		if breaks == 0 && (sep == 0 || sep == ' ') && !tok.attached() {
			breaks = 1
		}
		tok = lex.wholeCell(tok)
		isNumber := tok.kind == number
		switch {
		case s.cells == 0:
			lead := lex.text[tok.start]
			s.lead, s.first, s.extent.start, breaks = breaks, tok, tok.start, 1
			s.opensLikeNumber = isNumber || isDigit(lead) || lead == '-'
		case breaks == 0 && inValidCell:
			s.valid-- // the cell goes on, so it is not just a number
		}
		if s.fault.kind == end && (!isNumber || tok.flaw.fatal()) {
			s.fault = tok
		}
		s.wideGaps = s.wideGaps && (s.cells == 0 || tok.spaces > 1)
		s.counts = s.counts && isNumber && breaks == 1 && !glued && s.first.startsCount() && tok.value == s.first.value+int32(s.cells)
		s.cells += breaks
		if inValidCell = isNumber && breaks > 0; inValidCell {
			s.valid++
		}
		if run++; !isNumber {
			s.words, run = s.words+1, 0
			s.prose = s.prose || startsWithLetter(lex.text[tok.start:])
		}
		s.run, s.extent.end, breaks, glued = max(s.run, run), tok.end, 0, false
	}
}

func startsWithLetter(text []byte) bool {
	r, _ := utf8.DecodeRune(text)
	return unicode.IsLetter(r)
}
