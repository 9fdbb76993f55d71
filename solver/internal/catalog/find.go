package catalog

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/goldpath/solver/internal/name"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// StateIt is the advice for a problem that the catalog lacks.
const StateIt = "Rules can express paths over one grid (the best, how many, or whether there is one), " +
	"distances from several starts, and regions. I can solve no other kind of problem. " +
	`If yours is one of those, state its rule, such as "moves right down; max sum".`

// byName has the entries that go by each key, in the catalog's order.
var byName = sync.OnceValue(func() map[string][]*Entry {
	entries := map[string][]*Entry{}
	for _, e := range slices.Concat(All, Twists) {
		for _, n := range e.names() {
			key := name.Split(n).Key()
			entries[key] = append(entries[key], e)
		}
	}
	return entries
})

func (e *Entry) names() []string {
	return slices.Concat([]string{e.Name, e.Title}, e.KnownAs, e.Aliases)
}

func (e *Entry) goesBy(test func(name.Words) bool) bool {
	return slices.ContainsFunc(e.names(), func(n string) bool { return test(name.Split(n)) })
}

// Find looks a puzzle up by any name that people know it by: "two-ways",
// "leetcode 64", "Euler #81", an address. A fault suggests only what may have
// been mistyped, never another problem.
func Find(typed string) (*Entry, *puzzle.Fault) {
	if exact := Where(func(e *Entry) bool { return e.Name == typed }); len(exact) > 0 {
		return exact[0], nil
	}
	if titled := Titled(strings.TrimSpace(typed)); len(titled) == 1 {
		return titled[0], nil
	}
	wanted := name.Split(typed)
	if alike := byName()[wanted.Key()]; alike != nil {
		isTitle := func(e *Entry) bool { return strings.EqualFold(e.Title, strings.TrimSpace(typed)) }
		return alike[max(0, slices.IndexFunc(alike, isTitle))], nil
	}
	if e, fault := Named(typed); e != nil || fault != nil {
		return e, fault
	}
	// A part of just one puzzle's name will do: "83", "gold". A part that meant one
	// puzzle in a release still does, whatever has been added since.
	matches := Where(func(e *Entry) bool { return e.goesBy(func(n name.Words) bool { return n.Contains(wanted) }) })
	for _, known := range [][]*Entry{first, slices.Concat(first, counting, bestPaths, adventOfCode), All} {
		if len(matches) > 0 && slices.Contains(known, matches[0]) &&
			(len(matches) == 1 || !slices.Contains(known, matches[1])) {
			return matches[0], nil
		}
	}
	if len(matches) > 1 {
		return nil, &puzzle.Fault{Problem: "Several puzzles go by " + words.Quoted(typed) + ".",
			Fix: "Did you mean " + Names(matches) + "?"}
	}
	fault := &puzzle.Fault{Problem: "No puzzle in my catalog is called " + words.Quoted(typed) + ".", Fix: StateIt}
	if matches = nearest(wanted); len(matches) > 0 {
		fault.Fix = "Did you mean " + Names(matches) + "?"
	}
	return nil, fault
}

// Search lists the puzzles whose names have words that begin as typed, or else
// the one that it names, or those that come close.
func Search(typed string) []*Entry {
	wanted := name.Split(typed)
	if matches := Where(func(e *Entry) bool { return name.Split(e.names()...).Completes(wanted) }); len(matches) > 0 {
		return matches
	}
	if e, _ := Named(typed); e != nil {
		return []*Entry{e}
	}
	return nearest(wanted)
}

// nearest finds the puzzles that are fewest slips of the finger away.
func nearest(wanted name.Words) (found []*Entry) {
	for slips := 1; slips <= min(len(wanted.Key())/3, 3) && len(found) == 0; slips++ {
		found = Where(func(e *Entry) bool {
			return e.goesBy(func(n name.Words) bool {
				return wanted.IsSlipFor(n, slips)
			})
		})
	}
	return found
}

// MostNamed is how many puzzles a sentence lists.
const MostNamed = 10

// Names lists some entries by name, as in "blocks or dungeon", and counts the rest.
func Names(entries []*Entry) string {
	names := words.Each(entries, func(e *Entry) string { return e.Name })
	if len(names) > MostNamed {
		names = append(names[:MostNamed-1], fmt.Sprintf("one of %d more", len(names)-MostNamed+1))
	}
	return words.List(names, "or")
}
