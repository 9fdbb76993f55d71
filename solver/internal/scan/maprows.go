package scan

// sheet gathers map rows of one width, in groups split by blank lines or indexes.
type sheet struct {
	lex      lexer
	alphabet *alphabet
	// flat is set when every row is on one line, so that gaps must end them.
	flat bool

	cells      []int32
	width      int
	declared   bool // the width came from a header
	rows       int
	groups     []group // at most one more than MaxCases
	index      token   // the latest above a map
	extent     span
	letterAt   map[int32]int // where A and B are
	groupEnded bool
	listRows   int // rows since the latest opening bracket
	topLead    int

	row      span // of the row being read
	rowCells int
	spaced   bool // its cells stand apart
	lead     int  // separators before it
	gap      int  // separators since its last cell
}

type group struct{ offset, firstRow int }

// readSheet reads every row from the lexer on.
func readSheet(lex lexer, a *alphabet, h *header) (*sheet, *Fault) {
	rest := lex
	rest.skipLine()
	rest.skipEmptyLines()
	s := &sheet{
		lex: lex, alphabet: a, flat: rest.atEnd(), width: h.value(widthField), declared: h.has(widthField), index: h.index,
		cells: reserve[int32](min(len(lex.text)-lex.pos, MaxCells)), letterAt: map[int32]int{}, groupEnded: true,
	}
	var previous token
	for {
		tok := s.lex.next()
		if fault := s.see(tok, previous); fault != nil {
			return nil, fault
		}
		if tok.kind == end {
			return s, nil
		}
		previous = tok
	}
}

func (s *sheet) see(tok, previous token) *Fault {
	s.gap += int(tok.tabs)
	switch {
	case tok.endsLine():
		fault := s.endRow()
		if fault == nil && !s.groupEnded {
			s.addPlainRows()
		}
		next := s.lex.pos
		s.lex.skipEmptyLines()
		s.groupEnded, s.gap = s.groupEnded || s.lex.pos > next, 0
		return fault
	case tok.kind == separator:
		s.gap++
		if s.flat && !s.declared && markOf[tok.mark()]&rowMarks != 0 && s.rowCells != 1 {
			s.groupEnded = s.groupEnded || previous.kind == separator
			return s.endRow()
		}
		return nil
	case tok.kind == opening && s.rowCells == 0:
		s.listRows, s.gap = 0, 0
		return nil
	case tok.kind == closing:
		// A bracket of cells is a row, and a bracket of rows is a map.
		holdsRow := s.rowCells > 0 && s.spaced
		fault := s.endRow()
		s.groupEnded = s.groupEnded || !holdsRow && (s.listRows > 1 || s.spaced)
		return fault
	case s.rowCells == 0 && (tok.kind == number || isOneOf(s.lex.bytes(tok), "map")):
		return s.readIndex(tok)
	}
	return s.addWord(tok, previous)
}

// readIndex reads the "1" or "Map 1:" above a map.
func (s *sheet) readIndex(tok token) *Fault {
	named := tok.kind == word
	if named {
		tok = s.lex.next()
	}
	next := s.lex.peek()
	switch {
	case tok.kind != number || !named && (s.index.kind != number || !s.flat && next.isCell()):
		return s.noSymbol(tok.start)
	case s.index.kind == number && tok.value != s.index.value+1:
		return faultAt(tok.start, "Put the maps in order, and check that none is missing.", "This map is numbered %d, and the one before it %d.", tok.value, s.index.value)
	case next.kind == labelMark:
		s.lex.next()
	}
	s.index, s.groupEnded, s.gap = tok, true, 0
	return nil
}
