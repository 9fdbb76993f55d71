package rows

import (
	"bytes"
	"cmp"

	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

// unbracket makes a line of each list, or of each string in one.
func (r *Rows) unbracket(b *block.Block) (f *fault.Fault) {
	r.own()
	switch {
	case b.Kind == block.Literal:
		r.Marked, f = true, r.literal(b.Strings)
	case b.Strings:
		_, f = r.list(0, ',')
	case b.Rows == 1: // MATLAB's [1 2; 3 4], or a flat list with a row on each line
		r.Marked = bytes.IndexByte(r.Text, ';') >= 0
		_, f = r.list(0, ';')
	default:
		f = r.lists(b.Opener)
	}
	r.Text = bytes.TrimRight(r.Text, " \n") // or the spaces could be a maze's floor
	return f
}

// literal allows only commas and comments between its lists, and a name before one, like "vec!" or "new int[]".
func (r *Rows) literal(ofStrings bool) (f *fault.Fault) {
	text, rowEnd := r.Text, byte(0)
	if ofStrings {
		rowEnd = ','
	}
	var name lex.Span
	for at := 1; at < len(text) && f == nil; {
		kind, end := lex.Token(text, at)
		switch {
		case kind == lex.Opening:
			lex.Blanks(name.In(text))
			at, f = r.list(at, rowEnd)
			name = lex.Span{}
			continue
		case kind == lex.Word && (lex.IsLetter(text[at]) || text[at] == '&' || text[at] == '['):
			if name.End = end; name.Start == 0 {
				name.Start = at
			}
		case bytes.HasSuffix(name.In(text), []byte(":")) && kind != lex.Blank: // "Output:"
			return unclosed(0)
		case kind == lex.Word || kind == lex.Quote:
			return outsideRows(text, lex.Span{Start: at, End: end})
		case name.Size() > 0 && kind != lex.Blank:
			return outsideRows(text, name)
		case kind == lex.Closing && text[at] != lex.Partner(text[0]):
			return unopened(at)
		case kind == lex.Closing:
			text[0], text[at] = ' ', ' '
			return nil
		case name.Size() == 0:
			lex.Blanks(text[at:end])
		}
		at = end
	}
	return cmp.Or(f, unclosed(0))
}

// lists reads rows that have brackets but no outer pair, and keeps their labels.
func (r *Rows) lists(opener byte) (f *fault.Fault) {
	text := r.Text
	for from, at := 0, 0; at < len(text) && f == nil; {
		if text[at] != opener {
			if _, at = lex.Token(text, at); at == len(text) {
				return unopened(at - 1)
			}
			continue
		}
		gap := text[from:at]
		if len(gap) > 1 || len(gap) == 1 && !lex.EndsCell(gap[0]) {
			label, joins := lex.Between(gap)
			switch {
			case lex.KindOf(text[0]) == lex.Closing:
				return unopened(0)
			case !joins:
				return fault.At(at-len(bytes.TrimLeft(gap, ", \t\r\n")), "Put one pair of brackets around all the rows, and keep talk outside it.",
					"This stands among the rows, and is not one.")
			}
			lex.Blanks(gap[label.End:])
			gap, r.labelled = gap[:label.Start], r.labelled || label.Size() > 0
		}
		lex.Blanks(gap)
		at, f = r.list(at, 0)
		from = at
	}
	return f
}

// list gives the offset after one. Its cells make one row, unless rowEnd is the mark that splits them into several.
func (r *Rows) list(open int, rowEnd byte) (end int, f *fault.Fault) {
	text, semicolons, strings := r.Text, 0, 0
	text[open] = ' '
	for at := open + 1; at < len(text); at++ {
		if rowEnd != ',' {
			at = min(lex.SkipCells(text, at), len(text)-1)
		}
		b := text[at]
		switch kind, end := lex.Token(text, at); {
		case kind == lex.Closing:
			if f = checkList(text[:at], open, semicolons); strings > 0 {
				text[open] = '\n' // a blank line parts a dungeon's maps
			}
			text[at] = '\n'
			return end, f
		case kind == lex.Opening:
			return 0, fault.At(at, "Close each row before the next one starts.", "A bracket opens inside a row.")
		case kind == lex.Comment:
			lex.Blanks(text[at:end])
			if at = end - 1; rowEnd == ';' {
				text[at] = '\n'
			}
		case kind == lex.Quote:
			if end == at+3 && text[at+1] == ' ' {
				text[at+1] = '.' // floor
			}
			at = end - 1
		case b == ',' && len(bytes.TrimSpace(text[max(open, at-256):at])) == 0:
			return 0, fault.EmptyCell(at)
		case b == rowEnd:
			text[at], strings = '\n', strings+1
		case b == ';':
			semicolons++
		case b == '\t', b == '\n' && rowEnd != ';': // in source code these are layout
			text[at] = ' '
		}
	}
	return 0, unclosed(open)
}

// checkList looks at a list that ends a text.
func checkList(text []byte, open, semicolons int) *fault.Fault {
	first := open + lex.Leading(text[open:], func(b byte) bool { return b <= ' ' })
	switch {
	case first == len(text):
		return fault.EmptyRow(open)
	case lex.KindOf(text[first]) == lex.Separator:
		return fault.EmptyCell(first)
	case semicolons == 1 && bytes.IndexByte(text[open:], ',') < 0:
		return fault.At(open, "Write out each cell, with commas between them.",
			"This could be two cells, or one cell repeated, as in Rust.")
	}
	return nil
}

func outsideRows(text []byte, written lex.Span) *fault.Fault {
	if !lex.IsNumber(written.In(text)) {
		return fault.NoCell(written.Start, written.In(text))
	}
	return fault.At(written.Start, "Put each row in brackets of its own.", "%s stands outside any row.", words.Quoted(written.In(text)))
}

func unclosed(at int) *fault.Fault {
	return fault.At(at, "Check that the end of the grid was not cut off.", "This bracket is never closed.")
}

func unopened(at int) *fault.Fault {
	return fault.At(at, "Check that the start of the grid was not cut off.", "This bracket was never opened.")
}
