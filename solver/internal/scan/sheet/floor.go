package sheet

import (
	"bytes"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

// content is a line without its ending, or the string that it holds.
func content(line []byte) []byte {
	line = bytes.TrimRight(line, "\r\n")
	if first, last := bytes.IndexAny(line, `"'`), bytes.LastIndexAny(line, `"'`); first < last && bytes.Count(line, line[first:first+1]) == 2 {
		return line[first+1 : last]
	}
	return bytes.Trim(line, "\"'`")
}

// drawing is the measures of a maze's lines, in bytes.
type drawing struct {
	rows        int  // lines with symbols
	left, right int  // the least indent, and the furthest end, of any symbols
	narrowest   int  // row, with the spaces that end it
	inner       int  // the most from a row's first symbol to its last
	touching    bool // two symbols stand side by side, or an odd number of columns apart
	gaps        bool // some row has fewer symbols than another
	spaces      bool // a line has nothing else
	lost        int  // offset of an empty line between rows, or 0
}

func measure(text []byte, at int) (d drawing) {
	d.left, d.narrowest = len(text), len(text)
	empties, empty, above := 0, 0, 0
	for line := range bytes.Lines(text[at:]) {
		row := content(line)
		if inner := bytes.TrimSpace(row); len(inner) > 0 {
			indent := len(row) - len(bytes.TrimLeft(row, " "))
			d.rows, d.left, d.right = d.rows+1, min(d.left, indent), max(d.right, indent+len(inner))
			symbols := len(inner) - bytes.Count(inner, []byte(" "))
			d.narrowest, d.inner, d.gaps = min(d.narrowest, len(row)), max(d.inner, len(inner)), d.gaps || d.rows > 1 && symbols != above
			above = symbols
			d.touching = d.touching || bytes.Count(line, []byte(`"`)) == 2 // in a string, every space counts
			for i := 1; i < len(inner) && !d.touching; i += 2 {
				d.touching = lex.KindOf(inner[i]) == lex.Word
			}
			if empty > 0 && d.rows > 1 {
				empties, d.lost = empties+1, empty
			}
			empty = 0
		} else if d.spaces = d.spaces || len(row) > 1; len(row) == 0 {
			empty = at
		}
		at += len(line)
	}
	if empties == d.rows-1 && empties > 1 {
		d.lost = 0 // every line is double spaced
	}
	return d
}

// withFloor writes dots, in a copy, for the spaces that are floor: all those of
// a maze with no dots, and a line of spaces that is as wide as any maze.
func withFloor(text []byte, h *header, picked fault.Choices) ([]byte, *fault.Fault) {
	const mostDrawnRows = 1 << 16
	at, declared, body := h.end, h.value(cols), text[h.end:]
	dotted := slices.ContainsFunc([]byte(".,;|\t"), func(b byte) bool { return bytes.IndexByte(body, b) >= 0 })
	switch isLong := bytes.Count(body, []byte("\n")) > mostDrawnRows; {
	case bytes.IndexByte(body, ' ') < 0 && (dotted || isLong), dotted && isLong:
		return text, nil
	case isLong:
		return text, fault.Limit(at, "Write . for floor.", "65,536 lines for a maze with spaces for floor")
	}
	d := measure(text, at)
	width := d.right - d.left
	if d.rows == 0 || d.rows == 1 && !d.spaces && (declared != width || !bytes.HasSuffix(text[:at], []byte("\n"))) {
		return text, nil // flattened
	}
	dotted = dotted || d.narrowest < d.right && d.inner < width // stray indents are no floor either
	spaced := !d.touching && declared != width && width > 1
	var f *fault.Fault
	switch {
	case dotted:
	case d.lost > 0 && declared == 0 && !picked.Has("joined"):
		f = fault.At(d.lost, "Write . for floor, or delete the line.", "This empty line could be a row of floor that has lost its spaces.").
			Or(picked.Offer("joined", "It is no row"))
	case spaced && (d.gaps || d.spaces) && declared == 0:
		spaced, f = picked.Ask("spaced", "Every other one", "All of them",
			fault.At(at, "Write . for floor, or put the size above the maze.",
				"All the spaces in this maze could be floor, or only every other one."))
	case !spaced && (d.left > 0 || d.narrowest > d.right):
		floor := declared > width
		if declared == 0 && hasOpenSide(body, d) {
			floor, f = picked.Ask("sides", "They are floor", "They are outside the maze",
				fault.At(at, "Write . for floor, or put the size above the maze.",
					"The spaces beside this maze could be floor, or outside it."))
		}
		if floor {
			d.left, d.right = 0, max(d.right, d.narrowest)
		}
	}
	text = bytes.Clone(text)
	for line := range bytes.Lines(text[at:]) {
		row := content(line)
		empty := len(bytes.TrimSpace(row)) == 0
		for i := d.left; i < min(len(row), d.right) && (empty && (len(row) == d.right || !dotted && len(row) == d.narrowest) || !empty && !dotted); i++ {
			if row[i] == ' ' && (!spaced || (i-d.left)%2 == 0) {
				row[i] = grid.Floor
			}
		}
	}
	return text, f
}

// hasOpenSide reports whether floor beside a maze would join two of its cells.
func hasOpenSide(body []byte, d drawing) bool {
	var left, right int
	for line := range bytes.Lines(body) {
		if row := content(line); len(row) >= d.right {
			if d.left > 0 && row[d.left] != grid.Wall {
				left++
			}
			if d.narrowest > d.right && row[d.right-1] != grid.Wall {
				right++
			}
		}
	}
	return left > 1 || right > 1
}
