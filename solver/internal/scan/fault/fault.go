// Package fault is how every stage of reading refuses a text: with a place, a
// reason, advice, and the readings between which the user may choose.
package fault

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/puzzle"
)

// Nowhere is the offset of a fault in the input as a whole.
const Nowhere = -1

// Fault is why a text was refused.
type Fault struct {
	Offset  int
	Problem string
	Fix     string
	// Readings are the ways to settle a text that can be read in several.
	Readings []Reading
	// Fits is set when the text has the shape of another layout.
	Fits puzzle.Layout
	// NeedsStart is set when a start is missing or cannot be used.
	NeedsStart bool
	// PastLimit is set when no other reading of the text is worth a try.
	PastLimit bool
}

// At makes a fault whose problem is formatted as by fmt.Sprintf.
func At(offset int, fix, problem string, args ...any) *Fault {
	return &Fault{Offset: offset, Problem: fmt.Sprintf(problem, args...), Fix: fix}
}

// Or offers readings.
func (f *Fault) Or(readings ...Reading) *Fault {
	f.Readings = append(f.Readings, readings...)
	return f
}

// Reading is one way to understand an ambiguous text.
type Reading struct{ Key, Label string }

// Choices is the readings that the user has picked so far. One text can be
// ambiguous at several stages, so each new key carries the earlier ones.
type Choices string

// Has reports whether a reading was picked.
func (c Choices) Has(key string) bool { return slices.Contains(strings.Split(string(c), "+"), key) }

// Offer is a reading that adds one more pick to those made.
func (c Choices) Offer(key, label string) Reading {
	return Reading{Key: strings.TrimPrefix(string(c)+"+"+key, "+"), Label: label}
}

// Ask gives the user's answer to a question of yes or no, or else the question
// with those answers as its readings.
func (c Choices) Ask(key, yes, no string, question *Fault) (bool, *Fault) {
	if c.Has(key) || c.Has("no-"+key) {
		return c.Has(key), nil
	}
	return false, question.Or(c.Offer(key, yes), c.Offer("no-"+key, no))
}
