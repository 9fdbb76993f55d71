package name

import (
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/scan/lex"
)

var (
	title = lex.Pattern(`^[A-Z\d][\w'-]*(?: (?:[A-Z\d][\w'-]*|[a-z]{1,4})){0,12}$`)
	// label is a line with the look of a title that is none, such as a judge's verdict.
	label = lex.Pattern(`^(?:Input|Output|Example|Sample|Test|My|Please|Help|Homework|` +
		`Wrong Answer|Runtime Error|Time Limit)\b|\b[a-z]+$`)
	example = lex.Pattern(`^(?:Input|Example|Sample Input)\b|^\w+ = \[\[`)
	// wording is how judges begin to state a problem, and to limit it.
	wording = lex.Pattern(`^(?:You are given|You're given|Given (?:an?|two)|There (?:is an?|are)|Constraints|` +
		`Problem \d+$|[Tt]ime [Ll]imit(?::| per))`)
	// otherJudge has problems whose addresses and numbers are not known here.
	otherJudge = lex.Pattern(`(?i)\b(?:codeforces|hackerrank|hackerearth|kattis|spoj|codechef|lintcode|` +
		`neetcode|interviewbit|codewars|usaco|acmicpc|luogu|onlinejudge|dmoj)\b`)
)

// lineStart is what begins a line of a statement, or its grid.
var lineStart = lex.Pattern(`:? +(Solved\b|Easy\b|Medium\b|Hard\b|Given |You are given|Input\b|Example\b|` +
	`Constraints\b|\w+ ?= ?[\[{]|-?\d+[ ,]+-?\d+\b)`)

// Unjoin puts before some talk the lines that its first was likely made of, since a
// slash command turns line breaks into spaces.
func Unjoin(talk []string) []string {
	if len(talk) == 0 {
		return nil
	}
	joined := lineStart().ReplaceAllString(talk[0], "\n$1")
	if joined == talk[0] {
		return talk
	}
	return append(strings.Split(joined, "\n"), talk...)
}

// HasTitle reports whether some talk begins with what may be a problem's title.
func HasTitle(lines []string) bool {
	return len(lines) > 0 && title().MatchString(lines[0]) && !label().MatchString(lines[0])
}

// IsStatement reports whether some talk is a judge's: it has the wording or the
// address of one, or a title over an example.
func IsStatement(lines []string) bool {
	return slices.ContainsFunc(lines, wording().MatchString) || slices.ContainsFunc(lines, otherJudge().MatchString) ||
		HasTitle(lines) && strings.Contains(lines[0], " ") && slices.ContainsFunc(lines, example().MatchString)
}

// IsHeading reports whether a line is how a judge heads a problem, wherever it stands.
func IsHeading(line string) bool { return HeadsDay(line) || numberedTitle().MatchString(line) }

// HeadsDay reports whether a line heads a page of Advent of Code, which begins with part 1.
func HeadsDay(line string) bool { return dayHeading().MatchString(line) }

// HeadsPartTwo reports whether a line is just the heading of a second part.
func HeadsPartTwo(line string) bool { return secondPart().MatchString(line) }
