package scan

import (
	"bytes"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/argument"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/scan/rows"
	"example.com/goldpath/solver/internal/scan/shape"
	"example.com/goldpath/solver/internal/scan/sheet"
	"example.com/goldpath/solver/internal/scan/table"
)

// readBlock reads a block with the grammar that its layout and its look call for.
func (r *reader) readBlock(b *block.Block, as puzzle.Layout) (cases []Case, f *fault.Fault) {
	// One line of letters that is called the grid is a column, as LeetCode writes it.
	isColumn := b.Kind == block.Lists && lex.NamesGrid(b.Lead.In(r.doc.Text)) &&
		bytes.IndexByte(b.In(r.doc.Text), '\n') < 0
	if as == puzzle.Symbols && (b.IsWhole() || isColumn) {
		if g := argument.Grid(b.In(r.doc.Text), r.Aliases); g != nil {
			return []Case{{Input: puzzle.InputOf(*g)}}, nil
		}
	}
	text, f := rows.Unwrap(r.doc, b)
	switch {
	case f != nil:
	case as == puzzle.Dungeon:
		cases = make([]Case, 1)
		cases[0].Input, cases[0].Bare, f = sheet.Dungeon(text.Text, r.Start, r.doc.Picked)
	case as == puzzle.Maze:
		cases = []Case{{Input: puzzle.InputOf(grid.Grid{})}}
		cases[0].Grids[0], f = sheet.Maze(text.Text, r.doc.Picked)
	case as == puzzle.Symbols && (b.Kind == block.Lines || b.Map):
		cases, f = r.readSymbols(text.Text, sheet.Printable(r.Aliases))
	case as == puzzle.Symbols:
		cases, f = r.readNumbers(b, *text, table.Options{Aliases: sheet.Printable(r.Aliases)})
	case as == puzzle.Rectangles && !text.Framed:
		cases, f = r.readDigitsOrNumbers(b, text)
	default:
		cases, f = r.readNumbers(b, *text, table.Options{Aliases: r.Aliases, Triangle: as == puzzle.Triangle})
	}
	if f != nil && f.Offset != fault.Nowhere {
		f.Offset += b.Start
	}
	return cases, f
}

func (r *reader) readNumbers(b *block.Block, text rows.Rows, options table.Options) ([]Case, *fault.Fault) {
	if f := text.Numbers(); f != nil {
		return nil, f
	}
	options.Slashes = text.Marked
	t, f := table.Read(text.Text, options)
	if f != nil {
		return nil, f
	}
	cut := shape.Cutter.Rectangles
	if options.Triangle {
		cut = shape.Cutter.Triangle
	}
	pieces, f := cut(shape.Cutter{Table: t, From: &text, Parameters: r.Parameters, Digits: r.Digits})
	if f != nil {
		return nil, f
	}
	cases, cells := make([]Case, len(pieces)), 0
	for n, p := range pieces {
		p.Grid.Symbols, cells = t.Symbols, cells+len(p.Grid.Cells)
		cases[n] = Case{Input: puzzle.Input{Grids: []grid.Grid{p.Grid}, Arguments: p.Arguments}}
		cases[n].Offset = func(cell int) int { return r.clean.Origin(b.Start + t.Place(p.Index(cell)).Start) }
	}
	cases[0].skipped = text.Skipped
	return cases, t.CheckThousands(cells, r.doc.Picked)
}

// readSymbols reads rows of single symbols, and any numbers under them that the puzzle needs.
func (r *reader) readSymbols(text []byte, symbols map[rune]int32) ([]Case, *fault.Fault) {
	text, arguments := r.cutArguments(text)
	g, f := sheet.Symbols(text, symbols, r.doc.Picked)
	return []Case{{Input: puzzle.Input{Grids: []grid.Grid{g}, Arguments: arguments}}}, f
}

// cutArguments takes a last line for each number or place, and tells them from digits by the row above.
func (r *reader) cutArguments(text []byte) (rows []byte, arguments puzzle.Arguments) {
	const blank = " \t\r\n;"
	lastLine := func(text []byte) []byte { return text[bytes.LastIndexAny(text, "\n;")+1:] }
	var first []byte
	rows = text
	for _, p := range r.Parameters {
		if rows = bytes.TrimRight(rows, blank); p.Numbers() == 0 {
			return text, nil
		}
		first = lastLine(rows)
		rows = bytes.TrimRight(rows[:len(rows)-len(first)], blank)
	}
	found := argument.Below(text, len(rows), r.Parameters)
	if found == nil || len(bytes.Fields(lastLine(rows))) == len(bytes.Fields(first)) &&
		len(bytes.TrimSpace(lastLine(rows))) <= len(bytes.TrimSpace(first)) || len(rows) == 0 {
		return text, nil
	}
	arguments = puzzle.Arguments{}
	for _, one := range found {
		arguments[one.Name] = one.Value
	}
	return rows, arguments
}
