package scan

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	end kind = iota
	lineBreak
	number    // possibly with a flaw
	word      // anything else that stands where a cell could
	separator // , ; / |
	opening
	closing
	labelMark // : =

	// The lexer skips these, so they are kinds of byte but not of token.
	blank
	decoration // quotes and backticks
	special    // needs a closer look
)

var kindOfByte = func() (kinds [256]kind) {
	for b := range kinds {
		kinds[b] = word
		if b >= utf8.RuneSelf {
			kinds[b] = special
		}
	}
	for k, members := range map[kind]string{
		lineBreak: "\r\n", number: "0123456789", separator: ",;/|", opening: "[{(", closing: "]})",
		labelMark: ":=", blank: " \t\v\f\x1a", decoration: "\"'`", special: `\<`,
	} {
		for _, b := range []byte(members) {
			kinds[b] = k
		}
	}
	return kinds
}()

// token is kept to four words so that it travels in registers.
type token struct {
	start, end int
	value      int32
	about
}

type about struct {
	kind         kind
	flaw         flaw
	spaces, tabs uint8 // how many of each came just before, up to 2
}

func (t token) isCell() bool   { return t.kind == number || t.kind == word }
func (t token) endsLine() bool { return t.kind == lineBreak || t.kind == end }
func (t token) attached() bool { return t.spaces == 0 && t.tabs == 0 }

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
			k, size = l.classify(l.pos)
		case b == '|' && l.atSpoilerBars():
			k, size = decoration, 2
		case b == '[':
			if prefix := l.typePrefix(); prefix > 0 {
				k, size = word, prefix
			}
		case k == decoration:
			if quoted := l.quotedCell(); quoted > 0 {
				tok.start, tok.end, tok.kind = l.pos, l.pos+quoted, word
				l.pos = tok.end
				return tok
			}
		}

		tok.start, tok.kind = l.pos, k
		switch k {
		case blank:
			if b == '\t' || b == '\\' {
				tok.tabs = min(tok.tabs+1, 2)
			} else {
				tok.spaces = min(tok.spaces+1, 2)
			}
			l.pos += size
		case decoration:
			l.pos += size
		case number, word:
			return l.finishWord(tok, size)
		default:
			if b == '\r' && l.pos+1 < len(l.text) && l.text[l.pos+1] == '\n' {
				size++
			}
			l.pos += size
			tok.end = l.pos
			return tok
		}
	}
	tok.start, tok.end, tok.kind = l.pos, l.pos, end
	return tok
}

// classify gives the kind and size of what begins with a special byte.
func (l *lexer) classify(at int) (kind, int) {
	rest := l.text[at:]
	switch rest[0] {
	case '\\':
		switch {
		case bytes.HasPrefix(rest, []byte(`\n`)):
			return lineBreak, 2
		case bytes.HasPrefix(rest, []byte(`\r\n`)):
			return lineBreak, 4
		case bytes.HasPrefix(rest, []byte(`\t`)):
			return blank, 2
		}
		return word, 1
	case '<':
		if size := mentionSize(rest); size > 0 {
			return blank, size
		}
		return word, 1
	}
	r, size := utf8.DecodeRune(rest)
	switch {
	case r == '\u0085' || r == '\u2028' || r == '\u2029':
		return lineBreak, size
	case unicode.IsSpace(r):
		return blank, size
	case isInvisible(r) || r >= '‘' && r <= '‟':
		return decoration, size
	}
	return word, size
}

func isInvisible(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) }

// finishWord reads on from a word's first size bytes, and sees if it is a number.
func (l *lexer) finishWord(tok token, size int) token {
	l.pos += size
	for l.pos < len(l.text) {
		k, size := kindOfByte[l.text[l.pos]], 1
		if k == special {
			k, size = l.classify(l.pos)
		}
		if k == opening && isLetter(l.text[tok.start]) {
			size = l.subscript(l.pos)
			if size == 0 {
				break
			}
		} else if k != word && k != number && (k != decoration || !l.insideWord(size)) {
			break
		}
		l.pos += size
	}
	tok.end, tok.kind = l.pos, word
	if isLetter(l.text[tok.start]) {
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

func isDigit(b byte) bool  { return b >= '0' && b <= '9' }
func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }
