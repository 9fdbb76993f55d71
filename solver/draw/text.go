// Package draw shows figures as ASCII diagrams and as pictures.
package draw

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver"
)

const (
	phoneWidth = 30
	// widestInline is what a desktop shows of a code block before wrapping it.
	widestInline = 60
	// largestDiagram is the size past which only the moves are worth having.
	largestDiagram = 1 << 20
)

// Text draws figures whole. Past 1 MiB of diagram it lists the moves of their
// paths instead, if they have any, and drawn is false.
func Text(figures ...solver.Figure) (text string, drawn bool) {
	if text, ok := wholeWithin(largestDiagram, largestDiagram, figures); ok {
		return text, true
	}
	var moves strings.Builder
	for _, f := range figures {
		moves.WriteString(listMoves(&f))
	}
	return moves.String(), false
}

// Inline draws figures for a chat message, in at most budget bytes. If they do
// not fit, it draws a part, says which, and whole is false.
func Inline(budget int, figures ...solver.Figure) (text string, whole bool) {
	const mostInline = 12
	for n := min(len(figures), mostInline); n > 0; n-- {
		var note string
		if n < len(figures) {
			note = fmt.Sprintf("... and %d more\n", len(figures)-n)
		}
		if text, ok := wholeWithin(budget-len(note), widestInline, figures[:n]); ok {
			return text + note, note == ""
		}
	}
	if len(figures) == 0 {
		return "", true
	}
	return excerpt(budget, &figures[0]), false
}

func wholeWithin(budget, width int, figures []solver.Figure) (string, bool) {
	// Every cell takes two bytes at least, which spares a huge grid the drawing.
	least := 0
	for _, f := range figures {
		least += f.Rows * (f.Width(0) + f.Cols)
	}
	if least > budget {
		return "", false
	}
	var key legend
	var blocks []block
	for _, f := range figures {
		b := newSheet(&f, window{rows: f.Rows, cols: f.Cols}, &key).draw()
		if b.width() > width {
			return "", false
		}
		blocks = append(blocks, b)
	}
	text := slices.Concat(sideBySide(blocks), key.lines()).String()
	return text, len(text) <= budget
}

// excerpt draws as much around a figure's focus as suits a phone.
func excerpt(budget int, f *solver.Figure) string {
	const mostRows, mostCols = 12, 14
	rows, cols := min(f.Rows, mostRows), min(f.Cols, mostCols)
	for rows > 0 {
		var key legend
		w := around(f, rows, cols)
		b := newSheet(f, w, &key).draw()
		if b.width() > phoneWidth && cols > 1 {
			cols--
			continue
		}
		title := stretch("Row", w.top, rows) + ", " + stretch("column", w.left, cols) + ":"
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

// around places a window over the focus, and over the path nearby if it can.
func around(f *solver.Figure, rows, cols int) window {
	low, high := f.Focus, f.Focus
	if at := slices.Index(f.Path, f.Focus); at >= 0 {
		for _, c := range f.Path[at:] {
			wider, higher := max(high.Col, c.Col)-min(low.Col, c.Col), max(high.Row, c.Row)-min(low.Row, c.Row)
			if wider >= cols || higher >= rows {
				break
			}
			low = solver.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}
			high = solver.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
		}
	}
	first := func(low, high, span, all int) int { return max(0, min((low+high+1-span)/2, all-span)) }
	return window{first(low.Row, high.Row, rows, f.Rows), first(low.Col, high.Col, cols, f.Cols), rows, cols}
}

// block is lines of ASCII.
type block []string

func (b block) width() (widest int) {
	for _, line := range b {
		widest = max(widest, len(line))
	}
	return widest
}

func (b block) String() string { return strings.Join(b, "\n") + "\n" }

// sideBySide sets blocks next to each other as far as a phone allows, and the
// rest below.
func sideBySide(blocks []block) (all block) {
	const gutter = 2
	var shelf block
	for _, b := range blocks {
		indent := 0
		if len(shelf) > 0 {
			// The gutter gives way for a frame that sticks out.
			if indent = min(shelf.width()+gutter, phoneWidth-b.width()); indent <= shelf.width() {
				all, shelf, indent = append(append(all, shelf...), ""), nil, 0
			}
		}
		for i, line := range b {
			if i == len(shelf) {
				shelf = append(shelf, "")
			}
			if line != "" {
				shelf[i] += strings.Repeat(" ", indent-len(shelf[i])) + line
			}
		}
	}
	return append(all, shelf...)
}
