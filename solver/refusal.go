package solver

import (
	"fmt"
	"strings"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan"
	"example.com/goldpath/solver/internal/scan/fault"
)

// Refusal is an error in the input, which is the user's to fix. Its strings are
// plain text, and may quote the input.
type Refusal struct { //nolint:errname // the word that the product and its manual use
	Source       string // the file, if it has a name
	Line, Column int    // from 1; 0 if the fault is in no one place
	// Quote is the offending line, shortened if long, above a line with a caret.
	Quote   string
	Problem string
	Fix     string

	// Ways are the readings between which the user may choose.
	Ways []Way
	// NeedsStart is set when Options.Start would put it right.
	NeedsStart bool
	// NeedsRule is set when Options.Rule, or a change to it, may put it right.
	NeedsRule bool

	fits puzzle.Layout // that the text has, if that is not the one it was read for
}

// Way is one way to read an input that was refused.
type Way struct {
	Label   string
	Options Options
}

// Error gives the whole refusal, for a terminal.
func (r *Refusal) Error() string {
	var text strings.Builder
	if r.Source != "" {
		text.WriteString(r.Source + ": ")
	}
	if r.Line > 0 {
		fmt.Fprintf(&text, "Line %d, column %d: ", r.Line, r.Column)
	}
	text.WriteString(r.Problem + "\n")
	for line := range strings.Lines(r.Quote) {
		text.WriteString("    " + line)
	}
	return text.String() + r.Fix
}

// refusalOf is a fault as an error, or nil.
func refusalOf(fault *puzzle.Fault) error {
	if fault == nil {
		return nil
	}
	return &Refusal{Problem: fault.Problem, Fix: fault.Fix}
}

func refuse(text Text, options Options, f *fault.Fault) *Refusal {
	r := &Refusal{Source: text.Name, Problem: f.Problem, Fix: f.Fix, NeedsStart: f.NeedsStart,
		fits: f.Fits}
	if f.Offset != fault.Nowhere {
		at := fault.Locate(text.Body, f.Offset)
		r.Line, r.Column = at.Line, at.Column
		r.Quote = at.Quote + "\n" + strings.Repeat(" ", at.Caret) + "^\n"
	}
	for _, reading := range f.Readings {
		options.Reading = reading.Key
		r.Ways = append(r.Ways, Way{reading.Label, options})
	}
	return r
}

// waysFor offers to read the same texts for each of some puzzles.
func (o Options) waysFor(entries []*catalog.Entry) []Way {
	return convert(entries, func(e *catalog.Entry) Way { return Way{e.Title, o.under(e.Name)} })
}

// checkValues refuses a number that the puzzle has no meaning for.
func (p *Puzzle) checkValues(text Text, options Options, result *scan.Result) *Refusal {
	values := p.entry.Values
	for _, read := range result.Cases {
		g := &read.Grids[0]
		if i := values.FirstOutside(g); i >= 0 {
			problem := fmt.Sprint(g.Cells[i], " ", values.Problem)
			if symbol, ok := g.SymbolIn(g.Cells[i]); ok {
				problem = fmt.Sprintf("%q %s", string(symbol), values.Problem)
			}
			refusal := refuse(text, options, &fault.Fault{Offset: read.Offset(i), Problem: problem, Fix: values.Fix})
			if refusal.NeedsRule = true; options.Puzzle == "" {
				refusal.Ways = options.waysFor(p.entry.Alternatives(puzzle.InputOf(*g)))
			}
			return refusal
		}
	}
	return nil
}
