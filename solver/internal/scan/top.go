package scan

import "cmp"

// readTop reads past the titles and takes the first row.
func (s *lineScanner) readTop(top *row, picked choices) *Fault {
	t := s.table
	above := titles{lex: s.lex}
	var suspect *Fault // the likeliest fault, should no row be found
	suspectCells := 0
	for budget := maxTalk; ; {
		if s.lex.skipEmptyLines(); s.lex.atEnd() {
			return cmp.Or(suspect, noPuzzle())
		}
		from := s.lex
		role, fault := judgeHeader(from, picked)
		if fault != nil && !s.labelColumn {
			return fault
		}
		if role == noHeader || s.labelColumn {
			name := s.readFirstRow(top)
			if !s.isTitle(top, from) {
				above.sep, above.top = top.sep, name
				t.titles = above
				t.keepLabelled(top, name)
				return top.fault(t.text)
			}
			if line := splitLine(from.window(maxTalk), 0, true); line.resemblesRow() && line.valid > suspectCells {
				suspect, suspectCells = cmp.Or(top.fault(t.text), slashFault(top), suspect), line.valid
			}
			t.reset(span{from.pos, s.lex.pos})
		}
		s.lex = from
		s.lex.skipLine()
		if budget -= s.lex.pos - from.pos; budget < 0 {
			return cmp.Or(suspect, tooMuchTalk(from.pos))
		}
		if role == noHeader {
			above.end = s.lex.pos
		}
		s.labelColumn = role == headerOverLabels
	}
}

// readFirstRow reads a row, and reads it again if the line holds the whole grid.
func (s *lineScanner) readFirstRow(r *row) label {
	from := s.lex
	name := s.readRow(r)
	if r.problem != badCell && r.rowBreaks() != 0 && isLastOfNumbers(from) {
		s.table.reset(span{from.pos, s.lex.pos})
		s.lex, s.breaks, s.table.rowsMarked = from, r.rowBreaks(), true
		name = s.readRow(r)
	}
	return name
}

// isTitle tells a line with words, a date or a setting from a row, which may yet be faulty.
func (s *lineScanner) isTitle(r *row, from lexer) bool {
	switch {
	case s.labelColumn || s.breaks != 0:
		return false
	case r.sep == '/':
		return !isLastOfNumbers(from)
	case r.problem == noProblem:
		return r.width == 0 || isSettings(from)
	}
	return splitLine(from.window(maxTalk), 0, false).words > 0
}

func slashFault(r *row) *Fault {
	if r.sep != '/' {
		return nil
	}
	return faultAt(r.extent.start, "Split cells with spaces or commas.", "This line has slashes between its numbers, like a date or a fraction.")
}

// isLastOfNumbers reports whether no number follows the line that lex is on.
func isLastOfNumbers(lex lexer) bool {
	lex.skipLine()
	lex.skipEmptyLines()
	for range longestLabel {
		if tok := lex.next(); tok.kind == end || tok.kind == number {
			return tok.kind == end
		}
	}
	return false
}
