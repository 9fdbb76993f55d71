package talk

import (
	"regexp"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

var sizeNames = []string{"n", "m", "rows", "cols", "columns", "height", "width"}

// CheckSize refuses a stated size that is not the size of the grid. Judges
// disagree on which of m and n is the rows, so two numbers may come in either order.
func (f *Facts) CheckSize(g *grid.Grid, inCode bool) *fault.Fault {
	var stated []int
	at := f.End
	for _, name := range sizeNames {
		if value, found := f.Values[name]; found && value.Offset >= 0 && value.Number > 0 {
			stated, at = append(stated, value.Number), min(at, value.Offset)
			if len(stated) == 1 && name[0] != 'n' && name[0] != 'm' && value.Number == g.Cols && len(f.Values) == 1 {
				return nil
			}
		}
	}
	// Source code often declares room for the largest grid.
	if len(stated) == 0 || len(stated) > 2 || len(stated) == 1 &&
		(stated[0] == g.Rows || inCode && stated[0] > 2*g.Rows) ||
		slices.Equal(stated, []int{g.Rows, g.Cols}) || slices.Equal(stated, []int{g.Cols, g.Rows}) {
		return nil
	}
	return fault.At(at, "Mend the size, or add what is missing from the grid.",
		"This size disagrees with the grid, which has %s of %s.", words.Count(g.Rows, "row"),
		words.Count(g.Cols, "cell"))
}

const sizeName = `\b(m|n|rows?|r|h|height|cols?|columns|c|w|width) *[=:]\s*(-?\d+)`

var (
	namedSize = lex.Pattern(`(?i)` + sizeName + `(?:[\s,;]|and\b|int\b)*` + sizeName)
	// shortSize is 3x7, or the arguments of a call such as uniquePaths(3, 7).
	shortSize = lex.Pattern(`(?i)\b()(\d+) *(?:x|×|by|\*) *()(\d+)\b|paths\w*\(()(\d+), *()(\d+)\)`)
	twoValues = lex.Pattern(`^\W*()\w+ *= *(-?\d+)[\s,]+()\w+ *= *(-?\d+)\W*$`)
	bareSize  = lex.Pattern(`(?m)^[ \t(\[]*()(-?\d+)(?:[ \t,]+|\s+)()(-?\d+)[ \t)\];]*\r?$`)
)

// Sizes finds the sizes in each part of a document, in the plainest form that it has, or its test box
// if that has more. Those of its examples win over any others. Each is a block with only Rows and Width.
func Sizes(d *block.Document) []block.Block {
	var sizes [block.Remark + 1][]block.Block // by role
	parts := append([]*block.Block{{}}, d.Headings...)
	for n, h := range parts {
		part := lex.Span{Start: h.End, End: len(d.Text)}
		if n+1 < len(parts) {
			part.End = parts[n+1].Start
		}
		var matches [][]int
		for _, pattern := range []*regexp.Regexp{namedSize(), bareSize(), shortSize(), twoValues()} {
			more := pattern.FindAllSubmatchIndex(part.In(d.Text), -1)
			if len(more) > len(matches) &&
				(pattern == bareSize() || matches == nil && (pattern != twoValues() || h.Role == block.Input)) {
				matches = more
			}
		}
		for _, match := range matches {
			sizes[h.Role] = append(sizes[h.Role], sizeAt(d.Text, part.Start, match))
		}
	}
	if len(sizes[block.Input]) > 0 {
		return sizes[block.Input]
	}
	return sizes[block.Plain]
}

func sizeAt(text []byte, base int, match []int) block.Block {
	size := block.Block{Span: lex.Span{Start: base + match[0], End: base + match[1]}}
	groups := slices.DeleteFunc(match[2:], func(at int) bool { return at < 0 })
	group := func(n int) []byte { return text[base+groups[2*n] : base+groups[2*n+1]] }
	size.Rows, size.Width = lex.Int(group(1)), lex.Int(group(3))
	if first := strings.ToLower(string(group(0))); strings.HasPrefix(first, "c") || strings.HasPrefix(first, "w") ||
		first == "n" && string(group(2)) == "m" {
		size.Rows, size.Width = size.Width, size.Rows
	}
	return size
}
