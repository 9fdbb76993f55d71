package rule

import (
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/words"
)

// Parts is a rule's text as a form has it: four clauses such as "from top-left",
// and the rest.
type Parts struct{ From, To, Moves, Goal, Rest string }

// Split spells the parts canonically, even of clauses that do not go together. A
// text that cannot be read as clauses is all Rest.
func Split(text string) Parts {
	p := newParser(text[:min(len(text), MaxLength)])
	p.clauses()
	if p.err != nil || len(text) > MaxLength {
		return Parts{Rest: text}
	}
	r := p.finished()
	rest := words.Each(kinds, func(k *Kind) string {
		return onlyIf(!slices.Contains(frame, k) && !k.insideTo, k.Spell(r))
	})
	return Parts{fromKind.Spell(r), toKind.Spell(r), movesKind.Spell(r), goalKind.Spell(r), strings.Join(rest, "; ")}
}

// Text joins the parts. A clause in Rest takes the place of the part of its kind. A
// form always has a start and an end, which regions have no use for.
func (p Parts) Text() string {
	rest := newParser(p.Rest)
	rest.clauses()
	for k, part := range map[*Kind]*string{fromKind: &p.From, toKind: &p.To, movesKind: &p.Moves, goalKind: &p.Goal} {
		if rest.gave(k) {
			*part = ""
		}
	}
	goal := newParser(p.Goal + ";" + p.Rest)
	goal.clauses()
	if goal.rule.Goal.OfRegions() {
		p.From, p.To = "", ""
	}
	return words.Joined("; ", p.From, p.To, p.Moves, p.Goal, p.Rest)
}
