package sheet

import (
	"bytes"
	"maps"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

// Printable gives the value of every symbol of ASCII that is no digit, unless it has an alias.
func Printable(aliases map[rune]int32) map[rune]int32 {
	symbols := map[rune]int32{}
	for r := '!'; r <= '~'; r++ {
		if !lex.IsDigit(byte(r)) && lex.KindOf(byte(r)) != lex.Quote && r != ',' && r != ';' {
			symbols[r] = grid.Symbol(r)
		}
	}
	maps.Copy(symbols, aliases)
	return symbols
}

// Symbols reads a rectangle of digits and these other symbols, perhaps under its size.
func Symbols(text []byte, symbols map[rune]int32, picked fault.Choices) (grid.Grid, *fault.Fault) {
	a := newAlphabet(symbols, "symbol that a cell can hold", "one letter, digit or sign of ASCII for each cell",
		"where the rows come first")
	for digit := range int32(10) {
		a.has['0'+digit], a.values['0'+digit] = true, digit
	}
	if !a.has['~'] {
		a.noun, a.listed = "digit", "one digit for each cell"
	} else if bytes.HasPrefix(bytes.TrimSpace(text), []byte("| ")) { // a table
		a.has['|'], a.has['-'] = false, false
	}

	bare := readHeader(text, 0)
	s, f := bare.readOne(text, a, picked)
	h := readHeader(text[:lex.Line(text, bare.start).End], 2)
	// a size on two lines
	if split := readHeader(text, 2); f != nil && !f.PastLimit && len(split.others) > len(h.others) {
		if _, misfit := split.readOne(text, a, picked); misfit == nil {
			h = split
		}
	}
	if len(h.others) > 0 && (f == nil || !f.PastLimit) {
		sized, misfit := h.readOne(text, a, picked)
		switch looksSized := len(h.others) == 2 || len(bytes.TrimSpace(text[:h.end])) < 3; {
		case misfit != nil && f != nil && looksSized && text[h.end-1] == '\n' && f.Offset <= h.end+256:
			f = misfit
		case misfit != nil:
		case f != nil || sized.spaced != (len(h.others) == 2) && sized.width > 1 ||
			sized.width == 1 && sized.cells[0] < 0:
			s, f = sized, nil
		default:
			var isSize bool
			if isSize, f = picked.Ask("size", "A size and "+words.AGrid(sized.rows, sized.width),
				words.Capital(words.AGrid(s.rows, s.width)),
				fault.At(h.start, "Put the rows in quotes and brackets, or take out the size.",
					"This could be a size, or the first row.")); isSize {
				s = sized
			}
		}
	}
	if f != nil {
		return grid.Grid{}, f
	}
	hasSymbols := slices.ContainsFunc(s.cells, func(value int32) bool { return value <= grid.Symbol('~') })
	return grid.Grid{Rows: s.rows, Cols: s.width, Cells: s.cells, Symbols: hasSymbols}, s.checkTitle(text, picked)
}

var wordAtAnEnd = lex.Pattern(`^\s*([A-Za-z][a-z]{3,}\S?)\s*\n[^a-z]*$|^[^a-z]*\n([A-Za-z][a-z]{3,}\S?)\s*$`)

// checkTitle refuses a first or last row that is a word, in a grid that has no other small letters.
func (s *sheet) checkTitle(text []byte, picked fault.Choices) *fault.Fault {
	const longest = 64 << 10
	if s.rows < 3 || len(text) > longest || picked.Has("word") {
		return nil
	}
	match := wordAtAnEnd().FindSubmatchIndex(text)
	if match == nil {
		return nil
	}
	word := lex.Span{Start: max(match[2], match[4]), End: max(match[3], match[5])}
	return fault.At(word.Start, "Put the grid in a code block, and the word outside it.",
		"%s is as wide as the rows, so it could be one.",
		words.Quoted(word.In(text))).Or(picked.Offer("word", "It is a row"))
}
