// Package scan turns text as people paste and save it into grids, or into a
// Fault that says why it cannot. Each stage is a package:
//
//	plain   takes off markup, and gives each character one spelling
//	block   splits that text into talk and the blocks that could be a puzzle
//	argument decodes the values beside a grid, and a grid of strings
//	choose  picks the blocks to read, by where they stand and what they look like
//	rows    takes brackets, margins and labels off a block, to leave a row on each line
//	table   reads rows of numbers with a strict grammar, and
//	shape   cuts them into a rectangle, a triangle or a judge's cases; or
//	sheet   reads rows of symbols into a dungeon, a maze or a rectangle
//	talk    finds what the rest says: outputs, named values, sizes and names
//
// They share the small parts of lex and the faults of fault. A fault's offset is
// traced back through the markup, so it points at the original line and column.
package scan

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/plain"
	"example.com/goldpath/solver/internal/scan/talk"
)

// Options says what is known besides the text.
type Options = block.Options

// Result is what a text holds.
type Result struct {
	Layout puzzle.Layout
	Cases  []Case
	// Skipped counts the lines of talk and titles around the puzzles.
	Skipped int
}

// Case is one puzzle, and what the talk around it says.
type Case struct {
	// Input has one grid or the maps of a dungeon, the values beside it, and all the numbers that have a name there.
	puzzle.Input
	Bare bool // maps with no header
	// Output is what its example is said to give, or "".
	Output string
	// Listed names the arguments that are surely meant for the puzzle.
	Listed []string
	// Offset is where in the text a cell of the first grid was written, or else where the grid was.
	Offset func(cell int) int

	skipped int // lines of its block
}

// Read finds the puzzles in decoded text.
func Read(text []byte, options Options) (*Result, *fault.Fault) {
	clean, f := plain.Clean(text)
	if f != nil {
		return nil, f
	}
	r := reader{Options: options, original: text, clean: clean}
	result, f := r.read()
	if f = cmp.Or(r.checkNoSize(), f); f == nil {
		return result, nil
	}
	f = r.explain(f)
	f.Offset = min(clean.Origin(f.Offset), len(text))
	return nil, f
}

// HoldsPuzzle tells a puzzle, even a faulty one, from chatter.
func HoldsPuzzle(text []byte) bool {
	clean, f := plain.Clean(text)
	if f != nil {
		return true
	}
	d, f := block.Split(clean.Bytes, Options{})
	return f != nil || slices.ContainsFunc(d.Blocks, func(b block.Block) bool { return b.Convincing(d.Text) })
}

// Talk lists, as plain text and with the most title-like first, the parts of a
// document that could name its problem: a title, headings, addresses, and the
// first and last lines of talk or comments. It looks only at the ends of a large one.
func Talk(text []byte) []string {
	const reach = 32 << 10
	if len(text) > 2*reach && !plain.IsPage(text) {
		text = slices.Concat(text[:reach], []byte("\n"), text[len(text)-reach:])
	}
	clean, f := plain.Clean(text)
	if f != nil {
		return nil
	}
	var names []string
	for _, name := range slices.Concat(clean.Names, talk.Names(clean.Bytes[:min(len(clean.Bytes), 3*reach)])) {
		if name != "" && len(names) < 64 && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
