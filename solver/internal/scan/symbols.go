package scan

import (
	"unicode/utf8"

	"example.com/goldpath/solver/internal/grid"
)

// alphabet is the symbols that one kind of map is drawn with.
type alphabet struct {
	members [256]bool
	listed  string
	order   string // of the sizes in a header
}

func newAlphabet(symbols, listed, order string) *alphabet {
	a := &alphabet{listed: listed, order: order}
	for _, symbol := range symbols {
		a.members[symbol] = true
	}
	return a
}

var (
	dungeonAlphabet = newAlphabet(".#T^v<>", "^ v < > for arrows, T for treasure, # for a wall and . for an empty square", "where the width comes first")
	mazeAlphabet    = newAlphabet(".#AB", "A for the start, B for the end, # for a wall and . for floor", "where the rows come first")
	anyAlphabet     = newAlphabet(".#T^v<>AB", "", "")
)

// read gives the symbol that a character stands for and how many cells it
// fills: none if it is invisible, three for the "…" that phones make of "...".
func (a *alphabet) read(r rune) (symbol int32, cells int, ok bool) {
	cells = 1
	switch r {
	case 'V', '↓', '⬇':
		r = 'v'
	case 't':
		r = grid.Treasure
	case '↑', '⬆':
		r = '^'
	case '←', '⬅':
		r = '<'
	case '→', '➡':
		r = '>'
	case '…':
		r, cells = grid.Floor, 3
	}
	if r >= utf8.RuneSelf {
		const emojiStyle = '\ufe0f'
		return 0, 0, isInvisible(r) || r == emojiStyle
	}
	return r, cells, a.members[r]
}

// tally counts what a word is made of.
type tally struct {
	symbols, others int
	arrows          int // the treasure too
	floors          int
	drawn           int // symbols that are not letters, and so cannot be prose
}

// tallySymbols looks at a word's start, which is enough to judge it by.
func tallySymbols(written []byte, a *alphabet) (t tally) {
	const enough = 256
	for _, r := range string(written[:min(len(written), enough)]) {
		symbol, cells, ok := a.read(r)
		if !ok {
			t.others++
			continue
		}
		t.symbols += cells
		if symbol == grid.Treasure || grid.Points(symbol) != (grid.Move{}) {
			t.arrows++
		}
		if symbol == grid.Floor {
			t.floors += cells
		}
		if r >= utf8.RuneSelf || !isLetter(byte(r)) {
			t.drawn += cells
		}
	}
	return t
}

func (t *tally) add(other tally) {
	t.symbols += other.symbols
	t.others += other.others
	t.arrows += other.arrows
	t.floors += other.floors
	t.drawn += other.drawn
}

// mostlySymbols tells a map row, even one with a typo, from a word like "Test".
func (t tally) mostlySymbols() bool {
	return t.symbols > t.others || t.symbols == t.others && t.drawn > 0
}
