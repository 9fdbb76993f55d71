package scan

import (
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
	indexes    int
	extent     span
	letterAt   map[int32]int // where A and B are
	groupEnded bool

	row      span // of the row being read
	rowCells int
	spaced   bool // its cells stand apart
}

type group struct{ offset, firstRow int }

// readSheet reads every row from the lexer on. width is 0 if not declared.
func readSheet(lex lexer, a *alphabet, width int) (*sheet, *Fault) {
	s := &sheet{
		lex: lex, alphabet: a, flat: isLastLine(lex), width: width, declared: width > 0,
		cells: make([]int32, 0, min(len(lex.text)-lex.pos, MaxCells)), letterAt: map[int32]int{}, groupEnded: true,
	}
	var previous token
	for {
		tok := s.lex.next()
		var fault *Fault
		switch {
		case tok.endsLine():
			s.groupEnded = s.groupEnded || s.rowCells == 0 && !s.flat
			if fault = s.endRow(); tok.kind == end && fault == nil {
				return s, nil
			}
		case tok.kind == separator:
			if s.flat && !s.declared && markOf(lex.text[tok.start])&rowMarks != 0 && s.rowCells != 1 {
				s.groupEnded = s.groupEnded || previous.kind == separator
				fault = s.endRow()
			}
		case tok.isCell():
			fault = s.addWord(tok, previous)
		}
		if fault != nil {
			return nil, fault
		}
		previous = tok
	}
}

func isLastLine(lex lexer) bool {
	for !lex.next().endsLine() { //nolint:revive // reading is the point
	}
	for {
		if tok := lex.next(); tok.kind == end || tok.isCell() {
			return tok.kind == end
		}
	}
}

func (s *sheet) addWord(tok, previous token) *Fault {
	written := s.lex.bytes(tok)
	if s.rowCells == 0 && s.isIndex(tok) {
		s.groupEnded = true
		return nil
	}
	if !s.flat && s.rowCells == 0 && (written[0] == '-' || written[0] == '_') && isRuler(written) {
		return nil // the line is then blank
	}
	// A blank line leaves two spaces behind when line breaks become spaces.
	if s.flat && tok.spaces > 1 && previous.kind == word && s.rowCells == 0 && !s.declared {
		s.groupEnded = true
	}

	before := s.rowCells
	if before == 0 {
		s.row.start = tok.start
	}
	s.row.end = tok.end
	if fault := s.addSymbols(tok.start, written); fault != nil {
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

// isIndex recognises the "1" or "Map 1:" above a map. Counting may start at 0 or 1.
func (s *sheet) isIndex(tok token) bool {
	if tok.kind == word {
		return isOneOf(s.lex.bytes(tok), "map")
	}
	if base := int(tok.value) - s.indexes; tok.flaw != sound || base != 1 && base != 2 || !s.flat && s.lex.peek().isCell() {
		return false
	}
	s.indexes++
	return true
}

func (s *sheet) addSymbols(offset int, written []byte) *Fault {
	for at := 0; at < len(written); {
		r, size := utf8.DecodeRune(written[at:])
		symbol, cells, ok := s.alphabet.read(r)
		switch {
		case !ok:
			return faultAt(offset+at, "Use "+s.alphabet.listed+".", "%s is no map symbol.", Quoted(written[at:at+size]))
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
	if s.width == 0 {
		s.width = s.rowCells
	}
	if s.rowCells != s.width {
		against := "the first has"
		if s.declared {
			against = "the header says"
		}
		return faultAt(s.row.start, "Add the missing cell or remove the extra one; in a dungeon's header the width comes first.",
			"This row has %s where %s %d.", Count(s.rowCells, "cell"), against, s.width)
	}
	if s.groupEnded && len(s.groups) <= MaxCases {
		s.groups = append(s.groups, group{s.row.start, s.rows})
	}
	s.rows++
	s.extent.end, s.rowCells, s.groupEnded = s.row.end, 0, false
	return nil
}

// groupHeight is the number of rows in a group.
func (s *sheet) groupHeight(n int) int {
	if n+1 == len(s.groups) {
		return s.rows - s.groups[n].firstRow
	}
	return s.groups[n+1].firstRow - s.groups[n].firstRow
}

// cut makes maps of the given height.
func (s *sheet) cut(height int) []grid.Grid {
	var maps []grid.Grid
	for rest := s.cells; len(rest) > 0; rest = rest[height*s.width:] {
		maps = append(maps, grid.Grid{Rows: height, Cols: s.width, Cells: rest[:height*s.width]})
	}
	return maps
}
