package solver

import (
	"fmt"
	"slices"
	"strconv"
)

// numbersFormat is a count of cases, and for each its rows, columns and values.
type numbersFormat struct{}

func (numbersFormat) name() string      { return "numbers" }
func (numbersFormat) counted() bool     { return true }
func (numbersFormat) allows(*Case) bool { return true }

func (numbersFormat) write(text []byte, c *Case) []byte {
	g := c.grid()
	text = fmt.Appendln(text, g.Rows, g.Cols)
	for row := range g.Rows {
		for _, value := range g.Row(row) {
			text = append(strconv.AppendInt(text, int64(value), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func (numbersFormat) read(s *Solution, lines []string) reading { return readOneLine(s, lines) }

// random varies its style from case to case. Evenly spread values alone seldom
// give ties, zeros, dead ends or a path that has to wind.
func (numbersFormat) random(s sampler, sh shape) *Case {
	s.ceiling = oneOf(s, min(2, s.ceiling), min(singleDigits, s.ceiling), s.ceiling)
	least, most := s.span()
	walls, wallShare := s.walls(), oneOf(s, 0, 0.15, 0.3, 0.5)
	peaks := len(walls) == 0 && s.oneIn(4)
	return s.caseOf(sh.filled(func() int32 {
		switch {
		case len(walls) > 0 && s.rng.Float64() < wallShare:
			return oneOf(s, walls...)
		case peaks:
			return oneOf(s, least, least, most)
		}
		return s.number(least, most, walls)
	}))
}

func (numbersFormat) laborious(s sampler, sh shape) []*Case {
	least, most := s.span()
	walls := s.walls()
	return []*Case{s.caseOf(sh.filled(func() int32 { return s.number(least, most, walls) }))}
}

// plainer keeps to round numbers: 200000000 reads better than the 147483648
// that a search for the very smallest would find.
func (numbersFormat) plainer(j *Judge, value int32) []int32 {
	sign := int32(1)
	if value < 0 {
		sign = -1
	}
	size := value * sign
	var plainer []int32
	for _, smaller := range []int32{0, 1, 2, 3, roundDown(size / 10), roundDown(size / 2), roundDown(size - 1)} {
		if other := smaller * sign; smaller >= 0 && smaller < size && other >= j.least && !slices.Contains(plainer, other) {
			plainer = append(plainer, other)
		}
	}
	// Rounding one term up may let another come down.
	if up := int64(roundDown(size)) + int64(unitOf(size)); value > roundDown(size) && up <= int64(max(j.most, j.extreme)) {
		plainer = append(plainer, int32(up))
	}
	return plainer
}

// roundDown keeps only the first digit.
func roundDown(n int32) int32 { return n - n%unitOf(n) }

// unitOf is what the first digit counts: 100 for 472.
func unitOf(n int32) int32 {
	unit := int32(1)
	for n/unit >= 10 {
		unit *= 10
	}
	return unit
}

func (s sampler) walls() []int32 { return s.puzzle.search().rule.Walls }

// span is the part of the judge's range that the ceiling leaves.
func (s sampler) span() (least, most int32) {
	least = max(s.least, -s.ceiling)
	return least, max(least, min(max(s.most, s.extreme), s.ceiling))
}

func (s sampler) number(least, most int32, except []int32) int32 {
	for {
		if value := least + s.rng.Int32N(most-least+1); !slices.Contains(except, value) {
			return value
		}
	}
}
