package judge

import (
	"math/rand/v2"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

// Shape is the size of a grid.
type Shape struct{ Rows, Cols int }

// Sampler draws a judge's cases at random.
type Sampler struct {
	*Judge
	rng     *rand.Rand
	ceiling int32 // no number is further from 0
}

// SingleDigits is the ceiling for inputs that people are meant to read.
const SingleDigits = 9

// NewSampler takes a stream besides the seed, so that how many cases one
// sampler draws has no effect on the next.
func (j *Judge) NewSampler(seed, stream uint64, ceiling int32) Sampler {
	return Sampler{j, rand.New(rand.NewPCG(seed, stream)), ceiling}
}

// Draw draws a case of a shape, unless the judge's promises seldom or never allow one.
func (s Sampler) Draw(sh Shape) (puzzle.Input, bool) {
	const tries = 8
	for try := 0; try < tries && s.allowsShape(sh); try++ {
		if c := s.Cases.Random(s, sh); s.Allows(c) {
			return c, true
		}
	}
	return puzzle.Input{}, false
}

// UpTo draws a case with no side longer than the given one, or else as little
// longer as the judge's promises call for.
func (s Sampler) UpTo(side int) puzzle.Input {
	const triesPerSide = 16
	for try := 0; ; try++ {
		choices := min(max(side, s.SmallestSide+1)+try/triesPerSide, s.LargestSide) - s.SmallestSide + 1
		sh := Shape{s.SmallestSide + s.rng.IntN(choices), s.SmallestSide + s.rng.IntN(choices)}
		if s.Promised(Square) {
			sh.Cols = sh.Rows
		}
		if c, ok := s.Draw(sh); ok {
			return c
		}
	}
}

// span is the part of the judge's range that the ceiling leaves.
func (s Sampler) span() (least, most int32) {
	if isSymbol(s.Least) {
		return s.Least, s.Most
	}
	least = max(s.Least, -s.ceiling)
	return least, max(least, min(max(s.Most, s.Extreme), s.ceiling))
}

func (s Sampler) between(least, most int32) int32 {
	return int32(int64(least) + s.rng.Int64N(int64(most)-int64(least)+1))
}

func (s Sampler) cellOf(g *grid.Grid) grid.Cell {
	row := s.rng.IntN(g.Rows)
	return grid.Cell{Row: row, Col: s.rng.IntN(g.Width(row))}
}

func (s Sampler) oneIn(n int) bool { return s.rng.IntN(n) == 0 }

func oneOf[T any](s Sampler, choices ...T) T { return choices[s.rng.IntN(len(choices))] }
