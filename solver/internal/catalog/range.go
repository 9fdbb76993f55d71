package catalog

import (
	"math"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

// Range is the values that a puzzle can be played on.
type Range struct {
	Least, Most int32
	Problem     string // follows the offending value
	Fix         string
	// only, if it is set, lists the only values allowed.
	only []int32
}

var (
	noNegatives = &Range{
		Most:    math.MaxInt32,
		Problem: "is negative, and a path that can turn back has no smallest sum over negatives.",
		Fix:     "Use 0 or more, or a rule that never turns back, such as two-ways.",
	}
	zerosAndOnes = &Range{Most: 1, Problem: "is neither 0 nor 1.",
		Fix: "Use 0 for an open cell and 1 for a blocked one."}
	digits = &Range{Most: 9, Problem: "is not a digit.", Fix: "Give rows of digits from 0 to 9."}

	floorAndWalls = map[rune]int32{'.': 0, '#': 1}
)

func symbolsOf(symbols, meaning string) *Range {
	v := &Range{Problem: "has no meaning here.", Fix: "Use " + meaning + "."}
	for _, symbol := range symbols {
		v.only = append(v.only, grid.Symbol(symbol))
	}
	return v
}

// numbersOf allows just some numbers, given in order.
func numbersOf(meaning string, numbers ...int32) *Range {
	v := symbolsOf("", meaning)
	v.Least, v.Most = numbers[0], numbers[len(numbers)-1]
	if int(v.Most)-int(v.Least) >= len(numbers) {
		v.only = numbers
	}
	return v
}

// SingleDigits reports whether every cell is one digit, so that a row needs no separators.
func (v *Range) SingleDigits() bool {
	return v != nil && v.only == nil && v.Least >= 0 && v.Most <= 9
}

// FirstOutside is the index of the first cell out of range, or -1.
func (v *Range) FirstOutside(g *grid.Grid) int {
	if v == nil {
		return -1
	}
	if v.only != nil {
		return slices.IndexFunc(g.Cells, func(value int32) bool { return !slices.Contains(v.only, value) })
	}
	least, spread := v.Least, uint32(v.Most-v.Least)
	// Going by fours halves the time on a large grid.
	from := 0
	for c := g.Cells; len(c) > 4 &&
		max(uint32(c[0]-least), uint32(c[1]-least), uint32(c[2]-least), uint32(c[3]-least)) <= spread; c = c[4:] {
		from += 4
	}
	for i, value := range g.Cells[from:] {
		if uint32(value-least) > spread {
			return from + i
		}
	}
	return -1
}

// Foreign counts the cells of a grid that the puzzle has no meaning for.
func (e *Entry) Foreign(g *grid.Grid) (count int) {
	cell := *g
	for i, value := range g.Cells {
		symbol, isSymbol := g.SymbolIn(value)
		isDrawn := e.Layout == puzzle.Symbols || e.Layout == puzzle.Maze && strings.ContainsRune(".#ABSEGT", symbol)
		if cell.Cells = g.Cells[i : i+1]; e.Values.FirstOutside(&cell) >= 0 || isSymbol &&
			!isDrawn && e.Shown[symbol] != value {
			count++
		}
	}
	return count
}
