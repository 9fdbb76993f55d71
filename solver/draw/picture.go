package draw

import (
	"fmt"
	"image"

	"example.com/goldpath/solver"
)

const (
	mostPanels = 12
	// Pictures are made about as wide as a phone shows sharply, and grow only to
	// keep their numbers legible.
	idealSide   = 576
	largestSide = 1600
	border      = 14
	captionSize = 22
	captionRoom = 36
)

// panel is one figure's part of a picture.
type panel interface {
	size() image.Point
	paint(c canvas, at image.Point)
}

// Picture draws figures as one PNG. Where numbers would be too small to read, it
// shows the walls and the path to scale. It holds the first 12 figures.
func Picture(figures ...solver.Figure) []byte {
	shown := figures[:min(len(figures), mostPanels)]
	across := min(len(shown), 2)
	if len(shown) > 6 {
		across = 3
	}
	across = max(across, 1)
	down := (len(shown) + across - 1) / across

	var panels []panel
	var slot image.Point
	heading := 0
	for _, f := range shown {
		p := newPanel(&f, across, down)
		panels = append(panels, p)
		slot = image.Pt(max(slot.X, p.size().X, textWidth(f.Caption, captionSize)), max(slot.Y, p.size().Y))
		if f.Caption != "" {
			heading = captionRoom
		}
	}
	slot = slot.Add(image.Pt(border, border+heading))
	footer := 0
	if len(shown) < len(figures) {
		footer = captionRoom
	}

	c := newCanvas(border+across*slot.X, border+down*slot.Y+footer)
	for n, p := range panels {
		at := image.Pt(border+n%across*slot.X, border+n/across*slot.Y)
		c.write(shown[n].Caption, captionSize, at.Add(image.Pt((slot.X-border)/2, heading/2)), white)
		p.paint(c, at.Add(image.Pt((slot.X-border-p.size().X)/2, heading)))
	}
	if footer > 0 {
		c.write(fmt.Sprintf("and %d more", len(figures)-len(shown)), captionSize, image.Pt(c.Rect.Dx()/2, c.Rect.Dy()-footer/2-border/2), dim)
	}
	return c.png()
}

// newPanel picks the way to draw a figure that shares a picture with others.
func newPanel(f *solver.Figure, across, down int) panel {
	// Several panels are looked at one by one, so each gets more than its share.
	ideal := image.Pt(idealSide*(across+1)/(2*across), idealSide*(down+2)/(2*down))
	if b, ok := newBoard(f, ideal, image.Pt(largestSide/across, largestSide/down)); ok {
		return b
	}
	return newOverview(f, largestSide/2/across)
}
