package solver

import (
	"fmt"
	"slices"
)

// EdgeCases is a small trial for each known mistake that can show within the
// judge's constraints. It is the same every time.
func (j *Judge) EdgeCases() []*Trial {
	ordinary, extreme := j.quickEdgeCases()
	var slow []*Trial
	if j.testsSpeed() {
		// Trying every path through a grid of this side takes hours.
		const side = 25
		c := j.format.laborious(j.exampleSampler(), shape{side, side})[0]
		slow = append(slow, j.edgeCase("recursion-too-slow", "every path is tried, with no memo, which is far too slow", c))
	}
	return slices.Concat(ordinary, slow, extreme)
}

// findEdgeCases makes those that even a slow program answers at once. The extreme
// ones have numbers beyond the judge's usual range.
func (j *Judge) findEdgeCases() (ordinary, extreme []*Trial) {
	for _, m := range j.puzzle.mistakes {
		switch c := j.exposing(m); {
		case c == nil:
		case j.extreme > 0 && slices.Max(c.grid().Cells) > j.most:
			extreme = append(extreme, j.edgeCase(m.name, m.story, c))
		default:
			ordinary = append(ordinary, j.edgeCase(m.name, m.story, c))
		}
	}
	switch s := j.exampleSampler(); {
	case j.square:
		ordinary = append(ordinary, j.edgeCase("one-cell-overlooked", "a second cell is taken for granted", j.format.laborious(s, shape{1, 1})[0]))
	case j.smallestSide == 1:
		ordinary = append(ordinary,
			j.edgeCase("one-row-overlooked", "a second row is taken for granted", j.format.laborious(s, shape{1, 3})[0]),
			j.edgeCase("one-column-overlooked", "a second column is taken for granted", j.format.laborious(s, shape{3, 1})[0]))
	}
	if j.format.counted() {
		ordinary = append(ordinary, j.edgeCase("memo-not-reset", "a memo or table is not reset between cases", j.lookalikes()...))
	}
	return ordinary, extreme
}

func (j *Judge) edgeCase(name, mistake string, cases ...*Case) *Trial {
	return &Trial{Name: name, Mistake: mistake, Cases: cases, judge: j}
}

// exampleSampler always draws the same cases, in numbers that are easy to add up.
func (j *Judge) exampleSampler() sampler { return j.newSampler(0, 0, singleDigits) }

// exposing is a case on which every form of a mistake goes wrong, or nil if
// there seems to be none: the judge's numbers may be too small to overflow.
func (j *Judge) exposing(m mistake) *Case {
	if m.example != "" {
		return j.readExample(m)
	}
	const firstSide, lastSide, triesPerSide = 3, 7, 500
	s := j.exampleSampler()
	for side := firstSide; side <= lastSide; side++ {
		for range triesPerSide {
			c := j.format.random(s, shape{side, side})
			if answer := c.Solve().Answer; !m.gives(c, answer) && j.standsOut(m, c) {
				return c
			}
		}
	}
	return nil
}

// standsOut reports whether no likelier mistake gives the same wrong answer, so
// that checking that answer names the mistake which the test is named for.
func (j *Judge) standsOut(m mistake, c *Case) bool {
	answer := m.forms[0](c)
	first := slices.IndexFunc(j.puzzle.mistakes, func(other mistake) bool { return other.gives(c, answer) })
	return j.puzzle.mistakes[first].name == m.name
}

func (j *Judge) readExample(m mistake) *Case {
	input, err := Read(Options{Puzzle: j.puzzle.Name}, Text{Body: []byte(m.example)})
	if err != nil {
		panic(fmt.Sprintf("the example of %s cannot be read: %v", m.name, err))
	}
	return input.Cases[0]
}

// lookalikes is cases of one size whose answers go both up and down, so that
// what one leaves behind spoils a later one whether totals are raised or lowered.
func (j *Judge) lookalikes() []*Case {
	const side = 3
	s := j.exampleSampler()
	for {
		a, b := j.format.random(s, shape{side, side}).Solve(), j.format.random(s, shape{side, side}).Solve()
		if a.Ending == Arrived && b.Ending == Arrived && a.total != b.total {
			return []*Case{a.Case, b.Case, a.Case}
		}
	}
}
