package scan

import "regexp"

// heading is a word that opens one part of a judge's example.
type heading struct {
	// A regular expression is slow, so it sees only the surroundings of these.
	stems   []string
	pattern *regexp.Regexp
}

const (
	headingStart = `(?im)(^#+ )?\**((sample|expected|example|your) )?\b`
	headingEnd   = `( ?#?\d+)?\** *(:|\r|$|\\n)`
)

var (
	inputLabel  = heading{[]string{"nput", "NPUT"}, regexp.MustCompile(headingStart + `input` + headingEnd)}
	outputLabel = heading{
		[]string{"utput", "UTPUT", "xplanation", "xpected", "nswer"},
		regexp.MustCompile(headingStart + `((output|explanation)` + headingEnd + `|(expected|answer)\**:)`),
	}
)

// find is the offset of the first such heading within a span, or -1.
func (h heading) find(text []byte, within span) int {
	const reach, mostStems = 24, 16
	first := -1
	for _, stem := range h.stems {
		rest := within
		for range mostStems {
			at := indexInMargins(text, rest, stem)
			if at < 0 || first >= 0 && at > first+reach {
				break
			}
			from := max(rest.start, at-reach)
			if match := h.pattern.FindIndex(text[from:min(within.end, at+reach)]); match != nil {
				if first < 0 || from+match[0] < first {
					first = from + match[0]
				}
				break
			}
			rest.start = at + len(stem)
		}
	}
	return first
}

// findOutput is where the answer or the explanation after a puzzle begins, or
// else the end of the span.
func findOutput(text []byte, within span) int {
	const mostHeadings = 4
	rest := within
	for range mostHeadings {
		at := outputLabel.find(text, rest)
		if at < 0 {
			break
		}
		if sniff(newLexer(text, span{within.start, at})).plausible() {
			return at
		}
		lex := newLexer(text, span{at, min(within.end, at+margin)})
		for tok := lex.next(); tok.kind != labelMark && !tok.endsLine(); {
			tok = lex.next()
		}
		rest.start = lex.pos
	}
	return within.end
}
