package stress

import (
	"slices"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/puzzle"
)

// findExposures gives each mistake a case that it gets wrong, unless it cannot show: the
// judge's numbers may be too small to overflow, or its corners never blocked.
func (tr *Tester) findExposures() (exposures []*Trial) {
	for _, m := range tr.Mistakes {
		switch {
		case m.Example != "":
			exposures = append(exposures, tr.edgeCase(m.Name, m.Story, tr.Read(m.Example)))
		case m.Side == 0: // any other is among the slow edge cases
			if c := tr.exposing(m, tr.candidates()); c != nil {
				exposures = append(exposures, tr.edgeCase(m.Name, m.Story, c.Input))
			}
		}
	}
	return exposures
}

// largeExposure is the first of the judge's patterns that shows a mistake with a Side.
func (tr *Tester) largeExposure(m mistake.Mistake, within func() bool) (puzzle.Input, bool) {
	for _, p := range tr.Cases.Patterns() {
		if c, ok := tr.exampleSampler().Largest(p, m.Side, within); ok && errs(m.Forms[0], tr.Solve(c)) {
			return c, true
		}
	}
	return puzzle.Input{}, false
}

// drawCandidates gives solved cases, the smallest first. A way that needs every one of
// eight moves, or long runs in all directions, takes some room.
func (tr *Tester) drawCandidates() (pool []*puzzle.Result) {
	const firstSide, lastSide, cellsPerSide, fewest = 3, 13, 1200, 24
	s, workLeft, within := tr.exampleSampler(), 1<<21, tr.Meter.Allow(stepsForAPart)
	for side := firstSide; side <= lastSide; side++ {
		for n := 0; n < max(fewest, cellsPerSide/side/side) && workLeft > 0 && within(); n++ {
			if c, ok := s.Draw(judge.Shape{Rows: side, Cols: side + n%2*tr.slack()}); ok {
				pool, workLeft = append(pool, tr.Solve(c)), workLeft-tr.Work(c)
			}
		}
	}
	for n := 0; n < fewest && tr.Extreme > 0; n++ {
		if c, ok := tr.NewSampler(0, uint64(n), tr.Extreme).Draw(square(firstSide)); ok {
			pool = append(pool, tr.Solve(c))
		}
	}
	return pool
}

// slack is how many more columns than rows the judge lets an example have.
func (tr *Tester) slack() int {
	if tr.Promised(judge.Square) {
		return 0
	}
	return 1
}

// exposing picks, from near the first case that shows a mistake, one that shows
// most of its forms, and on which the wrong answer is put down to it alone.
func (tr *Tester) exposing(m mistake.Mistake, pool []*puzzle.Result) (best *puzzle.Result) {
	const lookFurther = 40
	// With equal shares, a mistake that cannot show does not starve those after it.
	within := tr.Meter.Allow(stepsForMistakes / len(tr.Mistakes))
	first := slices.IndexFunc(pool, func(c *puzzle.Result) bool { return within() && errs(m.Forms[0], c) })
	if first < 0 {
		return nil
	}
	mostWrong := 0
	for _, c := range pool[first:min(first+lookFurther, len(pool))] {
		wrong := 0
		for _, form := range m.Usual() {
			if errs(form, c) {
				wrong++
			}
		}
		if wrong == len(m.Usual()) && tr.standsOut(m, c.Input) {
			return c
		}
		if wrong > mostWrong {
			best, mostWrong = c, wrong
		}
		if !within() {
			break
		}
	}
	return best
}

func errs(form mistake.Form, c *puzzle.Result) bool {
	acted := form(c.Input)
	return acted != "" && !answer.IsRight(c, acted)
}

// failing is the smallest few candidates that a form gets wrong.
func (tr *Tester) failing(form mistake.Form, most int) (cases []*puzzle.Result) {
	for _, c := range tr.candidates() {
		if len(cases) < most && errs(form, c) {
			cases = append(cases, c)
		}
	}
	return cases
}

func (tr *Tester) standsOut(m mistake.Mistake, c puzzle.Input) bool {
	answer := m.Forms[0](c)
	return !slices.ContainsFunc(tr.Mistakes, func(other mistake.Mistake) bool {
		return other.Name != m.Name && other.Forms[0](c) == answer
	})
}
