package rows

import (
	"bytes"

	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

// label is what a row was called.
type label struct {
	lex.Span
	index    int32
	numbered bool
	isKey    bool // of a dictionary, like "a":
}

// unlabel takes off each row's label, or its first cell if that is an index. A row
// that is not labelled like the one above is likely something else, such as "Total: 9 7 4".
func (r *Rows) unlabel(hasIndex bool) *fault.Fault {
	if !r.labelled && !hasIndex {
		return nil
	}
	r.own()
	var above label
	for at, row := lex.SkipEmpty(r.Text, 0), 0; at < len(r.Text); row++ {
		line := lex.Line(r.Text, at)
		own := r.labelOf(line, hasIndex)
		written := own.In(r.Text)
		switch {
		case own.Size() > 0 && written[0] != '(' && lex.SkipEmpty(r.Text[:line.End], own.End) == line.End:
			return fault.At(own.Start, "Put the row on this line, or take the line out.",
				"%s has no cells after it.", words.Quoted(written))
		case own.isKey && above.isKey:
			return fault.At(own.Start, "Take out the names, and give the grid row by row.",
				"Lists with names could be rows, or columns as in a data frame.")
		case row == 1 && own.Size() == 0:
			r.Titled = above.Size() > 0
		case row > 0 && r.Doubt == nil:
			r.Doubt = compare(own, above, at)
		}
		lex.Blanks(written)
		above, at = own, lex.SkipEmpty(r.Text, line.End)
	}
	return nil
}

func (r *Rows) labelOf(line lex.Span, hasIndex bool) label {
	text := line.In(r.Text)
	span := lex.Label(text)
	if hasIndex && span.Size() == 0 {
		span.End = lex.CellEnd(text, span.End)
	} else if span.Size() == 0 {
		span = lex.Note(text)
		if !lex.IsNumbered(span.In(text)) { // it is a remark, which not every row needs
			lex.Blanks(span.In(text))
			span = lex.Span{}
		}
	}
	own := label{Span: lex.Span{Start: line.Start + span.Start, End: line.Start + span.End}}
	if !hasIndex || r.counted {
		own.index, own.numbered = lex.Index(span.In(text))
	}
	own.isKey = r.ofLists && !own.numbered && bytes.HasSuffix(span.In(text), []byte(":"))
	return own
}

func compare(own, above label, row int) *fault.Fault {
	const fix = "Label every row alike or none, and delete any line that is not a row."
	switch step := own.index - above.index; {
	case own.numbered && above.numbered && step != 1 && step != -1: // levels may count down
		return fault.At(own.Start, "Add the missing row, or mend the label.",
			"This row is numbered %d, and the one above it %d.", own.index, above.index)
	case own.Size() == 0 && above.Size() > 0:
		return fault.At(row, fix, "This row has no label, and the one above it has.")
	case own.Size() > 0 && (above.Size() == 0 || own.numbered != above.numbered):
		return fault.At(own.Start, fix, "This row is not labelled like the one above it.")
	}
	return nil
}
