package scan

import (
	"bytes"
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
	}
	for k, members := range map[kind]string{
		lineBreak: "\r\n", number: "0123456789", separator: ",;/|", opening: "[{(", closing: "]})",
		labelMark: ":=", blank: " \t\v\f\x1a", decoration: "\"'`",
		special: `\<@*` + "\xc2\xe2\xe3\xef", // with the first bytes of all that classify knows
	} {
		for _, b := range []byte(members) {
			kinds[b] = k
		}
	}
	return kinds
}()

// kindAt gives the kind and size of the character at an offset.
func (l *lexer) kindAt(at int) (k kind, size int) {
	if k = kindOfByte[l.text[at]]; k != special {
		return k, 1
	}
	k, size, _ = l.classify(at)
	return k, size
}

// classify gives the kind and size of what begins with a special byte, and the
// ASCII character that it stands for, if any.
func (l *lexer) classify(at int) (k kind, size int, ascii byte) {
	rest := l.text[at:]
	switch r, size := utf8.DecodeRune(rest); r {
	case '\\':
		switch {
		case bytes.HasPrefix(rest, []byte(`\n`)):
			return lineBreak, 2, '\n'
		case bytes.HasPrefix(rest, []byte(`\r\n`)):
			return lineBreak, 4, '\n'
		case bytes.HasPrefix(rest, []byte(`\t`)):
			return blank, 2, '\t'
		}
	case '<', '@':
		if size := l.mention(at); size > 0 {
			return blank, size, ' '
		}
	case '*':
		if bytes.HasPrefix(rest, []byte("**")) {
			return decoration, 2, 0
		}
	case '\u0085', '\u2028', '\u2029':
		return lineBreak, size, '\n'
	case '│', '┃', '║':
		return separator, size, '|'
	case '，':
		return separator, size, ','
	case '；':
		return separator, size, ';'
	case '‘', '’', '“', '”', '„', '«', '»':
		return decoration, size, 0
	case '\u00a0', '\u202f', '\u205f', '\u3000':
		return blank, size, ' '
	default:
		if r >= '\u2000' && r <= '\u200a' { // the typographer's spaces
			return blank, size, ' '
		}
		if isInvisible(r) {
			return decoration, size, 0
		}
		return word, size, 0
	}
	return word, 1, 0
}

// isInvisible knows the zero-width spaces and the marks of writing direction.
func isInvisible(r rune) bool {
	return r >= '\u200b' && (r <= '\u200f' || r >= '\u202a' && r <= '\u202e' || r >= '\u2060' && r <= '\u2069' || r == '\ufeff')
}

func isDigit(b byte) bool  { return b >= '0' && b <= '9' }
func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }
