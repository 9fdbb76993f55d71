package solver

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

var (
	// Talk, wrapping and the typography of phones say nothing about a path.
	attemptNoise = regexp.MustCompile(`\b(?:` + talk + `)\b|\|\||[*"'“”‘’:!?#` + "`" + `]|\.(?:\s|$)`)
	attemptSigns = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u200b", "", "\ufe0f", "", "->", ";", "=>", ";", `\n`, " ")

	answerPattern = regexp.MustCompile(`^(?:yes\s+)?(?:\+?(-?\d{1,18})(?:\.0+)?|(trap|no))$`)
	groupedDigits = regexp.MustCompile(`^-?\d{1,3}(?:,\d{3})+$`)
	judgedRoute   = regexp.MustCompile(`^yes\s+(\d+)\s+(\D+)$`)
	claimedTotal  = regexp.MustCompile(`(?s)^(.*)=\s*(-?\d+)$`)
	firstNumber   = regexp.MustCompile(`(?s)^(-?\d+)[\s,;(\[=]+(.+)$`)
	lastNumber    = regexp.MustCompile(`(?s)^(.+?)[\s,;(\[]+(-?\d+)[\s)\]]*$`)
)

// talk is the words that people put round an answer. A, B and T are on the map.
const talk = `the|my|i|got|get|think|it['’]?s?|is|of|with|at|from|then|to|and|go|a|b|t|` +
	`answer|ans|output|result|path|route|start|map|index|rows?|col(?:umn)?s?|` +
	`best|max(?:imum)?|min(?:imum)?|largest|smallest|shortest|` +
	`sum|total|cost|length|gold|coins?|moves?|steps?|cells?|changes?`

func tidyAttempt(typed string) string {
	text := attemptSigns.Replace(strings.ToLower(width.Fold.String(typed)))
	return strings.TrimSpace(attemptNoise.ReplaceAllString(text, " "))
}

// readAnswer recognises a bare answer, and spells it as Solution.Answer would.
func readAnswer(text string) (string, bool) {
	parts := answerPattern.FindStringSubmatch(strings.TrimLeft(text, "= "))
	if parts == nil {
		return "", false
	}
	if number, err := strconv.ParseInt(parts[1], 10, 64); err == nil {
		return strconv.FormatInt(number, 10), true
	}
	return strings.ToUpper(parts[2]), true
}

// claim is a path and the total given with it.
type claim struct{ path, total string }

// statedClaim finds a total that is set apart as one, as in "2 1 2 = 14".
func statedClaim(text string) claim {
	if parts := judgedRoute.FindStringSubmatch(text); parts != nil {
		return claim{parts[2], parts[1]}
	}
	if parts := claimedTotal.FindStringSubmatch(text); parts != nil {
		total, _ := readAnswer(parts[2])
		return claim{parts[1], total}
	}
	return claim{path: text}
}

// possibleClaims takes the first or the last number for a total, as in "14: 2 1 2".
func possibleClaims(text string) (claims []claim) {
	if parts := firstNumber.FindStringSubmatch(text); parts != nil {
		claims = append(claims, claim{parts[2], parts[1]})
	}
	if parts := lastNumber.FindStringSubmatch(text); parts != nil {
		claims = append(claims, claim{parts[1], parts[2]})
	}
	return claims
}
