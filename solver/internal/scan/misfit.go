package scan

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/argument"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/words"
)

// guess tells a block's layout from its symbols.
func (r *reader) guess(b *block.Block) puzzle.Layout {
	const dungeonHeader = 5 // numbers
	drawn := r.doc.Text[max(b.Drawn, b.Start):b.End]
	switch _, wood := r.Aliases['#']; {
	case !b.Map:
		return puzzle.Rectangles
	case bytes.ContainsAny(drawn, "ABSEG") && bytes.IndexAny(drawn, "^v<") == bytes.LastIndexAny(drawn, "^v<"):
		return puzzle.Maze // even with one typo
	case wood && b.Numbers != dungeonHeader && !bytes.ContainsAny(drawn, "^v<>.TtV"):
		return puzzle.Rectangles
	}
	return puzzle.Dungeon
}

// explain replaces a fault with a better one if the text is of another layout.
func (r *reader) explain(f *fault.Fault) *fault.Fault {
	const retried = 1 << 20 // bytes
	if f.PastLimit || f.Fits != puzzle.Unknown || len(f.Readings) > 0 || len(r.clean.Bytes) > retried {
		return f
	}
	b, asked, shown := r.block, r.Layout, puzzle.Unknown
	if b != nil && (b.Map || b.Convincing(r.doc.Text)) {
		shown = r.guess(b)
	}
	// A typo among numbers, or in a map that was guessed, is a likelier story than a grid of any symbols.
	mayBeSymbols := b == nil || b.Rows == 1 && b.Numbers < 3 || !b.Map && b.Symbols > 0 &&
		b.Width == 1 && b.Numbers <= b.Rows+2 ||
		b.Map && (asked != puzzle.Unknown ||
			shown != puzzle.Maze && b.Numbers < 5 && !bytes.ContainsAny(b.In(r.doc.Text), "^<>"))
	switch {
	case asked != puzzle.Symbols && asked != puzzle.Size && !asked.IsMap() && !shown.IsMap() && r.quotesSymbols():
		f.Fits = puzzle.Symbols
	case shown == puzzle.Rectangles && asked == puzzle.Size:
		f.Fits = puzzle.Rectangles
	case shown == puzzle.Rectangles && asked.IsMap() && b.Symbols == 0:
		return misfit(puzzle.Rectangles, "That is a grid of numbers, and this puzzle is played on a map.", "numbers")
	case shown.IsMap() && shown != asked && asked != puzzle.Unknown && asked != puzzle.Symbols &&
		r.readAs(shown) != nil:
		if asked.IsMap() {
			return misfit(shown, "That is the map of another puzzle.", "such a map")
		}
		return misfit(shown, "That is a map, and this puzzle is played on numbers.", "such a map")
	case asked == puzzle.Symbols || asked.IsMap() || !mayBeSymbols:
	default:
		// Rulers alone are no grid.
		if g := r.readAs(puzzle.Symbols); g != nil && g.Rows > 1 && g.Cols > 1 && g.Symbols &&
			(b != nil || slices.Min(g.Cells) < slices.Max(g.Cells)) {
			return ofSymbols(g)
		}
		if asked != puzzle.Size && shown == puzzle.Unknown && len(r.clean.Bytes) <= 4<<10 &&
			bytes.ContainsAny(r.clean.Bytes, "=x×") && r.readAs(puzzle.Size) != nil {
			return misfit(puzzle.Size, "That is a size, with no grid.", "a size alone")
		}
	}
	return f
}

// quotesSymbols reports whether the block is strings that hold a grid with symbols.
func (r *reader) quotesSymbols() bool {
	if r.block == nil || !r.block.IsWhole() {
		return false
	}
	g := argument.Grid(r.block.In(r.doc.Text), nil)
	return g != nil && g.Symbols
}

// checkNoSize refuses a block that is only the size of the symbols under it.
func (r *reader) checkNoSize() *fault.Fault {
	if b := r.block; b == nil || b.Numbers > 2 || b.Size() > 32 || b.Kind != block.Lines ||
		r.Layout == puzzle.Symbols || r.Layout == puzzle.Size {
		return nil
	}
	size, g := strings.Fields(string(r.block.In(r.doc.Text))), r.readAs(puzzle.Symbols)
	if g != nil && g.Symbols && len(size) > 0 && size[0] == strconv.Itoa(g.Rows) &&
		size[len(size)-1] == strconv.Itoa(g.Cols) {
		return ofSymbols(g)
	}
	return nil
}

func ofSymbols(g *grid.Grid) *fault.Fault {
	return misfit(puzzle.Symbols, "That is "+words.AGrid(g.Rows, g.Cols)+" of symbols, not of numbers.",
		"symbols, or state its rule")
}

func misfit(fits puzzle.Layout, problem, playedOn string) *fault.Fault {
	return &fault.Fault{Offset: fault.Nowhere, Fits: fits, Problem: problem,
		Fix: "Name a puzzle that is played on " + playedOn + "."}
}

// readAs is the first grid of the text in another layout, or nil. Bare maps lack only their start.
func (r *reader) readAs(as puzzle.Layout) *grid.Grid {
	again := reader{Options: Options{Layout: as, Start: &grid.Cell{}, Parameters: r.Parameters},
		original: r.original, clean: r.clean}
	if result, f := again.read(); f == nil {
		return &result.Cases[0].Grids[0]
	}
	return nil
}
