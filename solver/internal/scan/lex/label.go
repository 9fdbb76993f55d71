package lex

import (
	"bytes"
)

const longestLabel = 96

// Label is the span of a row's name in its line, or an empty one. The name is
// "grid =", "Row 0:", "Row 0" or "0:".
func Label(line []byte) Span {
	line = Head(line, longestLabel)
	start := Leading(line, func(b byte) bool { return EndsCell(b) || kinds[b] == Quote || b == '*' })
	rest, size := line[start:], 0
	if digits := Leading(rest, IsDigit); digits == 0 {
		if size = namedLabel(rest); size == 0 {
			size = rowName(rest)
		}
	} else if digits+1 < len(rest) && (rest[digits] == ':' || rest[digits] == ')') && kinds[rest[digits+1]] == Blank {
		size = digits + 1
	}
	return Span{start, start + size}
}

// Leading counts the bytes of a class that begin a text. It and trimEnd are inlined, as those of bytes are not.
func Leading(text []byte, is func(byte) bool) (count int) {
	for count < len(text) && is(text[count]) {
		count++
	}
	return count
}

func trimEnd(text []byte, is func(byte) bool) []byte {
	for len(text) > 0 && is(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// namedLabel is the length of the words up to a colon or an equals sign, or 0.
// Cells before the mark show that it ends no label, and so does a time of day.
func namedLabel(text []byte) int {
	numbers := 0 // side by side
	for at, b := range text {
		switch {
		case b == ':' && at > 1 && IsDigit(text[at-1]) && Leading(text[at+1:], IsDigit) == 2 && rowName(text) == 0:
			return 0
		case b == ':' && at > 0 && bytes.HasPrefix(text[at+1:], []byte("=")):
			return at + 2
		case (b == ':' || b == '=') && at > 0:
			return at + 1
		case IsLetter(b):
			numbers = 0
		case IsDigit(b) && (EndsCell(text[at-1]) || text[at-1] == '-'):
			if numbers++; numbers > 1 {
				return 0
			}
		}
	}
	return 0
}

// rowName is the length of a "Row 0" or an "R0", or 0.
func rowName(text []byte) int {
	size := Leading(text, IsLetter)
	if !IsOneOf(text[:size], "r", "row", "line", "level") {
		return 0
	}
	if size > 1 && size < len(text) && text[size] == ' ' { // "R 5" is a typo and a cell
		size++
	}
	if digits := Leading(text[size:], IsDigit); digits > 0 {
		return size + digits
	}
	return 0
}

// Note is the span of a "(level 0)" that ends a row, or an empty one.
func Note(line []byte) Span {
	end := len(trimEnd(line, func(b byte) bool { return EndsCell(b) || kinds[b] == Quote }))
	if end == 0 || line[end-1] != ')' {
		return Span{}
	}
	from := max(0, end-longestLabel)
	if start := from + bytes.LastIndexByte(line[from:end], '('); start > from && IsLetter(line[start+1]) && EndsCell(line[start-1]) {
		return Span{start, end}
	}
	return Span{}
}

// Index is the last number in a label, if it has one.
func Index(label []byte) (index int32, numbered bool) {
	label = trimEnd(label, func(b byte) bool { return !IsDigit(b) })
	index, flaw := Number(label[len(trimEnd(label, IsDigit)):])
	return index, flaw == Sound
}

// IsNumbered reports whether a label has an index.
func IsNumbered(label []byte) bool {
	_, numbered := Index(label)
	return numbered
}

var gridName = Pattern(`(?i)input|grid|\bmat\b|matrix|board|data|puzzle|blocks|triangle|maze|` +
	`dungeon|solve|example|\bthis\b`)

// NamesGrid reports whether a label names a whole grid, and not just a row.
func NamesGrid(label []byte) bool { return gridName().Match(label) }
