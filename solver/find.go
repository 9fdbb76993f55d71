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
	// A part of just one puzzle's name will do: "euler 83", "83". Scattered words
	// only earn a suggestion, since "minimum cost path" is another puzzle.
	matches := slices.DeleteFunc(Puzzles(), func(p *Puzzle) bool {
		return !slices.ContainsFunc(p.names(), func(name string) bool { return strings.Contains(phrase(nameWords(name)), phrase(wanted)) })
	})
	if len(matches) == 1 {
		return matches[0], nil
	}

	refusal := &Refusal{Problem: "I know no puzzle called " + scan.Quoted([]byte(name)) + "."}
	if len(matches) > 1 {
		refusal.Problem = "Several puzzles go by " + scan.Quoted([]byte(name)) + "."
	} else if len(wanted) > 0 {
		matches = Search(name)
	}
	if len(matches) == 0 {
		refusal.Fix = "Choose from " + listNames(catalog) + "."
	} else {
		refusal.Fix = "Did you mean " + listNames(matches) + "?"
	}
	return nil, refusal
}

// Search lists the puzzles whose names have words that begin as typed, or else
// those that come close.
func Search(typed string) []*Puzzle {
	wanted := nameWords(typed)
	matches := slices.DeleteFunc(Puzzles(), func(p *Puzzle) bool {
		words := phrase(nameWords(strings.Join(p.names(), " ")))
		return slices.ContainsFunc(wanted, func(want string) bool { return !strings.Contains(words, " "+want) })
	})
	if len(matches) == 0 {
		return nearest(wanted)
	}
	return matches
}

func (p *Puzzle) names() []string { return append([]string{p.Name, p.Title}, p.KnownAs...) }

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

var nameSynonyms = map[string]string{"lc": "leetcode", "pe": "euler", "geeksforgeeks": "gfg", "min": "minimum", "max": "maximum"}

// nameWords splits "LC#64" into "leetcode" and "64", and drops filler.
func nameWords(name string) []string {
	const longest = 200
	var split strings.Builder
	var previous rune
	for _, r := range strings.ToLower(name[:min(len(name), longest)]) {
		if unicode.IsDigit(r) != unicode.IsDigit(previous) {
			split.WriteByte(' ')
		}
		split.WriteRune(r)
		previous = r
	}
	var words []string
	for word := range strings.FieldsFuncSeq(split.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if !slices.Contains([]string{"project", "problem", "the", "a", "and"}, word) {
			words = append(words, cmp.Or(nameSynonyms[word], word))
		}
	}
	return words
}

func squash(words []string) string { return strings.Join(words, "") }

// phrase joins words so that a match with spaces at its ends is of whole words.
func phrase(words []string) string { return " " + strings.Join(words, " ") + " " }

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
