package stress

import (
	"iter"
	"slices"

	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/puzzle"
)

// testsSpeed reports whether the judge's inputs grow large enough for speed to matter.
func (tr *Tester) testsSpeed() bool {
	return tr.LargestSide > mediumSide ||
		slices.ContainsFunc(tr.Cases.Patterns(), func(p judge.Pattern) bool { return p.Heavy })
}

// Largest has a trial for each of the judge's patterns, with no side longer than
// the given one. Past some cells in all, it has only those that are always tried.
func (tr *Tester) Largest(seed uint64, side, mostCells int) iter.Seq[*Trial] {
	return func(yield func(*Trial) bool) {
		s, patterns := tr.NewSampler(seed, 0, tr.Most), tr.Cases.Patterns()
		var made []puzzle.Input
		var cells int
		offer := func(p judge.Pattern, c puzzle.Input) bool {
			isSame := func(other puzzle.Input) bool { return slices.Equal(other.Grid().Cells, c.Grid().Cells) }
			if slices.ContainsFunc(made, isSame) {
				return true
			}
			made, cells = append(made, c), cells+c.Cells()
			return yield(&Trial{Content: p.Content, Mistake: p.Mistake, Cases: []puzzle.Input{c}, tester: tr})
		}
		for _, p := range patterns {
			if cells >= mostCells && !p.Always {
				continue
			}
			if c, ok := s.Largest(p, side, func() bool { return true }); ok && !offer(p, c) {
				return
			}
		}
		for _, strip := range tr.Strips() {
			c := patterns[0].Make(s, strip)
			if max(strip.Rows, strip.Cols) <= side && cells < mostCells && tr.Allows(c) && !offer(judge.Pattern{}, c) {
				return
			}
		}
	}
}

// speedTrials are the largest that a right program in a slow language gets
// through in some seconds.
func (tr *Tester) speedTrials(seed uint64) iter.Seq[*Trial] {
	side, mostCells := tr.LargestSide, 3_000_000
	switch untimed := tr.Promised(judge.Untimed); {
	case untimed && tr.Rule != nil && tr.Rule.Remembers(): // so that a cell has many states
		side /= 3
	case untimed:
		side /= 2
	case tr.Solve(tr.example).Kind == puzzle.Table: // which takes as long again to print
		mostCells = 2_000_000
	}
	return tr.Largest(seed, side, mostCells)
}
