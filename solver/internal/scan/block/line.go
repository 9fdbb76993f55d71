package block

import (
	"bytes"
	"strings"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/lex"
)

// line is a line of a document, judged by its beginning.
type line struct {
	lex.Span
	tally          // of what is left without a margin, a label, a note or a dungeon's header
	label lex.Span // or note
	body  int      // where it goes on after a margin or a label
	// header is the length of a "W = 3" or a "Maps:" there, which belongs to maps but not to numbers.
	header int

	isRow     bool
	isFormula bool // or a date, or a setting: numbers that are surely no row
}

var (
	dateOrTime = lex.Pattern(`^\s*(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|` +
		`\d\d/\d\d/\d\d|\d\d?:\d\d)(?:[ T,]+\d\d?:[\d:]+)?\s*$`)
	singleSymbols = lex.Pattern(`^[>#](?:\s+[` + mapSymbols + `])*[\s"'\x60|]*$`)
	mapHeader     = lex.Pattern(`(?i)^[\s|"'\x60]*(?:(?:[hnw] ` +
		`*[:=]|width|height|start(?:row|col)?)[\s:=(]*-?\d+[\d\s,;)]*|maps?\b[\d\s:]*)+`)
)

// isLabelled reports whether a label stands before the cells.
func (ln *line) isLabelled() bool { return ln.label.Size() > 0 && ln.label.End == ln.body }

func (s *splitter) classify(span lex.Span) line {
	ln := line{Span: span, body: span.End - len(bytes.TrimLeft(span.In(s.Text), " \t"))}
	text := lex.Head(s.Text[ln.body:span.End], 256)
	isDate := len(text) > 3 && len(text) < 32 && lex.IsDigit(text[0]) && bytes.ContainsAny(text, "/-.:") &&
		dateOrTime().Match(text)
	// Among single symbols, a > or a # is one more.
	if margin := lex.Margin(text); margin > 0 && !singleSymbols().Match(text) {
		ln.body, text = ln.body+margin, text[margin:]
	}
	if label, note := lex.Label(text), lex.Note(text); label.Size() > 0 && s.header(text) == 0 {
		ln.label = lex.Span{Start: ln.body + label.Start, End: ln.body + label.End}
		ln.body, text = ln.label.End, text[label.End:]
	} else if note.Size() > 0 {
		ln.label, text = lex.Span{Start: ln.body + note.Start, End: ln.body + note.End}, text[:note.Start]
	}
	ln.header = s.header(text)
	text = text[ln.header:]
	ln.tally = tallyOf(text, s.Cells)
	ln.isFormula = isDate || s.isFormula(&ln, text)
	ln.isRow = !ln.isFormula && s.isRow(&ln, text)
	if s.Layout == puzzle.Symbols {
		s.classifySymbols(&ln)
	}
	return ln
}

// header is the length of the words and numbers of a dungeon's header that a text begins with.
func (s *splitter) header(text []byte) int {
	if s.Layout != puzzle.Unknown && !s.Layout.IsMap() || !bytes.ContainsAny(lex.Head(text, 4), "wWhHnNsSmM") {
		return 0
	}
	return len(mapHeader().Find(text))
}

// isFormula knows a loop's head, "1 + 2 = 3", "1 <= n <= 9" and "n = 3, m = 4". "grid: 1", "R0: 5"
// and the start of a string hold cells.
func (s *splitter) isFormula(ln *line, text []byte) bool {
	switch {
	case ln.isLabelled() && bytes.HasPrefix(bytes.ReplaceAll(ln.label.In(s.Text), []byte(" "), nil), []byte("for(")):
		return true
	case ln.run != 1:
		return false
	case ln.header > 0:
		return ln.symbols == 0
	case ln.isLabelled() && ln.symbols == 0:
		return bytes.ContainsAny(text, "=:") || ln.fields == 1 && !lex.IsNumbered(ln.label.In(s.Text)) &&
			!s.holdsGrid(ln)
	}
	return ln.signs > 1 && ln.numbers > 1 && !strings.Contains(s.Cells, ">")
}

// holdsGrid reports whether a line's label names a grid, or is followed by a string.
func (s *splitter) holdsGrid(ln *line) bool {
	return bytes.ContainsAny(lex.Head(s.Text[ln.body:ln.End], 2), "\"'`") || lex.NamesGrid(ln.label.In(s.Text))
}

func (s *splitter) isRow(ln *line, text []byte) bool {
	switch {
	case ln.words > 0:
		// A word before a separator may be a row's name in a spreadsheet.
		isNamed := ln.words == 1 && ln.run == ln.fields-1 && lex.SeparatorOf(text) != ' '
		return ln.run > 1 && (ln.numbers > 2*ln.words || isNamed) || ln.header > 0 && ln.symbols > 2*ln.words
	case ln.symbols > ln.others:
		return s.run.Rows > 0 || !isLetters(text)
	}
	return ln.numbers > 0 && (ln.others == 0 || ln.run > 1)
}

// isLetters knows a header such as "a b" or "i,j,w". A row of symbols would repeat one.
func isLetters(text []byte) bool {
	var letters []byte
	for field := range bytes.FieldsFuncSeq(lex.Head(text, 32), func(r rune) bool {
		return strings.ContainsRune(" \t\r\n,;|\"`", r)
	}) {
		if len(field) > 1 || !lex.IsLetter(field[0]) || bytes.Contains(letters, field) {
			return false
		}
		letters = append(letters, field[0])
	}
	return len(letters) > 2 || len(letters) == 2 && letters[1] == letters[0]+1
}

// rowsInTalk is four numbers or more, after a word or before one.
var rowsInTalk = lex.Pattern(`(?:^|\pL\pL\S* +)(-?\d+(?:[ ,;/|]+-?\d+){3,};?)(?:[?.!]?\s*$|[ ` +
	`,?.!]+(?:\pL\pL|\pL *=|I\b))`)

// amidTalk finds a grid on one line that nothing sets off from the talk around it.
func (s *splitter) amidTalk(ln *line) (Block, bool) {
	const longest = 6000 // as much as Discord lets an option hold
	text := s.Text[ln.body:ln.End]
	if len(text) > longest || s.run.Rows > 0 || ln.run < 4 || ln.words+ln.signs == 0 &&
		!bytes.Contains(text, []byte("=")) {
		return Block{}, false
	}
	match := rowsInTalk().FindSubmatchIndex(text)
	if match == nil || tallyOf(text[:match[2]], "").run > 1 || tallyOf(text[match[3]:], "").run > 1 {
		return Block{}, false
	}
	b := Block{Span: lex.Span{Start: ln.body + match[2], End: ln.body + match[3]}, Rows: 1, Numbers: ln.run}
	s.talked += ln.Size()
	return b, bytes.ContainsAny(b.In(s.Text), ";/|")
}
