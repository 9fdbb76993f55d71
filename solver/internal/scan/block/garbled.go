package block

import (
	"bytes"
	"unicode"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/lex"
)

const wrapping = " |\"'`"

// isGarbled reports whether a line of talk above or below the run is likelier part of it.
func (s *splitter) isGarbled(ln *line, below bool) bool {
	row := &s.run.last
	text, beside := bytes.TrimSpace(ln.In(s.Text)), bytes.TrimSpace(lex.Head(row.In(s.Text), reach))
	switch {
	case ln.header > 0 && ln.fields == 0:
		// A header stands above maps, and "Map 1:" between them too.
		return !below && s.isMap() || below && bytes.Contains(bytes.ToLower(text), []byte("map"))
	case ln.isFormula, len(text) > 2*len(beside)+1024:
		return false
	case below && (len(text) == 1 && lex.IsLetter(text[0]) || bytes.HasPrefix(text, []byte("... "))):
		return true
	case !below && row.fields == 1 && len(beside) > 2 && ln.fields > 1 && endsInRow(text, beside):
		return true
	case s.Layout == puzzle.Symbols && row.symbols > 0:
		return isGarbledSymbols(ln, row, text, beside)
	case s.isMap():
		return isGarbledMap(bytes.Trim(text, wrapping), bytes.Trim(beside, wrapping), below)
	case ln.fields == 0 && bytes.ContainsAny(text, ":="): // "A ="
		return false
	}
	// A label is set aside if the rows have them, or if it names the grid.
	if row.label.Size() > 0 && ln.label.Size() > 0 || lex.NamesGrid(ln.label.In(s.Text)) {
		text = bytes.TrimSpace(s.withoutLabel(ln))
	}
	return isGarbledRow(text, bytes.TrimSpace(lex.Head(s.withoutLabel(row), reach)), below)
}

// endsInRow reports whether talk has a first row of digits or symbols on its line.
func endsInRow(text, row []byte) bool {
	last := text[bytes.LastIndexByte(text, ' ')+1:]
	return len(last) == len(row) && !IsWord(last) && lex.IsNumber(last) == lex.IsNumber(row)
}

func (s *splitter) withoutLabel(ln *line) []byte {
	switch {
	case ln.label.Size() == 0:
		return ln.In(s.Text)
	case ln.isLabelled():
		return s.Text[ln.body:ln.End]
	}
	return s.Text[ln.Start:ln.label.Start]
}

// isGarbledMap wants a line as wide as the rows, with a symbol that words lack or
// half of a map's. Under the rows, any one field with such a symbol will do.
func isGarbledMap(text, row []byte, below bool) bool {
	t, drawn := tallyOf(text, ""), countIn(text, drawnSymbols) > 0
	isWide := t.fields == 1 && len(text) == len(row) || t.fields > 1 && t.fields == tallyOf(row, "").fields && t.words+t.numbers == 0
	isDamaged := t.fields == 1 && (2*countIn(text, drawnSymbols+"vVtT") > len(text) || below && drawn && t.words == 0)
	return isDamaged || isWide && (drawn || 2*countIn(text, mapSymbols) >= len(text))
}

var crossSize = lex.Pattern(`^\d+ *[x×] *\d+$`)

// isGarbledRow splits both lines at the row's separator, to compare their widths.
func isGarbledRow(text, row []byte, below bool) bool {
	sep, t := lex.SeparatorOf(row), tallyOf(text, "")
	cells, valid := countCells(text, sep)
	width, _ := countCells(row, sep)
	first, _, _ := bytes.Cut(text, []byte(" "))
	isWide, isHalfValid, beginsAsRow := cells == width, 2*valid >= cells, lex.IsNumber(first)
	switch {
	case t.words > 0 && width == 1: // among rows of digits
		return t.fields == 1 && len(row) > 2 && 2*countIn(text, digits+"OolI") > len(text)
	case t.words > 0 && below:
		if sep != ' ' {
			return (valid > 0 || isWide && t.words <= width) && !bytes.ContainsAny(text, "()")
		}
		return isWide && isHalfValid && t.words == 1 || t.run == width || t.run > 1 && beginsAsRow
	case t.words > 0:
		isTitle := t.numbers == 1 && beginsAsRow && bytes.HasSuffix(first, []byte(".")) // "64. Walks"
		return isWide && isHalfValid && !isTitle || t.run >= width
	case below:
		return isWide || bytes.ContainsAny(text, digits+"#^<>")
	case isWide:
		return !isLetters(text)
	}
	// A slip, or an encoding that is not UTF-8, splits or joins cells.
	runs := len(bytes.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }))
	isCells := t.numbers > 1 || beginsAsRow || !bytes.ContainsFunc(text, unicode.IsLetter)
	return runs >= min(width, 2) && isCells && !crossSize().Match(text)
}

func countCells(line []byte, sep byte) (cells, valid int) {
	for cell := range lex.Cells(line, sep) {
		if len(cell) > 0 {
			cells++
		}
		if lex.IsNumber(cell) {
			valid++
		}
	}
	return cells, valid
}
