package shape

import (
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/words"
)

// judgeForm is one way in which a judge lays out its input.
type judgeForm struct {
	key     string
	counted bool // a count of cases comes first
	square  bool // a size is one number
}

var judgeForms = []judgeForm{{"size", false, false}, {"cases", true, false}, {"side", false, true},
	{"sides", true, true}}

// asJudged reads the table as a judge's input: perhaps a count of cases, and for
// each a size, its cells and so many values. Unless all is on one line, the count
// and each size have a line to themselves.
//
// When the form does not fit there are no pieces, and a fault says why only if
// the table begins as that form does.
func (t Cutter) asJudged(form judgeForm, values int) (reading, *fault.Fault) {
	judged := reading{key: form.key,
		fix: "Put the rows in brackets for a plain grid, or put a line with just 1 above a size."}
	at, cases, sizeWidth := 0, 1, 2
	if form.counted {
		at, cases = 1, int(t.Cells[0])
	}
	if form.square {
		sizeWidth, judged.fix = 1, "Put the rows in brackets, or give both the rows and the columns in a size."
	}
	// A side says too little to break up one line, or to be told from one column.
	tooWeak := form.square && (t.Rows() == 1 || t.Rows() == len(t.Cells) && t.Rows() > 2)
	if t.From.Framed || tooWeak || form.counted && !t.ownLine(0, 1) || !t.isSize(at, sizeWidth) || cases < 1 {
		return reading{}, nil
	}
	if cases > fault.MaxCases {
		return reading{}, fault.TooManyCases(t.at(0))
	}
	for n := range cases {
		if at == len(t.Cells) && t.Rows() > 1 {
			return reading{}, fault.At(t.at(0), "Mend the count, or add the missing cases.",
				"The count promises %d cases, but the input ends after %d.", cases, n)
		}
		piece, f := t.judgedCase(at, sizeWidth, values, n, n == cases-1)
		if f != nil && t.Rows() == 1 && !f.PastLimit {
			return reading{}, nil // on one line any numbers begin like a size
		} else if f != nil {
			return reading{}, f
		}
		judged.pieces, at = append(judged.pieces, piece), piece.first+len(piece.Grid.Cells)+values
	}

	judged.label = "a size and " + words.AGrid(judged.pieces[0].Grid.Rows, judged.pieces[0].Grid.Cols)
	if cases > 1 {
		judged.label = "a count and " + words.Count(cases, "case")
	} else if form.counted {
		judged.label = "a count, " + judged.label
	}
	return judged, nil
}

func (t Cutter) startsRow(cell int) bool { return t.Start(t.RowOf(cell)) == cell }

func (t Cutter) ownLine(first, width int) bool {
	return first+width <= len(t.Cells) && (t.Rows() == 1 || t.startsRow(first) && t.Width(t.RowOf(first)) == width)
}

// isSize allows a first size two lines, if the rest are its rows.
func (t Cutter) isSize(at, width int) bool {
	return t.ownLine(at, width) || at == 0 && t.Rows() > 2 && t.Start(2) == width && t.Width(2) > 1 &&
		int(t.Cells[0]) == t.Rows()-2 && int(t.Cells[1]) == t.Width(2)
}

// judgedCase reads the size at a cell, and the cells and values of case n after it.
func (t Cutter) judgedCase(at, sizeWidth, values, n int, isLast bool) (Piece, *fault.Fault) {
	const fix = "Check the size, rows first, and that no value is missing."
	if !t.isSize(at, sizeWidth) {
		return Piece{}, fault.At(t.at(min(at, len(t.Cells)-1)), fix,
			"The size of case %d should stand here, alone on its line.", n)
	}
	rows, cols := int(t.Cells[at]), int(t.Cells[at+sizeWidth-1])
	first, size := at+sizeWidth, rows*cols
	switch end := first + size + values; {
	case rows < 1 || cols < 1:
		return Piece{}, fault.At(t.at(at), fix, "%d x %d is not a size.", rows, cols)
	case size > fault.MaxCells:
		f := fault.At(t.at(at), "Send a smaller puzzle.", "The size %d x %d is past the limit of 16,777,216 cells.",
			rows, cols)
		f.PastLimit = true
		return Piece{}, f
	case end > len(t.Cells), end < len(t.Cells) && (isLast || t.Rows() > 1 && !t.startsRow(end)),
		values > 0 && !t.startsRow(first+size):
		// One line may be to blame, if all the others are a row wide.
		top := t.RowOf(first)
		odd, bottom := t.firstRowNotOf(top, cols, 0), min(top+rows, t.Rows())
		if odd < bottom && bottom-top > 1 && t.firstRowNotOf(odd+1, cols, 0) >= bottom {
			return Piece{}, t.wrongWidth(odd, cols, "where the size says")
		}
		return Piece{}, fault.At(t.at(at), fix, "The size %d x %d calls for %s, but the input has %d after it.",
			rows, cols, words.Count(size, "value"), len(t.Cells)-first)
	case sizeWidth == 1 && t.Width(t.RowOf(first)) != size && !t.isLaidOut(first, rows, cols):
		return Piece{}, fault.At(t.at(at), fix, "The lines under this size are not %d wide.", cols)
	}
	piece := t.rectangle(first, rows, cols)
	if values > 0 {
		piece.Arguments, _ = t.arguments(first + size)
	}
	return piece, nil
}

// isLaidOut reports whether a grid's rows are each a line.
func (t Cutter) isLaidOut(first, rows, cols int) bool {
	return t.firstRowNotOf(t.RowOf(first), cols, 0) >= t.RowOf(first)+rows
}

// columnsFirst is the other reading of a judge's layout whose lines are laid
// out as if each size gave the columns first. It has no pieces if they are not.
func (t Cutter) columnsFirst(judged reading) reading {
	swapped := reading{key: judged.key + "-swapped",
		fix: "Give the rows first in a size, and put each row on a line of its own."}
	for _, p := range judged.pieces {
		rows, cols := p.Grid.Cols, p.Grid.Rows
		if rows != cols && !t.isLaidOut(p.first, rows, cols) {
			return reading{}
		}
		// A single line or a line for each value says nothing about the rows.
		if rows != cols && rows > 1 && cols > 1 && swapped.label == "" {
			swapped.label = "a size with the columns first and " + words.AGrid(rows, cols)
		}
		p.Grid.Rows, p.Grid.Cols = rows, cols
		swapped.pieces = append(swapped.pieces, p)
	}
	if swapped.label == "" {
		return reading{}
	}
	return swapped
}
