package scan

import "fmt"

// judgeLayout reads the table as a judge's input: perhaps a count of cases, and
// for each a size and its values. Unless all is on one line, the count and each
// size have a line to themselves.
//
// When the layout does not fit there are no pieces, and a fault says why only
// if the table begins as that layout does.
func (t *table) judgeLayout(counted bool) (candidate, *Fault) {
	const fix = "Check the size, rows first, and that no value is missing."
	flat := t.rows == 1
	ownLine := func(first, width int) bool {
		if flat {
			return first+width <= len(t.cells)
		}
		return first < len(t.cells) && t.rowStarts.has(first) && t.width(first) == width
	}

	at, cases := 0, 1
	if counted {
		at, cases = 1, int(t.cells[0])
	}
	if counted && !ownLine(0, 1) || !ownLine(at, 2) || cases < 1 {
		return candidate{}, nil
	}
	// On one line any numbers begin like a size, so only limits are worth a word.
	explain := func(fault *Fault) (candidate, *Fault) {
		if flat {
			return candidate{}, nil
		}
		return candidate{}, fault
	}
	if cases > MaxCases {
		return candidate{}, TooManyCases(t.offset(0))
	}

	var pieces []piece
	for range cases {
		if at == len(t.cells) {
			return explain(faultAt(t.offset(0), "Mend the count, or add the missing cases.", "The count promises %d cases, but the input ends after %d.", cases, len(pieces)))
		}
		rows, cols := int(t.cells[at]), int(t.cells[min(at+1, len(t.cells)-1)])
		first, size := at+2, rows*cols
		switch last := first + size; {
		case !ownLine(at, 2):
			return explain(faultAt(t.offset(at), fix, "The size of case %d should stand here, alone on its line.", len(pieces)))
		case rows < 1 || cols < 1:
			return explain(faultAt(t.offset(at), fix, "%d x %d is not a size.", rows, cols))
		case size > MaxCells:
			fault := TooManyCells(t.offset(at))
			fault.Problem = fmt.Sprintf("The size %d x %d is past the limit of 16,777,216 cells.", rows, cols)
			fault.pastLimit = true
			return candidate{}, fault
		case last > len(t.cells), last < len(t.cells) && (len(pieces) == cases-1 || !flat && !t.rowStarts.has(last)):
			if odd := t.oddRowOfCase(first, rows, cols); odd >= 0 {
				return explain(t.wrongWidth(odd, cols, "where the size says"))
			}
			return explain(faultAt(t.offset(at), fix, "The size %d x %d calls for %s, but the input has %d after it.", rows, cols, Count(size, "value"), len(t.cells)-first))
		}
		pieces = append(pieces, t.rectangle(first, rows, cols))
		at = first + size
	}

	judged := candidate{key: "size", pieces: pieces, fix: "Put the rows in brackets for a plain grid, or put a line with just 1 above a size."}
	judged.label = fmt.Sprintf("a size and a %d x %d grid", pieces[0].grid.Rows, pieces[0].grid.Cols)
	if counted {
		judged.key, judged.label = "cases", "a count, "+judged.label
	}
	if cases > 1 {
		judged.label = "a count and " + Count(cases, "case")
	}
	return judged, nil
}

// columnsFirst is the other reading of a judge's layout whose lines are laid
// out as if each size gave the columns first. It has no pieces if they are not.
func (t *table) columnsFirst(judged candidate) candidate {
	swapped := candidate{key: judged.key + "-swapped", fix: "Give the rows first in a size, and put each row on a line of its own."}
	for _, p := range judged.pieces {
		rows, cols := p.grid.Cols, p.grid.Rows
		for row := range rows {
			if first := p.first + row*cols; !t.rowStarts.has(first) || t.width(first) != cols {
				return candidate{}
			}
		}
		// A single line or a line for each value says nothing about the rows.
		if rows != cols && rows > 1 && cols > 1 && swapped.label == "" {
			swapped.label = fmt.Sprintf("a size with the columns first and a %d x %d grid", rows, cols)
		}
		swapped.pieces = append(swapped.pieces, t.rectangle(p.first, rows, cols))
	}
	if swapped.label == "" {
		return candidate{}
	}
	return swapped
}

// oddRowOfCase finds the only line of a case that is not one row wide, or -1.
func (t *table) oddRowOfCase(from, rows, cols int) int {
	odd, seen := -1, 0
	for first, width := range t.rowsFrom(from) {
		if seen++; seen > rows {
			break
		}
		if width != cols {
			if odd >= 0 {
				return -1
			}
			odd = first
		}
	}
	if seen < 2 {
		return -1
	}
	return odd
}
