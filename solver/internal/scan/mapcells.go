package scan

import (
	"cmp"
	"unicode/utf8"

	"example.com/goldpath/solver/internal/grid"
)

func (s *sheet) addWord(tok, previous token) *Fault {
	// A blank line leaves two spaces behind when line breaks become spaces.
	if s.flat && tok.spaces > 1 && previous.kind == word && s.rowCells == 0 && !s.declared {
		s.groupEnded = true
	}
	before := s.rowCells
	if before == 0 {
		s.row.start, s.lead = tok.start, s.gap
	} else if s.gap > 1 {
		return emptySquare(s.row.end + 1)
	}
	s.row.end, s.gap = tok.end, 0
	if fault := s.addSymbols(tok.start, s.lex.bytes(tok)); fault != nil {
		return fault
	}
	single := s.rowCells-before <= 1
	if before > 0 && (!single || !s.spaced) {
		return faultAt(tok.start, "Put each row on a line of its own, with a space between all of its cells or none.", "This row has a gap in it.")
	}
	s.spaced = single
	if s.flat && (!single || s.declared && s.rowCells == s.width) {
		return s.endRow()
	}
	return nil
}

func emptySquare(offset int) *Fault {
	return faultAt(offset, "Write . for an empty square.", "This row has an empty cell.")
}

func (s *sheet) noSymbol(offset int) *Fault {
	_, size := utf8.DecodeRune(s.lex.text[offset:])
	fix := "Use " + s.alphabet.listed + "."
	if line := tallyLine(lexer{s.lex.text, offset}, s.alphabet); s.rowCells == 0 && line.others > 2*line.symbols+2 {
		fix = "If this is talk, put the maps in a code block."
	}
	return faultAt(offset, fix, "%s is no map symbol.", Quoted(s.lex.text[offset:offset+size]))
}

func (s *sheet) addSymbols(offset int, written []byte) *Fault {
	for at := 0; at < len(written); {
		r, size := utf8.DecodeRune(written[at:])
		symbol, cells, ok := s.alphabet.read(r)
		switch {
		case !ok:
			return s.noSymbol(offset + at)
		case len(s.cells)+cells > MaxCells:
			return TooManyCells(offset + at)
		case symbol == grid.Entrance || symbol == grid.Exit:
			if _, again := s.letterAt[symbol]; again {
				return faultAt(offset+at, "Keep one A and one B.", "This is a second %c.", symbol)
			}
			s.letterAt[symbol] = offset + at
		}
		for range cells {
			s.cells = append(s.cells, symbol)
		}
		s.rowCells += cells
		at += size
	}
	return nil
}

// addPlainRows is the fast path: lines of the right width that hold nothing but
// ASCII symbols, and no A or B, which are counted.
func (s *sheet) addPlainRows() {
	text := s.lex.text
	for start := s.lex.pos; start+s.width < len(text) && len(s.cells)+s.width <= MaxCells; start = s.lex.pos {
		after, cells := start+s.width, s.cells
		if text[after] != '\n' && text[after] != '\r' {
			return
		}
		for _, b := range text[start:after] {
			if !s.alphabet.members[b] || b == grid.Entrance || b == grid.Exit {
				return
			}
			cells = append(cells, int32(b))
		}
		s.cells, s.rows, s.row, s.extent.end, s.lex.pos = cells, s.rows+1, span{start, after}, after, after
		s.lex.skipLine()
	}
}

func (s *sheet) endRow() *Fault {
	if s.rowCells == 0 {
		return nil
	}
	if s.rows == 0 {
		s.width, s.topLead = cmp.Or(s.width, s.rowCells), s.lead
	}
	switch {
	case s.rowCells != s.width && s.declared:
		return faultAt(s.row.start, "Mend the row, or the header, "+s.alphabet.order+".", "This row has %s where the header says %d.", Count(s.rowCells, "cell"), s.width)
	case s.rowCells != s.width:
		return faultAt(s.row.start, "Add the missing cell or remove the extra one.", "This row has %s where the first has %d.", Count(s.rowCells, "cell"), s.width)
	case s.lead != s.topLead && s.spaced && s.width > 1 && !s.flat && !s.declared:
		// Rows of one width may still sit in different columns of a spreadsheet.
		return emptySquare(s.row.start)
	}
	if s.groupEnded && len(s.groups) == MaxCases && !s.declared {
		return TooManyCases(s.row.start)
	}
	if s.groupEnded && len(s.groups) <= MaxCases {
		s.groups = append(s.groups, group{s.row.start, s.rows})
	}
	s.rows++
	s.listRows++
	s.extent.end, s.rowCells, s.groupEnded = s.row.end, 0, false
	return nil
}
