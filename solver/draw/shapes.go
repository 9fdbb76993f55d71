package draw

import (
	"image"
	"math"

	"github.com/fogleman/gg"
)

// Everything that colour says is also said by a shape or a pattern.
var (
	slab = &shape{func(dc *gg.Context, _ float64) {
		dc.DrawRoundedRectangle(-.46, -.46, .92, .92, .12)
		dc.Fill()
	}}
	planks = strokes(.035,
		[]float64{-.46, -.15, .46, -.15}, []float64{-.46, .15, .46, .15},
		[]float64{.12, -.46, -.04, -.2, .1, -.02, -.1, .2, 0, .46})
	bricks = strokes(.045,
		[]float64{-.46, -.15, .46, -.15}, []float64{-.46, .15, .46, .15},
		[]float64{0, -.46, 0, -.15}, []float64{-.23, -.15, -.23, .15}, []float64{.23, -.15, .23, .15}, []float64{0, .15, 0, .46})
	speck = disc(0, 0, .05)
	coin  = disc(0, 0, .39)
	ring  = circle(.43, .07)
	// dashedRing is round a cell that can come next.
	dashedRing = &shape{func(dc *gg.Context, side float64) {
		const dashes = 10
		dc.SetLineWidth(.05 * side)
		for i := range dashes {
			dc.DrawArc(0, 0, .39, 2*math.Pi*float64(i)/dashes, 2*math.Pi*(float64(i)+.55)/dashes)
			dc.Stroke()
		}
	}}
	gem = &shape{func(dc *gg.Context, _ float64) {
		dc.DrawRegularPolygon(4, 0, 0, .46, math.Pi/4)
		dc.Fill()
	}}

	// A badge sits on a tile's top right corner.
	badgeRim = disc(.3, -.3, .21)
	badge    = disc(.3, -.3, .175)
	cross    = strokes(.055, []float64{.23, -.37, .37, -.23}, []float64{.37, -.37, .23, -.23})
	asterisk = strokes(.04, []float64{.3, -.41, .3, -.19}, []float64{.205, -.355, .395, -.245}, []float64{.395, -.355, .205, -.245})

	arrows = map[string]*shape{">": arrow(0), "v": arrow(90), "<": arrow(180), "^": arrow(270)}
	// links join a cell to the next on a path, by how many half cells away it is.
	links = makeLinks()
)

func disc(x, y, radius float64) *shape {
	return &shape{func(dc *gg.Context, _ float64) {
		dc.DrawCircle(x, y, radius)
		dc.Fill()
	}}
}

func circle(radius, thickness float64) *shape {
	return &shape{func(dc *gg.Context, side float64) {
		dc.SetLineWidth(thickness * side)
		dc.DrawCircle(0, 0, radius)
		dc.Stroke()
	}}
}

// strokes draws lines, each through points given as x, y, x, y and so on.
func strokes(thickness float64, lines ...[]float64) *shape {
	return &shape{func(dc *gg.Context, side float64) {
		dc.SetLineWidth(max(1, thickness*side))
		for _, line := range lines {
			for i := 0; i < len(line); i += 2 {
				dc.LineTo(line[i], line[i+1])
			}
			dc.Stroke()
		}
	}}
}

func arrow(degrees float64) *shape {
	right := strokes(.085, []float64{-.21, 0, .2, 0}, []float64{.03, -.18, .21, 0, .03, .18})
	return &shape{func(dc *gg.Context, side float64) {
		dc.Rotate(gg.Radians(degrees))
		right.draw(dc, side)
	}}
}

func makeLinks() map[image.Point]*shape {
	made := map[image.Point]*shape{}
	for x := -2; x <= 2; x++ {
		for y := -2; y <= 2; y += 2 {
			made[image.Pt(x, y)] = strokes(.2, []float64{0, 0, float64(x) / 2, float64(y) / 2})
		}
	}
	return made
}
