package scan

import (
	"bytes"
	"slices"
	"strconv"
)

// longestLabel, in tokens, keeps every look ahead short.
const longestLabel = 24

// skipLabel moves past a label that begins with first, if it is one: "Input:",
// "grid =", "Row 0:", "0:", or "Row 0" with the index that this row should have.
func (s *lineScanner) skipLabel(first token) bool {
	if first.kind == number {
		if !s.touches(labelMark) {
			return false
		}
		ahead := s.lex
		if ahead.next(); ahead.peek().attached() {
			return false
		}
		s.lex = ahead
		return true
	}
	return first.kind == word && (s.skipMarkedLabel(first) || s.skipIndexLabel(first))
}

func (s *lineScanner) skipMarkedLabel(previous token) bool {
	// Most lines of prose have no mark, and this finds that out soonest.
	near := s.lex.text[s.lex.pos:min(len(s.lex.text), s.lex.pos+8*longestLabel)]
	if at := slices.IndexFunc(near, func(b byte) bool { return b == ':' || b == '=' || b == '\n' }); at < 0 || near[at] == '\n' {
		return false
	}
	ahead := s.lex
	for range longestLabel {
		switch tok := ahead.next(); {
		case tok.endsLine() || tok.kind == number && previous.kind == number:
			return false
		case tok.kind == labelMark:
			if next := ahead.peek(); previous.kind == number && next.kind == number && next.attached() && s.indexOf(previous) < 0 {
				return false // a time of day
			}
			s.lex = ahead
			return true
		case tok.kind != separator:
			previous = tok
		}
	}
	return false
}

// indexOf is 0 or 1 if a number counts the present row from there, else -1.
func (s *lineScanner) indexOf(tok token) int {
	if base := int(tok.value) - s.table.rows; base == 0 || base == 1 {
		return base
	}
	return -1
}

func (s *lineScanner) skipIndexLabel(first token) bool {
	written := s.lex.bytes(first)
	name := bytes.TrimRight(written, "0123456789")
	if !isOneOf(name, "r", "row", "line", "level") {
		return false
	}
	ahead := s.lex
	index, err := strconv.ParseInt(string(written[len(name):]), 10, 32)
	tok := token{value: int32(index)}
	if err != nil {
		if tok = ahead.next(); tok.kind != number {
			return false
		}
	}
	if s.indexOf(tok) < 0 {
		return false
	}
	s.lex = ahead
	return true
}

// skipNote moves past the rest of a "(level 0)" that ends a row.
func (s *lineScanner) skipNote() bool {
	ahead := s.lex
	if first := ahead.next(); first.kind != word || !isLetter(ahead.text[first.start]) {
		return false
	}
	for range longestLabel {
		switch tok := ahead.next(); {
		case tok.endsLine():
			return false
		case tok.kind == closing:
			if next := ahead.peek(); !next.endsLine() && next.kind != separator {
				return false
			}
			s.lex = ahead
			return true
		}
	}
	return false
}

// isSettings reports whether a line only names numbers, like "n = 3, m = 4".
// "Input: 1" and "R0: 5" hold data.
func isSettings(lex lexer) bool {
	var name, previous token
	for range longestLabel {
		tok := lex.next()
		switch tok.kind {
		case lineBreak, end:
			return true
		case word:
			name = tok
		case number:
			label := lex.bytes(name)
			if previous.kind != labelMark || name.kind != word || isOneOf(label, "input") || bytes.ContainsAny(label, "0123456789") {
				return false
			}
		default:
		}
		previous = tok
	}
	return false
}

func isOneOf(written []byte, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		return len(name) == len(written) && bytes.EqualFold(written, []byte(name))
	})
}
