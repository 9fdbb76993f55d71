package solver

import "example.com/goldpath/solver/internal/figure"

// Figure is a grid with a path on it, described for any medium to draw.
type Figure = figure.Figure

// Tile is how one cell looks.
type Tile = figure.Tile

// TileKind is what a cell is made of.
type TileKind = figure.TileKind

// The kinds of tile.
const (
	Stone   = figure.Stone   // holds a number
	Pending = figure.Pending // a cell of a table that is not worked out yet
	Wood    = figure.Wood
	Wall    = figure.Wall
	Floor   = figure.Floor
	Arrow   = figure.Arrow // Text is ^, v, < or >
	Goal    = figure.Goal
)

// Mark singles a cell out.
type Mark = figure.Mark

// The marks.
const (
	Start   = figure.Start
	Trap    = figure.Trap    // where a walk fails
	Misstep = figure.Misstep // where a path goes wrong
	Option  = figure.Option  // a cell that can come next
	Turned  = figure.Turned  // an arrow that was changed
	Current = figure.Current // the cell of a table that is being worked out
)

// Page is one step of a walk-through.
type Page = figure.Page
