package solver

import (
	"fmt"
	"io"
	"slices"

	"example.com/goldpath/solver/internal/scan"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/words"
)

// MaxBytes is the size limit of an input, over all of its texts.
const MaxBytes = fault.MaxBytes

// Text is what somebody typed, or one file, in UTF-8.
type Text struct {
	Name string // empty unless it is a file
	Body []byte
}

// Load reads a file. size is its expected length, or 0 if that is unknown. A
// file that is too large or is not text gives a *Refusal.
func Load(name string, r io.Reader, size int64) (Text, error) {
	body, fault, err := scan.Decode(r, size)
	if fault != nil {
		return Text{}, refuse(Text{Name: name}, Options{}, fault)
	}
	return Text{name, body}, err
}

// HoldsPuzzle tells a puzzle, even one with a fault, from chatter.
func (t Text) HoldsPuzzle() bool { return scan.HoldsPuzzle(t.Body) }

// Options is what the user said about an input. All of it is optional.
type Options struct {
	Puzzle  string // any name that Find knows
	Rule    string // stated in place of a puzzle
	Start   string // a dungeon's start: "ROW,COL"
	Reading string // from a Way
	// About is talk that came with the texts, which may name their puzzle.
	About string
}

// Input is the puzzles in some texts.
type Input struct {
	Cases []*Case
	// Skipped counts the lines of titles and talk that were not read.
	Skipped int

	// Guessed is set when the options named no puzzle and stated no rule.
	Guessed bool
	// Assumed is set when nothing else told the rule either, though several would fit.
	Assumed bool
	// Reason is a sentence on how a guessed rule was chosen, or "" if only one could apply.
	Reason string
	// Warning is to be shown before any answer, if it is not "".
	Warning string
	// Options reads the same texts under the same rule again.
	Options Options
}

// Summary says what was read and how much was skipped, so that a misreading
// cannot pass unseen.
func (in *Input) Summary() string {
	first := in.Cases[0]
	summary := first.Summary()
	if len(in.Cases) > 1 {
		summary = words.Count(len(in.Cases), "case")
		if !slices.ContainsFunc(in.Cases, func(c *Case) bool { return c.Puzzle != first.Puzzle }) {
			summary = first.Puzzle.Title + ", " + summary
		}
	}
	if in.Skipped > 0 {
		summary += fmt.Sprintf(" (%s skipped)", words.Count(in.Skipped, "other line"))
	}
	return summary
}

// Read finds the puzzles in texts, and works out which rule is meant. It also does
// whatever work could pass the budget, so that a case can always be solved. Any
// error is a *Refusal.
func Read(options Options, texts ...Text) (*Input, error) { return read(options, texts, false) }

func read(options Options, texts []Text, quick bool) (*Input, error) {
	r, refusal := newReader(options, texts)
	if refusal != nil {
		return nil, refusal
	}
	given, err := options.puzzle()
	if err != nil {
		return nil, err
	}
	r.quick = quick
	input, refusal := r.choose(given)
	switch {
	case r.gaveUp:
		return nil, ErrCostly
	case refusal != nil:
		return nil, refusal
	}
	return input, nil
}
