package name

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

// Mention is a piece of talk that may name a problem.
type Mention struct {
	// Spellings are the names that it may stand for.
	Spellings []Words
	// Certain says what it names, such as "LeetCode 200", if it surely names a
	// problem. Otherwise it does so only if one goes by that name.
	Certain string
	// Number is LeetCode's name for the number before a title, which may be another judge's.
	Number Words
}

// reference is a pattern that surely names a problem. Its formats take the
// pattern's groups; the first is for people.
type reference struct {
	pattern func() *regexp.Regexp
	formats []string
}

func refer(pattern string, formats ...string) reference {
	return reference{lex.Pattern(`(?i)` + pattern), formats}
}

const (
	number  = `\W{0,3}(?:(?:problem|question|task|no|q)\W{0,3})?(\d{1,4})(?:\b|_)`
	partTwo = `(?:.{0,40}\bp(?:ar)?t?\W?(?:2|two|ii)\b|-2\b)`
	advent  = `\b(?:aoc|advent\W?of\W?code)(?:\.com)?\W{0,3}`
	day     = `(?:` + advent + `(20\d\d)\W{0,3}(?:day|d)?|\b(20[1-3]\d)\W{0,3}day)\W{0,3}(\d\d?)`
)

var references = []reference{
	refer(`leetcode\.(?:com|cn)/problems/([a-z0-9-]+)`, "LeetCode's %s", "%s", "leetcode %s"),
	refer(`geeksforgeeks\.org/(?:problems/|dsa/)?([a-z-]*[a-z])`, "GeeksforGeeks' %s", "%s", "gfg %s"),
	refer(`codingame\.com/(?:ide/puzzle|training/[a-z]+)/([a-z0-9-]+)`, "CodinGame's %s", "%s"),
	refer(`projecteuler\.net/\S*?=(\d{1,4})`, "Project Euler %s"),
	refer(`cses\.fi/\S*/(\d{4})`, "CSES %s"),
	refer(`atcoder\.jp/contests/\w+/tasks/(\w+)`, "AtCoder %s"),
	refer(`\b(?:atcoder\W{0,3}(?:educational )?dp|edpc)(?: contest)?\W{0,3}(?:problem )?([a-z])\b`, "AtCoder DP %s"),
	refer(day+partTwo, "Advent of Code %s day %s part 2"),
	refer(day+`\b.{0,40}\bp(?:ar)?t?\W?(?:1|one)\b`, "Advent of Code %s day %s part 1"),
	refer(day+`\b`, "Advent of Code %s day %s"),
	refer(`\bday\W{0,3}(\d\d?)\W{1,4}(?:of )?`+advent+`(20\d\d)`, "Advent of Code %[2]s day %[1]s"),
	refer(`\b(?:leet ?code|lc)`+number, "LeetCode %s"),
	refer(`\beuler`+number, "Project Euler %s"),
	refer(`\bcses`+number, "CSES %s"),
}

var (
	// numberedTitle is how LeetCode heads a problem. The items of a list look much the
	// same, but are sentences, and seldom go up to the lowest number of a grid problem.
	numberedTitle = lex.Pattern(`^\W{0,4}0*([3-9]\d|[1-9]\d{2,3})\\?\. ` +
		`?((?:\d+ )?[\p{Lu}\p{Han}][\pL'-]*(?: [\pL\d'-]+){0,14})\s*(?:$|[-|(\]*])`)
	dayHeading = lex.Pattern(`^(--- )?Day (\d\d?): ([^-(,]+(?:-[^ -][^-(,]*)*)`)
	// letteredTitle is how AtCoder and Codeforces head a problem.
	letteredTitle  = lex.Pattern(`^[A-Z]\d?(?: -|\.) ([A-Z][\w'-]*(?: +[\w'-]+)*)(?: /)?\s*$`)
	secondPart     = lex.Pattern(`(?i)^\W*part (?:two|2)(?: please)?\W*$`)
	anyPart        = lex.Pattern(`(?i)\bp(?:ar)?t?\W?(?:(1|one)|2|two|ii)\b`)
	betweenPhrases = lex.Pattern(`\s[-–—]+\s|[|,;()\[\]!?]|\.\s`)
	// chatter is what people put round a title.
	chatter = Split("please solve this is it its s for from on help me with can you pls thanks " +
		"leetcode gfg cses euler codingame atcoder aoc day practice solution description easy medium hard")
)

// Mentions lists what may name a problem in a line, the surest first. A title
// under a letter counts as sure only in the first line.
func Mentions(line string, isFirst bool) (mentions []Mention) {
	const longest = 400
	line = line[:min(len(line), longest)]
	if groups := dayHeading().FindStringSubmatch(line); groups != nil {
		day := Mention{Spellings: []Words{Split(groups[3])}}
		if own := strings.TrimSpace(groups[3]); groups[1] != "" || title().MatchString(own) {
			day.Certain = "Advent of Code's day " + groups[2] + " (" + words.Quoted(own) + ")"
		}
		mentions = append(mentions, day)
	}
	for _, r := range references {
		if groups := r.pattern().FindStringSubmatch(line); groups != nil {
			return append(mentions, r.mention(groups[1:]))
		}
	}
	if groups := numberedTitle().FindStringSubmatch(line); groups != nil {
		m := Mention{Spellings: []Words{Split(groups[2])},
			Certain: words.Printable(`"` + groups[1] + ". " + groups[2] + `"`)}
		if m.Number = Split("leetcode", groups[1]); groups[2][0] > 'Z' { // a translation, which only its number tells
			m.Spellings = []Words{m.Number}
		}
		return []Mention{m}
	}
	if groups := letteredTitle().FindStringSubmatch(line); groups != nil && isFirst {
		title := strings.TrimSuffix(groups[1], " Editorial")
		return []Mention{{Spellings: []Words{Split(title)}, Certain: words.Quoted(line)}}
	}
	for _, phrase := range append([]string{line}, betweenPhrases().Split(line, -1)...) {
		mentions = append(mentions, Mention{Spellings: []Words{Split(phrase), Split(phrase).trimmed()}})
	}
	return mentions
}

func (r reference) mention(groups []string) (m Mention) {
	const longest = 100
	var parts []any
	for _, group := range groups {
		if group != "" { // of another alternative
			parts = append(parts, group[:min(len(group), longest)])
		}
	}
	m.Certain = fmt.Sprintf(r.formats[0], parts...)
	for _, format := range r.formats {
		m.Spellings = append(m.Spellings, Split(fmt.Sprintf(format, parts...)))
	}
	return m
}

// Part is the part of a day that a line speaks of, or 0.
func Part(line string) int {
	switch groups := anyPart().FindStringSubmatch(line); {
	case groups == nil:
		return 0
	case groups[1] != "":
		return 1
	}
	return 2
}

// trimmed drops the chatter round a title, and a number before it.
func (w Words) trimmed() Words {
	for len(w) > 0 && (slices.Contains(chatter, w[0]) || isNumber(w[0])) {
		w = w[1:]
	}
	for len(w) > 0 && slices.Contains(chatter, w[len(w)-1]) {
		w = w[:len(w)-1]
	}
	return w
}
