package plain

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

var (
	excerptTitle = lex.Pattern(`^Rows? \d+(-\d+)?, columns? \d+(-\d+)?:\s*$`)
	// drawnCell is a number, a plank or a symbol, and no frame or link.
	drawnCell = lex.Pattern(`-?\d+|#+|[^][{}()*!|+~:=\s-]`)
)

// withoutDiagrams leaves just the cells, after a bar on each row, of a diagram as
// Goldpath draws it: numbered rows under numbered columns, with a path marked.
// Offsets stay as they were.
func withoutDiagrams(text []byte) ([]byte, *fault.Fault) {
	var above lex.Span
	shared, inOrder, tries := true, false, 0
	for line := lex.Line(text, 0); line.Size() > 0 && tries < fault.MaxCases; above, line = line, lex.Line(text, line.End) {
		written := bytes.TrimSpace(line.In(text))
		if bytes.HasPrefix(written, []byte("Row")) && bytes.Contains(written, []byte(", column")) &&
			excerptTitle().Match(written) {
			return nil, fault.At(line.Start, "Send the whole grid.", "This diagram shows only a part of its grid.")
		}
		if bytes.Contains(written, []byte("* * farthest")) || bytes.HasPrefix(written, []byte("x out of reach")) {
			return nil, fault.At(line.Start, "Send the grid that it was made from.",
				"This diagram shows the answers of a spread, and not its grid.")
		}
		// Under a diagram may stand a table of when the path comes to each cell.
		if inOrder = !shared && (string(written) == "In order" || inOrder && len(written) > 0); inOrder {
			lex.Blanks(written)
		}
		if inOrder || afterIndex(line.In(text), 0) == 0 {
			continue
		}
		if d := (diagram{Span: line, cols: columnsOf(above.In(text))}); d.cols > 0 || bytes.ContainsAny(written, "[{(*<") {
			// < and > are cells in a diagram of arrows, and frames or links in any other.
			if tries++; d.fits(text, "<>") || d.fits(text, "") {
				if shared {
					text, shared = bytes.Clone(text), false
				}
				d.strip(text, above)
			}
		}
	}
	return text, nil
}

// afterIndex is the offset after the number of a row that a line begins with, or 0.
func afterIndex(line []byte, row int) int {
	rest, ok := bytes.CutPrefix(bytes.TrimLeft(line, " "), strconv.AppendInt(make([]byte, 0, 8), int64(row), 10))
	if !ok || len(rest) < 2 || rest[0] != ' ' {
		return 0
	}
	return len(line) - len(rest)
}

// columnsOf counts a line's fields if they number columns, wholly or by their last digits.
func columnsOf(line []byte) (cols int) {
	for field := range bytes.FieldsSeq(line) {
		if n, err := strconv.Atoi(string(field)); err != nil || n != cols && n != cols%10 {
			return 0
		}
		cols++
	}
	return cols
}

type diagram struct {
	lex.Span
	cols  int // 0 for a triangle, whose columns have no numbers
	cells []lex.Span
}

// fits reports whether every row has as many cells as it should, once some marks
// are left out. Numbers with no marks are an ordinary table.
func (d *diagram) fits(text []byte, marks string) bool {
	rows, drawn := 0, d.cols > 10
	d.cells, d.End = nil, d.Start
	for line := lex.Line(text, d.Start); line.Size() > 0; line = lex.Line(text, line.End) {
		index := afterIndex(line.In(text), rows)
		if index == 0 && (line.Start > d.End || len(bytes.Trim(line.In(text), "[]{}()*!|+~:=<>/\\^vVxX-.,'_ \r\n")) > 0) {
			break
		} else if index == 0 {
			continue // the links between two rows
		}
		before, from := len(d.cells), line.Start+index
		for _, at := range drawnCell().FindAllIndex(text[from:line.End], 4*max(d.cols, rows+1)) {
			if cell := (lex.Span{Start: from + at[0], End: from + at[1]}); !bytes.ContainsAny(cell.In(text), marks) {
				d.cells = append(d.cells, cell)
			}
		}
		if rows++; len(d.cells)-before != cmp.Or(d.cols, rows) {
			return false
		}
		drawn, d.End = drawn || len(bytes.Trim(line.In(text), "0123456789- \r\n")) > 0, line.End
	}
	return drawn && (d.cols > 0 || rows > 1 || bytes.HasPrefix(bytes.TrimSpace(text[d.End:]), []byte("{ } ")))
}

// strip blanks all but the cells.
func (d *diagram) strip(text []byte, header lex.Span) {
	from := d.Start
	if d.cols > 0 {
		from = header.Start
	}
	// Where columns are narrow, the tens of their numbers stand on a line above.
	for cols := d.cols - 1; cols >= 10 && from > 0 && !bytes.Contains(header.In(text), []byte("10")); cols /= 10 {
		if above := bytes.LastIndexByte(text[:from-1], '\n') + 1; len(bytes.Trim(text[above:from], "0123456789 \r\n")) == 0 {
			from = above
		}
	}
	isMaze := !slices.ContainsFunc(d.cells, func(cell lex.Span) bool { return !bytes.ContainsAny(cell.In(text), "o.#AB") })
	for n, cell := range d.cells {
		gap := text[from:cell.Start]
		if n == 0 || bytes.IndexByte(gap, '\n') >= 0 {
			copy(gap, bytes.Repeat([]byte("\r"), len(gap))) // blank, but not spaces that could be floor
			copy(gap[max(0, len(gap)-3):], "\n| "[max(0, 3-len(gap)):])
		} else {
			lex.Blanks(gap)
		}
		if from = cell.End; isMaze && text[cell.Start] == 'o' {
			text[cell.Start] = '.' // floor on the path
		}
	}
	lex.Blanks(bytes.TrimSpace(text[from:d.End]))
}
