// Package stress tests somebody's program: it makes inputs that a judge could
// send, shrinks one on which the program fails, and names the likely mistake.
package stress

import (
	"sync"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Subject is a puzzle that programs are tested on.
type Subject struct {
	*judge.Judge
	Rule     *rule.Rule // nil if the puzzle is not a rule
	Mistakes []mistake.Mistake
	Solve    func(puzzle.Input) *puzzle.Result
	// Work is how many of the engine's steps a case takes.
	Work func(puzzle.Input) int
	// Meter, if set, counts all the work of the above, and so bounds the search for edge cases.
	Meter *engine.Meter
	// Read reads a mistake's example.
	Read func(example string) puzzle.Input
}

// Tester makes the trials for one puzzle, in one layout.
type Tester struct {
	Subject
	Layout judge.Layout
	// exposures remembers findExposures, which searches.
	exposures func() []*Trial
	// candidates remembers drawCandidates.
	candidates func() []*puzzle.Result
	example    puzzle.Input
}

// New makes a tester of whole programs. It fails if it can draw no case that the judge allows.
func New(subject Subject) (*Tester, bool) {
	tr := &Tester{Subject: subject, Layout: subject.Layout}
	tr.exposures, tr.candidates = sync.OnceValue(tr.findExposures), sync.OnceValue(tr.drawCandidates)
	var found bool
	tr.example, found = tr.plainExample()
	return tr, found
}

// In is the same tester in another layout.
func (tr *Tester) In(layout judge.Layout) *Tester {
	other := *tr
	other.Layout = layout
	return &other
}

// TrialOf puts cases into one input.
func (tr *Tester) TrialOf(cases ...puzzle.Input) *Trial { return &Trial{Cases: cases, tester: tr} }
