package scan

import "example.com/goldpath/solver/internal/grid"

const headerFix = "Begin with three lines: the width and height, the start's row and column, and the number of maps."

func readDungeon(lex lexer, start *grid.Cell, picked choices) (*Result, *Fault) {
	h, fault := readHeader(&lex, dungeonAlphabet)
	if fault != nil {
		return nil, fault
	}
	if !h.assign(
		[]field{widthField, heightField, startRowField, startColField, countField},
		[]field{widthField, heightField, startRowField, startColField, countField, indexField},
		[]field{widthField, heightField, countField},
		[]field{widthField, heightField},
		[]field{indexField},
		nil,
	) {
		return nil, faultAt(h.start, headerFix, "The header has %s where it needs 5.", Count(len(h.unnamed), "number"))
	}
	s, fault := readSheetUnder(h, lex, dungeonAlphabet)
	if fault != nil {
		return nil, fault
	}
	height, fault := s.mapHeight(h, picked)
	if fault != nil {
		return nil, fault
	}
	result := &Result{Grids: s.cut(height), Bare: !h.has(widthField) && !h.has(startRowField), extent: s.extent}
	result.Start, fault = settleStart(h, start, height, s.width)
	return result, fault
}

func readMaze(lex lexer) (*Result, *Fault) {
	h, fault := readHeader(&lex, mazeAlphabet)
	if fault != nil {
		return nil, fault
	}
	if !h.assign([]field{heightField, widthField}, nil) {
		return nil, faultAt(h.start, "Begin with the rows and columns, or with the maze itself.", "The header has %s where it needs 2.", Count(len(h.unnamed), "number"))
	}
	s, fault := readSheetUnder(h, lex, mazeAlphabet)
	if fault != nil {
		return nil, fault
	}
	if h.has(heightField) && h.value(heightField) != s.rows {
		return nil, faultAt(h.named[heightField].start, "Mend the size, rows first, or the maze.", "The size says %s, but the maze has %d.", Count(h.value(heightField), "row"), s.rows)
	}
	for _, letter := range []int32{grid.Entrance, grid.Exit} {
		if _, found := s.letterAt[letter]; !found {
			return nil, faultAt(Nowhere, "Mark the start with A and the end with B.", "The maze has no %c.", letter)
		}
	}
	return &Result{Grids: s.cut(s.rows), extent: s.extent}, nil
}

// readSheetUnder checks what the header declares before it reads any row.
func readSheetUnder(h *header, lex lexer, a *alphabet) (*sheet, *Fault) {
	if h.value(countField) > MaxCases {
		return nil, TooManyCases(h.named[countField].start)
	}
	cells := 1
	for _, f := range []field{widthField, heightField, countField} {
		if !h.has(f) {
			continue
		}
		if h.value(f) < 1 {
			return nil, faultAt(h.named[f].start, "Use 1 or more.", "%d is not a size or a number of maps.", h.value(f))
		}
		if cells *= h.value(f); cells > MaxCells {
			return nil, TooManyCells(h.start)
		}
	}
	s, fault := readSheet(lex, a, h)
	if fault == nil {
		fault = h.garbledRow(a, s.width)
	}
	switch {
	case fault != nil:
		return nil, fault
	case s.rows == 0:
		return nil, noPuzzle()
	case s.flat && s.spaced && s.rows == 1 && !s.declared && s.width > 1:
		return nil, faultAt(h.start, "Take out the spaces inside rows, or put ; after each row.", "That is one line of cells, so I can't tell where its rows end.")
	}
	s.extent.start = h.start
	return s, nil
}

func settleStart(h *header, given *grid.Cell, rows, cols int) (grid.Cell, *Fault) {
	start := grid.Cell{Row: h.value(startRowField), Col: h.value(startColField)}
	rowAt, colAt := h.named[startRowField].start, h.named[startColField].start
	if given != nil {
		start, rowAt, colAt = *given, Nowhere, Nowhere
	}
	const fix = "Give the start's row first, and count from 0."
	var fault *Fault
	switch {
	case given == nil && (!h.has(startRowField) || !h.has(startColField)):
		fault = faultAt(Nowhere, "Give its row and column in the start option, such as 0,0, or use the judge's header.", "These maps have no start.")
	case start.Row < 0 || start.Row >= rows:
		fault = faultAt(rowAt, fix, "The start's row %d is outside a map %d high.", start.Row, rows)
	case start.Col < 0 || start.Col >= cols:
		fault = faultAt(colAt, fix, "The start's column %d is outside a map %d wide.", start.Col, cols)
	default:
		return start, nil
	}
	fault.NeedsStart = true
	return start, fault
}
