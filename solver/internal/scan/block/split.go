package block

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

const (
	// reach is how much of each end of a large block is looked at. Its grammar
	// refuses anything in between that is no row.
	reach = 128 << 10
	// leastLine is what a line of talk counts for at least, since each takes a while to judge.
	leastLine = 16
)

// splitter goes through the lines between the parts that marks set off.
type splitter struct {
	*Document
	role    Role
	example int
	fenced  bool
	sampled bool // a heading has announced a sample or an example

	run    run
	talk   []line // the last few, if nothing else has come since
	talked int    // bytes
}

// Split finds the blocks of a plain text.
func Split(text []byte, options Options) (*Document, *fault.Fault) {
	d := &Document{Options: options, Text: text, Picked: fault.Choices(options.Reading)}
	d.Cells = string(slices.Collect(maps.Keys(options.Aliases)))
	m := marker{Document: d, parts: []*Block{{Kind: fence}}, outer: none}
	if f := m.findParts(); f != nil {
		return nil, f
	}
	s, last := splitter{Document: d}, m.parts[0]
	for _, p := range append(m.parts[1:], &Block{Kind: fence, Span: lex.Span{Start: len(text), End: len(text)}}) {
		// What shares a line with a literal is talk.
		gap := lex.Span{Start: max(last.End, last.After), End: p.Start}
		lines := gap
		if p.isBracket() {
			lines.End = gap.Start + bytes.LastIndexByte(gap.In(text), '\n') + 1
			p.Lead = lex.Span{Start: lines.End, End: p.Start}
		}
		if last.isBracket() {
			lines.Start = lex.Line(text[:lines.End], gap.Start).End
		}
		s.talked += gap.Size() - lines.Size()
		if last.Kind == heading && last.Role == Output { // which ends with its line, if it begins there
			own := lex.Line(text[:lines.End], lines.Start)
			s.takeLines(own)
			lines.Start = own.End
		}
		s.takeLines(lines)
		if s.takePart(p); s.talked > fault.MaxTalk {
			return nil, fault.Limit(gap.Start, "Send just the puzzle.",
				"1 MiB, or 65,536 lines, of text around a puzzle")
		}
		if last = p; len(s.Blocks) > mostParts {
			return nil, fault.TooManyCases(gap.Start)
		}
	}
	return d, nil
}

func (s *splitter) takePart(p *Block) {
	switch p.Kind {
	case heading:
		if s.Headings, s.role = append(s.Headings, p), p.Role; p.Role == Input {
			s.example++
			s.passOverFormat(p.In(s.Text))
		}
	case fence:
		s.fenced = s.fenced != bytes.HasPrefix(p.In(s.Text), []byte("```"))
	default:
		if s.role == Output && bytes.ContainsAny(p.Lead.In(s.Text), digits) {
			s.role = Plain // the output was that number
		}
		s.Code = s.Code || codeLine().Match(lex.Head(p.Lead.In(s.Text), 200))
		s.add(*p)
		return
	}
	s.talk, s.talked = s.talk[:0], s.talked+p.Size()
}

// passOverFormat knows that what stands under "Input" before a first sample may
// only describe it, and that "H W" and "S_1" pass for symbols.
func (s *splitter) passOverFormat(heading []byte) {
	if s.Layout != puzzle.Symbols || s.sampled || !bytes.Contains(heading, []byte("ample")) {
		return
	}
	s.sampled = true
	for n := range s.Blocks {
		s.Blocks[n].Role = Remark
	}
}

func (s *splitter) takeLines(within lex.Span) {
	text := s.Text[:within.End]
	for at := s.skipEmpty(text, within.Start); at < len(text) && s.talked <= fault.MaxTalk; at = s.skipEmpty(text, at) {
		if end := s.takeSized(text, at); end > 0 {
			at = end
			continue
		}
		ln := s.classify(lex.Line(text, at))
		at = ln.End
		switch b, found := s.amidTalk(&ln); {
		case found:
			s.add(b)
		case s.isAnswer(&ln):
			s.talked += leastLine
		case s.joins(&ln):
			s.run.extend(&ln)
		default:
			s.takeTalk(&ln)
		}
		if s.run.Size() > reach && at < len(text)-reach {
			at = lex.Line(text, len(text)-reach).End
			s.run.End = at
		}
	}
	s.endRun()
}

func (s *splitter) skipEmpty(text []byte, at int) int {
	if s.Layout != puzzle.Symbols {
		return lex.SkipEmpty(text, at)
	}
	// Here a ruler may be a row.
	blank := text[at : len(text)-len(bytes.TrimLeft(text[at:], " \t\r\n"))]
	if at+len(blank) == len(text) {
		return len(text)
	}
	return at + bytes.LastIndexByte(blank, '\n') + 1
}

var codeLine = lex.Pattern(`^\s*(?:#include\b|import [\w.]+(?: as \w+)?;?\s*$|\w+ = [\w.]+\(.*\)\s*$|` +
	`from \S+ import |(?:def|func|fn|fun|function) .*\(|class \w+.*[:{]|` +
	`while \w+:|(?:for|while|if) .*(?:\{|[\])]:|in \w+:)\s*$|return\b.*[\])];?\s*$|assert ` +
	`|(?:print|println!?|assert\w*|console\.log|fmt\.Print\w*)\(|` +
	`.*[\w)\]]\s*[(=<].*[;{]\s*$)`)

func (s *splitter) takeTalk(ln *line) {
	const mostRecalled, longestCode = 16, 200
	s.endRun()
	s.talked += max(ln.Size(), leastLine)
	if (!s.Code || s.role != Plain) && ln.Size() < longestCode && bytes.ContainsAny(ln.In(s.Text), "(;{[:#p") &&
		codeLine().Match(ln.In(s.Text)) {
		s.Code, s.role = true, Plain
	}
	s.talk = append(s.talk[max(0, len(s.talk)+1-mostRecalled):], *ln)
}

// result is the talk before a grid that is an answer, or the code between a call and what it gives.
var result = lex.Pattern(`(?i)(?:(?:grid|board) should be:|` +
	`\)[\s;]*(?:===?|(?://|#) *(?:[=-]>|expected:?)?))\s*$`)

func (s *splitter) add(b Block) {
	b.Role, b.Example, b.Fenced = s.role, s.example, s.fenced
	if len(s.talk) > 0 {
		b.Above = s.talk[len(s.talk)-1].Span
	}
	if before := cmp.Or(b.Lead, b.Above); before.Size() < 256 && result().Match(before.In(s.Text)) {
		b.Role = Output
	}
	if s.role == Output {
		s.role = Plain // an output is one block at most
	}
	s.Blocks, s.talk = append(s.Blocks, b), s.talk[:0]
}
