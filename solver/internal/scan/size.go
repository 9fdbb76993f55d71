package scan

import (
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/choose"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/talk"
)

// readSizes makes a grid with no cells of each size in the text.
func (r *reader) readSizes() (*Result, *fault.Fault) {
	const longest, fix = 256 << 10, "Send the rows and columns, such as m = 3, n = 7."
	var sizes []block.Block
	if len(r.doc.Text) <= longest {
		sizes = talk.Sizes(r.doc)
	}
	if len(sizes) > fault.MaxCases {
		return nil, fault.TooManyCases(sizes[fault.MaxCases].Start)
	}
	// A number or a map that is left over beside a size shows that the lines are something else.
	for _, b := range r.doc.Blocks {
		taken := 0
		for _, size := range sizes {
			if size.End > b.Start && size.Start < b.End {
				taken += 2
			}
		}
		bareMap := b.Map && len(r.doc.Headings) == 0 && !r.doc.Code // and no statement's illustration
		if taken > 0 && b.Numbers > taken || (len(sizes) == 0 || bareMap) && b.Convincing(r.doc.Text) {
			r.block = &b
			return nil, fault.At(b.Start, fix, "That is more than a size, and this puzzle needs only a size.")
		}
	}
	if len(sizes) == 0 {
		return nil, fault.At(fault.Nowhere, fix, "I found no size in that, and this puzzle needs only a size.")
	}

	result := &Result{Layout: puzzle.Size, Skipped: r.doc.Skipped(sizes)}
	for n, size := range sizes {
		if size.Rows < 1 || size.Width < 1 {
			return nil, fault.At(size.Start, "Use 1 or more.", "%d x %d is not a size.", size.Rows, size.Width)
		}
		if r.cells+min(size.Rows, fault.MaxCells+1)*min(size.Width, fault.MaxCells+1) > fault.MaxCells {
			return nil, fault.TooManyCells(size.Start)
		}
		r.block = &sizes[n]
		facts := talk.About(r.doc, r.block, choose.Around(sizes, n, len(r.doc.Text)))
		in := puzzle.InputOf(grid.Grid{Rows: size.Rows, Cols: size.Width})
		if f := r.add(result, []Case{{Input: in}}, &facts); f != nil {
			return nil, f
		}
	}
	return result, nil
}
