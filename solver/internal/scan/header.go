package scan

// headerRole is what a line says about the table under it.
type headerRole int

const (
	noHeader         headerRole = iota // a row, or a title like any other
	headerOfNumbers                    // it numbers the columns, and is no row
	headerOverLabels                   // it shows that the first column holds labels
)

// judgeHeader looks for the headers that would be misread if they were taken
// for titles or rows: those that spreadsheets, pandas and Markdown write.
func judgeHeader(lex lexer, picked choices) (headerRole, *Fault) {
	lex = lex.window(2 * maxTalk)
	below := lex
	below.skipLine()
	ruled := below.skipEmptyLines()
	if below.atEnd() {
		return noHeader, nil
	}
	sep := firstSeparator(lex)
	header := splitLine(lex, sep, false)
	numbers := header.counts && header.cells > 1
	if header.valid > 0 && !numbers {
		return noHeader, nil
	}
	r := splitLine(below, sep, false)
	if r.cells < 2 || r.valid < r.cells-1 || r.valid < r.cells && r.fault != r.first {
		return noHeader, nil
	}

	isIndex := r.first.startsCount() && r.valid == r.cells
	isName := r.valid < r.cells && startsWithLetter(lex.text[r.first.start:])
	oneWider := r.cells == header.cells+1
	emptyCorner := oneWider && sep != ' ' && header.lead == r.lead+1
	// Printed tables have no separator to show the corner, but line up on the right.
	printed := oneWider && sep == ' ' && isIndex
	aligned := header.extent.start-lex.pos > 1 && header.extent.end-lex.pos == r.extent.end-below.pos
	namedCorner := r.cells == header.cells && !numbers && sep != ' ' &&
		(isName || isIndex && isOneOf(lex.bytes(header.first), "row", "index", "level", "id", "no", "#"))
	emptyColumn := !numbers && sep != ' ' && header.cells > r.cells && header.lead+header.cells+header.trail == r.lead+r.cells+r.trail

	switch {
	case emptyColumn && r.trail > header.trail:
		return noHeader, emptyCellFault(r.extent.end + 1)
	case emptyColumn:
		return noHeader, emptyCellFault(below.pos)
	case emptyCorner && (isIndex || isName), printed && aligned:
		return headerOverLabels, nil
	case emptyCorner && !numbers, printed && header.wideGaps && header.cells > 1, namedCorner && isIndex:
		return settle(picked, "labels", headerOverLabels, "It holds labels", "It holds cells",
			faultAt(r.first.start, "Delete the first column if it holds labels, or the header if it does not.", "The first column could hold cells, or the labels of the rows."))
	case namedCorner:
		return settle(picked, "labels", headerOverLabels, "The first column holds labels", "", cellFault(lex.text, r.first))
	case numbers && ruled:
		// Markdown demands a header, so people put either a row or column numbers there.
		return settle(picked, "header", headerOfNumbers, "It numbers the columns", "It is the first row",
			faultAt(header.first.start, "Use words for a header, or take out the ruler under a first row.", "This could be the first row, or a header that numbers the columns."))
	}
	return noHeader, nil
}

// settle gives a header its role if the user said yes, and asks if they have not answered.
func settle(picked choices, key string, role headerRole, yes, no string, question *Fault) (headerRole, *Fault) {
	switch {
	case picked.has(key):
		return role, nil
	case picked.has("no-" + key):
		return noHeader, nil
	}
	if question.or(picked.offer(key, yes)); no != "" {
		question.Readings = append(question.Readings, picked.offer("no-"+key, no))
	}
	return noHeader, question
}

// firstSeparator is the first on a line that is not a space, or else a space.
func firstSeparator(lex lexer) byte {
	for range longestLabel {
		switch tok := lex.next(); {
		case tok.endsLine():
			return ' '
		case tok.tabs > 0:
			return '\t'
		case tok.kind == separator:
			return tok.mark()
		}
	}
	return ' '
}
