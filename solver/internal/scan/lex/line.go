package lex

import (
	"bytes"
	"iter"
)

// Line is the span from an offset to the start of the next line.
func Line(text []byte, at int) Span {
	if at+1 < len(text) && text[at] != '\n' && text[at+1] == '\n' { // a file may have millions as short
		return Span{at, at + 2}
	}
	if size := bytes.IndexByte(text[at:], '\n'); size >= 0 {
		return Span{at, at + size + 1}
	}
	return Span{at, len(text)}
}

// SkipEmpty moves from the start of a line past any that hold only separators,
// quotes, the links of a path, or a ruler such as "|---|:-:|". A row of single
// dashes is no ruler: they may be cells.
func SkipEmpty(text []byte, start int) int {
	var dashed, ruled bool
	previous := byte('\n')
	for at := start; at < len(text); previous, at = text[at], at+1 {
		switch b := text[at]; {
		case b == '\n' && (ruled || !dashed):
			start, dashed, ruled = at+1, false, false
		case b == '-' || b == '=' || b == '_':
			dashed, ruled = true, ruled || previous == b || previous == ':' || previous == '|'
		case b == '+' || b == ':':
			dashed, ruled = true, ruled || kinds[text[max(at-2, 0)]] == Quote // strings that are joined
		case kinds[b] != Blank && kinds[b] != Separator && kinds[b] != Quote && b != '\\':
			return start
		}
	}
	if dashed && !ruled {
		return start
	}
	return len(text)
}

// CellEnd is the offset of the first blank, line break or separator from an offset on.
func CellEnd(text []byte, at int) int {
	return at + Leading(text[at:], func(b byte) bool { return !EndsCell(b) })
}

// Margin is the length of the mark that begins a quoted line or a comment, or 0.
func Margin(line []byte) int {
	rest := bytes.TrimLeft(line, " \t")
	for _, mark := range []string{">>>", ">", "#", "*", "///", "//"} {
		if after, ok := bytes.CutPrefix(rest, []byte(mark)); ok && (len(after) == 0 || after[0] <= ' ' || mark == "//") {
			return len(line) - len(after)
		}
	}
	return 0
}

// SeparatorOf is what splits the cells of a row, going by its start.
func SeparatorOf(row []byte) byte {
	row = Head(row, 64)
	if bytes.Count(bytes.ReplaceAll(row, []byte("||"), nil), []byte("|")) > 1 {
		return '|'
	}
	row = bytes.Trim(row, " \t\r\n,;")
	for _, sep := range []byte(",;\t") {
		if bytes.IndexByte(row, sep) >= 0 {
			return sep
		}
	}
	return ' '
}

// Cells cuts a line at a separator, and trims each piece. Only a space leaves no empty ones.
func Cells(line []byte, sep byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for piece := range bytes.SplitSeq(line, []byte{sep}) {
			if piece = bytes.Trim(piece, " \t\r\n\"'`,;|"); (len(piece) > 0 || sep != ' ') && !yield(piece) {
				return
			}
		}
	}
}
