package stress

import (
	"slices"

	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/puzzle"
)

// The budget for the edge cases of a subject with a Meter, in steps. The mistakes share
// one amount and the large cases another, and each other part of the search has the least.
const (
	stepsForMistakes   = 1 << 26
	stepsForLargeCases = 1 << 25
	stepsForAPart      = 1 << 23
)

// EdgeCases is a small trial for each known mistake that can show within the
// judge's constraints. It is the same every time.
func (tr *Tester) EdgeCases() []*Trial {
	ordinary, extreme := tr.quickEdgeCases()
	return slices.Concat(ordinary, tr.slowEdgeCases(), extreme)
}

// quickEdgeCases are those that even a slow program answers at once. The extreme
// ones have numbers beyond the judge's usual range.
func (tr *Tester) quickEdgeCases() (ordinary, extreme []*Trial) {
	for _, e := range tr.exposures() {
		trial := tr.edgeCase(e.Name, e.Mistake, e.Cases[0]) // in this tester's layout
		if tr.Extreme > 0 && slices.Max(e.Cases[0].Grid().Cells) > tr.Most {
			extreme = append(extreme, trial)
		} else {
			ordinary = append(ordinary, trial)
		}
	}
	s := tr.exampleSampler()
	for _, thin := range []struct {
		name, story string
		judge.Shape
	}{
		{"one-row-overlooked", "a second row is taken for granted", judge.Shape{Rows: 1, Cols: 3}},
		{"one-column-overlooked", "a second column is taken for granted", judge.Shape{Rows: 3, Cols: 1}},
		{"one-cell-overlooked", "a second cell is taken for granted", square(1)},
	} {
		if thin.Rows >= tr.SmallestSide && thin.Cols >= tr.SmallestSide && (thin.Rows == thin.Cols || !tr.Promised(judge.Square)) {
			if c := tr.Cases.Patterns()[0].Make(s, thin.Shape); tr.Allows(c) {
				ordinary = append(ordinary, tr.edgeCase(thin.name, thin.story, c))
			}
		}
	}
	if cases := tr.lookalikes(); cases != nil {
		ordinary = append(ordinary, tr.edgeCase("memo-not-reset", "a memo or table is not reset between cases", cases...))
	}
	return ordinary, extreme
}

func (tr *Tester) slowEdgeCases() (trials []*Trial) {
	// Trying every path takes hours on a grid of this side, or on a triangle of as many cells.
	side := 25
	if tr.example.Grid().Triangle {
		side = 36
	}
	within := tr.Meter.Allow(stepsForLargeCases)
	for _, p := range tr.Cases.Patterns() {
		if p.Mistake == "" || !tr.testsSpeed() {
			continue
		}
		side := side
		if p.Quadratic {
			side = 150 // on which a search for each cell takes seconds
		}
		if c, ok := tr.exampleSampler().Largest(p, side, within); ok {
			trials = append(trials, tr.edgeCase(p.Name, p.Mistake, c))
		}
	}
	for _, m := range tr.Mistakes {
		if m.Side == 0 {
			continue
		}
		if c, ok := tr.largeExposure(m, within); ok {
			trials = append(trials, tr.edgeCase(m.Name, m.Story, c))
		}
	}
	return trials
}

func (tr *Tester) edgeCase(name, story string, cases ...puzzle.Input) *Trial {
	return &Trial{Name: name, Mistake: story, Cases: cases, tester: tr}
}

// exampleSampler always draws the same cases, in numbers that are easy to add up.
func (tr *Tester) exampleSampler() judge.Sampler { return tr.NewSampler(0, 0, judge.SingleDigits) }

// plainExample is a small square with nothing tricky about it, and with a path if any has one.
func (tr *Tester) plainExample() (example puzzle.Input, found bool) {
	const firstSide, triesPerSide = 3, 8
	s, within := tr.exampleSampler(), tr.Meter.Allow(stepsForAPart)
	for side := firstSide; side <= min(tr.LargestSide, mediumSide); side++ {
		for try := 0; try < triesPerSide && side >= tr.SmallestSide && within(); try++ {
			c := tr.Cases.Random(s, square(side))
			if try == 0 && tr.Rule != nil {
				c = tr.Cases.Patterns()[0].Make(s, square(side))
			}
			switch {
			case !tr.Allows(c):
			case tr.Solve(c).Ending != puzzle.NoPath:
				return c, true
			case !found:
				example, found = c, true
			}
		}
	}
	return example, found
}

// lookalikes is cases of one size whose answers go both up and down, so that
// what one leaves behind spoils a later one whether totals are raised or lowered.
func (tr *Tester) lookalikes() []puzzle.Input {
	const tries = 100
	s, within := tr.exampleSampler(), tr.Meter.Allow(stepsForAPart)
	for try := 0; try < tries && tr.Layout.Batched && within(); try++ {
		shape := square(tr.example.Grid().Rows + try/(tries/4))
		a, hasA := s.Draw(shape)
		b, hasB := s.Draw(shape)
		if !hasA || !hasB {
			continue
		}
		if first, second := tr.Solve(a), tr.Solve(b); first.Answer != second.Answer && first.Ending != puzzle.NoPath && second.Ending != puzzle.NoPath {
			return []puzzle.Input{a, b, a}
		}
	}
	return nil
}

func square(side int) judge.Shape { return judge.Shape{Rows: side, Cols: side} }
