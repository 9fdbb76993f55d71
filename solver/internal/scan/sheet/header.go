package sheet

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

// field is one of the numbers that may stand before maps.
type field int

const (
	unnamed field = iota
	rows
	cols
	startRow
	startCol
	count
	index // a map's own number
)

var fieldNames = map[string]field{
	"w": cols, "width": cols, "h": rows, "height": rows, "n": count,
	"startrow": startRow, "start": startRow, "startcol": startCol, "maps": index, "map": index,
}

type number struct {
	value, offset int
	given         bool
}

// header is the numbers before the first row.
type header struct {
	named      [index + 1]number
	others     []number
	start, end int
}

func (h *header) gives(f field) bool { return h.named[f].given }
func (h *header) value(f field) int  { return h.named[f].value }

var headerPart = lex.Pattern(`^[\s,;:=()|/"'\x60]*(?:([A-Za-z]+)|(-?\d+)(?:[^\w.#^<>]|$))`)

// readHeader reads up to so many numbers without a name.
func readHeader(text []byte, most int) *header {
	h, name := &header{start: len(text) - len(bytes.TrimLeft(text, " \t\r\n"))}, unnamed
	for len(h.others) < most {
		match := headerPart().FindSubmatchIndex(lex.Head(text[h.end:], 1024))
		if match == nil {
			break
		}
		if match[2] >= 0 {
			if name = fieldNames[strings.ToLower(string(text[h.end+match[2]:h.end+match[3]]))]; name == unnamed || most <= 2 {
				break
			}
			h.end += match[3]
			continue
		}
		// A number that is too large comes back as the largest, which is past every limit.
		value, _ := strconv.ParseInt(string(text[h.end+match[4]:h.end+match[5]]), 10, 32)
		if h.named[name] = (number{int(value), h.end + match[4], true}); name == unnamed {
			h.others = append(h.others, h.named[name])
		}
		if h.end += match[5]; name == startRow { // "start: 1, 2" names two numbers
			name = startCol
		} else {
			name = unnamed
		}
	}
	// Lines of spaces below stay, since they may be a maze's floor.
	if h.end > 0 {
		line := lex.Line(text, h.end)
		h.end = line.End - len(bytes.TrimLeft(line.In(text), " \t\r\n,;:)"))
	}
	return h
}

// assign gives the unnamed numbers to the first of the orders that has just as many fields.
func (h *header) assign(orders ...[]field) bool {
	for _, order := range orders {
		if len(order) == len(h.others) {
			for n, f := range order {
				h.named[f] = h.others[n]
			}
			return !slices.Contains(order, index) || h.value(index) == 0 || h.value(index) == 1
		}
	}
	return false
}

// read checks what the header declares, and only then reads the rows under it.
func (h *header) read(text []byte, a *alphabet) (*sheet, *fault.Fault) {
	if h.value(count) > fault.MaxCases {
		return nil, fault.TooManyCases(h.named[count].offset)
	}
	cells := 1
	for _, f := range []field{cols, rows, count} {
		if h.gives(f) && h.value(f) < 1 {
			return nil, fault.At(h.named[f].offset, "Use 1 or more.", "%d is not a size or a number of maps.", h.value(f))
		}
		if cells *= max(1, h.value(f)); cells > fault.MaxCells {
			return nil, fault.TooManyCells(h.start)
		}
	}
	s := &sheet{alphabet: a, header: h, width: h.value(cols)}
	f := s.readRows(text, h.end)
	if f == nil && s.rows == 1 && s.spaced && !h.gives(cols) && !slices.Contains(text, '|') {
		f = fault.At(h.start, "Take out the spaces inside rows, or put ; after each row.",
			"That is one line of cells, so I can't tell where its rows end.")
	}
	return s, f
}

// readOne reads a single grid, under its rows and columns, one size for both, or none.
// Spaces may be floor in a maze, and in any grid with walls.
func (h *header) readOne(text []byte, a *alphabet, picked fault.Choices) (s *sheet, f *fault.Fault) {
	if !h.assign([]field{rows, cols}, []field{rows}, nil) {
		return nil, fault.At(h.start, "Begin with the rows and columns, or with the grid itself.",
			"The header has %s where it needs 2.", words.Count(len(h.others), "number"))
	}
	if len(h.others) == 1 {
		h.named[cols] = h.named[rows]
	}
	if a == maze || a.has[grid.Floor] && bytes.IndexByte(text, grid.Wall) >= 0 {
		if text, f = withFloor(text, h, picked); f != nil {
			return nil, f
		}
	}
	if s, f = h.read(text, a); f == nil && h.gives(rows) && h.value(rows) != s.rows {
		f = fault.At(h.named[rows].offset, "Mend the size, rows first, or the grid.",
			"The size says %s, but the grid has %d.", words.Count(h.value(rows), "row"), s.rows)
	}
	return s, f
}
