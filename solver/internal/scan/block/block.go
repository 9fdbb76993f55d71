// Package block is the second stage of reading. It splits a document into talk
// and the blocks that could be a puzzle, and notes what surrounds each. It is
// generous: a line that may be a row with a typo joins its block, so that a
// strict grammar refuses it later and nothing is dropped in silence.
package block

import (
	"bytes"
	"unicode"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/argument"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

// Kind is how a block is written.
type Kind uint8

// The kinds of block. A list is a bracket of cells, or of rows that are strings.
const (
	Lines   Kind = iota // of cells
	Literal             // a bracket of lists
	Lists               // one or more, with no bracket around them

	// These only part the blocks that could be a puzzle.
	fence // of a code block, a string or a comment
	heading
)

// Role is what a heading says of the text under it.
type Role uint8

// The roles.
const (
	Plain  Role = iota
	Input       // of an example
	Output      // of an example, or of the user's program
	Remark      // an explanation or the constraints
)

// Widest is as far as a block's width is counted.
const Widest = 16

// Block is a part of a document that could be a puzzle. Its counts are of what
// was looked at, which is not all of a large one.
type Block struct {
	lex.Span
	Kind             Kind
	Rows, Width      int
	Numbers, Symbols int
	Drawn            int // where its symbols begin

	Opener byte // of its lists
	Labels int  // on its lines

	Map     bool // it is drawn with symbols
	Strings bool // each string in its lists is a row

	Above   lex.Span // the line of talk over it, which may be a header
	Lead    lex.Span // what stands before it on its line
	After   int      // the end of the arguments that follow a bracket
	Role    Role
	Example int // blocks of one example have the same
	Fenced  bool
}

// Document is a text and its parts, each in order.
type Document struct {
	Options
	Picked fault.Choices // as the Reading has them
	Cells  string        // the symbols that have Aliases

	Text      []byte
	Blocks    []Block
	Headings  []*Block // each opens one part of a judge's example
	Arguments []argument.Found
	Code      bool // some of its talk is source code
}

// Options says what is known besides the text.
type Options struct {
	Layout puzzle.Layout
	// Start overrides a dungeon's own start.
	Start *grid.Cell
	// Reading is the key of one of the Readings of an earlier Fault on the same text.
	Reading string
	// Aliases are symbols of ASCII that may stand among numbers, and their values.
	Aliases map[rune]int32
	// Digits is set if cells are single digits, so that rows need no separators.
	Digits bool
	// Foreign counts the cells of a grid that the puzzle has no meaning for. It is nil if that is not known.
	Foreign func(*grid.Grid) int
	// Parameters are what the puzzle needs besides its grid. Bare values after the grid fill them in order.
	Parameters []puzzle.Parameter
}

// IsWhole reports whether a block's brackets hold all of its rows.
func (b *Block) IsWhole() bool { return b.Kind == Literal || b.Strings }

// Convincing reports whether a block is enough to answer a message that nobody
// marked as a puzzle. "^^", "..." and a date are not.
func (b *Block) Convincing(text []byte) bool {
	if !b.Map {
		return b.Kind == Literal || b.Numbers >= 4
	}
	body := bytes.TrimSpace(lex.Head(b.In(text), reach))
	hasRows := b.Rows > 1 || bytes.Count(body, []byte(" ")) > 1 || bytes.Contains(body, []byte(";"))
	return b.Symbols+b.Numbers >= 5 && hasRows && bytes.ContainsAny(body, "^v<>TABS")
}

// Skipped counts the lines with a letter or a digit that no block of these is on.
func (d *Document) Skipped(read []Block) (lines int) {
	from := 0
	for n := range len(read) + 1 {
		gap := d.Text[from:]
		if n < len(read) {
			gap = d.Text[from:read[n].Start]
			gap = gap[:bytes.LastIndexByte(gap, '\n')+1]
		}
		at := 0
		if from > 0 && d.Text[from-1] != '\n' {
			at = lex.Line(gap, 0).End
		}
		for at = lex.SkipEmpty(gap, at); at < len(gap); at = lex.SkipEmpty(gap, lex.Line(gap, at).End) {
			said, _, _ := bytes.Cut(lex.Line(gap, at).In(gap), []byte("```"))
			if bytes.ContainsFunc(said, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit) }) {
				lines++
			}
		}
		if n < len(read) {
			from = read[n].End
		}
	}
	return lines
}
