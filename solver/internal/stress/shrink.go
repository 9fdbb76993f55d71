package stress

import (
	"crypto/sha256"
	"slices"

	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/puzzle"
)

// Shrink looks for the smallest and plainest trial, within the judge's
// constraints, on which a program still fails as it does on this one. An error
// from fails ends the search, and is returned with the best trial so far.
func (t *Trial) Shrink(fails func(*Trial) (bool, error)) (*Trial, error) {
	s := &shrinker{fails: fails, passed: map[[sha256.Size]byte]bool{}}
	best := s.reduce(t, fewerCases, cuts)
	// Cutting can get stuck where a failure needs every row and column of this
	// trial though a quite different, smaller one would do.
	for other := s.firstFailing(best.smallerOthers()); other != nil; other = s.firstFailing(best.smallerOthers()) {
		if other = s.reduce(other, fewerCases, cuts); other.size() >= best.size() {
			break
		}
		best = other
	}
	best = s.reduce(best, fewerCases, cuts, smallerArguments, plainerRuns, plainerCells)
	return best, s.err
}

type shrinker struct {
	fails func(*Trial) (bool, error)
	// passed holds the inputs that are not worth running again.
	passed map[[sha256.Size]byte]bool
	err    error
}

// reduce applies edits for as long as any of them keeps the failure. It ends
// because no edit can undo another.
func (s *shrinker) reduce(t *Trial, passes ...func(*Trial) []edit) *Trial {
	for before := (*Trial)(nil); before != t; {
		before = t
		for _, pass := range passes {
			// After a success the same index is tried again, and not the first:
			// the edits before it have just failed on much the same trial.
			for i, edits := 0, pass(t); i < len(edits) && s.err == nil; {
				if edited := t.clone(); edits[i](edited) && s.stillFails(edited) {
					t, edits = edited, pass(edited)
				} else {
					i++
				}
			}
		}
	}
	return t
}

func (s *shrinker) firstFailing(trials []*Trial) *Trial {
	if i := slices.IndexFunc(trials, s.stillFails); i >= 0 {
		return trials[i]
	}
	return nil
}

func (s *shrinker) stillFails(t *Trial) bool {
	isBarred := func(c puzzle.Input) bool { return !t.tester.Allows(c) }
	if s.err != nil || len(t.Cases) == 0 || slices.ContainsFunc(t.Cases, isBarred) {
		return false
	}
	key := sha256.Sum256([]byte(t.Input()))
	if s.passed[key] {
		return false
	}
	var failed bool
	failed, s.err = s.fails(t)
	s.passed[key] = !failed
	return failed && s.err == nil
}

// smallerOthers is edge cases and random trials whose cases are smaller than
// this trial's, the smallest first.
func (t *Trial) smallerOthers() []*Trial {
	const draws, mostTrials = 600, 40
	tr := t.tester
	isSmaller := func(c puzzle.Input) bool { return c.Cells()*len(t.Cases) < t.size() }

	var cases []puzzle.Input
	edges, _ := tr.quickEdgeCases()
	for _, edge := range edges {
		if isSmaller(edge.Cases[0]) {
			cases = append(cases, edge.Cases[0])
		}
	}

	g := t.Cases[0].Grid()
	s := tr.NewSampler(0, uint64(t.size()), max(judge.SingleDigits, slices.Max(g.Cells)))
	side := min(max(g.Rows, g.Cols)+1, mediumSide)
	for draw := 0; draw < draws && len(cases) < mostTrials*tr.batchSize(); draw++ {
		if c := s.UpTo(side); isSmaller(c) {
			cases = append(cases, c)
		}
	}
	slices.SortStableFunc(cases, func(a, b puzzle.Input) int { return a.Cells() - b.Cells() })

	var others []*Trial
	for batch := range slices.Chunk(cases, tr.batchSize()) {
		others = append(others, tr.TrialOf(batch...))
	}
	return others
}
