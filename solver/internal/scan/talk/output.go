package talk

import (
	"bytes"
	"strings"

	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/lex"
)

// answerEnd keeps out a fraction, and the first of several numbers.
const answerEnd = `(?:[^\w. ]| +[^\d -]| +-\D| *$|\.\D|\.?$)`

const (
	belowHeading = `\A(?:[\s*_"'>#/|]|\x60(?:\x60\x60[a-z]*)?|Copy\b)*`
	yesOrNo      = `true|True|false|False|Yes|No`
	// list is one of values, or of lists of them.
	list = `\[(?:[^\[\]]|\[[^\[\]]*\])*\]`
)

var (
	answerList = lex.Pattern(belowHeading + `(` + list + `)`)
	// answerLines is what stands under a heading, which for a maze is three lines.
	answerLines = lex.Pattern(`(?m)` + belowHeading +
		`((?:-?\d+|YES|NO|TRAP|none|` + yesOrNo + `)(?:[ \t]*\r?\n[ \t]*(?:-?\d+|YES|NO|TRAP|[UDLR]+|` +
		yesOrNo + `)[ \t]*\r?$)*)` + answerEnd)
	// otherAnswer is a word, a fraction or a string on the heading's line, or rows of numbers.
	otherAnswer = lex.Pattern(`^[ *_\x60]*("[^"\n]+"|-?\w[\w.]*)[ *_\x60\r]*(?:\n|$)|` +
		belowHeading + `((?:-?\d+(?: +-?\d+)+ *\r?(?:\n|$))+)`)
	// afterCall is a comparison or a comment that ends a line of code.
	afterCall = lex.Pattern(`(?i)^[^=\n]*?(?:===? *|=> *|-> *|\.to(?:Be|Equal)\(|` +
		`(?://|#) *(?:=> *|-> *|(?:returns?|prints?|expect(?:s|ed)?|should (?:be|print|return)|ans)\W*?)?)` +
		`(-?\d+|` + yesOrNo + `|` + list + `)[\s);,.]*$`)
	showsResult = lex.Pattern(`rint|assert|cout|\.log\(`)
	asserted    = lex.Pattern(`(?i)assert_?eq(?:uals?|!)\((-?\d+),`)
	claimed     = lex.Pattern(`(?:(?i:\bexpect(?:s|ed)?(?: (?:output|answer|result))?(?: is)?|` +
		`\bshould (?:be|give|return|print)|\b(?:the|right|correct) (?:answer|output) is)|` +
		`"(?:answer|output|expected)")[\s:=*\x60]*(-?\d+|YES|NO|TRAP|` + yesOrNo + `)` + answerEnd)
)

// Output is what an example is said to give, or "". What the user's own program printed is not that.
func Output(d *block.Document, b *block.Block, within lex.Span) string {
	const reach = 4 << 10
	stated, end := "", min(within.End, b.End+reach)
	for _, h := range d.Headings {
		if h.Start < b.End {
			continue
		}
		if h.Start >= end || h.Role == block.Input {
			end = min(end, h.Start)
			break
		}
		name := strings.ToLower(string(h.In(d.Text)))
		below := answerIn(d.Text[h.End:min(within.End, h.End+16*reach)])
		if h.Role != block.Output || below == "" || strings.Contains(name, "my ") || strings.Contains(name, "your ") {
			continue
		}
		// A judge's verdict has the program's "Output" and then what was "Expected".
		if stated == "" || strings.Contains(name, "expected") || strings.Contains(name, "correct") {
			stated = below
		}
	}
	if stated != "" {
		return stated
	}
	if match := asserted().FindSubmatch(b.Lead.In(d.Text)[max(0, b.Lead.Size()-nearby):]); match != nil {
		return string(match[1])
	}
	isOwn := d.Text[b.End-1] != '\n'
	for line := range bytes.Lines(d.Text[b.End:end]) {
		match := afterCall().FindSubmatch(lex.Head(line, nearby))
		if match != nil && (isOwn || d.Code && showsResult().Match(line)) {
			return string(match[1])
		}
		isOwn = false
	}
	sides := [][]byte{d.Text[b.End:min(end, b.End+2*nearby)]}
	if within.Start == 0 && within.End == len(d.Text) {
		sides = append(sides, d.Text[max(0, b.Start-2*nearby):b.Start])
	}
	for _, side := range sides {
		if match := claimed().FindSubmatch(side); match != nil {
			return string(match[1])
		}
	}
	return ""
}

// answerIn is what a text under a heading starts with: a list on one line, or else a line for each word.
func answerIn(text []byte) string {
	if match := answerList().FindSubmatch(text); match != nil {
		return strings.Join(strings.Fields(string(match[1])), "")
	}
	if match := answerLines().FindSubmatch(text); match != nil {
		return strings.Join(strings.Fields(string(match[1])), "\n")
	}
	if match := otherAnswer().FindSubmatch(text); match != nil {
		return string(match[1]) + strings.TrimSpace(strings.ReplaceAll(string(match[2]), "\r", ""))
	}
	return ""
}
