package scan

import (
	"bytes"
	"fmt"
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
	if from.rivals || picked.has(asItIs) {
		return nil
	}
	fault := r.doubt(text, from, picked)
	if fault != nil {
		g := &r.Grids[0]
		fault.Readings = append(fault.Readings, picked.offer(asItIs, fmt.Sprintf("Solve the %d x %d grid as it is", g.Rows, g.Cols)))
	}
	return fault
}

// doubt looks through the talk around the puzzle for a row or a size.
func (r *Result) doubt(text []byte, from source, picked choices) *Fault {
	// The scanners of lines have judged all of the body, but not that of brackets.
	g, judged, find := &r.Grids[0], from.body, strayRow
	switch {
	case r.table == nil:
		find = strayMapRow
	case r.table.rivals:
		return nil
	case r.table.bracketed:
		judged = r.extent
	}
	if fault := find(newLexer(text, span{from.example.start, judged.start}), g); fault != nil {
		return fault
	}
	if fault := find(newLexer(text, span{judged.end, from.example.end}), g); fault != nil {
		if r.table != nil && r.table.bracketed && isDigit(text[fault.Offset]) && !isLastOfNumbers(lexer{text, fault.Offset}) {
			fault.or(picked.offer(outsideBrackets, "Solve the rows under the brackets"))
		}
		return fault
	}
	if r.table != nil && len(r.Grids) == 1 {
		return wrongSize(text[:r.extent.start], g)
	}
	return nil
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
