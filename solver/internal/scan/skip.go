package scan

import (
	"bytes"
	"unicode/utf8"
)

// This file holds the lexer's ways past text that holds no cell. They go by
// characters, not tokens, because a spreadsheet can end in a million empty rows.

// mayBreakLine holds the first bytes of all the ways to write a line break.
var mayBreakLine = [256]bool{'\r': true, '\n': true, '\\': true, 0xc2: true, 0xe2: true}

// skipLine moves past the next line break.
func (l *lexer) skipLine() {
	for at := l.pos; at < len(l.text); at++ {
		if !mayBreakLine[l.text[at]] {
			continue
		}
		if k, size := l.kindAt(at); k == lineBreak {
			if l.pos = at + size; l.text[at] == '\r' && !l.atEnd() && l.text[l.pos] == '\n' {
				l.pos++
			}
			return
		}
	}
	l.pos = len(l.text)
}

// skipEmptyLines moves from the start of a line past any that hold only
// separators, or a ruler such as "|---|:-:|". It reports whether it met a ruler.
// A row of single dashes is not one: they may stand for cells.
func (l *lexer) skipEmptyLines() (ruled bool) {
	var dashed, stroked bool
	var previous byte
	for at := l.pos; at < len(l.text); {
		b := l.text[at]
		k, size := kindOfByte[b], 1
		if k == special {
			k, size, _ = l.classify(at)
		}
		switch {
		case k == lineBreak:
			if dashed && !stroked {
				return ruled
			}
			l.pos, ruled, dashed, stroked = at+size, ruled || stroked, false, false
		case k == blank || k == separator || k == decoration:
		case k == number:
			return ruled
		case b == '-' || b == '=' || b == '_':
			dashed, stroked = true, stroked || previous == b || previous == ':' || previous == '|'
		case b == '+' || b == ':':
			dashed = true
		case isBoxDrawing(l.text[at:]):
			stroked = true
		default:
			return ruled
		}
		at, previous = at+size, b
	}
	if stroked || !dashed {
		l.pos = len(l.text)
	}
	return ruled || stroked
}

func isBoxDrawing(text []byte) bool {
	r, _ := utf8.DecodeRune(text)
	return r >= '─' && r <= '╿'
}

func (l *lexer) atEnd() bool { return l.pos == len(l.text) }

// window is a look ahead that ends within so many bytes.
func (l lexer) window(size int) lexer {
	l.text = l.text[:min(len(l.text), l.pos+size)]
	return l
}

// skipComment moves past a source comment that begins with tok, if it is one.
func skipComment(lex *lexer, tok token) bool {
	rest := lex.text[tok.start:]
	switch {
	case bytes.HasPrefix(rest, []byte("/*")):
		const longest = 256
		if size := bytes.Index(rest[:min(len(rest), longest)], []byte("*/")); size > 0 {
			lex.pos = tok.start + size + len("*/")
			return true
		}
	case bytes.HasPrefix(rest, []byte("//")), bytes.HasPrefix(rest, []byte("#")):
		lex.skipLine()
		return true
	}
	return false
}

// skipList moves up to the next bracket.
func (l *lexer) skipList() {
	for l.pos < len(l.text) && kindOfByte[l.text[l.pos]] != closing && kindOfByte[l.text[l.pos]] != opening {
		l.pos++
	}
}
