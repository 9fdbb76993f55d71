package scan

// whyNoRectangle picks the likeliest of the things that can be wrong.
func (t *table) whyNoRectangle(misfit *Fault, picked choices) *Fault {
	usual := t.usualWidth()
	if fault := t.titles.typo(usual); fault != nil {
		return fault
	}
	switch {
	case t.rows == 1:
		return t.noRowBreaks(misfit).or(picked.offer(plainRows, "One row of "+Count(usual, "cell")))
	case t.firstRowNotOf(1, 1) < 0:
		return t.unnamedTriangle(misfit)
	}
	odd := t.firstRowNotOf(usual, 0)
	// With one row against one, nothing says which of them is right.
	against := "where the others have"
	if t.rows == 2 {
		against = "where the other has"
	}
	fault := t.wrongWidth(odd, usual, against)
	switch {
	case misfit == nil || odd > 0 && t.width(0) > 1:
		return fault
	case t.width(0) == 1 || int(t.cells[1]) == usual:
		return misfit
	}
	fault.Problem += " If it is a size: " + misfit.Problem
	fault.Fix = "Mend the row or the size."
	return fault
}

func (t *table) noRowBreaks(misfit *Fault) *Fault {
	fault := faultAt(t.offset(0), "Put ; after each row, as in 2 5 6; -1 3 2, or put the size in front, rows first.",
		"This is one line of %s, and neither a mark nor a matching size says where its rows end.", Count(len(t.cells), "number"))
	if t.bracketed {
		fault.Fix = "Give each row its own brackets, as in [[2,5,6],[-1,3,2]]."
	}
	if misfit != nil {
		fault.Problem += " If it starts with a size: " + misfit.Problem
	}
	return fault
}

// unnamedTriangle allows that up to three lines under a 1 may be a judge's
// layout gone wrong.
func (t *table) unnamedTriangle(misfit *Fault) *Fault {
	fault := faultAt(t.offset(0), "", "These %d rows form a triangle.", t.rows)
	fault.Fits = Triangle
	if misfit != nil && t.rows <= 3 && t.cells[0] == 1 {
		if misfit.pastLimit {
			return misfit
		}
		fault.Problem += " If they are a count and a size: " + misfit.Problem
	}
	return fault
}

func (t *table) wrongWidth(first, want int, against string) *Fault {
	width := t.width(first)
	at := t.offset(first + min(width-1, want))
	if width < want {
		lex := lexer{t.text, at}
		at = lex.next().end
	}
	return faultAt(at, "Add the missing cell or remove the extra one.", "This row has %s %s %d.", Count(width, "cell"), against, want)
}

// firstRowNotOf is the first cell of the first row whose width is not the one
// expected, which grows by growth a row. It is -1 if every row is right.
func (t *table) firstRowNotOf(want, growth int) int {
	for first, width := range t.rowsFrom(0) {
		if width != want {
			return first
		}
		want += growth
	}
	return -1
}

// usualWidth is the width of most rows, by Boyer and Moore's majority vote.
func (t *table) usualWidth() int {
	usual, lead := 0, 0
	for _, width := range t.rowsFrom(0) {
		switch {
		case lead == 0:
			usual, lead = width, 1
		case width == usual:
			lead++
		default:
			lead--
		}
	}
	return usual
}
