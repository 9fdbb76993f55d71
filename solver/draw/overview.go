package draw

import (
	"cmp"
	"fmt"
	"image"

	"example.com/goldpath/solver"
)

// overview is a panel that shows a large figure's walls and path to scale.
type overview struct {
	*solver.Figure
	area image.Point
}

const (
	overviewMarker = 20 // the size of the signs at a path's ends
	overviewNote   = 16
)

func newOverview(f *solver.Figure, side int) overview {
	// A very thin grid is stretched, or there would be nothing to see.
	thinnest, longest := side/3, max(f.Rows, f.Cols)
	return overview{f, image.Pt(max(thinnest, side*f.Cols/longest), max(thinnest, side*f.Rows/longest))}
}

func (o overview) size() image.Point { return o.area.Add(image.Pt(0, 2*overviewNote)) }

func (o overview) paint(c canvas, at image.Point) {
	o.paintGround(c, at)
	point := func(cell solver.Cell) image.Point { return at.Add(o.pixel(cell)) }
	trail := o.trail()
	// A dark edge sets the path off from whatever it crosses.
	for _, pass := range []struct {
		radius int
		with   ink
	}{{4, card}, {2, gold}} {
		for _, pen := range trail {
			c.fill(image.Rectangle{pen, pen}.Add(at).Inset(-pass.radius), pass.with)
		}
	}
	if len(o.Path) > 0 {
		first, last := point(o.Path[0]), point(o.Path[len(o.Path)-1])
		c.stamp(coin.at(overviewMarker), first, gold)
		c.stamp(ring.at(overviewMarker+4), first, white)
		c.stamp(gem.at(overviewMarker), last, gold)
	}
	for cell, mark := range o.Marks {
		if mark == solver.Trap || mark == solver.Misstep {
			c.stamp(coin.at(overviewMarker+8), point(cell), red)
			c.write("x", overviewNote, point(cell).Sub(image.Pt(0, 2)), white)
		}
	}
	note := fmt.Sprintf("%d x %d, scaled", o.Rows, o.Cols)
	if o.Triangle {
		note = fmt.Sprintf("%d rows, scaled", o.Rows)
	}
	c.write(note, overviewNote, at.Add(image.Pt(o.area.X/2, o.area.Y+overviewNote*3/2)), dim)
}

// pixel is a cell's centre within the area.
func (o overview) pixel(cell solver.Cell) image.Point {
	halves := 2*cell.Col + 1 + o.Cols - o.Width(cell.Row)
	return image.Pt(halves*o.area.X/(2*o.Cols), (2*cell.Row+1)*o.area.Y/(2*o.Rows))
}

// trail is the pixels along the path. In a thin grid a path can make the same
// long stroke millions of times, so each is followed only once.
func (o overview) trail() (pixels []image.Point) {
	taken := make([]uint16, o.area.X*o.area.Y) // a bit for each way out of a pixel
	for i := 1; i < len(o.Path); i++ {
		from, to := o.pixel(o.Path[i-1]), o.pixel(o.Path[i])
		way := uint16(1) << (3*cmp.Compare(to.Y, from.Y) + cmp.Compare(to.X, from.X) + 4)
		ways := &taken[from.Y*o.area.X+from.X]
		if *ways&way != 0 {
			continue
		}
		*ways |= way
		for n, steps := 1, chessDistance(from, to); n <= steps; n++ {
			pixels = append(pixels, from.Add(to.Sub(from).Mul(n).Div(steps)))
		}
	}
	return pixels
}

// paintGround samples the cells, since there can be more of them than pixels.
func (o overview) paintGround(c canvas, at image.Point) {
	const smallestPatch = 3
	across, down := min(o.Cols, o.area.X/smallestPatch), min(o.Rows, o.area.Y/smallestPatch)
	for y := range down {
		row := y * o.Rows / down
		for x := range across {
			col := x*o.Cols/across - (o.Cols-o.Width(row))/2
			if col < 0 || col >= o.Width(row) {
				continue
			}
			with := floor
			switch o.Tile(solver.Cell{Row: row, Col: col}).Kind {
			case solver.Wood:
				with = grain
			case solver.Wall:
				with = wall
			case solver.Stone, solver.Arrow:
				with = stone
			default:
			}
			c.fill(image.Rect(x*o.area.X/across, y*o.area.Y/down, (x+1)*o.area.X/across, (y+1)*o.area.Y/down).Add(at), with)
		}
	}
}

func chessDistance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
