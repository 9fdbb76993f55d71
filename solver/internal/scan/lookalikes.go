package scan

import "bytes"

// This file holds the lexer's knowledge of text that looks like cells,
// separators or brackets and is something else.

// mention is the length of a Discord mention at an offset, or 0. It arrives as
// <@123>, or as @name if it was copied from the screen.
func (l *lexer) mention(at int) int {
	const longest = 34
	rest := l.text[at:min(len(l.text), at+longest)]
	if len(rest) < 2 {
		return 0
	}
	size := 2
	if rest[0] == '@' && isLetter(rest[1]) && (at == 0 || l.text[at-1] <= ' ') {
		for size < len(rest) && (isLetter(rest[size]) || isDigit(rest[size])) {
			size++
		}
		return size
	}
	if rest[0] != '<' || rest[1] != '@' {
		return 0
	}
	for size < len(rest) && (isDigit(rest[size]) || rest[size] == '!' || rest[size] == '&') {
		size++
	}
	if size == len(rest) || rest[size] != '>' {
		return 0
	}
	return size + 1
}

// atSpoilerBars reports whether the lexer is at a "||" that opens or closes a
// line. In the middle of one, two bars are an empty cell.
func (l *lexer) atSpoilerBars() bool {
	const near = 4
	if l.pos+1 == len(l.text) || l.text[l.pos+1] != '|' {
		return false
	}
	isPadding := func(at int) bool { return l.text[at] == ' ' || l.text[at] == '`' }
	before, after := l.pos-1, l.pos+2
	for before >= max(0, l.pos-near) && isPadding(before) {
		before--
	}
	for after < min(len(l.text), l.pos+2+near) && isPadding(after) {
		after++
	}
	return before < 0 || kindOfByte[l.text[before]] == lineBreak || l.text[before] == '>' || // the end of a mention
		after == len(l.text) || kindOfByte[l.text[after]] == lineBreak
}

// namePart is the length of a "::" or a subscript that carries a name on, or 0.
func (l *lexer) namePart() int {
	if bytes.HasPrefix(l.text[l.pos:], []byte("::")) {
		return 2
	}
	if l.text[l.pos-1] == '!' {
		return 0 // vec![5] is a list
	}
	return l.subscript(l.pos)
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
	if len(rest) == 0 || !isDigit(rest[0]) && rest[0] != '-' {
		return 0
	}
	size := bytes.IndexByte(rest, '"')
	if size < 3 || !isDigit(rest[size-1]) {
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

// wholeCell joins brackets and colons to what they touch, so that (1) and 10:30
// are each one bad cell and never a good number.
func (l *lexer) wholeCell(tok token) token {
	const longest = 32
	joined := !tok.isCell()
	for l.pos < min(len(l.text), tok.start+longest) {
		next := kindOfByte[l.text[l.pos]]
		if next != opening && next != closing && next != labelMark && (!joined || next != number && next != word) {
			break
		}
		tok.end, joined = l.next().end, true
	}
	if joined {
		tok.kind, tok.flaw = word, sound
	}
	return tok
}
