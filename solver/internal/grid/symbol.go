package grid

import (
	"math"
	"strconv"
)

// Symbol is the cell that holds a printable ASCII symbol. Symbols take the very
// lowest values, so that they can stand among numbers in a grid with Symbols set.
func Symbol(r rune) int32 { return math.MinInt32 + r }

// SymbolIn is the symbol that a cell of this grid holds, if it is no number.
func (g *Grid) SymbolIn(value int32) (rune, bool) {
	return value - math.MinInt32, g.Symbols && value <= Symbol('~')
}

// Text is a cell's symbol or its number.
func (g *Grid) Text(value int32) string {
	if symbol, ok := g.SymbolIn(value); ok {
		return string([]byte{byte(symbol)}) // which, unlike a rune, needs no allocation
	}
	return strconv.Itoa(int(value))
}
