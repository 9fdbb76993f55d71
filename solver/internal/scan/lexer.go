package scan

import "unicode/utf8"

// token is kept to four words so that it travels in registers.
type token struct {
	start, end int
	value      int32 // of a number; the ASCII form of a separator or a bracket
	about
}

type about struct {
	kind         kind
	flaw         flaw
	spaces, tabs uint8 // how many of each came just before, up to 2
}

func (t token) isCell() bool   { return t.kind == number || t.kind == word }
func (t token) endsLine() bool { return t.kind == lineBreak || t.kind == end }
func (t token) mark() byte     { return byte(t.value) }
func (t token) attached() bool { return t.spaces == 0 && t.tabs == 0 }

// startsCount reports whether t is a 0 or a 1, with which people begin to number things.
func (t token) startsCount() bool { return t.kind == number && (t.value == 0 || t.value == 1) }

// lexer splits text into tokens. A copy of it is a free look ahead.
type lexer struct {
	text []byte
	pos  int
}

func newLexer(text []byte, within span) lexer { return lexer{text[:within.end], within.start} }

func (l *lexer) bytes(t token) []byte { return l.text[t.start:t.end] }

func (l lexer) peek() token { return l.next() }

func (l *lexer) next() token {
	var tok token
	for l.pos < len(l.text) {
		b := l.text[l.pos]
		k, size := kindOfByte[b], 1
		switch {
		case k == special:
			k, size, b = l.classify(l.pos)
		case b == '|' && l.atSpoilerBars():
			k, size = decoration, 2
		case b == '[':
			if prefix := l.typePrefix(); prefix > 0 {
				k, size = word, prefix
			}
		case b == '"':
			if quoted := l.quotedCell(); quoted > 0 {
				tok.start, tok.end, tok.kind = l.pos, l.pos+quoted, word
				l.pos = tok.end
				return tok
			}
		}

		tok.start, tok.kind = l.pos, k
		l.pos += size
		switch k {
		case blank:
			if b == '\t' {
				tok.tabs = min(tok.tabs+1, 2)
			} else {
				tok.spaces = min(tok.spaces+1, 2)
			}
		case decoration:
		case number, word:
			return l.finishWord(tok)
		default:
			if b == '\r' && l.pos < len(l.text) && l.text[l.pos] == '\n' {
				l.pos++
			}
			tok.end, tok.value = l.pos, int32(b)
			return tok
		}
	}
	tok.start, tok.end, tok.kind = l.pos, l.pos, end
	return tok
}

// finishWord reads to the end of the word that tok begins, and sees if it is a number.
func (l *lexer) finishWord(tok token) token {
	isName := isLetter(l.text[tok.start])
	for l.pos < len(l.text) {
		k, size := kindOfByte[l.text[l.pos]], 1
		if k == special {
			k, size, _ = l.classify(l.pos)
		}
		if isName && (k == opening || k == labelMark) {
			if size = l.namePart(); size == 0 {
				break
			}
		} else if k != word && k != number && (k != decoration || !l.insideWord(size)) {
			break
		}
		l.pos += size
	}
	tok.end, tok.kind = l.pos, word
	if isName {
		return l.numpyScalar(tok)
	}
	if value, flaw, ok := parseNumber(l.bytes(tok)); ok {
		tok.kind, tok.value, tok.flaw = number, value, flaw
	}
	return tok
}

// insideWord reports whether the decoration at hand leaves a word whole. One
// that is invisible always does, and so do those in "don't" and 1'000.
func (l *lexer) insideWord(size int) bool {
	r, _ := utf8.DecodeRune(l.text[l.pos:])
	after := l.pos + size
	return isInvisible(r) || after < len(l.text) && (isLetter(l.text[after]) || isDigit(l.text[after]))
}
