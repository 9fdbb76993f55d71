// Package sheet is the strict grammar for grids of single symbols: dungeons,
// mazes, rows of digits, and those of any stated rule.
package sheet

import (
	"bytes"
	"cmp"
	"unicode/utf8"

	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

// alphabet is the symbols that one kind of sheet is drawn with.
type alphabet struct {
	has          [256]bool
	values       [256]int32
	noun, listed string
	order        string // of the sizes in a header
}

func newAlphabet(symbols map[rune]int32, noun, listed, order string) *alphabet {
	a := &alphabet{noun: noun, listed: listed, order: order}
	for r, value := range symbols {
		a.has[byte(r)], a.values[byte(r)] = true, value
	}
	return a
}

// sheet is rows of one width, in groups split by blank lines or indexes.
type sheet struct {
	*alphabet
	*header
	cells       []int32
	rows, width int
	groups      []group // at most one more than MaxCases
	lastRow     int     // its offset
	topLead     int     // separators before the first row
	spaced      bool    // the cells of the last row stand apart
}

type group struct{ offset, firstRow int }

var mapIndex = lex.Pattern(`(?i)^\s*(map *)?(\d{1,9}):?\s*$`)

// readRows takes every row from an offset on.
func (s *sheet) readRows(text []byte, at int) (f *fault.Fault) {
	s.cells = lex.Reserve[int32](min(len(text)-at, fault.MaxCells))
	if first := lex.Line(text, at); len(bytes.TrimSpace(text[first.End:])) == 0 {
		text = s.unflatten(text, at)
	}
	for starts := true; at < len(text) && f == nil; {
		from := at
		if at, f = s.skipToRow(text, at); at > from || f != nil {
			starts = true
			continue
		}
		if at, f = s.readRow(text, at); starts && len(s.groups) <= fault.MaxCases {
			s.groups = append(s.groups, group{s.lastRow, s.rows - 1})
		}
		starts = false
	}
	if s.rows == 0 && f == nil {
		return fault.At(fault.Nowhere, "Draw each map with "+s.listed+".", "I found no map in that.")
	}
	return f
}

// skipToRow moves past empty lines, or past the "1" or "Map 1:" above a map.
func (s *sheet) skipToRow(text []byte, at int) (int, *fault.Fault) {
	indent := lex.Leading(text[at:len(text)-1], func(b byte) bool { return b == ' ' || lex.KindOf(b) == lex.Quote })
	if s.has[text[at+indent]] {
		return at, nil
	}
	if next := lex.SkipEmpty(text, at); next > at && !s.has['-'] {
		return next, nil
	}
	line := lex.Line(text, at)
	if len(bytes.Trim(line.In(text), " \t\r\n\"'`,")) == 0 {
		return line.End, nil
	}
	if line.Size() > 32 || s.has['0'] || !bytes.ContainsAny(line.In(text), "0123456789") {
		return at, nil
	}
	match := mapIndex().FindSubmatchIndex(line.In(text))
	if match == nil || match[2] < 0 && !s.gives(index) {
		return at, nil
	}
	own := lex.Int(text[at+match[4] : at+match[5]])
	if s.gives(index) && own != s.value(index)+1 {
		return 0, fault.At(at+match[4], "Put the maps in order, and check that none is missing.",
			"This map is numbered %d, and the one before it %d.", own, s.value(index))
	}
	s.named[index] = number{own, at, true}
	return line.End, nil
}

// readRow reads a line whose cells all touch or all stand apart.
func (s *sheet) readRow(text []byte, at int) (next int, f *fault.Fault) {
	cells, first := s.cells, len(s.cells)
	end, lead, separators := 0, 0, 0
	var touching, apart bool
	for ; at < len(text) && text[at] != '\n'; at++ {
		b := text[at]
		switch kind := lex.KindOf(b); {
		case s.has[b] && len(cells) == fault.MaxCells:
			return 0, fault.TooManyCells(at)
		case s.has[b] && len(cells) == first:
			s.lastRow, lead = at, separators
		case s.has[b] && at == end && !apart:
			touching = true
		case s.has[b] && separators > 1:
			return 0, emptySquare(end + 1)
		case s.has[b] && (touching || at == end):
			return 0, fault.At(at, "Put each row on a line of its own, with a space between all of its cells or none.",
				"This row has a gap in it.")
		case s.has[b]:
			apart = true
		case kind == lex.Separator, b == '\t':
			separators++
			continue
		case kind == lex.Blank, kind == lex.Quote:
			continue
		default:
			_, size := utf8.DecodeRune(text[at:])
			return 0, fault.At(at, "Use "+s.listed+".", "%s is no %s.", words.Quoted(text[at:at+size]), s.noun)
		}
		cells, end, separators = append(cells, s.values[b]), at+1, 0
	}
	width := len(cells) - first
	if s.cells, s.spaced, s.rows = cells, apart, s.rows+1; s.rows == 1 {
		s.width, s.topLead = cmp.Or(s.width, width), lead
	}
	switch {
	case width == 0:
		f = emptySquare(at - 1)
	case width != s.width && s.gives(cols):
		f = fault.At(s.lastRow, "Mend the row, or the header, "+s.order+".",
			"This row has %s where the header says %d.", words.Count(width, "cell"), s.width)
	case width != s.width:
		f = fault.At(s.lastRow, "Add the missing cell or remove the extra one.",
			"This row has %s where the first has %d.", words.Count(width, "cell"), s.width)
	case lead != s.topLead && apart && !s.gives(cols):
		f = emptySquare(s.lastRow) // rows of one width may still sit in different columns of a spreadsheet
	}
	return min(at+1, len(text)), f
}

func emptySquare(offset int) *fault.Fault {
	return fault.At(offset, "Write . for an empty square.", "This row has an empty cell.")
}

// unflatten puts back, in a copy, the line breaks of rows that stand on one line.
// A word of several cells is a row. Single cells make one as wide as the header
// says, or else up to a ; / or |.
func (s *sheet) unflatten(text []byte, at int) []byte {
	text = bytes.Clone(text)
	cells, word, gap, marks := 0, 0, 0, 0 // in the row, in its last word, and bytes and marks since that
	for ; at < len(text); at++ {
		b := text[at]
		if b == ';' || (b == '/' || b == '|') && (!s.has[b] || gap > 0 && word > 1) {
			text[at], marks = ' ', marks+1
		}
		if !s.has[text[at]] && lex.KindOf(text[at]) != lex.Word {
			gap++
			continue
		}
		if gap > 0 && cells > 0 {
			isIndex := word == 1 && (!s.has[b] || !s.has[text[at-gap-1]])
			isRow := word > 1 && !lex.IsOneOf(text[at-gap-word:at-gap], "map")
			if isIndex || isRow || cells == s.width || s.width == 0 && marks > 0 && cells > 1 {
				// A blank line leaves two spaces behind when line breaks become spaces.
				blank := s.width == 0 && (marks > 1 || marks == 0 && bytes.Contains(text[at-gap:at], []byte("  ")))
				lex.Blanks(text[at-gap : at])
				if text[at-1], cells = '\n', 0; blank {
					text[at-2] = '\n'
				}
			}
			word = 0
		}
		cells, word, gap, marks = cells+1, word+1, 0, 0
	}
	return text
}
