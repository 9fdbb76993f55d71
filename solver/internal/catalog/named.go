package catalog

import (
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/name"
	"example.com/goldpath/solver/internal/puzzle"
)

// Named finds the problem that some lines of talk name first. It gives a fault
// if that is one which the catalog lacks, and nothing if they name none.
func Named(lines ...string) (*Entry, *puzzle.Fault) {
	for n, line := range lines {
		for _, mention := range name.Mentions(line, n == 0) {
			switch e := mentioned(mention); {
			case e != nil && e.OtherPart != nil && e.OtherPart.part == partMeant(line, lines):
				return e.OtherPart, nil
			case e != nil:
				return e, nil
			case mention.Certain != "":
				return nil, &puzzle.Fault{Problem: mention.Certain + " is not in my catalog.", Fix: StateIt}
			}
		}
	}
	return nil, nil
}

// partMeant is the part of a day that a mention's line or else its page has, or 0.
func partMeant(line string, lines []string) int {
	switch part := name.Part(line); {
	case part > 0:
		return part
	case slices.ContainsFunc(lines, name.HeadsPartTwo):
		return 2
	case slices.ContainsFunc(lines, name.HeadsDay):
		return 1
	}
	return 0
}

func mentioned(mention name.Mention) *Entry {
	// A number outranks a title that is only part of its problem's, or says more.
	for _, e := range byName()[mention.Number.Key()] {
		if title := mention.Spellings[0]; name.Split(e.Title).Contains(title) || title.Contains(name.Split(e.Title)) &&
			byName()[title.Key()] == nil {
			return e
		}
	}
	for _, spelling := range mention.Spellings {
		// Short names such as "maze" are everyday words, unless they have a hyphen. A judge means none of them.
		for _, e := range byName()[spelling.Key()] {
			if e.Name != spelling.Key() || name.Split(e.Title).Key() == e.Name && mention.Certain != "" {
				return e
			} else if mention.Certain == "" {
				break
			}
		}
	}
	return nil
}

// Titled lists the puzzles whose judge's title is one of some lines, even if
// that is as everyday a word as "Triangle".
func Titled(lines ...string) []*Entry {
	return Where(func(e *Entry) bool {
		return slices.Contains(lines, e.Title) || slices.ContainsFunc(e.Aliases, func(alias string) bool {
			title, isLeetCodes := strings.CutPrefix(alias, "LeetCode ")
			return isLeetCodes && slices.Contains(lines, title)
		})
	})
}
