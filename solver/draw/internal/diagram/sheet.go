package diagram

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"example.com/goldpath/solver/draw/internal/scene"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
)

// sheet lays one scene out in characters.
type sheet struct {
	*scene.Scene
	key *legend

	margin  int // of the row numbers
	widest  int // of the cells' texts
	pitch   int // from one cell to the next
	centred bool
	linked  bool // a line above each row shows the steps into it, and its letters

	rows, links [][]byte
}

// draw gives a window's diagram, and then the order of its path if that needs saying.
// One that is alone may spread out.
func draw(f *figure.Figure, w scene.Window, key *legend, alone bool) []block {
	sc := scene.New(f, w)
	if sc.Cave != nil {
		return []block{drawCave(sc, key)}
	}
	blocks := []block{newSheet(sc, key, alone).draw()}
	if sc.Order == nil {
		return blocks
	}
	order := figure.Figure{Caption: "In order", Rows: f.Rows, Cols: f.Cols, Triangle: f.Triangle,
		Compact: f.Compact || sc.Game}
	if sc.Game {
		order.Caption = "Last visits"
	}
	order.Tile = func(c grid.Cell) figure.Tile {
		if visits := sc.Order[c]; visits != "" {
			return figure.Tile{Text: visits}
		}
		return figure.Tile{Kind: figure.Floor, Text: "."}
	}
	return append(blocks, newSheet(scene.New(&order, w), key, false).draw())
}

func newSheet(sc *scene.Scene, key *legend, alone bool) *sheet {
	const mostLinkedRows = 10
	s := &sheet{Scene: sc, key: key, widest: sc.Longest}
	if s.numbered() {
		s.margin = len(strconv.Itoa(s.Top+s.Height-1)) + 1
	}
	s.centred = s.Triangle && s.Window == scene.Whole(s.Figure)

	// A game's layout must not depend on its path, or the board would shift in play.
	short, walked := s.Rows <= mostLinkedRows, len(s.Path) > 1 && s.Order == nil
	s.linked = !s.HasArrows && (s.Game && short || !s.Game && walked && (short || s.Winds))
	if len(s.Letters) > 0 && !s.linked {
		s.widest++
	}
	// Neighbours share the space for a frame where a phone would otherwise wrap.
	switch {
	case s.packed() || !s.fits(s.widest+2):
		s.pitch = s.widest + 1
	case s.Sideways && walked && !s.HasArrows && !s.Game && alone && s.fits(s.widest+3):
		s.pitch = s.widest + 3
	default:
		s.pitch = s.widest + 2
	}
	if s.centred {
		s.pitch += s.pitch % 2
	}
	return s
}

func (s *sheet) packed() bool { return s.Compact && !s.Game }

func (s *sheet) numbered() bool { return !s.Compact && !s.Game }

func (s *sheet) fits(pitch int) bool { return s.width(pitch) <= PhoneWidth }

func (s *sheet) width(pitch int) int { return s.margin + (s.Breadth-1)*pitch + s.widest + 2 }

// end is the position just after a cell's text.
func (s *sheet) end(c grid.Cell) int {
	x := s.margin + 1 + s.widest + (c.Col-s.Left)*s.pitch
	if s.centred {
		x += (s.Rows - 1 - c.Row) * s.pitch / 2
	}
	return x
}

func (s *sheet) blank() []byte { return bytes.Repeat([]byte{' '}, s.width(s.pitch)) }

func (s *sheet) draw() block {
	for row := range s.Height {
		s.rows = append(s.rows, s.blank())
		if s.numbered() {
			copy(s.rows[row], fmt.Sprintf("%*d", s.margin-1, s.Top+row))
		}
		if s.linked {
			s.links = append(s.links, s.blank())
		}
	}
	s.writeCells()
	s.writeFrames()
	s.writeSteps()

	var lines block
	if s.Caption != "" {
		lines = block{s.Caption + " "} // the space parts it from the next
	}
	if s.Columns {
		lines = append(lines, s.columnLetters())
	} else if s.numbered() && !s.centred {
		lines = append(lines, s.columnNumbers()...)
	}
	for row, line := range s.rows {
		if s.linked && (row > 0 || !s.Columns && (s.Game || len(s.Letters) > 0)) {
			lines = append(lines, string(s.links[row]))
		}
		lines = append(lines, string(line))
	}
	if !s.packed() {
		lines[len(lines)-1] += " " // or a neighbour could look like more columns
	}
	return lines
}

func (s *sheet) columnLetters() string {
	line := s.blank()
	for col := s.Left; col < s.Left+s.Breadth; col++ {
		line[s.end(grid.Cell{Row: s.Rows - 1, Col: col})-1] = byte('A' + col)
	}
	return string(line)
}

// columnNumbers writes each number across if there is room, or else downward.
func (s *sheet) columnNumbers() (lines block) {
	digits := len(strconv.Itoa(s.Left + s.Breadth - 1))
	across := digits
	if digits >= s.pitch {
		across = 1
	}
	for from := 0; from < digits; from += across {
		line := s.blank()
		for col := s.Left; col < s.Left+s.Breadth; col++ {
			copy(line[s.end(grid.Cell{Col: col})-across:], fmt.Sprintf("%*d", digits, col)[from:from+across])
		}
		lines = append(lines, string(line))
	}
	return lines
}

// writeCells leaves in each spot the text that it wrote, for frames to fit round.
func (s *sheet) writeCells() {
	for c, spot := range s.All() {
		switch {
		case spot.Kind == figure.Wood:
			spot.Text = strings.Repeat("#", s.Longest)
			s.key.add(spot.Text, "wood")
		case spot.Kind == figure.Wall && spot.Text != "#":
			s.key.add(spot.Text, "wall")
		case spot.Text == "." && (spot.Kind == figure.Floor || spot.Kind == figure.Water) && spot.Walkers != 0 &&
			(spot.Mark == 0 || spot.Mark >= figure.Highlighted):
			spot.Text = "o"
		case spot.Kind == figure.Floor && spot.Text == "." && spot.Mark >= figure.Highlighted &&
			!spot.Start && !spot.End:
			// Frames round so many would seem to frame the walls between them too.
			spot.Text = markSigns[spot.Mark][:1]
			s.key.add(spot.Text, s.Meaning(spot.Mark))
			spot.Mark = 0
		case figure.Meaning(spot.Kind) != "":
			s.key.add(spot.Text, figure.Meaning(spot.Kind))
		}
		if spot.Letter != 0 && s.linked {
			s.links[c.Row-s.Top][s.end(c)-1] = byte(spot.Letter)
		} else if spot.Letter != 0 {
			spot.Text = string(spot.Letter) + spot.Text
		}
		copy(s.rows[c.Row-s.Top][s.end(c)-len(spot.Text):], spot.Text)
	}
}
