package rows

import (
	"bytes"
	"slices"

	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

// numberedList is told from numpy's cells by the point after its numbers alone.
var numberedList = lex.Pattern(`^[^\w-]*1\. [^.\n]+\n[^\w-]*2\.[^.\n]+(\n|$)`)

// dropHeader looks at the line above the rows, and then at their first line, for
// the headers that spreadsheets, pandas and Markdown write. They show whether the
// first column is an index, which would be misread as cells.
func (r *Rows) dropHeader(first lex.Span) (hasIndex bool, f *fault.Fault) {
	if r.counted = numberedList().Match(lex.Head(r.Text, 1024)); r.counted {
		return true, nil
	}
	if hasIndex, f = r.hasIndex(r.above, first); hasIndex || f != nil {
		return hasIndex, f
	}
	second := lex.Line(r.Text, lex.SkipEmpty(r.Text, first.End))
	if second.Size() == 0 || !counts(first.In(r.Text)) {
		return false, nil
	}
	hasIndex, f = r.hasIndex(first.In(r.Text), second)
	isHeader := hasIndex
	if !hasIndex && f == nil && bytes.Contains(r.Text[first.End:second.Start], []byte("-")) {
		// Markdown demands a header, so people put either a row or column numbers there.
		isHeader, f = r.Picked.Ask("header", "It numbers the columns", "It is the first row",
			fault.At(r.firstCell(first), "Use words for a header, or take out the ruler under a first row.",
				"This could be the first row, or a header that numbers the columns."))
	}
	if isHeader {
		r.blank(first.Start, first.End-1)
		r.Skipped++
	}
	return hasIndex, f
}

// counts reports whether a line's cells are 0, 1, 2 or 1, 2, 3 and so on.
func counts(line []byte) bool {
	cells, first := int32(0), int32(0)
	for cell := range lex.Cells(line, lex.SeparatorOf(line)) {
		value, flaw := lex.Number(cell)
		if cells == 0 {
			first = value
		}
		if len(cell) > 0 && (flaw != lex.Sound || value != first+cells || first < 0 || first > 1) {
			return false
		}
		cells += int32(min(len(cell), 1))
	}
	return cells > 1
}

func (r *Rows) firstCell(line lex.Span) int { return line.Start + lex.Label(line.In(r.Text)).Start }

func (r *Rows) hasIndex(header []byte, line lex.Span) (bool, *fault.Fault) {
	if len(header) == 0 || len(header)+line.Size() > fault.MaxTalk {
		return false, nil
	}
	if bytes.HasPrefix(header, []byte("|||")) {
		header = header[2:] // a spoiler
	}
	sep, text := lex.SeparatorOf(line.In(r.Text)), line.In(r.Text)
	names, cells := slices.Collect(lex.Cells(header, sep)), slices.Collect(lex.Cells(text, sep))
	corner := slices.IndexFunc(cells, func(cell []byte) bool { return len(cell) > 0 })
	if corner < 0 || len(names) < 2 || slices.ContainsFunc(names, lex.IsNumber) && !counts(header) {
		return false, nil
	}
	isIndex, isName := lex.IsOneOf(cells[corner], "0", "1"), lex.IsLetter(cells[corner][0]) || block.IsWord(cells[corner])
	r.counted = isIndex || isName

	var sure, likely bool
	switch {
	case sep == ' ':
		// Printed tables have no separator to show the corner, but line up on the right.
		printed := isIndex && len(cells) == len(names)+1
		sure = printed && bytes.HasPrefix(header, []byte("  ")) && len(bytes.TrimRight(header, " \r\n")) == len(bytes.TrimRight(text, " \r\n"))
		likely = printed && bytes.Count(bytes.TrimSpace(header), []byte("  ")) >= len(names)-1
	case corner+1 < len(names) && len(names[corner]) == 0 && len(names[corner+1]) > 0:
		sure, likely = (isIndex || isName) && max(len(names)-len(cells), len(cells)-len(names)) < 2, !counts(header)
	case len(names) != len(cells), counts(header):
	case isName:
		if !r.Picked.Has("labels") {
			return false, fault.NoCell(r.firstCell(line), cells[corner]).Or(r.Picked.Offer("labels", "The first column holds labels"))
		}
		sure = true
	case corner > 0 && len(names[0]) > 0 && len(names[len(names)-1]) > 0:
		return false, fault.EmptyCell(line.Start)
	case len(cells[len(cells)-1]) == 0 && len(names[len(names)-1]) > 0:
		return false, fault.EmptyCell(line.Start + len(bytes.TrimRight(text, " \r\n")))
	default:
		likely = isIndex && lex.IsOneOf(names[corner], "row", "index", "level", "id", "no", "#")
	}
	if sure || !likely {
		return sure, nil
	}
	return r.Picked.Ask("labels", "It holds labels", "It holds cells",
		fault.At(r.firstCell(line), "Delete the first column if it holds labels, or the header if it does not.",
			"The first column could hold cells, or the labels of the rows."))
}
