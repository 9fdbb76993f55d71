package solver

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/goldpath/solver/internal/scan"
)

// Puzzles lists the catalog.
func Puzzles() []*Puzzle { return slices.Clone(catalog) }

// Find looks a puzzle up by any name that people know it by: "two-ways",
// "leetcode 64", "Euler #81". The error is a *Refusal with a suggestion.
func Find(name string) (*Puzzle, error) {
	wanted := nameWords(name)
	for _, p := range catalog {
		if slices.ContainsFunc(p.names(), func(n string) bool { return squash(nameWords(n)) == squash(wanted) }) {
			return p, nil
		}
	}
	// Whole words of just one puzzle's names will do: "euler 83", "labyrinth".
	matches := matching(wanted, func(word, want string) bool { return word == want })
	if len(matches) == 1 && len(wanted) > 0 {
		return matches[0], nil
	}

	refusal := &Refusal{Problem: "I know no puzzle called " + scan.Quoted([]byte(name)) + "."}
	if len(matches) == 0 || len(wanted) == 0 {
		matches = nearest(wanted)
	}
	if len(matches) == 0 {
		refusal.Fix = "Choose from " + listNames(catalog) + "."
	} else {
		refusal.Fix = "Did you mean " + listNames(matches) + "?"
	}
	return nil, refusal
}

// Search lists the puzzles whose names begin as typed, or else come close.
func Search(typed string) []*Puzzle {
	wanted := nameWords(typed)
	if matches := matching(wanted, strings.HasPrefix); len(matches) > 0 {
		return matches
	}
	return nearest(wanted)
}

func (p *Puzzle) names() []string { return append([]string{p.Name, p.Title}, p.KnownAs...) }

// matching finds the puzzles with a name that has a match for every wanted word.
func matching(wanted []string, match func(word, want string) bool) []*Puzzle {
	return slices.DeleteFunc(Puzzles(), func(p *Puzzle) bool {
		return !slices.ContainsFunc(p.names(), func(name string) bool {
			words := nameWords(name)
			return !slices.ContainsFunc(wanted, func(want string) bool {
				return !slices.ContainsFunc(words, func(word string) bool { return match(word, want) })
			})
		})
	})
}

// nearest finds the puzzles that are fewest slips of the finger away.
func nearest(wanted []string) []*Puzzle {
	typed := squash(wanted)
	var found []*Puzzle
	least := min(len(typed)/3+1, 4)
	for _, p := range catalog {
		distance := least + 1
		for _, name := range p.names() {
			distance = min(distance, editDistance(typed, squash(nameWords(name))))
		}
		if distance < least {
			found, least = nil, distance
		}
		if distance == least {
			found = append(found, p)
		}
	}
	return found
}

var nameSynonyms = map[string]string{"lc": "leetcode", "pe": "euler", "geeksforgeeks": "gfg"}

// nameWords splits "LC#64" into "leetcode" and "64", and drops filler.
func nameWords(name string) []string {
	const longest = 100
	var spaced strings.Builder
	var previous rune
	for _, r := range strings.ToLower(name[:min(len(name), longest)]) {
		if unicode.IsDigit(r) != unicode.IsDigit(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		previous = r
	}
	var words []string
	for word := range strings.FieldsFuncSeq(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if !slices.Contains([]string{"project", "problem", "the", "a", "and"}, word) {
			words = append(words, cmp.Or(nameSynonyms[word], word))
		}
	}
	return words
}

func squash(words []string) string { return strings.Join(words, "") }

// editDistance is Levenshtein's, over bytes.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

func listNames(puzzles []*Puzzle) string {
	names := make([]string, len(puzzles))
	for i, p := range puzzles {
		names[i] = p.Name
	}
	return list(names, "or")
}

// list writes "a, b and c".
func list(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}
