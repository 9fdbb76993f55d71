package check

import (
	"regexp"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

var betweenPaths = regexp.MustCompile(`(?i)\band\b|[&\n]`)

// pair judges a path for each of two walkers.
func (c Checker) pair(team searchRules, typed string) (Verdict, *puzzle.Fault) {
	paths := betweenPaths.Split(strings.TrimSpace(typed), -1)
	if len(paths) != 2 {
		return Verdict{}, &puzzle.Fault{Problem: "This rule has two walkers, so it takes an answer or two paths.",
			Fix: `Put "and" between the paths.`}
	}
	first, fault := c.Path(paths[0])
	if fault != nil || first.Grade < NotBest {
		first.Headline = "First walker. " + first.Headline
		return first, fault
	}
	team.before = [][]grid.Cell{first.Path}
	c.rules = team
	second, fault := c.Path(paths[1])
	if second.Grade < Wrong {
		second.Headline = "Second walker. " + second.Headline
	}
	second.Figures = append(first.Figures, second.Figures...)
	return second, fault
}
