package rule

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// MaxLength is the most bytes in a rule.
const MaxLength = 8000

// Error is a fault in a rule, which is the user's to fix.
type Error struct {
	Offset       int // in the rule's text, or Nowhere
	Problem, Fix string
}

// Nowhere is the offset of a fault that is in no one place.
const Nowhere = -1

func (e *Error) Error() string { return e.Problem + " " + e.Fix }

// Parse reads and validates a rule. Any error is an *Error.
func Parse(text string) (*Rule, error) {
	if len(text) > MaxLength {
		return nil, &Error{Nowhere, fmt.Sprintf("A rule can have at most %d characters.", MaxLength), "Shorten it."}
	}
	p := newParser(text)
	p.clauses()
	p.validate()
	if p.err != nil {
		return nil, p.err
	}
	return p.finished(), nil
}

// MustParse is Parse for a rule that is part of the program.
func MustParse(text string) *Rule {
	r, err := Parse(text)
	if err != nil {
		panic(fmt.Sprintf("rule %q: %v", text, err))
	}
	return r
}

// parser keeps its first error and reads no further, so that its methods need
// not return one.
type parser struct {
	tokens    []token // not read yet
	length    int
	rule      *Rule
	given     map[*Kind]int    // where each clause starts
	arguments puzzle.Arguments // while a rule is being bound
	err       *Error
}

func newParser(text string) *parser {
	return &parser{
		tokens: tokenize(text), length: len(text), given: map[*Kind]int{},
		rule: &Rule{From: []Place{{Kind: TopLeft}}, To: Place{Kind: BottomRight}},
	}
}

// clauses needs no separators, since each clause is known by its first word and
// some Discord clients turn line breaks into spaces.
func (p *parser) clauses() {
	for len(p.tokens) > 0 {
		if p.take(";", ",", ".", "and", "'", `"`) {
			continue
		}
		offset, before, kind := p.peek().offset, *p.rule, p.kindAt(0)
		if kind == nil {
			known := slices.Concat(keywords(), moveNames(), []string{"stuck"})
			p.expected("a word", "A clause starts with one of: "+strings.Join(keywords(), ", ")+".", known...)
			return
		}
		kind.read(p)
		if p.gave(kind) && kind.Spell(&before) != kind.Spell(p.rule) {
			p.failAt(offset, "This contradicts an earlier clause.", "Keep one of the two, or put both in one clause.")
		}
		p.given[kind] = offset
	}
}

func (p *parser) gave(k *Kind) bool {
	_, given := p.given[k]
	return given
}

// validate refuses a rule that lacks a clause, has one that could only be
// ignored, or has no finite answer on any grid.
func (p *parser) validate() {
	if !p.gave(movesKind) {
		p.failAt(Nowhere, "The rule does not say how a path moves.",
			`Add a clause such as "moves right down" or "moves four".`)
	}
	if !p.gave(goalKind) {
		p.failAt(Nowhere, "The rule has no goal.", `Add one, such as "min sum", "max sum", "min moves" or "count".`)
	}
	if p.rule.Goal.OfRegions() {
		p.validateRegions()
	}
	for _, k := range kinds {
		if p.err != nil || !p.gave(k) || k.check == nil {
			continue
		}
		if problem, fix := k.check(p.rule); problem != "" {
			p.failAt(p.given[k], problem, fix)
		}
	}
}

// finished is the rule without those clauses that ask for nothing, such as a cost of 0.
func (p *parser) finished() *Rule {
	r := *p.rule
	r.Remove(func(c Clause) bool {
		v, ok := c.(interface{ isVoid(*Rule) bool })
		return ok && v.isVoid(p.rule)
	})
	r.orderInputs()
	return &r
}

// peek is the next token, which is empty at the end.
func (p *parser) peek() token { return p.ahead(0) }

func (p *parser) ahead(n int) token {
	if n >= len(p.tokens) {
		return token{offset: p.length}
	}
	return p.tokens[n]
}

func (p *parser) skip(n int) { p.tokens = p.tokens[min(n, len(p.tokens)):] }

// take reads the next token if it is one of some words.
func (p *parser) take(choices ...string) bool {
	if !slices.Contains(choices, p.peek().word) {
		return false
	}
	p.skip(1)
	return true
}

// has reports whether some words all come, from n tokens ahead on.
func (p *parser) has(n int, words ...string) bool {
	for i, word := range words {
		if p.ahead(n+i).word != word {
			return false
		}
	}
	return true
}

// phrase reads some words if they all come next.
func (p *parser) phrase(words ...string) bool {
	if !p.has(0, words...) {
		return false
	}
	p.skip(len(words))
	return true
}

func (p *parser) failAt(offset int, problem, fix string) {
	if p.err == nil {
		p.err, p.tokens = &Error{offset, problem, fix}, nil
	}
}

// expected fails on the next token. It suggests the nearest of the known words
// if that is a slip of the finger away, and otherwise gives the advice.
func (p *parser) expected(what, advice string, known ...string) {
	t := p.peek()
	if t.text == "" || t.text == ";" {
		p.failAt(t.offset, "The clause stops where "+what+" should be.", advice)
		return
	}
	if nearest, ok := nearestWord(t.word, known); ok {
		advice = fmt.Sprintf("Did you mean %q? %s", nearest, advice)
	}
	p.failAt(t.offset, words.Quoted(t.text)+" is not "+what+" that I know.", advice)
}

func nearestWord(typed string, known []string) (nearest string, ok bool) {
	const longest = 24
	least := len(typed)/2 + 1
	for _, word := range known {
		if distance := words.Distance(typed[:min(len(typed), longest)], word); distance > 0 && distance < least {
			nearest, least = word, distance
		}
	}
	return nearest, nearest != ""
}
