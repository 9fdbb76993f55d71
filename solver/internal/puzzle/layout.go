package puzzle

import (
	"fmt"

	"example.com/goldpath/solver/internal/words"
)

// Layout is how a puzzle's input is made up of grids.
type Layout struct {
	name string
	// Part is what each grid is called where those of one text make one input
	// between them. Without it, every grid is an input of its own.
	Part string
	// TakesStart is set where the input says where to start.
	TakesStart bool
}

// The layouts.
var (
	Unknown    = Layout{} // to be told from the text
	Rectangles = Layout{name: "rectangles"}
	Triangle   = Layout{name: "triangle"}
	Maze       = Layout{name: "maze"}
	Symbols    = Layout{name: "symbols"} // a rectangle of single symbols, where a digit is its number
	Size       = Layout{name: "size"}    // only a size, which stands for a grid of zeros
	Dungeon    = Layout{name: "dungeon", Part: "map", TakesStart: true}
)

// IsMap reports whether the layout has an alphabet of its own.
func (l Layout) IsMap() bool { return l == Dungeon || l == Maze }

// Suits reports whether an input that was read for some puzzle has this layout too.
func (l Layout) Suits(in Input) bool {
	switch g := in.Grid(); {
	case g.Triangle:
		return l == Triangle
	case g.Symbols:
		return l == Symbols || l == Maze
	}
	return l == Rectangles
}

// Parts counts an input's parts.
func (l Layout) Parts(in Input) int {
	if l.Part == "" {
		return 0
	}
	return len(in.Grids)
}

// Size says what was read, such as "3 rows x 4 columns".
func (l Layout) Size(in Input) string {
	g := in.Grid()
	size := words.Count(g.Rows, "row") + " x " + words.Count(g.Cols, "column")
	if g.Triangle {
		size = "a triangle of " + words.Count(g.Rows, "row")
	}
	if l.Part != "" {
		size = words.Count(len(in.Grids), l.Part) + " of " + size
	}
	if l.TakesStart {
		size += ", start " + in.Start.String()
	}
	return size
}

// Shape is Size in brief, such as "3x4".
func (l Layout) Shape(in Input) string {
	shape := fmt.Sprintf("%dx%d", in.Grid().Rows, in.Grid().Cols)
	if l.Part != "" {
		return words.Count(len(in.Grids), l.Part) + " " + shape
	}
	return shape
}
