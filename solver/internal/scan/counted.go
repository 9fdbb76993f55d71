package scan

import (
	"bytes"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/argument"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/scan/sheet"
)

var countLine = lex.Pattern(`^\s*([1-9]\d{0,5}) *\r?\n\s*\d+ +\d`)

// readCounted reads a text that is just a number of cases, and for each its size, its
// rows of a character for each cell, and its arguments. It gives nil for any other.
func (r *reader) readCounted() (cases []Case) {
	text := r.clean.Bytes
	head := countLine().FindSubmatch(lex.Head(text, 64))
	if head == nil || r.Layout != puzzle.Symbols && !r.Digits {
		return nil
	}
	count := lex.Int(head[1])
	symbols, at, cells := r.Aliases, lex.Line(text, lex.SkipEmpty(text, 0)).End, 0
	if r.Layout == puzzle.Symbols {
		symbols = sheet.Printable(r.Aliases)
	}
	for range min(count, fault.MaxCases) {
		b := block.Sized(text, lex.SkipEmpty(text, at))
		if cells += b.Symbols; b.Symbols == 0 || cells > fault.MaxCells {
			return nil
		}
		g, f := sheet.Symbols(b.In(text), symbols, "size+word")
		if f != nil {
			return nil
		}
		c := Case{Input: puzzle.InputOf(g), Offset: r.origin(at)}
		c.Arguments, at = puzzle.Arguments{}, b.End
		for _, found := range argument.Below(text, at, r.Parameters) {
			c.Arguments[found.Name], at = found.Value, found.End
		}
		cases = append(cases, c)
	}
	if len(cases) < count || len(bytes.TrimSpace(text[at:])) > 0 {
		return nil
	}
	return cases
}
