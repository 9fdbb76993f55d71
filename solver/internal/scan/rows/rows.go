// Package rows is the fourth stage of reading. However a block is written, it
// leaves a row on each line and nothing but cells and separators, so that one
// grammar can read it. It writes over the rest, so offsets stay as they were.
package rows

import (
	"bytes"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

// Rows is the text of a block, and what its wrapping said of it. Offsets count from the block's start.
type Rows struct {
	Text []byte

	Framed  bool // by brackets or bars, so no row is a judge's size
	Marked  bool // so a single row is meant as one
	Titled  bool // the first row alone has a label, such as "my path:"
	Skipped int  // lines
	// Doubt is a fault that only plain rows mind. A judge's layout is vouched for by its counts.
	Doubt *fault.Fault

	Picked   fault.Choices
	owned    bool // Text is a copy
	labelled bool
	ofLists  bool // with no bracket around them
	counted  bool // an index begins at 0 or 1, so it must go on by one
	above    []byte
}

// Unwrap takes off brackets, margins and spoiler bars, which any puzzle may have.
func Unwrap(d *block.Document, b *block.Block) (*Rows, *fault.Fault) {
	r := &Rows{Text: b.In(d.Text), Picked: d.Picked, labelled: b.Labels > 0, ofLists: b.Kind == block.Lists}
	if b.Kind != block.Lines {
		r.Framed = !b.Strings
		return r, r.unbracket(b)
	}
	r.above = b.Above.In(d.Text)
	end := len(bytes.TrimRight(r.Text, " \r\n"))
	for _, at := range []int{end - len(bytes.TrimLeft(r.Text[:end], " \r\n")), max(0, end-2)} {
		if d.Layout != puzzle.Symbols && bytes.HasPrefix(r.Text[at:], []byte("||")) {
			r.blank(at, at+2)
		}
	}
	return r, r.unmargin(d.Code, d.Cells)
}

// Numbers goes on to what only rows of numbers have: a header, labels, and marks for line breaks.
func (r *Rows) Numbers() *fault.Fault {
	first := lex.Line(r.Text, lex.SkipEmpty(r.Text, 0))
	if r.Framed {
		return r.unlabel(false)
	}
	r.Framed = bytes.HasPrefix(bytes.TrimLeft(first.In(r.Text), " "), []byte("| "))
	hasIndex, f := r.dropHeader(first)
	if f != nil {
		return f
	}
	if !hasIndex && lex.SkipEmpty(r.Text, first.End) == len(r.Text) {
		r.breakLine(first)
	}
	return r.unlabel(hasIndex)
}

// own copies the text before it is first written to.
func (r *Rows) own() {
	if !r.owned {
		r.Text, r.owned = append(lex.Reserve[byte](len(r.Text)), r.Text...), true
	}
}

func (r *Rows) blank(start, end int) {
	r.own()
	lex.Blanks(r.Text[start:end])
}

// breakLine puts back the line breaks of a grid on one line. Those are the marks
// ; / and |, unless they are needed to split cells, and the place of a row's label.
func (r *Rows) breakLine(line lex.Span) {
	label := lex.Label(line.In(r.Text))
	numbered := lex.IsNumbered(label.In(line.In(r.Text)))
	line.Start += label.End
	breaks := [256]bool{';': true, '/': true, '|': true}
	breaks[cellSeparator(line.In(r.Text))] = false
	for at := line.Start + 1; at < line.End; at++ {
		switch b := r.Text[at]; {
		case breaks[b]:
			r.own()
			r.Text[at], r.Marked = '\n', true
		case numbered && lex.IsLetter(b) && r.Text[at-1] == ' ' && lex.Label(r.Text[at:]).Size() > 0:
			r.own()
			r.Text[at-1] = '\n'
			at += lex.Label(r.Text[at:]).End
		}
	}
}

// cellSeparator is a space if any two of a line's first cells have no mark between them, or else its first mark.
func cellSeparator(line []byte) (first byte) {
	line = bytes.Trim(lex.Head(line, 64<<10), " \t\r\n,;/|\"'`")
	for part := range bytes.FieldsFuncSeq(line, func(r rune) bool { return r == ';' || r == '/' || r == '|' }) {
		if bytes.ContainsAny(bytes.TrimSpace(part), " \t,") {
			return ' '
		}
	}
	if at := bytes.IndexAny(line, ";/|"); at >= 0 {
		return line[at]
	}
	return ' '
}
