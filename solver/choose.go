package solver

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/name"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan"
)

// mostBytesTried bounds the texts that are read in every way, of which there are about ten.
const mostBytesTried = 1 << 20

// choose reads the texts under the rule that is given; or else that their talk
// names; or else that gives their stated outputs; or else that is usual for their
// layout.
func (r *reader) choose(given *Puzzle) (*Input, *Refusal) {
	if given != nil {
		return r.solvable(given)
	}

	talk := r.talk()
	named, fault := catalog.Named(talk...)
	switch {
	case fault != nil:
		return nil, r.unknown(fault.Problem)
	case named != nil:
		return r.byMention(puzzleOf[named], talk)
	}
	for _, e := range catalog.Titled(talk...) {
		if in, refusal := r.byName(puzzleOf[e]); refusal == nil && in.Warning == "" {
			return in, nil
		}
	}

	usual, refusal := r.solvable(nil)
	// A large text that is simply faulty is not worth reading in every other way.
	const small = 16 << 10
	if refusal == nil && usual.statesOutputs() || refusal != nil && (r.bytes <= small || refusal.NeedsRule) {
		if fitting, tried := r.fitting(); len(fitting) > 0 {
			return r.byOutputs(fitting, tried, name.HasTitle(talk) || name.IsStatement(talk))
		}
	}
	if refusal != nil {
		return nil, refusal
	}
	return r.byLook(usual, talk)
}

// byMention takes the puzzle that some talk names, unless that is in passing under
// another title and the examples are not that puzzle's.
func (r *reader) byMention(p *Puzzle, talk []string) (*Input, *Refusal) {
	in, refusal := r.byName(p)
	if refusal != nil || in.Warning == "" || !name.HasTitle(talk) {
		return in, refusal
	}
	headings := slices.DeleteFunc(slices.Clone(talk), func(line string) bool {
		return line != talk[0] && !name.IsHeading(line)
	})
	if headed, _ := catalog.Named(headings...); headed != nil {
		return in, nil
	}
	return nil, r.unknown(p.label() + " is mentioned under another title, and does not fit. " + in.Warning)
}

// ofWood is what any statement of Broken Blocks speaks of, whatever its title.
var ofWood = regexp.MustCompile(`(?i)\bwood|\bbroken blocks?\b`)

func (r *reader) speaksOfWood() bool {
	const reach = 64 << 10
	return ofWood.MatchString(r.options.About) || slices.ContainsFunc(r.texts, func(text Text) bool {
		return ofWood.Match(text.Body[:min(len(text.Body), reach)])
	})
}

// byLook takes the usual puzzle for a layout, unless something speaks against it.
// Arrows leave no doubt.
func (r *reader) byLook(in *Input, talk []string) (*Input, *Refusal) {
	has := func(layout puzzle.Layout) bool {
		return slices.ContainsFunc(in.Cases, func(c *Case) bool { return c.Puzzle.entry.Layout == layout })
	}
	in.Guessed, in.Assumed = true, has(puzzle.Rectangles)
	switch {
	case in.Warning != "" && (in.Assumed || has(puzzle.Maze)):
		return nil, r.unknown(r.against(in))
	case in.Assumed && name.IsStatement(talk) && !r.speaksOfWood():
		return nil, r.unknown("This reads like a problem's statement, but it names no puzzle that I know.")
	case in.Assumed:
		in.Reason = "Nothing named the rule, so I assumed " + withLayout(puzzle.Rectangles)[0].Title + "."
	case has(puzzle.Maze):
		in.Reason = "Nothing named the rule, but this has the look of " + withLayout(puzzle.Maze)[0].Title + "."
	case in.Warning != "":
		in.Reason = "The input has the look of " + in.Cases[0].Puzzle.Title + "."
	}
	return in, nil
}

// unknown refuses a problem that may not be in the catalog. It offers the usual
// puzzle for the input, and every other that can be played on it.
func (r *reader) unknown(problem string) *Refusal {
	refusal := &Refusal{Problem: problem, Fix: catalog.StateIt, NeedsRule: true}
	var usual *Puzzle
	if in, refused := r.read(nil); refused == nil {
		usual = in.Cases[0].Puzzle
	} else if len(refused.Ways) > 0 { // which it will ask about next
		usual = Puzzles()[0]
	}
	if usual != nil {
		refusal.Fix += fmt.Sprintf(" Or name a puzzle, such as %s for %s.", usual.Name, usual.Title)
		refusal.Ways = []Way{{"Solve it as " + usual.Title, r.options.under(usual.Name)}}
	}
	for _, p := range Puzzles() {
		if p == usual || r.bytes > mostBytesTried {
			continue
		}
		if in, refused := r.read(p); refused == nil && p.entry.Layout != puzzle.Size &&
			p.entry.Fits(in.Cases[0].input) {
			refusal.Ways = append(refusal.Ways, Way{p.Title, r.options.under(p.Name)})
		}
	}
	return refusal
}

func (o Options) under(puzzle string) Options {
	o.Puzzle, o.Rule = puzzle, ""
	return o
}

// puzzle is the one that the options name or state, if any.
func (o Options) puzzle() (*Puzzle, error) {
	switch {
	case o.Puzzle != "" && o.Rule != "":
		withRule, withPuzzle := o, o
		withRule.Puzzle, withPuzzle.Rule = "", ""
		return nil, &Refusal{
			Problem: "Both a puzzle and a rule were given, and a puzzle has its own rule.", Fix: "Give one of the two.",
			Ways: []Way{{"Use the rule", withRule}, {"Use the puzzle", withPuzzle}},
		}
	case o.Rule != "":
		return Stated(o.Rule)
	case o.Puzzle != "":
		return Find(o.Puzzle)
	}
	return nil, nil
}

func (r *reader) talk() []string {
	const mostLines = 20
	lines := strings.SplitN(r.options.About, "\n", mostLines)
	for _, text := range r.texts {
		lines = append(lines, name.Unjoin(scan.Talk(text.Body))...)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
}

// solvable reads the texts for a puzzle, and warns of whatever in them speaks against it.
func (r *reader) solvable(p *Puzzle) (*Input, *Refusal) {
	in, refusal := r.read(p)
	if refusal == nil {
		refusal = r.prepare(in)
	}
	if refusal != nil {
		r.offerFitting(refusal)
		return nil, refusal
	}
	in.Warning = in.doubt()
	return in, nil
}

// offerFitting names the puzzles that can be played on a text of another layout.
func (r *reader) offerFitting(refusal *Refusal) {
	if refusal.fits == puzzle.Unknown {
		return
	}
	refusal.NeedsRule = true
	fitting := slices.DeleteFunc(withLayout(refusal.fits), func(e *catalog.Entry) bool {
		if r.bytes > mostBytesTried || refusal.fits == puzzle.Size { // which has no cells to try
			return false
		}
		in, refused := r.read(puzzleOf[e])
		return refused != nil && refused.NeedsRule || refused == nil && !e.Fits(in.Cases[0].input)
	})
	refusal.Ways = append(refusal.Ways, r.options.waysFor(fitting)...)
	switch {
	case len(fitting) > catalog.MostNamed:
		refusal.Fix = "Name the puzzle, such as " + catalog.Names(fitting[:catalog.MostNamed]) + "."
	case len(fitting) > 0:
		refusal.Fix = "Name the puzzle: " + catalog.Names(fitting) + "."
	}
}

func (r *reader) byName(p *Puzzle) (*Input, *Refusal) {
	in, refusal := r.solvable(p)
	if refusal != nil {
		refusal.Fix += fmt.Sprintf(" I read this for %s, which the text names.", p.label())
		return nil, refusal
	}
	in.Guessed, in.Reason, in.Options.Puzzle = true, "The text names "+p.label()+".", p.Name
	return in, nil
}

// label tells apart puzzles with much the same title.
func (p *Puzzle) label() string {
	if strings.Contains(strings.ToLower(p.KnownAs[0]), strings.ToLower(p.Title)) {
		return p.Title
	}
	return p.Title + " (" + p.KnownAs[0] + ")"
}
