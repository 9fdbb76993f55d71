// Package diagram draws figures in ASCII.
package diagram

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/draw/internal/scene"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
)

// PhoneWidth is what a phone shows of a code block before wrapping it.
const PhoneWidth = 30

// Whole draws figures with their legend, if that fits a budget of bytes and a width.
func Whole(figures []figure.Figure, budget, width int) (text string, ok bool) {
	// Every cell takes two bytes at least, which spares a huge grid the drawing.
	least := 0
	for _, f := range figures {
		if least += f.Rows * (f.Width(0) + f.Cols); least > budget || 2*f.Cols > width {
			return "", false
		}
	}
	var key legend
	var blocks []block
	for _, f := range figures {
		blocks = append(blocks, draw(&f, scene.Whole(&f), &key, len(figures) == 1)...)
	}
	all := sideBySide(blocks)
	text = slices.Concat(all, key.lines()).String()
	return text, len(text) <= budget && all.width() <= width
}

// Excerpt draws as much around a figure's focus as suits a phone and a budget of bytes.
func Excerpt(f *figure.Figure, budget int) string {
	const mostRows, mostCols = 12, 14
	rows, cols := min(f.Rows, mostRows), min(f.Cols, mostCols)
	var near []grid.Cell
	if at := slices.Index(f.Path, f.Focus); at >= 0 {
		near = f.Path[at:]
	}
	for rows > 0 {
		var key legend
		w := around(f, near, rows, cols)
		b := sideBySide(draw(f, w, &key, false))
		if b.width() > PhoneWidth && cols > 1 {
			cols--
			continue
		}
		title := stretch("Row", w.Top, rows) + ", " + stretch("column", w.Left, cols) + ":"
		if text := slices.Concat(block{title}, b, key.lines()).String(); len(text) <= budget {
			return text
		}
		rows--
	}
	return ""
}

func stretch(noun string, first, count int) string {
	if count == 1 {
		return fmt.Sprint(noun, " ", first)
	}
	return fmt.Sprintf("%ss %d-%d", noun, first, first+count-1)
}

// around places a window over the focus, and over as many cells near it as it can.
func around(f *figure.Figure, near []grid.Cell, rows, cols int) scene.Window {
	low, high := f.Focus, f.Focus
	for _, c := range near {
		wider, higher := max(high.Col, c.Col)-min(low.Col, c.Col), max(high.Row, c.Row)-min(low.Row, c.Row)
		if wider >= cols || higher >= rows {
			break
		}
		low = grid.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}
		high = grid.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
	}
	first := func(low, high, span, all int) int { return max(0, min((low+high+1-span)/2, all-span)) }
	return scene.Window{Top: first(low.Row, high.Row, rows, f.Rows), Left: first(low.Col, high.Col, cols, f.Cols), Height: rows, Breadth: cols}
}
