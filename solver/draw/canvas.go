package draw

import (
	"bytes"
	"image"
	"image/png"
	"sync"
)

// canvas is a picture under way. Drawing with gg is slow, so each shape and
// letter is drawn once, as a stencil, and only inked through here.
type canvas struct{ *image.Paletted }

func newCanvas(width, height int) canvas {
	return canvas{image.NewPaletted(image.Rect(0, 0, width, height), theMixer().palette)}
}

// fill inks a rectangle.
func (c canvas) fill(area image.Rectangle, with ink) {
	area = area.Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(c.Pix[c.PixOffset(area.Min.X, y):c.PixOffset(area.Max.X, y)], solidRuns()[with])
	}
}

// solidRuns holds a row of each ink, as copying is faster than a loop.
var solidRuns = sync.OnceValue(func() (runs [inkCount][]uint8) {
	for with := range inkCount {
		runs[with] = bytes.Repeat([]uint8{uint8(with)}, 2*largestSide)
	}
	return runs
})

// stamp inks through a stencil whose origin is put at a point.
func (c canvas) stamp(s stencil, at image.Point, with ink) {
	over, run := &theMixer().over[with], solidRuns()[with]
	for _, span := range s {
		y, from, to := at.Y+span.y, max(at.X+span.from, 0), min(at.X+span.to, c.Rect.Max.X)
		if y < 0 || y >= c.Rect.Max.Y || from >= to {
			continue
		}
		pixels := c.Pix[y*c.Stride+from : y*c.Stride+to]
		if span.coverage == solid {
			copy(pixels, run)
			continue
		}
		for i, was := range pixels {
			pixels[i] = over[span.coverage][was]
		}
	}
}

// write centres a line of ASCII on a point.
func (c canvas) write(text string, size int, centre image.Point, with ink) {
	c.writeFrom(text, size, centre.Sub(image.Pt(textWidth(text, size)/2, 0)), with)
}

// writeFrom starts a line of ASCII at a point, centred in height.
func (c canvas) writeFrom(text string, size int, at image.Point, with ink) {
	for _, r := range text {
		letter := glyphOf(r, size)
		c.stamp(letter.stencil, at, with)
		at.X += letter.advance
	}
}

func textWidth(text string, size int) (width int) {
	for _, r := range text {
		width += glyphOf(r, size).advance
	}
	return width
}

var encoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoderBuffers{}}

type encoderBuffers struct{ pool sync.Pool }

func (b *encoderBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

func (b *encoderBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (c canvas) png() []byte {
	var file bytes.Buffer
	if err := encoder.Encode(&file, c.Paletted); err != nil {
		panic(err) // only an empty picture could fail, and every one has a border
	}
	return file.Bytes()
}
