package solver

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// FullMarks is the score of a perfect play.
const FullMarks = 100

// contest is the part of a playable puzzle that differs between laying a path
// and choosing among answers.
type contest interface {
	generate(*Puzzle, *rand.Rand, Difficulty) string
	briefing() string
	choices(Play) []Choice
	status(Play) string
	figures(Play) []Figure
	points(Play) int
	outcome(Play) string
	hint(p Play, n int) Page
}

// drafter is a contest whose picks make up one answer between them.
type drafter interface {
	target(*Solution) string
	read(s *Solution, typed string) (picks []int, err error)
}

// Play is a generated puzzle and a player's picks so far: the column in each
// row of a path, or the maps that were tried. Only Solution, Target and Hint
// tell more about the answer than the player has earned.
type Play struct {
	Solution *Solution
	Picks    []int
}

// Choice is something that may be picked next.
type Choice struct {
	Label string
	Pick  int
	// Closed marks one that is not allowed now, and only keeps the others in place.
	Closed bool
}

// NewPlay starts on a description that the named puzzle generated.
func NewPlay(puzzle, description string) (Play, error) {
	input, err := Read(Options{Puzzle: puzzle}, Text{Body: []byte(description)})
	if err != nil {
		// The refusal is not wrapped: it quotes the puzzle, and is no user's to fix.
		return Play{}, fmt.Errorf("a stored %s puzzle cannot be read", puzzle)
	}
	c := input.Cases[0]
	if c.Puzzle.contest == nil {
		return Play{}, fmt.Errorf("%s cannot be played", puzzle)
	}
	return Play{Solution: c.Solve()}, nil
}

func (p Play) contest() contest { return p.Solution.Case.Puzzle.contest }

// Briefing teaches the rules in two lines.
func (p Play) Briefing() string { return p.contest().briefing() }

// Choices lists what may be picked next.
func (p Play) Choices() []Choice { return p.contest().choices(p) }

// Pick makes one of the open choices, or reports that it is none of them.
func (p Play) Pick(pick int) (Play, bool) {
	if !slices.ContainsFunc(p.Choices(), func(c Choice) bool { return c.Pick == pick && !c.Closed }) {
		return p, false
	}
	p.Picks = append(slices.Clip(p.Picks), pick)
	return p, true
}

// Complete reports whether nothing is left to pick.
func (p Play) Complete() bool {
	return !slices.ContainsFunc(p.Choices(), func(c Choice) bool { return !c.Closed })
}

// IsDraft reports whether the picks can be taken back until they are submitted
// together. Otherwise each is an answer in itself.
func (p Play) IsDraft() bool {
	_, drafts := p.contest().(drafter)
	return drafts
}

// Typed replaces a draft with a path that somebody typed, whole or begun. One
// that is unreadable or illegal gives a *Refusal.
func (p Play) Typed(text string) (Play, error) {
	d, ok := p.contest().(drafter)
	if !ok {
		return p, &Refusal{Problem: "This puzzle takes no typed path.", Fix: "Use its buttons."}
	}
	picks, err := d.read(p.Solution, text)
	if err == nil {
		p.Picks = picks
	}
	return p, err
}

// Target is the total that a draft should reach, such as "31 coins", or "".
func (p Play) Target() string {
	if d, ok := p.contest().(drafter); ok {
		return d.target(p.Solution)
	}
	return ""
}

// Status says how the play stands and what to do next.
func (p Play) Status() string { return p.contest().status(p) }

// Figures shows the puzzle with the picks on it.
func (p Play) Figures() []Figure { return p.contest().figures(p) }

// Points scores a complete play, from 0 to FullMarks.
func (p Play) Points() int { return p.contest().points(p) }

// Outcome says how a complete play did.
func (p Play) Outcome() string { return p.contest().outcome(p) }

// Hint helps an unfinished play along. Counting from 0, later hints tell more.
func (p Play) Hint(n int) Page { return p.contest().hint(p, max(n, 0)) }
