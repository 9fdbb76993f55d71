package draw

import (
	"image"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

// stencil is a shape as runs of pixels, placed relative to its origin.
type stencil []span

type span struct{ y, from, to, coverage int }

// shape draws on a square of side 1 centred on the origin, and may spill over it.
// Line widths do not scale in gg, so it is also told the side in pixels.
type shape struct {
	draw func(dc *gg.Context, side float64)
}

type sized[T comparable] struct {
	what T
	size int
}

// Sizes come from short lists, so the caches stay small.
var (
	shapes sync.Map // sized[*shape] to stencil
	glyphs sync.Map // sized[rune] to glyph
)

func cached[K comparable, V any](cache *sync.Map, key K, build func() V) V {
	value, found := cache.Load(key)
	if !found {
		value, _ = cache.LoadOrStore(key, build())
	}
	return value.(V)
}

func (s *shape) at(size int) stencil {
	return cached(&shapes, sized[*shape]{s, size}, func() stencil {
		return cut(size+size/2, func(dc *gg.Context) {
			dc.Scale(float64(size), float64(size))
			s.draw(dc, float64(size))
		})
	})
}

// glyph is a letter whose origin is at its left, halfway up a capital.
type glyph struct {
	stencil stencil
	advance int
}

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

func glyphOf(r rune, size int) glyph {
	return cached(&glyphs, sized[rune]{r, size}, func() glyph {
		face := must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull}))
		advance, _ := face.GlyphAdvance(r)
		return glyph{advance: advance.Round(), stencil: cut(size+size/4, func(dc *gg.Context) {
			dc.SetFontFace(face)
			dc.DrawString(string(r), 0, float64(face.Metrics().CapHeight.Round()/2))
		})}
	})
}

// must is for the embedded font, which cannot fail to load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// cut makes a stencil of what draw paints within reach pixels of the origin.
func cut(reach int, draw func(*gg.Context)) (s stencil) {
	sheet := image.NewRGBA(image.Rect(0, 0, 2*reach, 2*reach))
	dc := gg.NewContextForRGBA(sheet)
	dc.SetRGB(1, 1, 1)
	dc.Translate(float64(reach), float64(reach))
	draw(dc)
	for y := -reach; y < reach; y++ {
		for x := -reach; x < reach; x++ {
			coverage := (int(sheet.RGBAAt(x+reach, y+reach).A)*solid + 0x80) / 0xff
			if last := len(s) - 1; last >= 0 && s[last] == (span{y, s[last].from, x, coverage}) {
				s[last].to++
			} else if coverage > 0 {
				s = append(s, span{y, x, x + 1, coverage})
			}
		}
	}
	return s
}
