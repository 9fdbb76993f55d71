package solver

import (
	"strconv"

	"example.com/goldpath/solver/internal/grid"
)

// Figure is a grid with a path on it, described for any medium to draw.
type Figure struct {
	Caption    string // needed where several stand together
	Rows, Cols int
	Triangle   bool // row r has r+1 cells
	Tile       func(Cell) Tile
	Path       []Cell
	Marks      map[Cell]Mark // a few at most; see MarkAt
	// Focus is the cell to keep in view when only part of the figure fits.
	Focus Cell
	// Compact asks a diagram to leave out its coordinates and pack its cells,
	// so that figures which are to be compared fit side by side.
	Compact bool

	// turned has the new symbol of each arrow that was changed, by the cell's
	// index. Millions can be, which is too many for Marks.
	turned []byte
}

// MarkAt is what singles a cell out, or 0.
func (f *Figure) MarkAt(c Cell) Mark {
	mark := f.Marks[c]
	if mark == 0 && f.turned != nil && f.turned[c.Row*f.Cols+c.Col] != 0 {
		return Turned
	}
	return mark
}

// Width is the number of cells in a row.
func (f *Figure) Width(row int) int {
	if f.Triangle {
		return row + 1
	}
	return f.Cols
}

// Tile is how one cell looks.
type Tile struct {
	Kind TileKind
	Text string // ASCII
}

// TileKind is what a cell is made of.
type TileKind uint8

// The kinds of tile.
const (
	Stone   TileKind = iota // holds a number
	Pending                 // a cell of a table that is not worked out yet
	Wood
	Wall
	Floor
	Arrow // Text is ^, v, < or >
	Goal
)

// Mark singles a cell out.
type Mark uint8

// The marks.
const (
	Start   Mark = iota + 1
	Trap         // where a walk fails
	Misstep      // where a path goes wrong
	Option       // a cell that can come next
	Turned       // an arrow that was changed
	Current      // the cell of a table that is being worked out
)

// look is how a puzzle shows the values in its cells.
type look struct {
	tile func(value int32) Tile
	wall string // what its walls are called
}

var (
	numbers       = look{tile: stone}
	stonesAndWood = look{wall: "wood", tile: func(value int32) Tile {
		if value == grid.Wood {
			return Tile{Wood, "#"}
		}
		return stone(value)
	}}
	zerosAndOnes = look{wall: "blocked", tile: func(value int32) Tile { return symbolTile([]int32{grid.Floor, grid.Wall}[value]) }}
	mapSymbols   = look{wall: "a wall", tile: symbolTile}
	signs        = look{tile: func(value int32) Tile { return symbolTile(signPoints(value).Arrow()) }}
)

func stone(value int32) Tile { return Tile{Stone, strconv.Itoa(int(value))} }

func symbolTile(symbol int32) Tile {
	kind := Arrow
	switch symbol {
	case grid.Floor:
		kind = Floor
	case grid.Wall:
		kind = Wall
	case grid.Treasure, grid.Exit:
		kind = Goal
	case grid.Entrance:
		kind = Stone
	}
	return Tile{kind, string(symbol)}
}

func (l look) figure(g *grid.Grid, path []Cell) Figure {
	f := Figure{
		Rows: g.Rows, Cols: g.Cols, Triangle: g.Triangle, Path: path, Marks: map[Cell]Mark{},
		Tile: func(c Cell) Tile { return l.tile(g.At(c)) },
	}
	if len(path) > 0 {
		f.Focus = path[0]
	}
	return f
}

// turnArrows points each arrow on the path at the next cell. It lists those that
// this changes, as indexes into the path.
func (f *Figure) turnArrows() (steps []int32) {
	if len(f.Path) == 0 || f.Tile(f.Path[0]).Kind != Arrow {
		return nil
	}
	original, turned, cols := f.Tile, make([]byte, f.Rows*f.Cols), f.Cols
	for i, from := range f.Path[:len(f.Path)-1] {
		if wanted := byte(from.To(f.Path[i+1]).Arrow()); original(from).Text[0] != wanted {
			turned[from.Row*cols+from.Col] = wanted
			delete(f.Marks, from)
			steps = append(steps, int32(i))
		}
	}
	f.turned, f.Tile = turned, func(c Cell) Tile {
		if symbol := turned[c.Row*cols+c.Col]; symbol != 0 {
			return symbolTile(int32(symbol))
		}
		return original(c)
	}
	return steps
}
