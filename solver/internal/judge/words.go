package judge

import (
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
)

// The limits of Word Search II.
const (
	longestWord = 10
	mostWords   = 30_000
)

// ManyWords promises different words of small letters, on a grid of them.
var ManyWords = Terms{
	keep: func(s Sampler, _ present.Puzzle, c *puzzle.Input) {
		g := c.Grid()
		letters, count := 2+s.rng.Int32N(3), 1+s.rng.IntN(5)
		if min(g.Rows, g.Cols) == s.LargestSide {
			letters, count = 26, mostWords
		}
		for i := range g.Cells {
			g.Cells[i] = grid.Symbol('a' + s.rng.Int32N(letters))
		}
		var words puzzle.Words
		for range count {
			word := s.nearWord(g)
			if len(words) > 0 && len(word) > 1 && s.oneIn(4) { // one word that begins another
				word = words[len(words)-1][:1+s.rng.IntN(len(words[len(words)-1]))]
			}
			words = append(words, word)
		}
		slices.Sort(words)
		words = slices.Compact(words)
		s.rng.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		c.Arguments["words"] = words
	},
	kept: func(_ present.Puzzle, c puzzle.Input) bool {
		words, _ := c.Arguments["words"].(puzzle.Words)
		return len(words) > 0 && !slices.Contains(words, "") &&
			len(slices.Compact(slices.Sorted(slices.Values(words)))) == len(words)
	},
	ownSearch: true,
	more: func(present.Puzzle) Pattern {
		return Pattern{
			Content: "with thousands of words that begin alike", Name: "word-by-word", Heavy: true,
			Mistake: "each word is searched for in turn, with no trie, which is far too slow", Make: alikeWords,
		}
	},
}

// nearWord reads a word off a walk, which may cross itself or go diagonally.
func (s Sampler) nearWord(g *grid.Grid) string {
	var word []byte
	at, moves := s.cellOf(g), oneOf(s, grid.FourWays, grid.FourWays, grid.EightWays)
	for range 1 + s.rng.IntN(min(len(g.Cells)+1, longestWord)) {
		letter, _ := g.SymbolIn(g.At(at))
		word = append(word, byte(letter))
		if next := at.Step(oneOf(s, moves...)); g.Has(next) {
			at = next
		}
	}
	return string(word)
}

// alikeWords is light work for a trie, even one that is never pruned.
func alikeWords(_ Sampler, sh Shape) puzzle.Input {
	const shared, letters = 6, 25
	g := grid.Filled(sh.Rows, sh.Cols, grid.Symbol('a'))
	g.Symbols = true
	var words puzzle.Words
	for n := range min(letters*letters*letters, 100*len(g.Cells)) {
		ending := []byte{byte('b' + n%letters), byte('b' + n/letters%letters), byte('b' + n/letters/letters)}
		words = append(words, strings.Repeat("a", shared)+string(ending))
	}
	return puzzle.Input{Grids: []grid.Grid{g}, Arguments: puzzle.Arguments{"words": words}}
}
