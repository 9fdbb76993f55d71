package solver

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/scan"
)

// Shape is Size in brief, such as "3x4".
func (c *Case) Shape() string {
	shape := fmt.Sprintf("%dx%d", c.grid().Rows, c.grid().Cols)
	if c.Maps() > 0 {
		return scan.Count(c.Maps(), "map") + " " + shape
	}
	return shape
}

// Summary says which rule applies to a case and what was read.
func (c *Case) Summary() string { return c.Puzzle.Title + ", " + c.Size() }

// Summary says what was read and how much was skipped, so that a misreading
// cannot pass unseen.
func (in *Input) Summary() string {
	first := in.Cases[0]
	summary := first.Summary()
	if len(in.Cases) > 1 {
		summary = scan.Count(len(in.Cases), "case")
		if !slices.ContainsFunc(in.Cases, func(c *Case) bool { return c.Puzzle != first.Puzzle }) {
			summary = first.Puzzle.Title + ", " + summary
		}
	}
	if in.Skipped > 0 {
		summary += fmt.Sprintf(" (%s skipped)", scan.Count(in.Skipped, "other line"))
	}
	return summary
}
