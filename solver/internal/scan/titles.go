package scan

// titles remembers enough about the lines above the rows to tell, once the
// rows' width is known, whether one of them was a row with a typo.
type titles struct {
	typoByWidth map[int]row // the first of each width that is at least half numbers
	longestRun  row         // the one with most numbers side by side
	last        row
	lastFrom    lexer
}

func (ts *titles) add(r *row, from lexer) {
	ts.last, ts.lastFrom = *r, from
	if r.problem == noProblem || r.width == r.words {
		return
	}
	if r.longest > ts.longestRun.longest {
		ts.longestRun = *r
	}
	if _, known := ts.typoByWidth[r.width]; !known && 2*r.words <= r.width && !isSettings(from) {
		if ts.typoByWidth == nil {
			ts.typoByWidth = map[int]row{}
		}
		ts.typoByWidth[r.width] = *r
	}
}

// typo is the fault of a title that is really a row of the given width. A whole
// row with talk beside it counts too: skipping it would change the answer.
func (ts *titles) typo(text []byte, width int) *Fault {
	if ts == nil {
		return nil
	}
	if r, found := ts.typoByWidth[width]; found {
		return r.fault(text)
	}
	if width > 1 && ts.longestRun.longest >= width && ts.longestRun.words > 0 {
		return ts.longestRun.fault(text)
	}
	return nil
}

// bestGuess is the fault of a text with no clean row.
func (ts *titles) bestGuess(text []byte) *Fault {
	best := ts.longestRun
	for _, r := range ts.typoByWidth {
		if 2*best.words > best.width || r.extent.start < best.extent.start {
			best = r
		}
	}
	if best.problem == noProblem || 2*best.words > best.width && best.longest < 2 {
		return noPuzzle()
	}
	return best.fault(text)
}

// hasEmptyCornerOver reports whether the last title is a header that names
// every column of r but the first, which then holds labels. pandas and
// spreadsheets write tables so.
func (ts *titles) hasEmptyCornerOver(r *row, from lexer) bool {
	header := &ts.last
	if header.words == 0 || header.words != header.width || r.width != header.width+1 || r.words > 1 {
		return false
	}
	if r.sep != ' ' {
		return header.lead == r.lead+1
	}
	// Printed tables have no separator to show the corner, but line up on the right.
	return header.extent.start-ts.lastFrom.pos > 1 && string(from.bytes(from.peek())) == "0" &&
		header.extent.end-ts.lastFrom.pos == r.extent.end-from.pos
}
