package engine

import (
	"math/big"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
)

// counts keeps a count of paths in each of some slots.
type counts interface {
	add(to, from int32)
	// words is the memory that a slot takes beyond a plain number's.
	words(slot int32) int
	// text adds up some slots.
	text(from, to int32) string
}

type modularCounts struct {
	in  []int64
	mod int64
}

func (c *modularCounts) add(to, from int32) {
	if c.in[to] += c.in[from]; c.in[to] >= c.mod {
		c.in[to] -= c.mod
	}
}

func (c *modularCounts) words(int32) int { return 0 }

func (c *modularCounts) text(from, to int32) string {
	var sum int64
	for _, count := range c.in[from:to] {
		sum = (sum + count) % c.mod
	}
	return strconv.FormatInt(sum, 10)
}

type exactCounts []big.Int

func (c exactCounts) add(to, from int32)   { c[to].Add(&c[to], &c[from]) }
func (c exactCounts) words(slot int32) int { return cap(c[slot].Bits()) }

func (c exactCounts) text(from, to int32) string {
	var sum big.Int
	for slot := from; slot < to; slot++ {
		sum.Add(&sum, &c[slot])
	}
	return sum.String()
}

// Exact counts may take 256 MiB, of which each takes some before it has a digit.
const (
	maxWords      = 1 << 25
	wordsPerCount = 4
)

// census is the number of paths from the starts into each state.
type census struct {
	*graph
	counts counts
	// Two slots follow those of the states.
	one, whole int32
	// end is that of a path to show, or -1, and came leads back from it.
	end  state
	came []wayIndex
}

func count(g *graph, budget *Budget) (Result, *Refusal) {
	c, err := takeCensus(g, budget)
	if err != nil {
		return Result{}, err
	}
	result := Result{Count: c.counts.text(c.whole, c.whole+1)}
	if c.end >= 0 {
		result.Paths = [][]grid.Cell{g.traceBack(c.end, c.came)}
	}
	return result, nil
}

func takeCensus(g *graph, budget *Budget) (*census, *Refusal) {
	n, words := int32(g.states()), 0
	c := &census{graph: g, one: n, whole: n + 1, end: -1}
	if mod := g.Rule.Mod; mod > 0 {
		c.counts = &modularCounts{append(make([]int64, n, n+2), 1%mod, 0), mod}
	} else if words = int(n) * wordsPerCount; words <= maxWords/2 {
		c.counts = append(make(exactCounts, n, n+2), *big.NewInt(1), big.Int{})
	} else {
		return nil, &Refusal{Reason: TooManyDigits}
	}

	// A count modulo a number can be 0 where there are paths, so it cannot tell what was reached.
	reached, came := make([]bool, n), make([]wayIndex, n)
	c.came = came
	for start := range g.starts(0) {
		reached[start.to] = true
		c.counts.add(start.to, c.one)
	}
	var steps []step
	for _, s := range g.order() {
		if !reached[s] {
			continue
		}
		steps = g.appendSteps(steps[:0], s)
		if g.ends(s, len(steps) == 0) {
			if c.counts.add(c.whole, s); c.end < 0 || came[c.end] == noWay { // a path of one cell shows little
				c.end = s
			}
		}
		size := c.counts.words(s)
		if words += size; words > maxWords {
			return nil, &Refusal{Reason: TooManyDigits}
		}
		if err := budget.spend(size * len(steps) / 2); err != nil {
			return nil, err
		}
		for _, step := range steps {
			if c.counts.add(step.to, s); !reached[step.to] {
				reached[step.to], came[step.to] = true, step.way
			}
		}
	}
	return c, nil
}

// intoCell is the number of paths from the starts to a cell.
func (c *census) intoCell(at grid.Cell) string {
	first := c.index(at) * c.perCell
	return c.counts.text(first, first+c.perCell)
}
