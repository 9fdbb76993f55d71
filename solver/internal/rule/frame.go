package rule

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/words"
)

// frame is the kinds of clause that every rule has.
var frame = []*Kind{fromKind, toKind, movesKind, goalKind}

var fromKind = define(Kind{
	rank: 10, words: []string{"from"},
	Examples: slices.Concat([]string{"from value S"}, withPlaces("from"),
		[]string{"from (0,0)", "from top-left and top-right"}),
	read:  (*parser).starts,
	Spell: func(r *Rule) string { return "from " + join(r.From, " and ") },
	check: func(r *Rule) (problem, fix string) {
		switch {
		case len(r.From) == 1:
			return "", ""
		case !r.Goal.IsSum():
			return "Two walkers can only share a sum.", `Give one start, or ask for "min sum" or "max sum".`
		case !r.Moves.Within(DownLeft|Down|DownRight|NextRow) && !r.Moves.Within(Down|Rightward):
			return "Two walkers must keep in step.",
				`Give one start, or use "moves right down" or moves that each go down a row.`
		}
		return "", ""
	},
})

func (p *parser) starts() {
	p.take("from")
	p.rule.From = []Place{p.place()}
	for p.peek().word == "and" && (p.kindAt(1) == nil || p.placeAt(1)) {
		if len(p.rule.From) == 2 {
			p.failAt(p.peek().offset, "There can be at most two walkers.", "Give one start, or two.")
		}
		p.skip(1)
		p.rule.From = append(p.rule.From, p.place())
	}
}

var toKind = define(Kind{
	rank: 20, words: []string{"to"},
	Examples: slices.Concat([]string{"to value E", "to bottom or stuck"}, withPlaces("to"), []string{"to (0,0)"}),
	read: func(p *parser) {
		p.take("to")
		p.rule.Remove(isInsideTo) // of an earlier "to"
		for _, k := range kinds {
			if k.insideTo && p.has(0, k.words[0]) {
				p.given[k] = p.peek().offset
				k.read(p)
			}
		}
		p.rule.To = p.place()
		p.rule.OrStuck = p.phrase("or", "stuck") || p.phrase("or", "when", "stuck") || p.phrase("or", "until", "stuck")
	},
	Spell: func(r *Rule) string {
		inside := slices.DeleteFunc(slices.Clone(r.Clauses), func(c Clause) bool { return !isInsideTo(c) })
		return "to " + join(inside, " ") + onlyIf(len(inside) > 0, " ") + r.To.String() + onlyIf(r.OrStuck, " or stuck")
	},
})

func isInsideTo(c Clause) bool { return rankOf(c) >= 0 && kinds[rankOf(c)].insideTo }

func withPlaces(word string) []string {
	return words.Each(placeNames(), func(place string) string { return word + " " + place })
}

var movesKind = define(Kind{
	rank: 30, words: []string{"moves"}, loose: looseMoves(),
	Examples: []string{
		"moves right down", "moves four", "moves down-left down down-right", "moves eight",
		"moves knight", "moves next-row",
	},
	read: func(p *parser) {
		p.take("moves")
		p.rule.Moves = p.moves()
	},
	Spell: func(r *Rule) string { return onlyIf(r.Moves != 0, "moves "+r.Moves.String()) },
})

// WallsKind is "walls", which is in Rule.Walls.
var WallsKind = define(Kind{
	rank: 40, words: []string{"walls"}, Examples: []string{"walls -1", "walls #", "walls 1", "walls 0"},
	read: func(p *parser) {
		p.take("walls")
		p.rule.Walls = p.values()
	},
	Spell: func(r *Rule) string { return onlyIf(len(r.Walls) > 0, "walls "+join(r.Walls, " ")) },
})

// SkipKind is "skip first", which is in Rule.SkipFirst.
var SkipKind = define(Kind{
	rank: 200, words: []string{"skip"}, Examples: []string{"skip first"},
	read: func(p *parser) {
		p.take("skip")
		if !p.take("first") {
			p.expected("a thing to skip", `Write "skip first".`, "first")
		}
		p.take("cells")
		p.rule.SkipFirst = true
	},
	Spell: func(r *Rule) string { return onlyIf(r.SkipFirst, "skip first") },
	check: func(r *Rule) (problem, fix string) {
		return onlyIf(!r.Goal.IsSum() && r.Goal.Costs().PerPath == 0,
				"Only a sum, or a count of cells, can skip the first cell."),
			`Leave it out, or ask for "min sum", "max sum" or "min cells".`
	},
})

// ModKind is "mod", which is in Rule.Mod.
var ModKind = define(Kind{
	rank: 400, words: []string{"mod"}, Examples: []string{"mod 1000000007"},
	read: func(p *parser) {
		p.take("mod")
		mod := p.modulus()
		p.rule.Mod, p.rule.modName = mod.Value, mod.Name
	},
	Spell: func(r *Rule) string { return onlyIf(r.Mod > 0, fmt.Sprint("mod ", Number{r.Mod, r.modName})) },
	check: func(r *Rule) (problem, fix string) {
		ties, hasTies := Find[Ties](r)
		return onlyIf(r.Goal != Count && (!hasTies || ties.Cells), "Only a count is taken modulo a number."),
			`Leave it out, or ask for "count".`
	},
})

func onlyIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func join[T fmt.Stringer](items []T, separator string) string {
	return strings.Join(words.Each(items, T.String), separator)
}
