package solver

import (
	"errors"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/scan/fault"
)

// Stated makes a puzzle of a user's own rule. The error is a *Refusal.
func Stated(text string) (*Puzzle, error) {
	r, err := rule.Parse(text)
	if f, ok := errors.AsType[*rule.Error](err); ok {
		if f.Offset == rule.Nowhere {
			return nil, &Refusal{Problem: f.Problem, Fix: f.Fix, NeedsRule: true}
		}
		refusal := refuse(Text{Name: "The rule", Body: []byte(text)}, Options{},
			&fault.Fault{Offset: f.Offset, Problem: f.Problem, Fix: f.Fix})
		refusal.NeedsRule = true
		return nil, refusal
	}
	return newPuzzle(catalog.Stated(r)), nil
}

// Rule is the text that states the puzzle's rule, in its one canonical spelling.
// It is "" for a dungeon, which is no rule.
func (p *Puzzle) Rule() string {
	if p.entry.Rule == nil {
		return ""
	}
	return p.entry.Rule.String()
}

// Rule is the text that states the case's rule, in its one canonical spelling.
// It is "" for a dungeon, which is no rule.
func (c *Case) Rule() string {
	if c.Puzzle.entry.Rule == nil {
		return ""
	}
	return c.Puzzle.entry.RuleFor(c.input).String()
}

// CompleteRule lists ways to go on with a rule that is being typed, the likeliest
// first. Each is the whole text.
func CompleteRule(typed string) []string { return rule.Complete(typed) }

// RuleParts is a rule's text as a form has it.
//
//	From  string  // a whole clause, such as "from top-left"
//	To    string
//	Moves string
//	Goal  string
//	Rest  string  // any other clauses
//	Text() string // joins them; a clause in Rest replaces the part of its kind
type RuleParts = rule.Parts

// SplitRule spells a rule's parts canonically. A text that cannot be read as clauses is all Rest.
func SplitRule(text string) RuleParts { return rule.Split(text) }
