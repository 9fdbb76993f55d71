package sheet

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/words"
)

var dungeon = newAlphabet(map[rune]int32{'.': '.', '#': '#', 'T': 'T', 't': 'T', '^': '^', 'v': 'v', 'V': 'v', '<': '<', '>': '>'},
	"map symbol", "^ v < > for arrows, T for treasure, # for a wall and . for an empty square", "where the width comes first")

const mostInHeader = 8 // numbers, of which too many are refused

// Dungeon reads maps of arrows. A start that is given overrides the header's. bare is set if there is no header.
func Dungeon(text []byte, start *grid.Cell, picked fault.Choices) (maps puzzle.Input, bare bool, f *fault.Fault) {
	h := readHeader(text, mostInHeader)
	if !h.assign(
		[]field{cols, rows, startRow, startCol, count}, []field{cols, rows, startRow, startCol, count, index},
		[]field{cols, rows, count}, []field{cols, rows}, []field{index}, nil,
	) {
		return maps, false, fault.At(h.start,
			"Begin with three lines: the width and height, the start's row and column, and the number of maps.",
			"The header has %s where it needs 5.", words.Count(len(h.others), "number"))
	}
	s, f := h.read(text, dungeon)
	if f != nil {
		return maps, false, f
	}
	height, f := s.mapHeight(picked)
	if f != nil {
		return maps, false, f
	}
	for cells := range slices.Chunk(s.cells, height*s.width) {
		maps.Grids = append(maps.Grids, grid.Grid{Rows: height, Cols: s.width, Cells: cells})
	}
	maps.Start, f = h.settleStart(start, maps.Grid())
	return maps, !h.gives(cols) && !h.gives(startRow), f
}

// mapHeight settles how the rows divide into maps.
func (s *sheet) mapHeight(picked fault.Choices) (int, *fault.Fault) {
	const oneMap, thinMaps = "one-map", "thin-maps"
	height := cmp.Or(s.value(rows), s.groupHeight(0))
	maps := cmp.Or(s.value(count), len(s.groups))
	if s.gives(rows) && !s.gives(count) {
		maps = (s.rows + height - 1) / height
	}
	switch isDoubtful := !s.gives(rows) && !s.gives(count) && s.rows > 1 && s.rows == maps; {
	case maps > fault.MaxCases:
		return 0, fault.TooManyCases(s.groups[len(s.groups)-1].offset)
	case isDoubtful && picked.Has(oneMap):
		return s.rows, nil
	case isDoubtful && !picked.Has(thinMaps):
		return 0, fault.At(s.groups[1].offset, "Take out the lines between the rows of a map, or put the judge's header in front.",
			"This could be one map of %d rows, or %d maps of one row.", s.rows, s.rows).
			Or(picked.Offer(oneMap, "One map"), picked.Offer(thinMaps, words.Count(s.rows, "map")))
	}
	// Blank lines may stand anywhere under a header, but one group to a map is no accident.
	for n, g := range s.groups {
		if has := s.groupHeight(n); has != height && len(s.groups) == maps && maps > 1 {
			return 0, fault.At(g.offset, "Give every map the same size.",
				"Map %d, which starts here, has %s where it should have %d.", n, words.Count(has, "row"), height)
		}
	}
	if s.rows != maps*height {
		return 0, fault.At(s.lastRow, "Add or remove rows, or mend the header.",
			"%s of %s would take %s, but there are %d, ending with this one.",
			words.Count(maps, "map"), words.Count(height, "row"), words.Count(maps*height, "row"), s.rows)
	}
	return height, nil
}

func (s *sheet) groupHeight(n int) int {
	if n+1 == len(s.groups) {
		return s.rows - s.groups[n].firstRow
	}
	return s.groups[n+1].firstRow - s.groups[n].firstRow
}

func (h *header) settleStart(given *grid.Cell, g *grid.Grid) (start grid.Cell, f *fault.Fault) {
	start = grid.Cell{Row: h.value(startRow), Col: h.value(startCol)}
	rowAt, colAt := h.named[startRow].offset, h.named[startCol].offset
	if given != nil {
		start, rowAt, colAt = *given, fault.Nowhere, fault.Nowhere
	}
	const fix = "Give the start's row first, and count from 0."
	switch {
	case given == nil && (!h.gives(startRow) || !h.gives(startCol)):
		f = fault.At(fault.Nowhere, "Give its row and column in the start option, such as 0,0, or use the judge's header.",
			"These maps have no start.")
	case start.Row < 0 || start.Row >= g.Rows:
		f = fault.At(rowAt, fix, "The start's row %d is outside a map %d high.", start.Row, g.Rows)
	case start.Col < 0 || start.Col >= g.Cols:
		f = fault.At(colAt, fix, "The start's column %d is outside a map %d wide.", start.Col, g.Cols)
	default:
		return start, nil
	}
	f.NeedsStart = true
	return start, f
}
