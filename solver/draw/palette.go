package draw

import (
	"image/color"
	"sync"
)

// ink is a colour, and its index in the palette.
type ink uint8

// A picture brings its own dark card, so it looks the same on either theme.
const (
	card ink = iota
	floor
	stone
	wall
	mortar
	wood
	grain
	gold
	green
	red
	blue
	dim
	white
	inkCount
)

var inks = [inkCount]color.RGBA{
	card:   {0x1b, 0x1e, 0x27, 0xff},
	floor:  {0x27, 0x2c, 0x39, 0xff},
	stone:  {0x3d, 0x45, 0x58, 0xff},
	wall:   {0x6c, 0x66, 0x70, 0xff},
	mortar: {0x3a, 0x36, 0x40, 0xff},
	wood:   {0x83, 0x53, 0x2c, 0xff},
	grain:  {0x47, 0x2b, 0x16, 0xff},
	gold:   {0xf8, 0xc9, 0x45, 0xff},
	green:  {0x4c, 0xd1, 0x8b, 0xff},
	red:    {0xe0, 0x3e, 0x48, 0xff},
	blue:   {0x7c, 0xc4, 0xff, 0xff},
	dim:    {0x93, 0x9c, 0xb0, 0xff},
	white:  {0xf4, 0xf6, 0xfa, 0xff},
}

// solid is the coverage of a pixel that a shape hides altogether. Edges have less.
const solid = 7

// meetings lists, for each ink, those that it has long edges with. The palette
// holds the shades between them; any other edge takes the nearest shade.
var meetings = [inkCount][]ink{
	card:   {floor, stone, wall, wood, gold, green, red, blue, dim, white},
	floor:  {gold, red, blue, dim, white},
	stone:  {gold, green, red, blue, dim, white},
	mortar: {wall},
	grain:  {wood},
	wood:   {gold, red},
	gold:   {white, red, green},
	white:  {red, green, blue},
}

// mixer lets a paletted image, which encodes many times faster than a true-colour
// one, have smooth edges.
type mixer struct {
	palette color.Palette
	// over is what a pixel becomes under an ink, by coverage and by what it was.
	over [inkCount][solid][256]uint8
}

var theMixer = sync.OnceValue(func() *mixer {
	shades := append([]color.RGBA(nil), inks[:]...)
	for one, others := range meetings {
		for _, other := range others {
			for coverage := 1; coverage < solid; coverage++ {
				shades = append(shades, blend(inks[one], inks[other], coverage))
			}
		}
	}
	m := &mixer{}
	for was, shade := range shades {
		m.palette = append(m.palette, shade)
		for with := range inkCount {
			for coverage := 1; coverage < solid; coverage++ {
				m.over[with][coverage][was] = nearest(shades, blend(shade, inks[with], coverage))
			}
		}
	}
	return m
})

func blend(under, over color.RGBA, coverage int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(solid-coverage) + int(b)*coverage) / solid) }
	return color.RGBA{mix(under.R, over.R), mix(under.G, over.G), mix(under.B, over.B), 0xff}
}

// nearest is color.Palette's Index without an interface call for each shade.
func nearest(shades []color.RGBA, want color.RGBA) uint8 {
	best, least := 0, 1<<30
	for i, shade := range shades {
		r, g, b := int(shade.R)-int(want.R), int(shade.G)-int(want.G), int(shade.B)-int(want.B)
		if distance := r*r + g*g + b*b; distance < least {
			best, least = i, distance
		}
	}
	return uint8(best)
}
