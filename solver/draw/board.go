package draw

import (
	"image"
	"slices"
	"strconv"

	"example.com/goldpath/solver"
)

var cellSizes = []int{88, 72, 60, 48, 40, 32, 26, 20}

const smallestType = 10

// board is a panel with a tile for each cell, and numbered rows and columns.
type board struct {
	*solver.Figure
	cell, typeSize int
}

// newBoard picks the largest cells that fit the ideal size, or else the smallest
// that are legible. It fails if those exceed the limit.
func newBoard(f *solver.Figure, ideal, limit image.Point) (chosen board, ok bool) {
	fits := func(cell int, within image.Point) bool { return f.Cols*cell <= within.X && f.Rows*cell <= within.Y }
	if !fits(slices.Min(cellSizes), limit) {
		return board{}, false
	}
	longest := 1
	chosen.Figure = f
	chosen.each(func(c solver.Cell) { longest = max(longest, len(f.Tile(c).Text)) })

	for _, cell := range cellSizes {
		// A digit is 5/9 of its size wide, and a number must fit within a coin.
		typeSize := min(max(cell*4/9, smallestType+2), cell*9*7/(5*10*longest))
		if typeSize < smallestType && ok {
			break
		}
		chosen, ok = board{f, cell, typeSize}, true
		if fits(cell, ideal) {
			break
		}
	}
	return chosen, fits(chosen.cell, limit)
}

func (b board) each(visit func(solver.Cell)) {
	for row := range b.Rows {
		for col := range b.Width(row) {
			visit(solver.Cell{Row: row, Col: col})
		}
	}
}

func (b board) labelSize() int { return max(smallestType, b.cell*2/7) }

// margin is the room for the row and column numbers.
func (b board) margin() image.Point {
	size := b.labelSize()
	margin := image.Pt(textWidth(strconv.Itoa(b.Rows-1), size)+size*2/3, size*3/2)
	if b.Triangle {
		margin.Y = 0
	}
	return margin
}

func (b board) size() image.Point { return b.margin().Add(image.Pt(b.Cols, b.Rows).Mul(b.cell)) }

// halves is how many half cells a cell's centre is from the first corner.
func (b board) halves(c solver.Cell) image.Point {
	return image.Pt(2*c.Col+1+b.Cols-b.Width(c.Row), 2*c.Row+1)
}

func (b board) paint(c canvas, at image.Point) {
	margin := b.margin()
	centre := func(cell solver.Cell) image.Point { return b.halves(cell).Mul(b.cell / 2).Add(at).Add(margin) }
	for row := range b.Rows {
		c.write(strconv.Itoa(row), b.labelSize(), image.Pt(at.X+margin.X/2-2, centre(solver.Cell{Row: row}).Y), dim)
	}
	for col := 0; col < b.Cols && !b.Triangle; col++ {
		c.write(strconv.Itoa(col), b.labelSize(), image.Pt(centre(solver.Cell{Col: col}).X, at.Y+margin.Y/2-2), dim)
	}

	b.each(func(cell solver.Cell) { b.paintGround(c, centre(cell), b.Tile(cell).Kind) })
	onPath := make(map[solver.Cell]bool, len(b.Path))
	for i, cell := range b.Path {
		onPath[cell] = true
		if i > 0 {
			c.stamp(links[b.halves(cell).Sub(b.halves(b.Path[i-1]))].at(b.cell), centre(b.Path[i-1]), gold)
		}
	}
	b.each(func(cell solver.Cell) { b.paintFace(c, centre(cell), b.Tile(cell), onPath[cell], b.MarkAt(cell)) })
}

func (b board) paintGround(c canvas, at image.Point, kind solver.TileKind) {
	switch kind {
	case solver.Wood:
		c.stamp(slab.at(b.cell), at, wood)
		c.stamp(planks.at(b.cell), at, grain)
	case solver.Wall:
		c.stamp(slab.at(b.cell), at, wall)
		c.stamp(bricks.at(b.cell), at, mortar)
	case solver.Floor, solver.Pending:
		c.stamp(slab.at(b.cell), at, floor)
	default:
		c.stamp(slab.at(b.cell), at, stone)
	}
}

// paintFace draws what lies on a tile: the path, a number or arrow, and a mark.
func (b board) paintFace(c canvas, at image.Point, tile solver.Tile, onPath bool, mark solver.Mark) {
	stamp := func(s *shape, with ink) { c.stamp(s.at(b.cell), at, with) }
	failed := mark == solver.Trap || mark == solver.Misstep
	blocked := tile.Kind == solver.Wood || tile.Kind == solver.Wall

	pen := card
	switch {
	case failed && blocked:
		stamp(ring, red)
	case failed:
		stamp(coin, red)
		pen = white
	case mark == solver.Turned:
		stamp(coin, blue)
	case tile.Kind == solver.Goal:
		stamp(gem, green)
	case onPath || mark == solver.Current:
		stamp(coin, gold)
	case tile.Kind == solver.Floor || tile.Kind == solver.Pending:
		pen = dim
	default:
		pen = white
	}

	switch {
	case blocked:
	case tile.Kind == solver.Floor:
		stamp(speck, pen)
	case tile.Kind == solver.Arrow:
		stamp(arrows[tile.Text], pen)
	default:
		c.write(tile.Text, b.typeSize, at, pen)
	}

	switch mark {
	case solver.Start:
		stamp(ring, white)
	case solver.Option:
		stamp(dashedRing, blue)
	case solver.Trap, solver.Misstep, solver.Turned:
		stamp(badgeRim, card)
		stamp(badge, white)
		if failed {
			stamp(cross, red)
		} else {
			stamp(asterisk, card)
		}
	default:
	}
}
