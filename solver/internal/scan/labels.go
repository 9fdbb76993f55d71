package scan

import (
	"bytes"
	"slices"
)

// longestLabel, in tokens, keeps every look ahead short.
const longestLabel = 24

// label is the name of a row: "top:", "Row 0" or "(level 0)". It is empty if
// the row has none.
type label struct {
	span
	index    int32
	numbered bool
}

// labelAt takes the last run of digits in a label for its index.
func labelAt(text []byte, written span) label {
	last := written.end
	for last > written.start && !isDigit(text[last-1]) {
		last--
	}
	first := last
	for first > written.start && isDigit(text[first-1]) {
		first--
	}
	index, _, numbered := parseNumber(text[first:last])
	return label{written, index, numbered}
}

// follows reports whether l numbers the row next to previous. Levels may count down.
func (l label) follows(previous label) bool {
	step := l.index - previous.index
	return l.numbered && previous.numbered && (step == 1 || step == -1)
}

// readLabel moves past a label that begins with first, if it is one: "Input:",
// "grid =", "Row 0:", "Row 0", "0:", or the "1." of a numbered list.
func readLabel(lex *lexer, first token, above label) label {
	ahead, found := *lex, false
	switch {
	case first.kind == word:
		found = skipToMark(&ahead, first) || skipRowName(&ahead, first)
	case first.kind != number || lex.atEnd():
	case lex.text[first.end] == ':' || lex.text[first.end] == ')':
		ahead.pos++
		found = !ahead.peek().attached()
	case lex.text[first.end-1] == '.':
		// numpy writes a point after every cell, and a list only after its number.
		next := ahead.peek()
		found = next.kind == number && next.flaw == sound && inList(*lex, first, above)
	}
	if !found {
		return label{}
	}
	*lex = ahead
	return labelAt(lex.text, span{first.start, lex.pos})
}

// inList reports whether a number such as "2." goes on from the label above, or
// is a "1." with a "2." on the next line.
func inList(lex lexer, item token, above label) bool {
	if above.numbered {
		return item.value == above.index+1
	}
	if item.value != 1 {
		return false
	}
	lex.skipLine()
	lex.skipEmptyLines()
	return string(lex.bytes(lex.peek())) == "2."
}

// skipToMark moves past the words up to a colon or an equals sign.
func skipToMark(lex *lexer, previous token) bool {
	ahead, first := *lex, previous
	for range longestLabel {
		switch tok := ahead.next(); {
		case tok.endsLine() || tok.kind == number && previous.kind == number:
			return false
		case tok.kind == labelMark:
			if next := ahead.peek(); previous.kind == number && next.kind == number && next.attached() && !isRowName(lex.bytes(first)) {
				return false // a time of day
			}
			*lex = ahead
			return true
		case tok.kind != separator:
			previous = tok
		}
	}
	return false
}

func isRowName(written []byte) bool { return isOneOf(written, "r", "row", "line", "level") }

// skipRowName moves past a "Row 0" or an "R0".
func skipRowName(lex *lexer, first token) bool {
	written := lex.bytes(first)
	name := bytes.TrimRight(written, "0123456789")
	if !isRowName(name) {
		return false
	}
	if len(name) < len(written) {
		return true
	}
	// Split from its number by anything but a space, "R" is a cell with a typo.
	index := lex.next()
	return len(name) > 1 && index.kind == number && index.tabs == 0
}

// readLabelCell moves past the first cell of a row, which a header has shown to
// be its label. Such labels are indexes only if they begin at 0 or 1.
func readLabelCell(lex *lexer, first token, above label) label {
	if ahead := *lex; first.kind == word && skipRowName(&ahead, first) {
		*lex = ahead
	}
	name := labelAt(lex.text, span{first.start, lex.pos})
	name.numbered = name.numbered && (above.numbered || above.size() == 0 && name.index <= 1)
	return name
}

// readNote moves past the rest of a "(level 0)" that ends a row.
func readNote(lex *lexer, bracket token) label {
	ahead := *lex
	if first := ahead.next(); first.kind != word || !isLetter(ahead.text[first.start]) {
		return label{}
	}
	for range longestLabel {
		switch tok := ahead.next(); {
		case tok.endsLine() || tok.kind == opening:
			return label{}
		case tok.kind == closing:
			if next := ahead.peek(); !next.endsLine() && next.kind != separator {
				return label{}
			}
			*lex = ahead
			return labelAt(lex.text, span{bracket.start, tok.end})
		}
	}
	return label{}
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
			written := lex.bytes(name)
			if previous.kind != labelMark || name.kind != word || isOneOf(written, "input", "grid", "matrix", "triangle") || bytes.ContainsAny(written, "0123456789") {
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
