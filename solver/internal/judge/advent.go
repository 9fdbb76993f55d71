package judge

import (
	"regexp"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
)

// Advent is the judge of one part of a day of Advent of Code. It has no time
// limit, and people type their answer in, so a program prints it as it likes.
func Advent(part int, limits Limits) Maker {
	limits.Promises |= Untimed
	return func(p present.Puzzle) *Judge {
		j := newJudge(p, Rows, limits)
		j.text, j.Leniency = nil, "A program may label its answers, and print both parts."
		j.Layout.Read = func(s *puzzle.Result, lines []string) Reading { return readPart(part, s, lines) }
		j.Calls.Read = j.Layout.Read
		return j
	}
}

var (
	// partLabel has a group for each part. "Answer 1" is a label only before a colon.
	partLabel = regexp.MustCompile(`(?im)(?:\b(?:part|p)[ _#-]*(?:1|one|a)\b|(?:^|[a-z#] ?)1:)()|` +
		`(?:\b(?:part|p)[ _#-]*(?:2|two|b)\b|(?:^|[a-z#] ?)2:)()`)
	notAnswer = regexp.MustCompile(`(?i)\bday ?\d+|[\d.]+ ?[mµun]?s(?:ec\w*)?\b`)
	number    = regexp.MustCompile(`-?\b\d+(?:\.\d+)?`)
)

// readPart takes the numbers under a part's label, or else those under none. Any
// of them may be the answer.
func readPart(part int, s *puzzle.Result, lines []string) Reading {
	text := notAnswer.ReplaceAllString(strings.Join(lines, "\n"), "")
	labels, sections := partLabel.FindAllStringSubmatchIndex(text, -1), partLabel.Split(text, -1)
	var own string
	for i, label := range labels {
		if label[2*part] >= 0 {
			own += sections[i+1] + "\n"
		}
	}
	if own == "" {
		own = strings.Join(sections, "\n")
	}
	switch numbers := number.FindAllString(own, -1); {
	case slices.Contains(numbers, s.Answer):
		return Reading{Answer: s.Answer, Right: true}
	case len(numbers) == 1:
		return Reading{Answer: numbers[0]}
	case len(numbers) == 2 && len(labels) == 0:
		return Reading{Answer: numbers[part-1]}
	case len(numbers) == 0 && len(lines) == 1:
		return Reading{Answer: lines[0]}
	}
	return Reading{}
}
