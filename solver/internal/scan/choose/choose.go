// Package choose decides which of a document's blocks are its puzzles, or
// refuses with those between which it cannot tell.
package choose

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/scan/talk"
)

// mostReadings is how many buttons fit a row, with one to spare.
const mostReadings = 4

// AsItIs is the reading that sets aside any doubt that the talk raises.
const AsItIs = "as-it-is"

// Chooser holds what a choice goes by.
type Chooser struct {
	*block.Document
	// IsTalk, if set, knows a block that cannot be the puzzle's input, even with so many typos.
	IsTalk func(b *block.Block, typos int) bool
	// Locate finds an offset as the user sees it.
	Locate func(offset int) fault.Place
}

// Blocks gives the blocks to read, each a case. asked is set if the user picked
// it, and so has seen the others.
func (c *Chooser) Blocks() (chosen []block.Block, asked bool, f *fault.Fault) {
	all, best := c.Document.Blocks, none
	fenced := slices.ContainsFunc(all, func(b block.Block) bool { return b.Fenced && c.rank(&b, false) >= strong })
	ranks := make([]rank, len(all))
	for n := range all {
		ranks[n] = c.rank(&all[n], fenced)
		best = max(best, ranks[n])
	}
	first := slices.Index(ranks, best)
	for n, b := range all {
		// The sender's own grid stands beside any examples, unless it is one of them. A test may have just one row.
		isOwn := best == example && ranks[n] >= answered && c.isOwn(&b) && !c.repeats(&b, chosen)
		isTest := best == strong && b.IsWhole() && inCall().Match(c.lead(&b)) &&
			bytes.Equal(c.lead(&b), c.lead(&all[first]))
		if ranks[n] == best || isOwn || isTest {
			chosen = append(chosen, b)
		}
	}
	if b := c.pickedAmong(chosen); b != nil {
		return b, true, nil
	}
	if best >= strong && len(chosen) > 1 && len(chosen) <= fault.MaxCases {
		if kept := c.withoutTalk(chosen, best); len(kept) == 1 || c.areCases(kept) || isStory(c.Text) {
			return kept, false, nil
		}
	}
	switch {
	case best == moves && c.Picked.Has("anyway"):
		return chosen[:1], true, nil
	case best == moves, best <= scrap && c.Code, best == none:
		return nil, false, c.noPuzzle(chosen, best)
	case best == scrap && (len(chosen) == 1 || chosen[0].Numbers < 2 || chosen[1].Numbers < 2):
		return []block.Block{slices.MaxFunc(chosen, func(a, b block.Block) int {
			return a.Numbers + a.Symbols - b.Numbers - b.Symbols
		})}, false, nil
	case best == scrap:
		return nil, false, fault.At(cmp.Or(chosen[1].Above.Start, chosen[1].Start),
			"Keep the rows together, with any talk above or below them.",
			"This stands among the rows, and is not one.")
	case len(chosen) > fault.MaxCases:
		return nil, false, fault.TooManyCases(chosen[fault.MaxCases].Start)
	case len(chosen) == 1 || c.areCases(chosen):
		return chosen, false, nil
	}
	// Buttons that are already posted may say to solve a literal as it is, whatever rows stand beside it.
	if n := slices.IndexFunc(chosen, func(b block.Block) bool {
		return b.Kind != block.Lines
	}); n >= 0 && c.Picked.Has(AsItIs) {
		return chosen[n : n+1], true, nil
	}
	// A statement may show its grid again with the path picked out.
	if len(chosen) == 2 && c.repeats(&chosen[1], chosen[:1]) {
		return chosen[:1], true, nil
	}
	return c.ask(chosen)
}

// withoutTalk drops the unlabelled blocks that cannot be the input, unless all are such.
// A story has no typos, nor has the code under a statement. A story's examples are all written alike, some twice.
func (c *Chooser) withoutTalk(rivals []block.Block, best rank) (kept []block.Block) {
	typos, story := 2, isStory(c.Text)
	if story || best == example && c.Code {
		typos = 0
	}
	for _, b := range rivals {
		isAside := story && kept != nil &&
			(min(b.Width, 2) != min(kept[0].Width, 2) || c.repeats(&b, kept) || c.enlarges(&b, &kept[0]))
		if b.Role == block.Input || !isAside && (c.IsTalk == nil || !c.IsTalk(&b, typos)) {
			kept = append(kept, b)
		}
	}
	if kept == nil {
		return rivals
	}
	return kept
}

// isStory knows a page of Advent of Code, whose examples have no labels.
func isStory(text []byte) bool { return bytes.Contains(lex.Head(text, 4096), []byte("--- Day ")) }

var cell = lex.Pattern(`[^][{}()\s,"']+`)

// repeats reports whether a small block has the same cells as one of the first of some others.
func (c *Chooser) repeats(b *block.Block, others []block.Block) bool {
	const small = 4096
	cells := func(b *block.Block) [][]byte { return cell().FindAll(b.In(c.Text), -1) }
	return b.Size() < small && slices.ContainsFunc(others[:min(len(others), 16)], func(other block.Block) bool {
		return other.Size() < small && other.Width == b.Width && slices.EqualFunc(cells(b), cells(&other), bytes.Equal)
	})
}

// enlarges reports whether a block of unspaced rows has another as its corner.
func (c *Chooser) enlarges(b, corner *block.Block) bool {
	rows, own := cell().FindAll(b.In(c.Text), corner.Rows), cell().FindAll(corner.In(c.Text), corner.Rows)
	return b.Width == 1 && b.Rows > corner.Rows && slices.EqualFunc(rows, own, bytes.HasPrefix)
}

// areCases reports whether some blocks are each an example, a test in source code, or a line of a judge's test box.
func (c *Chooser) areCases(blocks []block.Block) bool {
	examples := slices.ContainsFunc(blocks, func(b block.Block) bool { return b.Role == block.Input })
	stated, tests, boxed := true, true, true
	for n := range blocks {
		b, within := &blocks[n], Around(blocks, n, len(c.Text))
		isAlike := b.IsWhole() && bytes.Equal(c.lead(b), c.lead(&blocks[0]))
		examples = examples && (n == 0 || b.Role != block.Input || b.Example != blocks[n-1].Example)
		stated = stated && talk.Output(c.Document, b, within) != ""
		tests = tests && (inCall().Match(c.lead(b)) || isAlike && c.Code && len(c.lead(b)) > 0)
		boxed = boxed && isAlike &&
			(n == 0 || betweenTests().Match(c.Text[max(within.Start, blocks[n-1].After):b.Start]))
	}
	return examples || stated || tests || boxed
}

var inCall = lex.Pattern(`\w!?\([^=)]*$`)

// betweenTests is a line break, any values with or without their names, and the name of the next grid.
var betweenTests = lex.Pattern(`^(?:[\s,;]*(?:\w+ *[=:]\s*)?-?\d+){0,3}[ \t,;\r]*\n\s*(?:\w+ *=\s*)?$`)

// Around is the span between the neighbours of one of some blocks.
func Around(blocks []block.Block, n, size int) lex.Span {
	within := lex.Span{End: size}
	if n > 0 {
		within.Start = blocks[n-1].End
	}
	if n+1 < len(blocks) {
		within.End = blocks[n+1].Start
	}
	return within
}

// pickedAmong is the block that the user picked. Buttons that are already posted
// may pick a literal by its place among them all, or the rows outside any.
func (c *Chooser) pickedAmong(rivals []block.Block) []block.Block {
	only := func(kind block.Kind, blocks []block.Block) []block.Block {
		return slices.DeleteFunc(slices.Clone(blocks), func(b block.Block) bool { return b.Kind != kind })
	}
	literals, rows := only(block.Literal, c.Document.Blocks), only(block.Lines, rivals)
	for n := range mostReadings {
		switch {
		case n < len(rivals) && c.Picked.Has(fmt.Sprint("part", n)):
			return rivals[n : n+1]
		case n < len(literals) && c.Picked.Has(fmt.Sprint("grid", n)):
			return literals[n : n+1]
		case n < len(rows) && c.Picked.Has("outside"):
			return rows[:1]
		}
	}
	return nil
}

func (c *Chooser) ask(rivals []block.Block) ([]block.Block, bool, *fault.Fault) {
	var readings []fault.Reading
	for n, b := range rivals[:min(len(rivals), mostReadings)] {
		at := c.Locate(c.firstCell(&b))
		label := fmt.Sprint("The one on line ", at.Line)
		if b.Kind != block.Lines {
			label = fmt.Sprintf("The grid at line %d, column %d", at.Line, at.Column)
		}
		readings = append(readings, c.Picked.Offer(fmt.Sprint("part", n), label))
	}
	fix := "Send just the one to solve."
	if rivals[1].Map {
		fix = "Send one at a time, or put maps that belong together in one code block."
	}
	return nil, false, fault.At(c.firstCell(&rivals[1]), fix,
		"A second grid starts here, and either could be the puzzle.").Or(readings...)
}

func (c *Chooser) firstCell(b *block.Block) int {
	return b.End - len(bytes.TrimLeft(b.In(c.Text), " \t\r\n"))
}

func (c *Chooser) noPuzzle(scraps []block.Block, best rank) *fault.Fault {
	const sendGrid = "Send the grid that it runs on, such as [[2,5,6],[-1,3,2]]."
	switch {
	case best == moves:
		return fault.At(scraps[0].Start, sendGrid,
			"This is code with no grid in it; these numbers look like a table of moves.").
			Or(c.Picked.Offer("anyway", "Solve them as a grid"))
	case c.Code:
		return fault.At(fault.Nowhere, sendGrid, "This is code with no grid in it.")
	case c.Layout == puzzle.Maze:
		return fault.At(fault.Nowhere, "Draw the maze with # for walls, . "+
			"for floor, S for the start and E for the end.", "I found no maze in that.")
	case c.Layout == puzzle.Symbols:
		return fault.At(fault.Nowhere,
			"Send rows of one length, such as S.#; #.E, each on its own line or after a semicolon.",
			"I found no puzzle in that.")
	}
	return fault.At(fault.Nowhere, "Send rows of numbers, such as 2 5 6; -1 3 2; 4 -1 5, or maps of arrows.",
		"I found no puzzle in that.")
}
