package block

import (
	"bytes"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/argument"
	"example.com/goldpath/solver/internal/scan/lex"
)

// pastArguments moves past those that follow the latest part, if that is a whole grid.
func (m *marker) pastArguments(at int) int {
	if last := m.last(); last.End == at && last.IsWhole() {
		for _, found := range argument.After(m.Text, at, m.Parameters) {
			m.Arguments, at = append(m.Arguments, found), found.End
		}
		last.After, m.line = at, at
	}
	return at
}

// namedArgument gives the offset after a place or words that the puzzle needs, or 0.
// They could pass for rows, as a number cannot.
func (m *marker) namedArgument(at, end int) int {
	name := m.Text[at:end]
	if sign := bytes.IndexAny(name, "=:"); sign >= 0 {
		name = name[:sign]
	}
	n := argument.Index(m.Parameters, name)
	if n < 0 || m.Parameters[n].Numbers() == 1 {
		return 0
	}
	found, named := argument.Named(m.Text, at, m.Parameters)
	if !named || !m.Parameters[n].Admits(found.Value) {
		return 0
	}
	m.Arguments = append(m.Arguments, found)
	return m.addFence(at, found.Size())
}

var sizeLines = lex.Pattern(`^(\d{1,9})(?:\s+(\d{1,9}))?[ \t\r]*\n`)

// Sized is the size at an offset and just such rows, with a character for each cell, or else an empty block.
func Sized(text []byte, start int) Block {
	size := sizeLines().FindSubmatch(lex.Head(text[start:], 32))
	if size == nil {
		return Block{}
	}
	rows, cols := lex.Int(size[1]), lex.Int(size[1])
	if size[2] != nil {
		cols = lex.Int(size[2])
	}
	b := Block{Span: lex.Span{Start: start, End: start + len(size[0])}, Rows: rows + 1,
		Width: 1, Numbers: 2, Map: true}
	for b.Drawn = b.End; rows > 0; rows-- {
		line := lex.Line(text, b.End)
		if row := bytes.TrimSpace(line.In(text)); cols == 0 || len(row) != cols || bytes.IndexByte(row, ' ') >= 0 {
			return Block{}
		}
		b.End, b.Symbols = line.End, b.Symbols+cols
	}
	return b
}

// takeSized takes sized rows and any arguments below, all of which may look like
// words. It gives the offset after them, or 0.
func (s *splitter) takeSized(text []byte, start int) int {
	if s.Layout != puzzle.Symbols || s.run.Rows > 0 {
		return 0
	}
	b := Sized(text, start)
	if b.Symbols == 0 {
		return 0
	}
	found, end := argument.Below(text, b.End, s.Parameters), b.End
	if found != nil {
		end = lex.Line(text, found[len(found)-1].End).End
	}
	// One more field may be one more row, which the grammar must see.
	if len(bytes.Fields(lex.Head(lex.Line(text, lex.SkipEmpty(text, end)).In(text), 256))) == 1 {
		return 0
	}
	s.Arguments = append(s.Arguments, found...)
	s.add(b)
	return end
}
