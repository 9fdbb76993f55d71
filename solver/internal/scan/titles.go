package scan

import (
	"bytes"
	"cmp"
	"unicode"
)

// titles is the lines above unbracketed rows. Once the rows' width is known,
// they are looked at again in case one was a row with a typo.
type titles struct {
	lex lexer // at the first of them
	end int
	sep byte  // what splits the first row
	top label // of the first row
}

// typo is the fault of a title that is really a row of the given width.
func (ts titles) typo(width int) *Fault {
	for lex := ts.lex; ; lex.skipLine() {
		if lex.skipEmptyLines(); lex.pos >= ts.end {
			return nil
		}
		ahead := lex
		name := readLabel(&ahead, ahead.next(), label{})
		line := splitLine(lex, ts.sep, ts.top.size() > 0 || gridName.Match(lex.text[name.start:name.end]))
		// "Row 0" above "Row 1" is a row, whatever else it holds.
		numberedAsRow := line.cells == width && ts.top.index == 1 && ts.top.follows(cmp.Or(name, line.note))
		miscoded := isMiscodedRow(lex.text[line.extent.start:line.extent.end], width)
		if line.fault.kind != end && (miscoded || !isSettings(lex) && (numberedAsRow || line.isGarbledRow(width))) {
			return cellFault(lex.text, line.fault)
		}
	}
}

func (s lineShape) isGarbledRow(width int) bool {
	halfValid := 2*s.valid >= s.cells
	switch {
	case s.cells == width && halfValid:
		return true
	case s.prose:
		return width > 1 && s.run >= width // a whole row, with talk beside it
	case s.cells == width:
		return s.valid > 0 // symbols for wood, as in "# # 1"
	}
	// A slip that splits or joins cells changes the width.
	return width > 1 && s.run >= width || s.valid > 1 && halfValid && s.opensLikeNumber
}

// isMiscodedRow finds a row whose spaces or minus signs are in an encoding, or
// a script, that the lexer does not know. A date has only ASCII between its numbers.
func isMiscodedRow(line []byte, width int) bool {
	numbers := 0
	for range bytes.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsDigit(r) }) {
		numbers++
	}
	return numbers == width && !bytes.ContainsFunc(line, unicode.IsLetter) &&
		bytes.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII })
}
