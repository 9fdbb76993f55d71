package block

import (
	"bytes"
	"strings"
	"unicode"

	"example.com/goldpath/solver/internal/scan/lex"
)

const (
	digits       = "0123456789"
	drawnSymbols = ".#^<>"
	mapSymbols   = drawnSymbols + "vVtTABSEG"
)

// tally counts the fields of a line by what they are.
type tally struct {
	fields  int
	numbers int
	run     int // the most numbers side by side
	symbols int // in fields that could be part of a map, even with a typo
	words   int // of a language
	others  int
	signs   int // of arithmetic
}

// tallyOf counts a symbol that may stand among numbers as a number, unless maps have it too.
func tallyOf(text []byte, cells string) (t tally) {
	run := 0
	for field := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r < unicode.MaxASCII && lex.EndsCell(byte(r)) }) {
		if field = lex.Bare(field); len(field) == 0 {
			continue
		}
		t.fields++
		switch {
		case isDrawing(field):
			t.symbols += len(field)
		case lex.IsNumber(field), len(field) == 1 && strings.IndexByte(cells, field[0]) >= 0:
			t.numbers, run = t.numbers+1, run+1
			t.run = max(t.run, run)
			continue
		case IsWord(field):
			t.words++
		default:
			t.others++
		}
		if run = 0; lex.IsOneOf(field, "+", "=", "->", "=>", "-->", "<=", ">=", "<", ">", "≤", "×") {
			t.signs++
		}
	}
	return t
}

// countIn counts the bytes of a field that are among some.
func countIn(field []byte, some string) (count int) {
	for _, b := range field {
		if strings.IndexByte(some, b) >= 0 {
			count++
		}
	}
	return count
}

// isDrawing allows for typos only beside a symbol that no word has: "START" is a word.
func isDrawing(field []byte) bool {
	symbols := countIn(field, mapSymbols)
	if countIn(field, drawnSymbols) == 0 {
		return symbols == len(field) && (len(field) < 3 || countIn(field, "vVtT") == len(field))
	}
	return symbols == len(field) || 2*symbols >= len(field) && !IsWord(field) && !lex.IsNumber(field)
}

// IsWord tells a word of a language from a symbol, a slip, or what programs print for a missing number.
func IsWord(field []byte) bool {
	letters := 0
	for _, r := range string(lex.Head(field, 32)) {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	drawn := countIn(bytes.TrimRight(field, "."), drawnSymbols)
	isTypo := drawn > 0 && letters-countIn(field, mapSymbols[len(drawnSymbols):]) <= 2*drawn
	return letters > 1 && !lex.IsDigit(field[0]) && !isTypo && !lex.IsOneOf(field, "nan", "null", "none", "nil", "inf", "-inf", "na", "xx")
}
