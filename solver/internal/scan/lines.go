package scan

import "cmp"

// lineScanner reads unbracketed rows: titles first, then nothing but rows.
type lineScanner struct {
	lex   lexer
	table *table

	// breaks splits rows once the whole grid has proved to be on one line.
	breaks marks
	// labelColumn is set under a header that shows the first column to be labels.
	labelColumn bool
	// tabsIndent is set for a triangle, where two tabs are not an empty cell.
	tabsIndent bool
}

func scanLines(lex lexer, t *table, layout Layout, picked choices) *Fault {
	s := lineScanner{lex: lex, table: t, tabsIndent: layout == Triangle}
	var top, r row
	if fault := s.readTop(&top, picked); fault != nil {
		return fault
	}
	for {
		if s.lex.skipEmptyLines(); s.lex.atEnd() {
			return nil
		}
		name := s.readRow(&r)
		switch {
		case r.problem != noProblem:
			return r.fault(t.text)
		case r.width == 0 && name.size() > 0:
			return faultAt(name.start, "Put the row on this line, or take the line out.", "%s has no cells after it.", Quoted(t.text[name.start:name.end]))
		case r.width == 0:
			continue
		case r.lead != top.lead && r.lead+r.trail == top.lead+top.trail && s.breaks == 0 && t.doubt == nil:
			// Rows of one width may still sit in different columns of a spreadsheet.
			if t.doubt = emptyCellFault(r.extent.start); r.lead < top.lead {
				t.doubt.Offset = top.extent.start
			}
		}
		if t.keepLabelled(&r, name); name.size() == 0 && top.lead == 0 {
			s.readPlainRows(&r)
		}
	}
}

// readPlainRows takes the rows after r for as long as they are written as plainly as it.
func (s *lineScanner) readPlainRows(r *row) {
	ending := s.lex.text[r.extent.end:s.lex.pos]
	if string(ending) == "\n" || string(ending) == "\r\n" || string(ending) == ";" && s.breaks != 0 {
		s.lex.pos = max(s.lex.pos, s.table.addPlainRows(r.extent.end, ending[len(ending)-1], cmp.Or(r.sep, ' ')))
	}
}

// readRow reads up to the next row break or the first problem. It returns the
// label before the row or the note after it.
func (s *lineScanner) readRow(r *row) (name label) {
	t := s.table
	*r = row{first: len(t.cells)}
	for r.problem == noProblem {
		before := s.lex.pos
		tok := s.lex.next()
		switch {
		case tok.endsLine():
			if r.sep == '\t' {
				r.trail += int(tok.tabs)
			}
			return name
		case tok.kind == separator:
			if s.breaks&markOf[tok.mark()] == 0 {
				r.separate(tok)
			} else if r.width > 0 {
				return name
			}
			continue
		case r.width == 0 && name.size() == 0:
			r.lead += int(tok.tabs)
			if name = s.readLabel(tok); name.size() > 0 {
				continue
			}
		case tok.kind == opening && r.width > 0:
			if note := readNote(&s.lex, tok); note.size() > 0 {
				if note.numbered { // any other is a remark, which not every row needs
					name = cmp.Or(name, note)
				}
				continue
			}
		case tok.kind == word && r.width > 0 && name.numbered:
			// Line breaks became spaces, and the next label is all that is left of one.
			if ahead := s.lex; readLabel(&ahead, tok, name).follows(name) {
				s.lex.pos = before
				return name
			}
		}
		if s.tabsIndent {
			tok.tabs = 0
		}
		r.add(t, &s.lex, s.lex.wholeCell(tok))
	}
	return name
}

func (s *lineScanner) readLabel(first token) label {
	if s.labelColumn {
		return readLabelCell(&s.lex, first, s.table.labels.previous)
	}
	return readLabel(&s.lex, first, s.table.labels.previous)
}
