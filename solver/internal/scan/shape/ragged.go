package shape

import (
	"bytes"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/words"
)

// whyNoRectangle picks the likeliest of the things that can be wrong.
func (t Cutter) whyNoRectangle(misfit *fault.Fault) *fault.Fault {
	usual, against := t.usualWidth(), "where the others have"
	switch top := t.triangleTop(); {
	case t.Rows() == 1:
		return t.noRowBreaks(misfit).Or(t.From.Picked.Offer(plainRows, "One row of "+words.Count(usual, "cell")))
	case t.firstRowNotOf(top, 1, 1) == t.Rows() && (misfit == nil || !misfit.PastLimit || t.Rows() > 3 || t.Cells[0] != 1):
		f := fault.At(t.at(0), "Name a puzzle that is played on a triangle.", "These %d rows form a triangle.", t.Rows()-top)
		// Up to three lines under a 1 may be a judge's layout gone wrong.
		if f.Fits = puzzle.Triangle; misfit != nil && t.Rows() <= 3 && t.Cells[0] == 1 {
			f.Problem += " If they are a count and a size: " + misfit.Problem
		}
		return f
	case t.Rows() == 2:
		against = "where the other has" // and nothing says which of them is right
	}
	odd := t.firstRowNotOf(0, usual, 0)
	if misfit != nil && (t.Width(0) == 1 || odd == 0 && int(t.Cells[1]) == usual) {
		return misfit
	}
	f := t.wrongWidth(odd, usual, against)
	if misfit != nil && odd == 0 {
		f.Problem, f.Fix = f.Problem+" If it is a size: "+misfit.Problem, "Mend the row or the size."
	}
	return f
}

func (t Cutter) noRowBreaks(misfit *fault.Fault) *fault.Fault {
	f := fault.At(t.at(0), "Put ; after each row, as in 2 5 6; -1 3 2, or put the size in front, rows first.",
		"This is one line of %s, and neither a mark nor a matching size says where its rows end.", words.Count(len(t.Cells), "number"))
	if t.From.Framed {
		f.Fix = "Give each row its own brackets, as in [[2,5,6],[-1,3,2]]."
	} else if bytes.ContainsAny(t.From.Text, ";/|") {
		f.Fix = "Put spaces between the cells of a row, and keep the marks for between rows, as in 2 5 6; -1 3 2."
	}
	if misfit != nil {
		f.Problem += " If it starts with a size: " + misfit.Problem
	}
	return f
}

func (t Cutter) wrongWidth(row, want int, against string) *fault.Fault {
	written := t.Place(t.Start(row) + min(want, t.Width(row)-1))
	if t.Width(row) < want {
		written.Start = written.End
	}
	return fault.At(written.Start, "Add the missing cell or remove the extra one.",
		"This row has %s %s %d.", words.Count(t.Width(row), "cell"), against, want)
}

// usualWidth is the width of most rows, by Boyer and Moore's majority vote.
func (t Cutter) usualWidth() int {
	usual, lead := 0, 0
	for row := range t.Rows() {
		if lead == 0 {
			usual = t.Width(row)
		}
		if lead--; t.Width(row) == usual {
			lead += 2
		}
	}
	return usual
}
