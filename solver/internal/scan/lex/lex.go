// Package lex knows the small parts of plain text that several stages look for:
// lines, cells, numbers, labels, and the tokens of source code.
package lex

import (
	"bytes"
	"regexp"
	"slices"
	"sync"
)

// Span is a half-open range of byte offsets.
type Span struct{ Start, End int }

// Size is the number of bytes in the span.
func (s Span) Size() int { return s.End - s.Start }

// In is the span's part of a text.
func (s Span) In(text []byte) []byte { return text[s.Start:s.End] }

// Kind is a kind of byte, and of the token that it begins.
type Kind uint8

// The kinds. Comment is a kind of token only.
const (
	Word Kind = iota
	Blank
	LineBreak
	Separator
	Quote
	Opening
	Closing
	Comment
)

var kinds = func() (kinds [256]Kind) {
	for kind, members := range []string{
		Blank: " \t\r\v\f\x1a", LineBreak: "\n", Separator: ",;/|", Quote: "\"'`", Opening: "[{(", Closing: "]})",
	} {
		for _, b := range []byte(members) {
			kinds[b] = Kind(kind)
		}
	}
	return kinds
}()

// KindOf is the kind of a byte.
func KindOf(b byte) Kind { return kinds[b] }

// EndsCell reports whether b is a blank, a line break or a separator.
func EndsCell(b byte) bool { return kinds[b] >= Blank && kinds[b] <= Separator }

var partners = [256]byte{'[': ']', ']': '[', '{': '}', '}': '{', '(': ')', ')': '('}

// Partner is the other bracket of a pair, or 0.
func Partner(b byte) byte { return partners[b] }

// IsDigit reports whether b is 0 to 9.
func IsDigit(b byte) bool { return b >= '0' && b <= '9' }

// IsLetter reports whether b is a letter of ASCII.
func IsLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

// IsOneOf compares a word with some names, in any letter case.
func IsOneOf(word []byte, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		return len(name) == len(word) && bytes.EqualFold(word, []byte(name))
	})
}

// Head is the start of a text, up to a size.
func Head(text []byte, size int) []byte { return text[:min(len(text), size)] }

// Blanks writes spaces over a text.
func Blanks(text []byte) {
	for i := range text {
		text[i] = ' '
	}
}

// Pattern compiles a regular expression when it is first used, since a run needs few of them.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// ZeroWidth stands for any invisible characters between two digits.
const ZeroWidth = "\u200b"
