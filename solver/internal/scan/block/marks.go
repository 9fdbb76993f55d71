package block

import (
	"bytes"
	"strings"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

const mostParts, none = 10 * fault.MaxCases, -1

// marker finds the parts of a text that are told by their marks, wherever on a line they stand.
type marker struct {
	*Document
	owned bool     // Text is a copy
	parts []*Block // after an empty one, so that there is always a last

	line  int  // where the line at hand begins, or else the rest of it after a part
	spoke bool // that line has had a word
	outer int  // the bracket that is open around any lists, or none
	inner int  // the end of the latest bracket with no other in it
	// unmarked is how far the margins of a comment have been taken off.
	unmarked int
}

// inRows has the bytes that make up most of a large text. None begins a part.
var inRows = func() (table [256]bool) {
	for _, b := range " \t,-" + digits + drawnSymbols {
		table[b] = true
	}
	return table
}()

// findParts looks at no more than talk may take up, and then at the end of the text.
func (m *marker) findParts() (f *fault.Fault) {
	for at, limit := 0, fault.MaxTalk; at < len(m.Text) && f == nil; {
		if at > limit && at < len(m.Text)-reach {
			at = m.leap(at)
			continue
		}
		from, b := at, m.Text[at]
		switch kind := lex.KindOf(b); {
		case b == '\n':
			at++
			m.line, m.spoke = at, false
		case lex.IsLetter(b):
			at = m.word(at)
		case kind == lex.Opening:
			if at, f = m.bracket(at); m.last().Kind == Literal {
				limit += at - from
			}
			at = m.pastArguments(at)
		case kind == lex.Closing && at >= m.inner:
			at, m.outer = at+1, none
		case kind == lex.Quote && !strings.Contains(m.Cells, string(b)), b == '/', b == '*', b == '|':
			at = max(m.fence(at), m.quotation(at), at+1)
		default:
			at += 1 + lex.Leading(lex.Head(m.Text[at+1:], 256), func(b byte) bool { return inRows[b] })
		}
		if len(m.parts)-1 > mostParts || len(m.Arguments) > mostParts {
			return fault.TooManyCases(from)
		}
	}
	m.endLists()
	return f
}

func (m *marker) last() *Block { return m.parts[len(m.parts)-1] }

// add gives the offset after the part.
func (m *marker) add(p Block) int {
	m.endLists()
	m.parts, m.line, m.outer = append(m.parts, &p), p.End, none
	return p.End
}

// languageTag may follow a fence on the line of the first row. Any other word
// there stays, and so cannot hide a typo.
var languageTag = lex.Pattern(`^(?i:te?xt|plain(text)?|py(thon3?)?|c(pp|\+\+|s|sharp|sv)?|java(script)?|` +
	`[jt]s(on)?|go(lang)?|r(s|ust)|kotlin|matlab|md|ya?ml|(ba)?sh)\s`)

var briefComment = lex.Pattern(`^/\*.*\*/`)

// fence gives the offset after a fence, or 0.
func (m *marker) fence(at int) int {
	rest := m.Text[at:]
	var size int
	switch {
	case len(rest) > 2 && lex.KindOf(rest[0]) == lex.Quote && rest[1] == rest[0] && rest[2] == rest[0]:
		size = len(rest) - len(bytes.TrimLeft(rest, string(rest[:1])))
		size += len(bytes.TrimSpace(languageTag().Find(lex.Head(rest[size:], 16))))
	case m.Layout == puzzle.Symbols && (at > 0 && m.Text[at-1] > ' ' || len(bytes.Fields(lex.Head(rest, 4))[0]) > 3):
		return 0 // these are cells
	case m.outer != none && briefComment().Match(lex.Head(rest, 24)):
		return at + bytes.Index(rest, []byte("*/")) + 2
	case bytes.HasPrefix(rest, []byte("/**")):
		size = 3
	case bytes.HasPrefix(rest, []byte("/*")), bytes.HasPrefix(rest, []byte("*/")):
		size = 2
	default:
		return 0
	}
	return m.addFence(at, size)
}

var headingStarts = []string{"samp", "expe", "exam", "your", "my", "corr", "stan", "inpu", "outp",
	"answ", "expl", "cons", "test"}

var headingText = lex.Pattern(`(?im)\A(?:(?:sample|expected|example|your|my|correct|standard) )?` +
	`(input|output|expected|answer|explanation|constraints|example|sample|test ?case)(?: ` +
	`?#?\d+)?(?: ?\([^)]*\))?[*_ ]*(?:(:[*_]*)|(?:\s*copy)?[ \t\r]*$)`)

// word moves past a heading, or past any other word.
func (m *marker) word(at int) int {
	rest := lex.Head(m.Text[at:], 64)
	_, end := lex.Token(m.Text, at)
	m.spoke = true
	if after := m.namedArgument(at, end); after > 0 {
		return after
	}
	if size := len(bytes.TrimRight(m.Text[at:end], ":*_#0123456789")); !lex.IsOneOf(lex.Head(rest, min(size, 4)),
		headingStarts...) {
		return end
	}
	match := headingText().FindSubmatchIndex(rest)
	if match == nil || bytes.HasPrefix(rest[match[1]:], []byte("=")) {
		return end
	}
	h := Block{Span: lex.Span{Start: m.line, End: at + match[1]}, Kind: heading, Role: Input}
	name := rest[match[2]:match[3]]
	if at-m.line > len(rest) || len(bytes.Trim(m.Text[m.line:at], " \t#>*_/|-`\"")) > 0 {
		// Further along a line it needs a colon, and a capital or a number: "my output: 12".
		after := bytes.TrimLeft(rest[match[1]:], " -")
		if match[4] < 0 || lex.IsOneOf(name[:3], "exa", "sam", "tes") || name[0] > 'Z' &&
			(len(after) == 0 || !lex.IsDigit(after[0])) {
			return end
		}
		h.Start = m.line + len(bytes.TrimRight(m.Text[m.line:at], "*"))
	}
	if lex.IsOneOf(name, "explanation", "constraints") {
		h.Role = Remark
	} else if lex.IsOneOf(name, "output", "expected", "answer") {
		h.Role = Output
	}
	return m.add(h)
}

// quotation takes inline code, quotes or spoiler bars for a pair of fences if they
// set cells off from the talk before them. It gives the offset after them, or 0.
func (m *marker) quotation(at int) int {
	mark := m.Text[at : at+1]
	if mark[0] == '|' {
		mark = []byte("||")
	}
	rest, opens := bytes.CutPrefix(lex.Head(m.Text[at:], reach), mark)
	if !opens || !m.spoke || at < m.last().End || mark[0] == '/' || mark[0] == '*' ||
		!bytes.ContainsAny(m.Text[at-1:at], " (=:.?!") {
		return 0
	}
	size := bytes.Index(rest, mark)
	if size < len("1 2;3") || bytes.ContainsAny(rest[:size], "[{") {
		return 0
	}
	wordWeight := 1
	if mark[0] == '"' || mark[0] == '\'' { // which talk has too
		wordWeight = 3
	}
	isUnspaced := bytes.IndexByte(rest[:size], '\n') > 0 && bytes.IndexByte(rest[:size], ' ') < 0
	if t := tallyOf(lex.Head(rest[:size], 256), m.Cells); t.numbers+t.symbols < 4+wordWeight*t.words && !isUnspaced {
		return 0
	}
	// A number in its label, or more cells after it, show that it is only a row.
	lead := m.Text[max(m.line, at-32):at]
	after := bytes.TrimSpace(lex.Head(rest[size+len(mark):], 64))
	goesOn := len(after) > 0 && (lex.IsDigit(after[0]) || after[0] == '+' || after[0] == mark[0])
	if goesOn || lex.IsNumbered(lex.Label(lead).In(lead)) {
		return 0
	}
	m.addFence(at, len(mark))
	return m.addFence(at+len(mark)+size, len(mark))
}

func (m *marker) addFence(at, size int) int {
	return m.add(Block{Span: lex.Span{Start: at, End: at + size}, Kind: fence})
}
