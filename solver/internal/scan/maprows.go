package scan

import (
	"cmp"
	"unicode/utf8"

	"example.com/goldpath/solver/internal/grid"
)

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
		cells: make([]int32, 0, min(len(lex.text)-lex.pos, MaxCells)), letterAt: map[int32]int{}, groupEnded: true,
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
