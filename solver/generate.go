package solver

import (
	"math/rand/v2"
	"slices"
)

// Difficulty grades a generated puzzle by the strategies that fail on it. There
// is one for each day of the week.
type Difficulty int

// The ends of the scale.
const (
	Easiest Difficulty = 1
	Hardest Difficulty = 7
)

// Playable lists the puzzles that can be generated and played.
func Playable() []*Puzzle {
	return slices.DeleteFunc(Puzzles(), func(p *Puzzle) bool { return p.contest == nil })
}

// Generate makes a puzzle with one best answer, small enough for a phone. It
// returns the whole description, which Read and NewPlay accept. The puzzle must
// be one of Playable.
func (p *Puzzle) Generate(random *rand.Rand, difficulty Difficulty) string {
	return p.contest.generate(p, random, min(max(difficulty, Easiest), Hardest))
}

func anyOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func shuffled[T any](random *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
