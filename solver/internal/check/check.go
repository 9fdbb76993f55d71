// Package check judges a typed answer or path without giving the solution away.
package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/check/notation"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

// longestTotal is the most digits that notation takes for an answer.
const longestTotal = 18

// Checker judges attempts at one solved puzzle.
type Checker struct {
	result *puzzle.Result
	rules  rules // nil where there is no path to lay
	// answer judges one that comes with no path.
	answer func(string) Verdict
}

// rules is what differs from one kind of puzzle to another.
type rules interface {
	notation() notation.Notation
	// path judges one reading of a typed path.
	path([]grid.Cell) Verdict
}

// Attempt judges an answer or a path as somebody typed it: columns, cells or
// moves. diagnose says what would give a wrong answer, or nothing.
func (c Checker) Attempt(typed string, diagnose func(answer string) string) (Verdict, *puzzle.Fault) {
	if c.rules == nil || c.result.Kind != puzzle.Scalar {
		return c.answerOrPath(typed, diagnose)
	}
	text := notation.Tidy(typed)
	if answer, ok := notation.Answer(text); ok {
		return c.checkAnswer(answer, diagnose), nil
	}
	// More digits than a total has are a path's columns, unless a count is as long.
	if len(c.result.Answer) > longestTotal && text != "" && strings.Trim(text, "0123456789") == "" {
		return c.checkAnswer(text, diagnose), nil
	}
	verdict, fault := c.Path(text)
	if team, ok := c.rules.(searchRules); ok && len(team.search.Rule.From) > 1 {
		verdict, fault = c.pair(team, typed)
	}
	// "1,400" is an answer unless it is a path.
	if answer, ok := notation.GroupedAnswer(text); ok && (answer == c.result.Answer || verdict.Grade < Wrong) {
		return c.checkAnswer(answer, diagnose), nil
	}
	return verdict, fault
}

// Path is Attempt for text that cannot be a bare answer, so that "212" is
// three columns.
func (c Checker) Path(typed string) (Verdict, *puzzle.Fault) {
	stated := notation.StatedClaim(notation.Tidy(typed))
	verdict, fault := c.checkReadings(stated)
	switch {
	case verdict.Grade >= NotBest && stated.Total != "" && !slices.Contains(verdict.scores, stated.Total):
		verdict.Grade, verdict.Headline = Wrong,
			fmt.Sprintf("Legal, but that path comes to %s, not %s", verdict.scores[0], stated.Total)
	case verdict.Grade < NotBest && stated.Total == "":
		// A spare number is a total only if the rest is a path that comes to it.
		for _, claim := range notation.PossibleClaims(stated.Path) {
			other, _ := c.checkReadings(claim)
			if other.Grade >= NotBest && slices.Contains(other.scores, claim.Total) {
				return other, nil
			}
		}
	}
	return verdict, fault
}

// runTogether is moves with nothing to show which of them pair up: "UULL" may be three or four.
var runTogether = regexp.MustCompile(`^(?i)[udlr]{3,}$`)

// checkReadings judges the first reading of a path that is whole and legal, or else the likeliest,
// unless that is wrong from the start and another is not. Of moves that are run together, it
// prefers the reading that has the stated total or, with none stated, is right.
func (c Checker) checkReadings(claim notation.Claim) (verdict Verdict, _ *puzzle.Fault) {
	text := strings.TrimSpace(claim.Path)
	if _, digits := notation.Answer(text); digits && c.result.Grid().Cols <= 10 {
		text = strings.Join(strings.Split(text, ""), " ")
	}
	paths, fault := c.rules.notation().Readings(text)
	for n, path := range slices.CompactFunc(paths, slices.Equal) {
		other := c.rules.path(path)
		fits := other.Grade == Right && claim.Total == "" || slices.Contains(other.scores, claim.Total)
		switch {
		case other.Grade >= NotBest && (fits || !runTogether.MatchString(text)):
			return other, nil
		case n == 0, other.Grade >= NotBest && verdict.Grade < NotBest, len(verdict.Path) == 0 && len(other.Path) > 1:
			verdict = other
		}
	}
	return verdict, fault
}

func (c Checker) checkAnswer(answer string, diagnose func(string) string) Verdict {
	// Each mistake costs a solve or more. This covers every judge's largest input.
	const mostDiagnosed = 1 << 20
	verdict := c.answer(answer)
	if verdict.Grade == Right {
		return verdict
	}
	hint := "This puzzle is too large for me to try the known mistakes on."
	if c.result.Cells() <= mostDiagnosed {
		if account := diagnose(answer); account != "" {
			verdict.Notes = append(verdict.Notes, account)
			return verdict
		}
		hint = "None of the mistakes that I know clearly explains that."
	}
	if c.rules != nil && !strings.HasPrefix(answer, "[") {
		hint += " Send your path, with spaces between its steps, and I will check it step by step."
	}
	if verdict.Grade == Wrong { // any other verdict has drawn a walk already
		verdict.Notes = append(verdict.Notes, hint)
	}
	return verdict
}
