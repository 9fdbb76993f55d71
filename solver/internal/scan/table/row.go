package table

import (
	"bytes"
	"math"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

// gap is what stands before a cell, or at the end of a line.
type gap struct {
	end         int
	marks, tabs int
	mark        byte // the last separator
}

// count is how many of a separator the gap has.
func (g gap) count(sep byte) int {
	if sep == '\t' {
		return g.tabs
	}
	return g.marks
}

// edges is the separators before a row's first cell and after its last.
type edges struct{ lead, trail, start int }

func (t *Table) readGap(at int) (g gap) {
	for g.end = at; g.end < len(t.text); g.end++ {
		switch b := t.text[g.end]; {
		case b == ' ':
		case lex.KindOf(b) == lex.Separator:
			g.marks, g.mark = g.marks+1, b
		case b == '\t' && !t.Triangle:
			g.tabs++
		case lex.KindOf(b) != lex.Blank && lex.KindOf(b) != lex.Quote:
			return g
		}
	}
	return g
}

// readRow gives the offset of the next line.
func (t *Table) readRow(at int) (next int, f *fault.Fault) {
	text, first, lead := t.text, len(t.Cells), t.readGap(at)
	var g gap
	for start := lead.end; ; {
		opens := start > 0 && text[start-1] == '"'
		if at = start; !opens {
			at = t.addIntegers(start)
		}
		if at == start {
			if at, f = t.addCell(start); f != nil {
				return 0, f
			}
		}
		// Quotes around a whole row say nothing, and those around "1,000" say that it is one cell.
		splitsQuote := start > lead.end && opens != (text[at-1] == '"')
		if at+1 < len(text) && text[at] == t.sep && !lex.EndsCell(text[at+1]) && lex.KindOf(text[at+1]) != lex.Quote && !splitsQuote {
			start = at + 1 // the usual gap
			continue
		}
		if g = t.readGap(at); g.end == len(text) || text[g.end] == '\n' {
			break
		}
		if splitsQuote {
			return 0, quotedNumber(text, start)
		}
		if f = t.checkGap(at, g, len(t.Cells) == first+1); f != nil {
			return 0, f
		}
		start = g.end
	}
	t.starts = append(t.starts, int32(len(t.Cells)))
	switch {
	case len(t.Cells) == first+1 || t.sep == ' ' || t.Triangle:
	case t.sep == '/' && !t.Slashes:
		f = fault.At(lead.end, "Split cells with spaces or commas.",
			"This line has slashes between its numbers, like a date or a fraction.")
	default:
		f = t.checkEdges(edges{lead.count(t.sep), g.count(t.sep), lead.end})
	}
	return min(g.end+1, len(text)), f
}

// addCell gives the offset after it.
func (t *Table) addCell(start int) (int, *fault.Fault) {
	end := lex.CellEnd(t.text, start)
	t.plain = false
	field := t.text[start:end]
	value, flaw := int32(0), lex.NoNumber
	if !t.isAlias(field) {
		field = lex.Bare(field)
		value, flaw = lex.Number(field)
	}
	switch {
	case flaw == lex.NoNumber && t.isAlias(field):
		value = t.values[field[0]]
		t.Symbols = t.Symbols || value <= grid.Symbol('~')
	case flaw == lex.NoNumber && t.namesLargest && lex.IsInfinity(field):
		value = math.MaxInt32
	case flaw >= lex.Fractional:
		return 0, fault.NoCell(start, field)
	case value <= grid.Symbol('~') && t.low == fault.Nowhere:
		t.low = start
	case flaw != lex.Sound:
		if t.pointed++; flaw == lex.ThousandLike && t.thousand.Size() == 0 {
			t.thousand = lex.Span{Start: start, End: end}
		}
	}
	t.Cells = append(t.Cells, value)
	return end, nil
}

// isAlias allows that a diagram draws a plank as wide as its cells.
func (t *Table) isAlias(field []byte) bool {
	return len(field) > 0 && t.aliased[field[0]] && (len(field) == 1 || len(bytes.Trim(field, "#")) == 0)
}

// addIntegers is the fast path, which nearly every byte of a large input takes.
// It gives the offset after the last cell.
func (t *Table) addIntegers(at int) int {
	if t.text[at] < '-' || t.text[at] > '9' {
		return at
	}
	count, size := integers(t.text[at:], t.Cells[len(t.Cells):cap(t.Cells)], t.sep)
	if count == 0 {
		return at
	}
	t.Cells = t.Cells[:len(t.Cells)+count]
	for at += size - 1; !lex.IsDigit(t.text[at]); {
		at--
	}
	return at + 1
}

// checkGap holds a row to the separator after its first cell.
func (t *Table) checkGap(at int, g gap, isFirst bool) *fault.Fault {
	sep := g.mark
	if g.marks == 0 {
		sep = " \t"[min(g.tabs, 1)]
	}
	switch {
	case g.count(sep) > 1:
		return fault.EmptyCell(at + bytes.IndexAny(t.text[at:g.end], ",;/|\t") + 1)
	case !isFirst && t.sep == ' ' && bytes.HasPrefix(t.text[at:], []byte(", ")):
		return fault.At(at, "Put ; between rows, as in 2 5 6; -1 3 2, and one kind of separator between cells.", "This row mixes spaces and commas.")
	case !isFirst && sep != t.sep:
		return fault.At(at, "Use one kind of separator, and whole numbers with no mark for thousands or decimals.",
			"This row mixes %s and %s.", separatorName(t.sep), separatorName(sep))
	}
	t.sep = sep
	return nil
}

func separatorName(sep byte) string {
	return []string{"spaces", "tabs", "commas", "semicolons", "slashes", "bars"}[strings.IndexByte(" \t,;/|", sep)]
}

// checkEdges knows that rows of one width may still sit in different columns of a spreadsheet.
func (t *Table) checkEdges(own edges) *fault.Fault {
	switch {
	case t.Rows() == 1:
		t.top = own
	case own.lead+own.trail != t.top.lead+t.top.trail:
	case own.lead > t.top.lead:
		return fault.EmptyCell(own.start)
	case own.lead < t.top.lead:
		return fault.EmptyCell(t.top.start)
	}
	return nil
}

func quotedNumber(text []byte, within int) *fault.Fault {
	start := bytes.LastIndexByte(text[:within], '"') + 1
	written, _, _ := bytes.Cut(text[start:], []byte(`"`))
	return fault.At(max(0, start-1), fault.WholeNumbers, "%s has a mark between its digits.", words.Quoted(written))
}
