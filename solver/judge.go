package solver

import (
	"math/rand/v2"
	"slices"
	"sync"

	"example.com/goldpath/solver/internal/grid"
)

// judge is an online judge that gives a puzzle to a program on standard input.
type judge struct {
	format                    format
	smallestSide, largestSide int
	square                    bool  // so a right program may take one side for the other
	least, most               int32 // of the numbers in a grid, walls aside
	// extreme is the largest number tried, where the judge states no bound.
	extreme  int32
	output   func(*Solution) string // nil prints the answer alone
	leniency string
}

// format is one of the layouts in which judges write their input.
type format interface {
	name() string
	// counted reports whether an input starts with its number of cases.
	counted() bool
	write(text []byte, c *Case) []byte
	// read marks the lines that a program printed for one case.
	read(s *Solution, lines []string) reading
	// allows holds a case to the judge's promises, other than about its sides.
	allows(*Case) bool
	random(sampler, shape) *Case
	// laborious makes cases that leave a slow program no short cut.
	laborious(sampler, shape) []*Case
	// plainer lists what is easier to read than a cell's value, plainest first.
	plainer(j *Judge, value int32) []int32
}

var (
	blocksJudge  = &judge{format: numbersFormat{}, smallestSide: 1, largestSide: 1000, most: 1000, extreme: 2_000_000_000}
	dungeonJudge = &judge{format: dungeonFormat{}, smallestSide: 3, largestSide: 19}
	mazeJudge    = &judge{format: mazeFormat{}, smallestSide: 1, largestSide: 1000, output: mazeOutput, leniency: "Any shortest route is right."}
)

func numbersJudge(least, most int32, largestSide int) *judge {
	return &judge{format: numbersFormat{}, smallestSide: 1, largestSide: largestSide, least: least, most: most}
}

func squaresJudge(least, most int32, largestSide int) *judge {
	j := numbersJudge(least, most, largestSide)
	j.square = true
	return j
}

// Judge makes inputs for a program that solves a puzzle, in the layout of the
// puzzle's online judge and within its constraints.
type Judge struct {
	*judge
	puzzle *Puzzle
	// quickEdgeCases remembers findEdgeCases, which searches.
	quickEdgeCases func() (ordinary, extreme []*Trial)
}

// Judge gives a *Refusal if no judge reads the puzzle from standard input.
func (p *Puzzle) Judge() (*Judge, error) {
	if p.judge == nil {
		return nil, &Refusal{
			Problem: "No judge reads " + p.Title + " (" + p.Name + ") from standard input, so there is no layout to test a program in.",
			Fix:     "Solve your own inputs with Goldpath, and compare the answers.",
		}
	}
	j := &Judge{judge: p.judge, puzzle: p}
	j.quickEdgeCases = sync.OnceValues(j.findEdgeCases)
	return j, nil
}

// Layout names the layout of the input: "numbers", "dungeon" or "maze". Puzzles
// with the same layout can be read by the same code.
func (j *Judge) Layout() string { return j.format.name() }

// Leniency says what the judge takes besides a trial's Output, if anything.
func (j *Judge) Leniency() string { return j.leniency }

// allows reports whether the judge could send a trial.
func (j *Judge) allows(t *Trial) bool {
	return len(t.Cases) > 0 && !slices.ContainsFunc(t.Cases, func(c *Case) bool {
		return len(c.grids) == 0 || !j.allowsShape(shape{c.grid().Rows, c.grid().Cols}) || !j.format.allows(c)
	})
}

func (j *judge) allowsShape(sh shape) bool {
	return min(sh.rows, sh.cols) >= j.smallestSide && (!j.square || sh.rows == sh.cols)
}

type shape struct{ rows, cols int }

// sampler draws a judge's cases at random.
type sampler struct {
	*Judge
	rng     *rand.Rand
	ceiling int32 // no number is further from 0
}

// singleDigits is the ceiling for inputs that people are meant to read.
const singleDigits = 9

// newSampler takes a stream besides the seed, so that how many cases one
// sampler draws has no effect on the next.
func (j *Judge) newSampler(seed, stream uint64, ceiling int32) sampler {
	return sampler{j, rand.New(rand.NewPCG(seed, stream)), ceiling}
}

// upTo draws a case with no side longer than the given one.
func (s sampler) upTo(side int) *Case {
	choices := max(min(side, s.largestSide)-s.smallestSide, 0) + 1
	for {
		if sh := (shape{s.smallestSide + s.rng.IntN(choices), s.smallestSide + s.rng.IntN(choices)}); s.allowsShape(sh) {
			return s.format.random(s, sh)
		}
	}
}

func (s sampler) oneIn(n int) bool { return s.rng.IntN(n) == 0 }

func oneOf[T any](s sampler, choices ...T) T { return choices[s.rng.IntN(len(choices))] }

func (s sampler) caseOf(grids ...grid.Grid) *Case { return &Case{Puzzle: s.puzzle, grids: grids} }

func (sh shape) filled(next func() int32) grid.Grid {
	g := grid.New(sh.rows, sh.cols)
	for i := range g.Cells {
		g.Cells[i] = next()
	}
	return g
}

func (sh shape) floor() grid.Grid { return sh.filled(func() int32 { return grid.Floor }) }

func appendSymbols(text []byte, g *grid.Grid) []byte {
	for row := range g.Rows {
		for _, symbol := range g.Row(row) {
			text = append(text, byte(symbol))
		}
		text = append(text, '\n')
	}
	return text
}
