package scan

import "bytes"

// This file holds the lexer's knowledge of text that looks like cells,
// separators or brackets and is something else.

// mentionSize is the length of a Discord mention at the start of text, or 0.
func mentionSize(text []byte) int {
	const longest = 24
	if len(text) < 2 || text[1] != '@' {
		return 0
	}
	rest := bytes.TrimLeft(text[2:min(len(text), longest)], "!&0123456789")
	if len(rest) == 0 || rest[0] != '>' {
		return 0
	}
	return min(len(text), longest) - len(rest) + 1
}

// atSpoilerBars reports whether the lexer is at a "||" that opens or closes a
// line. In the middle of one, two bars are an empty cell.
func (l *lexer) atSpoilerBars() bool {
	const near = 8
	if !bytes.HasPrefix(l.text[l.pos:], []byte("||")) {
		return false
	}
	before := bytes.TrimRight(l.text[max(0, l.pos-near):l.pos], " `")
	after := bytes.TrimLeft(l.text[l.pos+2:min(len(l.text), l.pos+near)], " `")
	return len(before) == 0 || bytes.IndexByte([]byte("\r\n>"), before[len(before)-1]) >= 0 ||
		len(after) == 0 || kindOfByte[after[0]] == lineBreak
}

// subscript is the length of a "[3]", "[N]" or "[]" at an offset, or 0.
func (l *lexer) subscript(at int) int {
	const longest = 16
	if at >= len(l.text) || l.text[at] != '[' {
		return 0
	}
	for size := 1; size < longest && at+size < len(l.text); size++ {
		switch b := l.text[at+size]; {
		case b == ']':
			return size + 1
		case !isLetter(b) && !isDigit(b) && b != '_' && b != '+' && b != '.':
			return 0
		}
	}
	return 0
}

// typePrefix is the length of the "[2][]" before a Go type's name, or 0.
func (l *lexer) typePrefix() int {
	at := l.pos
	for range 3 {
		at += l.subscript(at)
	}
	if at < len(l.text) && isLetter(l.text[at]) {
		return at - l.pos
	}
	return 0
}

// quotedCell is the length of a quoted cell such as "1,000" at the lexer, or 0.
// Its quotes say that the comma is no separator. Those around a whole line, as
// a spreadsheet writes a row that it holds in one cell, say no such thing.
func (l *lexer) quotedCell() int {
	const longest = 24
	rest := l.text[l.pos+1 : min(len(l.text), l.pos+longest)]
	size := bytes.IndexByte(rest, '"')
	if l.text[l.pos] != '"' || size < 3 || !isDigit(rest[0]) && rest[0] != '-' || !isDigit(rest[size-1]) {
		return 0
	}
	if !bytes.ContainsAny(rest[:size], ", \u00a0\u202f") || bytes.ContainsAny(rest[:size], "\r\n\\;") {
		return 0
	}
	after := l.pos + size + 2
	opensLine := l.pos == 0 || kindOfByte[l.text[l.pos-1]] == lineBreak
	if opensLine && (after == len(l.text) || kindOfByte[l.text[after]] == lineBreak) {
		return 0
	}
	return size + 2
}

// numpyScalar turns a word into a number if it begins "np.int64(5)", which is
// how Python prints a list of numpy's values.
func (l *lexer) numpyScalar(tok token) token {
	const longest = 32
	name := l.bytes(tok)
	if len(name) < 6 || !bytes.HasPrefix(name, []byte("np.int")) && !bytes.HasPrefix(name, []byte("np.float")) {
		return tok
	}
	rest, opens := bytes.CutPrefix(l.text[l.pos:min(len(l.text), l.pos+longest)], []byte("("))
	digits, _, closes := bytes.Cut(rest, []byte(")"))
	if value, flaw, ok := parseNumber(digits); opens && closes && ok {
		l.pos += len(digits) + 2
		tok.end, tok.kind, tok.value, tok.flaw = l.pos, number, value, flaw
	}
	return tok
}

// isRuler reports whether text is drawn to divide rows, like "|---|:-:|".
// A row of single dashes is not: it may stand for cells.
func isRuler(text []byte) bool {
	if len(bytes.TrimLeft(text, "-=_+:| \t─━┼├┤┌┐└┘┬┴")) > 0 {
		return false
	}
	for _, stroke := range []string{"--", "==", "__", "|-|", ":-", "-:", "─", "━"} {
		if bytes.Contains(text, []byte(stroke)) {
			return true
		}
	}
	return false
}
