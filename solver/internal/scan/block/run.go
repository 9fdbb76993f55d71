package block

import (
	"bytes"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/lex"
)

// run is the lines that have followed a row so far.
type run struct {
	Block
	first, last line // that are rows beyond doubt
	numeric     bool // some line has numbers that no map has, even in its header
}

// joins reports whether a line belongs to the run, or begins one.
func (s *splitter) joins(ln *line) bool {
	r := &s.run
	if !ln.isRow {
		return r.Rows > 0 && s.isGarbled(ln, true)
	}
	// "My path: 9 4 7" is talk under rows that have no labels and another width.
	isRemark := r.Rows > 1 && r.Labels == 0 && ln.isLabelled() && ln.fields != r.last.fields
	return !isRemark || lex.IsNumbered(ln.label.In(s.Text))
}

// isAnswer knows a number under rows of digits that is far too short to be one with a typo.
func (s *splitter) isAnswer(ln *line) bool {
	size := func(ln *line) int { return len(bytes.TrimSpace(ln.In(s.Text))) }
	return s.Digits && s.Parameters == nil && s.run.Rows > 2 && s.run.last.fields == 1 && ln.numbers == ln.fields &&
		ln.fields == 1 && size(ln) <= min(6, size(&s.run.last)/3)
}

func (r *run) extend(ln *line) {
	const inHeader = 5 // numbers
	if r.Rows == 0 {
		r.Start, r.first = ln.Start, *ln
	}
	if r.Symbols == 0 {
		r.Drawn = ln.body + ln.header
	}
	r.End, r.Rows, r.Numbers, r.Labels = ln.End, r.Rows+1, r.Numbers+ln.numbers, r.Labels+min(ln.label.Size(), 1)
	if !ln.isRow {
		return
	}
	// Past its header a map has a number only as an index, on a line of its own or of many symbols.
	switch {
	case ln.symbols == 0:
		r.numeric = r.numeric || ln.numbers > 1 && r.Numbers > inHeader && (r.Symbols == 0 || ln.numbers > 2)
	case r.Rows == 1:
		r.numeric = ln.numbers >= ln.symbols+inHeader
	default:
		r.numeric = r.numeric || ln.numbers >= ln.symbols || r.Symbols > 0 && ln.numbers > 0
	}
	r.last, r.Width, r.Symbols = *ln, min(ln.fields, Widest), r.Symbols+ln.symbols
}

func (s *splitter) isMap() bool {
	r := &s.run
	return r.last.symbols > 0 && (s.Layout == puzzle.Symbols || !r.numeric && r.Symbols+r.Rows > 2)
}

// endRun makes a block of the run, with the lines above it that belong to it.
func (s *splitter) endRun() {
	r := &s.run
	if r.Rows == 0 {
		return
	}
	if r.Map = s.isMap(); s.namesRun(&r.first) {
		r.Start, r.Labels, s.talk = r.first.body, 0, s.talk[:0]
	}
	for n := len(s.talk) - 1; n >= 0 && s.isGarbled(&s.talk[n], false); n-- {
		ln := &s.talk[n]
		r.Start, r.Rows, r.Labels = ln.Start, r.Rows+1, r.Labels+min(ln.label.Size(), 1)
		if ln.header > 0 && ln.isLabelled() {
			r.Start, r.Labels, s.talk = ln.body, 0, s.talk[:0]
			break
		}
		if ln.symbols > 0 {
			r.Drawn = ln.body + ln.header
		}
		s.talk = s.talk[:n]
	}
	if r.Map {
		r.Span = s.withSpaceLines(r.Span)
	}
	s.add(r.Block)
	*r = run{}
}

// namesRun reports whether the first line's label is that of the whole run, like "grid =".
func (s *splitter) namesRun(first *line) bool {
	if !first.isLabelled() {
		return false
	}
	if s.run.Map {
		return tallyOf(first.label.In(s.Text), "").symbols == 0
	}
	return s.run.Labels == 1 && (s.run.Rows == 1 && !lex.IsNumbered(first.label.In(s.Text)) || s.holdsGrid(first))
}

// withSpaceLines takes in the lines of spaces around a map, which may be floor.
func (s *splitter) withSpaceLines(m lex.Span) lex.Span {
	from := 0
	if len(s.Blocks) > 0 {
		from = s.Blocks[len(s.Blocks)-1].End
	}
	above := from + len(bytes.TrimRight(s.Text[from:m.Start], " \r\n"))
	if above > 0 {
		above = lex.Line(s.Text[:m.Start], above).End
	}
	below := s.Text[m.End:]
	blank := below[:len(below)-len(bytes.TrimLeft(below, " \r\n"))]
	if len(blank) < len(below) {
		blank = blank[:bytes.LastIndexByte(blank, '\n')+1]
	}
	return lex.Span{Start: above, End: m.End + len(blank)}
}
