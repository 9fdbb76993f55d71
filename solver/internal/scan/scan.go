// Package scan turns text as people paste and save it into grids, or into a
// Fault that says why it cannot. The stages are:
//
//	decode  bytes to UTF-8 text
//	unwrap  find the part of the text that holds the puzzle
//	scan    tokens to rows, from lines, brackets or map symbols
//	shape   rows to a rectangle, a triangle or a judge's cases
//	review  see that what was skipped is not part of the puzzle
//
// No stage rewrites the text. Each speaks of byte offsets into it, so a fault
// in any of them points at the original line and column.
package scan

import (
	"bytes"
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// The limits on one input.
const (
	MaxBytes = 32 << 20
	MaxCells = 1 << 24
	MaxCases = 1000
	maxDepth = 8
	maxTalk  = 1 << 20 // bytes of titles and talk on either side of a puzzle
)

// Layout is a kind of puzzle, as far as reading goes.
type Layout int

// The layouts. Unknown asks Read to tell from the text.
const (
	Unknown Layout = iota
	Rectangles
	Triangle
	Dungeon
	Maze
)

// Options says what the user made known besides the text.
type Options struct {
	Layout Layout
	// Start overrides a dungeon's own start.
	Start *grid.Cell
	// Reading is the key of a Reading from an earlier Fault on the same text.
	Reading string
}

// Result is what a text holds.
type Result struct {
	Layout Layout
	// Grids are the cases, or the maps of a dungeon.
	Grids []grid.Grid
	Start grid.Cell
	// Bare is set for maps with no header.
	Bare bool
	// Skipped counts the lines of talk and titles around the puzzle.
	Skipped int

	extent span   // the text that was read
	table  *table // nil for maps
	firsts []int  // where in the table each grid begins
}

// span is a half-open range of byte offsets.
type span struct{ start, end int }

func (s span) size() int { return s.end - s.start }

// Read finds the puzzle in decoded text.
func Read(text []byte, options Options) (*Result, *Fault) {
	picked := choices(options.Reading)
	source, fault := unwrap(text, picked)
	if fault != nil {
		return nil, fault
	}
	lex := newLexer(text, source.body)
	lex.skipEmptyLines()
	seen := sniff(lex)
	layout := cmp.Or(options.Layout, seen.layout())

	var result *Result
	switch layout {
	case Dungeon:
		result, fault = readDungeon(lex, options.Start, picked)
	case Maze:
		result, fault = readMaze(lex)
	default:
		result, fault = readNumbers(lex, layout, picked)
	}
	if fault != nil {
		return nil, cmp.Or(seen.contradicts(layout), fault)
	}
	result.Layout = layout
	if fault := result.review(text, source, picked); fault != nil {
		return nil, fault
	}
	return result, nil
}

func readNumbers(lex lexer, layout Layout, picked choices) (*Result, *Fault) {
	t := newTable(lex)
	found, fault := scanBrackets(lex, t, picked)
	if !found {
		fault = scanLines(lex, t, layout, picked)
	}
	if fault != nil {
		return nil, fault
	}
	shape := shapeRectangles
	if layout == Triangle {
		shape = shapeTriangle
	}
	pieces, fault := shape(t, picked)
	if fault != nil {
		return nil, fault
	}
	return t.result(pieces), t.checkThousands(pieces, picked)
}

// Offset is where in the text a number was written: Grids[n].Cells[index].
func (r *Result) Offset(n, index int) int { return r.table.offset(r.firsts[n] + index) }

// Digits is how many digits that number was written with.
func (r *Result) Digits(n, index int) int {
	written := r.table.text[r.Offset(n, index):]
	return len(written) - len(bytes.TrimLeft(written, "0123456789"))
}

// HoldsPuzzle tells a puzzle, even a faulty one, from chatter.
func HoldsPuzzle(text []byte) bool {
	return slices.ContainsFunc(sources(text), func(s source) bool {
		lex := newLexer(text, s.body)
		lex.skipEmptyLines()
		return sniff(lex).convincing()
	})
}
