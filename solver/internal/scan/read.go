package scan

import (
	"fmt"
	"maps"
	"strings"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/choose"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/scan/plain"
	"example.com/goldpath/solver/internal/scan/sheet"
	"example.com/goldpath/solver/internal/scan/talk"
)

// reader takes one text through the stages.
type reader struct {
	Options
	original []byte
	clean    *plain.Text

	doc   *block.Document
	block *block.Block // the one being read
	cells int          // in the cases so far
}

func (r *reader) read() (result *Result, f *fault.Fault) {
	if cases := r.readCounted(); cases != nil {
		return &Result{Layout: r.Layout, Cases: cases}, nil
	}
	if r.doc, f = block.Split(r.clean.Bytes, r.Options); f != nil {
		return nil, f
	}
	if r.Layout == puzzle.Size {
		return r.readSizes()
	}
	chooser := choose.Chooser{Document: r.doc, IsTalk: r.isTalk,
		Locate: func(offset int) fault.Place { return fault.Locate(r.original, r.clean.Origin(offset)) }}
	blocks, asked, f := chooser.Blocks()
	if f != nil {
		return nil, f
	}
	result = &Result{Layout: r.Layout}
	if r.Layout == puzzle.Unknown {
		result.Layout = r.guess(&blocks[0])
	}
	told := 0 // how far the talk has been given to a block
	for n := range blocks {
		r.block = &blocks[n]
		cases, f := r.readBlock(r.block, result.Layout)
		if f != nil {
			return nil, f
		}
		within := choose.Around(blocks, n, len(r.doc.Text))
		within.Start = min(max(within.Start, told), r.block.Start)
		facts := talk.About(r.doc, r.block, within)
		if told = facts.End; !asked && !r.doc.Picked.Has(choose.AsItIs) {
			if f := r.doubt(&chooser, &facts, within, cases); f != nil {
				return nil, f
			}
		}
		if f := r.add(result, cases, &facts); f != nil {
			return nil, f
		}
	}
	result.Skipped += r.doc.Skipped(blocks)
	return result, nil
}

// isTalk reports whether a block is more than some typos away from any input of the puzzle.
func (r *reader) isTalk(b *block.Block, typos int) bool {
	if r.Layout == puzzle.Unknown || r.Foreign == nil && typos > 0 || b.Size() > 64<<10 {
		return false
	}
	cases, f := r.readBlock(b, r.Layout)
	if f != nil && len(f.Readings) == 0 && typos > 0 {
		cases, f = r.readSymbols(b.In(r.doc.Text), sheet.Printable(r.Aliases))
	}
	if f != nil {
		return len(f.Readings) == 0 && (typos == 0 || b.Numbers+b.Symbols < 4)
	}
	g := &cases[0].Grids[0]
	return r.Foreign != nil && r.Foreign(g) > min(typos, g.Count()/2)
}

// doubt refuses cases if the talk around them shows that they were not read whole.
func (r *reader) doubt(chooser *choose.Chooser, facts *talk.Facts, within lex.Span, cases []Case) *fault.Fault {
	g := &cases[0].Grids[0]
	read := *r.block
	read.End = facts.End
	f := chooser.Stray(&read, within, g)
	if f == nil && len(cases) == 1 {
		f = facts.CheckSize(g, r.doc.Code)
	}
	if f != nil {
		f.Or(r.doc.Picked.Offer(choose.AsItIs, fmt.Sprintf("Solve the %d x %d grid as it is", g.Rows, g.Cols)))
	}
	return f
}

// origin is the Offset of a case whose cells are not told apart.
func (r *reader) origin(start int) func(int) int {
	return func(int) int { return r.clean.Origin(start) }
}

// add gives cases their facts. A judge's output has a line for each of its cases.
func (r *reader) add(result *Result, cases []Case, facts *talk.Facts) *fault.Fault {
	outputs := strings.Split(facts.Output, "\n")
	for n, c := range cases {
		if len(cases) == 1 {
			c.Output = facts.Output
		} else if len(outputs) == len(cases) {
			c.Output = outputs[n]
		}
		bare := c.Arguments
		c.Arguments, c.Listed = maps.Clone(facts.Arguments), facts.Listed
		for _, p := range r.Parameters {
			if value, named := bare[p.Name], c.Arguments[p.Name]; value != nil && named != nil &&
				named.String() != value.String() {
				return fault.At(r.block.Start, "Mend the last row, or give the value once.",
					"This grid ends in a short row, or in a second value for %s.", p.Name)
			}
		}
		maps.Copy(c.Arguments, bare)
		r.cells += c.Cells()
		result.Skipped += c.skipped
		if c.Offset == nil {
			c.Offset = r.origin(r.block.Start)
		}
		switch result.Cases = append(result.Cases, c); {
		case r.cells > fault.MaxCells:
			return fault.TooManyCells(r.block.Start)
		case len(result.Cases) > fault.MaxCases:
			return fault.TooManyCases(r.block.Start)
		}
	}
	return nil
}
