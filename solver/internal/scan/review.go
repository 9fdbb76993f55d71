package scan

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
)

// review counts the lines that were skipped, and refuses if one of them shows
// that the grid was not read whole.
func (r *Result) review(text []byte, from source, picked choices) *Fault {
	for _, side := range []span{{0, r.extent.start}, {r.extent.end, len(text)}} {
		lines, fault := talkLines(text, side, side.start == 0)
		if fault != nil {
			return fault
		}
		r.Skipped += lines
	}
	const asItIs = "as-it-is"
	if r.table == nil || from.rivals || r.table.rivals || picked.has(asItIs) {
		return nil
	}

	// The scanner of unbracketed rows has judged every line of the body.
	judged, g := from.body, &r.Grids[0]
	if r.table.bracketed {
		judged = r.extent
	}
	fault := cmp.Or(
		strayRow(newLexer(text, span{from.example.start, judged.start}), g),
		strayRow(newLexer(text, span{judged.end, from.example.end}), g),
	)
	if fault == nil && len(r.Grids) == 1 {
		fault = wrongSize(text[:r.extent.start], g)
	}
	if fault != nil {
		fault.or(picked.offer(asItIs, fmt.Sprintf("Solve the %d x %d grid as it is", g.Rows, g.Cols)))
		if r.table.bracketed && isDigit(text[fault.Offset]) && !isLastOfNumbers(lexer{text, fault.Offset}) && fault.Offset > r.extent.end {
			fault.Readings = append(fault.Readings, picked.offer(outsideBrackets, "Solve the rows under the brackets"))
		}
	}
	return fault
}

// talkLines counts the lines that hold a word or a number. The one that borders
// on the puzzle, last above it or first below, was partly read and does not count.
func talkLines(text []byte, side span, above bool) (lines int, fault *Fault) {
	lex, budget := newLexer(text, side), maxTalk
	for first := true; ; first = false {
		start := lex.pos
		if lex.skipEmptyLines(); lex.atEnd() {
			return lines, nil
		}
		line := lex
		bordersBelow := first && !above && lex.pos == start
		lex.skipLine()
		if budget -= lex.pos - line.pos; budget < 0 {
			return 0, tooMuchTalk(line.pos)
		}
		if wordy, ended := hasWord(line); wordy && !bordersBelow && (ended || !above) {
			lines++
		}
	}
}

// hasWord looks along a line for a word or a number, other than a fence's
// language, and reports also whether the line has an end.
func hasWord(lex lexer) (wordy, ended bool) {
	for {
		tok := lex.next()
		if tok.endsLine() {
			return wordy, tok.kind == lineBreak
		}
		wordy = wordy || tok.isCell() && (tok.kind == number || !bytes.HasSuffix(lex.text[:tok.start], []byte("```")))
	}
}

// strayRow refuses a skipped line that is numbers alone, unless they are the
// grid's size, or that opens with a bracket as wide as the grid.
func strayRow(lex lexer, g *grid.Grid) *Fault {
	for lex.skipEmptyLines(); !lex.atEnd(); lex.skipEmptyLines() {
		ahead := lex
		lex.skipLine()
		first := ahead.next()
		for first.kind == separator || first.kind == closing {
			first = ahead.next()
		}
		var cells []token
		numeric, inBrackets := true, first.kind == opening
		tok := first
		if inBrackets {
			tok = ahead.next()
		}
		for ; !tok.endsLine() && tok.kind != closing && len(cells) <= g.Cols+2; tok = ahead.next() {
			if tok.kind != separator || tok.mark() == '/' {
				cells, numeric = append(cells, tok), numeric && tok.kind == number
			}
		}
		isSize := numeric && len(cells) == 2 && isSizeOf(g, int(cells[0].value), int(cells[1].value))
		isRow := len(cells) == g.Cols && (numeric || first.mark() != '(') && (len(cells) > 1 || numeric)
		if inBrackets && isRow || !inBrackets && numeric && len(cells) > 1 && !isSize {
			return faultAt(first.start, "Move it in if it is a row, or delete it.",
				"This looks like a row or a size, but is no part of the %d x %d grid beside it.", g.Rows, g.Cols)
		}
	}
	return nil
}

func isSizeOf(g *grid.Grid, a, b int) bool {
	return a == g.Rows && b == g.Cols || a == g.Cols && b == g.Rows
}

// sizeLine is "N = 3", "Input: n = 2, m = 3" or "2 x 3" at the start of a line.
var sizeLine = regexp.MustCompile(`(?im)^\W*(?:(?:input|size)\W*)?` +
	`(?:(?:n|m|rows) *[=:] *([1-9]\d{0,8})\b(?:\W+(?:n|m|cols|columns) *[=:] *(\d{1,9})\b)?|(\d{1,9}) *[x×] *(\d{1,9})\s*$)`)

// wrongSize refuses a size just above a grid that is not the size of that grid.
func wrongSize(above []byte, g *grid.Grid) *Fault {
	const reach = 120
	from := max(0, len(above)-reach)
	match := sizeLine.FindSubmatchIndex(above[from:])
	if match == nil || match[0] == 0 && from > 0 {
		return nil
	}
	var stated []int
	at := len(above)
	for group := 2; group < len(match); group += 2 {
		if match[group] >= 0 {
			n, _ := strconv.Atoi(string(above[from+match[group] : from+match[group+1]])) // the pattern admits only numbers that fit
			stated, at = append(stated, n), min(at, from+match[group])
		}
	}
	if len(stated) == 1 && stated[0] == g.Rows || len(stated) == 2 && isSizeOf(g, stated[0], stated[1]) {
		return nil
	}
	return faultAt(at, "Mend the size, or add what is missing from the grid.",
		"This size disagrees with the grid, which has %s of %s.", Count(g.Rows, "row"), Count(g.Cols, "cell"))
}
