package engine

import (
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// Refusal is why a valid rule cannot be solved on some grid.
type Refusal struct {
	Reason Reason
	Place  rule.Place // of NoSuchPlace
	Cell   grid.Cell  // of NegativeLoop and NotANumber
	// Clause is the unknown one, or the one that makes most of the work, if any does.
	Clause rule.Clause
}

// Reason is a kind of refusal.
type Reason uint8

// The reasons.
const (
	NoSuchPlace  Reason = iota + 1
	MissingInput        // the rule names a value that the input lacks
	UnknownClause
	NotAboutPaths
	NegativeLoop
	NotANumber
	TooManyStates
	TooManySteps
	TooManyDigits
	TooManyPaths  // for a list
	SeveralStarts // for a list
	EndlessTies
)

// checkGrid refuses a grid that the rule's words do not fit, and numbers its symbols.
func (s *Search) checkGrid() *Refusal {
	if s.Rule.Goal.OfRegions() {
		return &Refusal{Reason: NotAboutPaths}
	}
	if len(s.Rule.Inputs) > 0 {
		return &Refusal{Reason: MissingInput}
	}
	for _, place := range s.Rule.Places() {
		// That no cell holds a value is an answer to a spread.
		mayLack := place.Kind == rule.Holding && s.Rule.Spreads() || s.Rule.MayLackEnd && place == s.Rule.To
		if !mayLack && !place.IsIn(s.Grid) {
			return &Refusal{Reason: NoSuchPlace, Place: place}
		}
	}
	if s.Rule.Goal == rule.List && len(s.Rule.From[0].First(s.Grid, 2)) > 1 {
		return &Refusal{Reason: SeveralStarts}
	}
	var notANumber *grid.Cell
	if s.numbering, notANumber = s.Rule.Numbering(s.Grid); notANumber != nil {
		return &Refusal{Reason: NotANumber, Cell: *notANumber}
	}
	return nil
}
