package rule

import (
	"slices"
	"strings"
)

// Kind is a kind of clause. The table of them drives parsing, spelling,
// completion, the form and the tests' random rules.
type Kind struct {
	// Examples are clauses of the kind, the likeliest first.
	Examples []string
	// Spell gives a rule's clause of this kind in its canonical spelling, or "" if it has none.
	Spell func(*Rule) string

	rank  int      // in the canonical spelling
	words []string // that start it
	loose []string // that do too, but are not suggested
	// insideTo is set on a word that stands between "to" and its place.
	insideTo bool
	// read is called at the clause's first word.
	read func(*parser)
	// check may say why the clause does not go with the rest of the rule.
	check func(*Rule) (problem, fix string)
	owns  func(Clause) bool
}

// kinds is in the order of the canonical spelling.
var kinds []*Kind

// Kinds lists every kind of clause.
func Kinds() []*Kind { return kinds }

// define adds a kind to the table.
func define(k Kind) *Kind {
	kinds = append(kinds, &k)
	slices.SortStableFunc(kinds, func(a, b *Kind) int { return a.rank - b.rank })
	return &k
}

// defineClause adds a kind whose values go in Rule.Clauses. read is called after its word.
func defineClause[T Clause](k Kind, word string, read func(*parser) T) *Kind {
	k.words, k.owns = []string{word}, is[T]
	k.read = func(p *parser) {
		p.phrase(strings.Fields(word)...)
		p.rule.Set(read(p))
	}
	k.Spell = func(r *Rule) string {
		if c, ok := Find[T](r); ok {
			return c.String()
		}
		return ""
	}
	return define(k)
}

func (k *Kind) String() string { return k.words[0] }

func rankOf(c Clause) int {
	return slices.IndexFunc(kinds, func(k *Kind) bool { return k.owns != nil && k.owns(c) })
}

// Set adds a clause, in place of any other of its kind.
func (r *Rule) Set(c Clause) {
	r.Remove(func(other Clause) bool { return rankOf(other) == rankOf(c) })
	r.Clauses = append(r.Clauses, c)
	slices.SortFunc(r.Clauses, func(a, b Clause) int { return rankOf(a) - rankOf(b) })
}

// Remove takes out the clauses that pass a test.
func (r *Rule) Remove(unwanted func(Clause) bool) {
	r.Clauses = append([]Clause(nil), slices.DeleteFunc(slices.Clone(r.Clauses), unwanted)...)
}

// Within reports whether a rule has nothing but its start, end, moves and goal,
// and clauses of some kinds. A fast path lists what it supports in this way, and
// so steps aside for a kind that it has never heard of.
func (r *Rule) Within(supported ...*Kind) bool {
	return !slices.ContainsFunc(kinds, func(k *Kind) bool {
		return !slices.Contains(supported, k) && !slices.Contains(frame, k) && k.Spell(r) != ""
	})
}

// String is the canonical spelling, which leaves out a start or an end that is
// the default. Parse gives the same rule back.
func (r *Rule) String() string {
	var clauses []string
	for _, k := range kinds {
		if text := k.Spell(r); text != "" && !k.insideTo && text != "from top-left" && text != "to bottom-right" {
			clauses = append(clauses, text)
		}
	}
	return strings.Join(clauses, "; ")
}

func keywords() (all []string) {
	for _, k := range kinds {
		if !k.insideTo {
			all = append(all, k.words...)
		}
	}
	return all
}

// kindAt is the kind of clause that starts n tokens ahead, or nil. The longest phrase wins.
func (p *parser) kindAt(n int) (found *Kind) {
	longest, first := 0, p.ahead(n).word
	for _, k := range kinds {
		for _, phrases := range [][]string{k.words, k.loose} {
			for _, phrase := range phrases {
				// Splitting every phrase would slow each start, when the catalog's rules are parsed.
				mayBe := len(phrase) > longest && !k.insideTo && strings.HasPrefix(phrase, first)
				if mayBe && p.has(n, strings.Fields(phrase)...) {
					found, longest = k, len(phrase)
				}
			}
		}
	}
	return found
}
