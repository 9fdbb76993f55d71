package draw

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver"
)

// window is the part of a figure that is drawn.
type window struct{ top, left, rows, cols int }

func (w window) has(c solver.Cell) bool {
	return c.Row >= w.top && c.Row < w.top+w.rows && c.Col >= w.left && c.Col < w.left+w.cols
}

// frame is the pair of characters round a cell, and what they mean.
type frame struct {
	open, shut byte
	meaning    string
}

var (
	pathFrame  = frame{'[', ']', "path"}
	markFrames = map[solver.Mark]frame{
		solver.Start:   {'{', '}', "start"},
		solver.Trap:    {'!', '!', "trap"},
		solver.Misstep: {'!', '!', "wrong step"},
		solver.Option:  {'(', ')', "can come next"},
		solver.Turned:  {'*', '*', "turned"},
		solver.Current: {'[', ']', "this cell"},
	}
)

// sheet lays one figure out in characters.
type sheet struct {
	*solver.Figure
	window
	key    *legend
	onPath map[solver.Cell]bool

	margin  int // of the row numbers
	widest  int // of the cells' texts
	pitch   int // from one cell to the next
	centred bool
	linked  bool // a line between rows shows the path's steps
}

func newSheet(f *solver.Figure, w window, key *legend) *sheet {
	const mostLinkedRows = 10
	s := &sheet{Figure: f, window: w, key: key, onPath: map[solver.Cell]bool{}}
	if !f.Compact {
		s.margin = len(strconv.Itoa(w.top+w.rows-1)) + 1
	}
	s.centred = f.Triangle && w.rows == f.Rows && w.cols == f.Cols
	for _, c := range f.Path {
		if w.has(c) {
			s.onPath[c] = true
		}
	}
	s.linked = f.Rows <= mostLinkedRows && len(f.Path) > 1
	for row := w.top; row < w.top+w.rows; row++ {
		for col := w.left; col < s.right(row); col++ {
			tile := f.Tile(solver.Cell{Row: row, Col: col})
			s.widest = max(s.widest, len(tile.Text))
			s.linked = s.linked && tile.Kind != solver.Arrow
		}
	}
	// Neighbours share the space for a frame where a phone would otherwise wrap.
	if s.pitch = s.widest + 2; f.Compact || s.margin+w.cols*s.pitch > phoneWidth {
		s.pitch--
	}
	if s.centred {
		s.pitch += s.pitch % 2
	}
	return s
}

func (s *sheet) right(row int) int { return min(s.left+s.cols, s.Width(row)) }

// end is the position just after a cell's text.
func (s *sheet) end(c solver.Cell) int {
	x := s.margin + 1 + s.widest + (c.Col-s.left)*s.pitch
	if s.centred {
		x += (s.Rows - 1 - c.Row) * s.pitch / 2
	}
	return x
}

func (s *sheet) blank() []byte { return bytes.Repeat([]byte{' '}, s.margin+s.cols*s.pitch+1) }

func (s *sheet) draw() block {
	var lines [][]byte
	if s.Caption != "" {
		lines = append(lines, []byte(s.Caption))
	}
	if !s.centred && !s.Compact {
		lines = append(lines, s.columnNumbers()...)
	}
	for row := s.top; row < s.top+s.rows; row++ {
		if s.linked && row > s.top {
			lines = append(lines, s.linksAbove(row))
		}
		lines = append(lines, s.cells(row))
	}
	drawn := make(block, len(lines))
	for i, line := range lines {
		drawn[i] = string(bytes.TrimRight(line, " "))
	}
	return drawn
}

// columnNumbers writes each number across if there is room, or else downward.
func (s *sheet) columnNumbers() [][]byte {
	digits := len(strconv.Itoa(s.left + s.cols - 1))
	across := digits
	if digits >= s.pitch {
		across = 1
	}
	var lines [][]byte
	for from := 0; from < digits; from += across {
		line := s.blank()
		for col := s.left; col < s.left+s.cols; col++ {
			copy(line[s.end(solver.Cell{Col: col})-across:], fmt.Sprintf("%*d", digits, col)[from:from+across])
		}
		lines = append(lines, line)
	}
	return lines
}

func (s *sheet) cells(row int) []byte {
	line := s.blank()
	if !s.Compact {
		copy(line, fmt.Sprintf("%*d", s.margin-1, row))
	}
	for col := s.left; col < s.right(row); col++ {
		c := solver.Cell{Row: row, Col: col}
		text := s.text(c)
		start, end := s.end(c)-len(text), s.end(c)
		copy(line[start:], text)

		f, marked := markFrames[s.MarkAt(c)]
		if !marked && !s.onPath[c] {
			continue
		}
		if !marked {
			f = pathFrame
		}
		s.key.add(fmt.Sprintf("%c %c %s", f.open, f.shut, f.meaning))
		switch before := &line[start-1]; {
		case marked || *before == ' ':
			*before = f.open
		case *before == pathFrame.shut:
			*before = '|'
		}
		line[end] = f.shut
	}
	return line
}

func (s *sheet) text(c solver.Cell) string {
	switch tile := s.Tile(c); {
	case tile.Kind == solver.Wood:
		plank := strings.Repeat(tile.Text, s.widest)
		s.key.add(plank + " wood")
		return plank
	case tile.Kind == solver.Floor && s.onPath[c] && s.MarkAt(c) == 0:
		return "o"
	default:
		return tile.Text
	}
}

// linksAbove draws the path's steps between a row and the one before.
func (s *sheet) linksAbove(row int) []byte {
	line := s.blank()
	for i := 1; i < len(s.Path); i++ {
		upper, lower := s.Path[i-1], s.Path[i]
		if upper.Row > lower.Row {
			upper, lower = lower, upper
		}
		if upper.Row != row-1 || lower.Row != row || !s.has(upper) || !s.has(lower) {
			continue
		}
		switch from, to := s.end(upper)-1, s.end(lower)-1; {
		case from == to:
			line[to] = '|'
		case from < to:
			line[(from+to+1)/2] = '\\'
		default:
			line[(from+to)/2] = '/'
		}
	}
	return line
}

// legend explains the signs that a diagram turned out to use.
type legend []string

func (l *legend) add(entry string) {
	if at, found := slices.BinarySearch(*l, entry); !found {
		*l = slices.Insert(*l, at, entry)
	}
}

func (l *legend) lines() (lines block) {
	for _, entry := range *l {
		if last := len(lines) - 1; last > 0 && len(lines[last])+len("  ")+len(entry) <= phoneWidth {
			lines[last] += "  " + entry
		} else if last < 0 {
			lines = block{"", entry}
		} else {
			lines = append(lines, entry)
		}
	}
	return lines
}
