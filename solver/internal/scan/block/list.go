package block

import (
	"bytes"
	"slices"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/scan/lex"
)

// list counts the first cells in a bracket, if no other opens in it. One that
// holds talk or a statement has no width.
func (m *marker) list(at int) (list Block, flat bool) {
	list = Block{Opener: m.Text[at], Span: lex.Span{Start: at, End: at + 1}, Kind: Lists, Rows: 1, Drawn: at}
	text, items, isTalk := lex.Head(m.Text, at+512), 0, false
	for kind := lex.Blank; list.End < len(text) && kind != lex.Closing; {
		start := list.End
		kind, list.End = lex.Token(text, start)
		switch item := text[start:list.End]; kind {
		case lex.Opening:
			return list, false
		case lex.LineBreak:
			isTalk = isTalk || items == 0 && list.Opener == '(' && m.Text[max(at-1, 0)] == ':' // a sad face
		case lex.Quote:
			items++
			m.countString(&list, item, items == 1 && bytes.HasPrefix(text[list.End:], []byte(",")))
		case lex.Word:
			items++
			t := tallyOf(item, m.Cells)
			isTalk = isTalk || t.words > 0 && list.Numbers < 2 && !list.Strings ||
				list.Opener != '[' && bytes.ContainsAny(item, "=:")
			if t.numbers > 0 || lex.IsDigit(item[0]) {
				list.Numbers++
			}
		default:
		}
	}
	if list.Map = list.Symbols > list.Numbers; list.Strings {
		list.Rows = items
	}
	if !isTalk {
		list.Width = min(items, Widest)
	}
	return list, true
}

// countString sees if a string is a cell or a whole row. A long number is a row
// only at the head of a lone list: ["010", "110"] is two rows, and [["100", "200"]] one.
func (m *marker) countString(list *Block, item []byte, isHead bool) {
	t, size := tallyOf(item, m.Cells), len(lex.Bare(item))
	isInput := m.last().Role == Input && m.last().End == m.line || size == 1 && m.outer != none
	if (m.Layout == puzzle.Symbols || isInput && t.numbers == 0) && !bytes.Contains(item, []byte(" ")) {
		t = tally{symbols: size}
	}
	isRow := size > 1 && t.numbers+t.symbols > t.others
	if t.fields == 1 && t.numbers == 1 {
		isRow = size > 2 && isHead && m.outer == none
	}
	list.Strings, list.Numbers, list.Symbols = list.Strings || isRow, list.Numbers+t.numbers, list.Symbols+t.symbols
}

func (b *Block) hasCells() bool  { return b.Numbers+b.Symbols > 0 }
func (b *Block) isBracket() bool { return b.Kind == Literal || b.Kind == Lists }

// isCall reports whether a parenthesis follows a function that makes no list, as List.of and R's c do.
func (m *marker) isCall(at int) bool {
	name := m.Text[max(0, at-8):at]
	if m.Text[at] != '(' || at == 0 || !lex.IsLetter(m.Text[at-1]) && !lex.IsDigit(m.Text[at-1]) {
		return false
	}
	return !slices.ContainsFunc([]string{"of", "list", "array", "vector", "seq", "tuple", "from", "byte", " c", "(c"},
		func(end string) bool {
			return lex.IsOneOf(name[max(0, len(name)-len(end)):], end)
		})
}

// addList makes a list a further row of those before it, if little parts them.
func (m *marker) addList(list Block) int {
	last := m.last()
	if last.Kind != Lists || last.Opener != list.Opener || last.Strings || list.Strings {
		return m.add(list)
	}
	leavesComment := last.End <= m.unmarked && m.unmarked <= list.Start
	if _, joins := lex.Between(m.Text[last.End:list.Start]); !joins || leavesComment {
		return m.add(list)
	}
	last.End, last.Rows, last.Width, last.Numbers = list.End, last.Rows+1, max(last.Width, list.Width),
		last.Numbers+list.Numbers
	m.line, m.outer = list.End, none
	return list.End
}

// endLists settles where the latest lists begin and end. They are left to their
// line if they are likelier marked cells, a typo, or a remark such as (0, 1).
func (m *marker) endLists() {
	last := m.last()
	if last.Kind != Lists {
		return
	}
	before := m.parts[len(m.parts)-2]
	from := max(last.Start-256, before.End, before.After)
	from += bytes.LastIndexByte(m.Text[from:last.Start], '\n') + 1
	lead := bytes.TrimRight(m.Text[from:last.Start], ", \t")
	amidRow, closed := len(lead) > 0 && lex.IsDigit(lead[len(lead)-1]), lex.KindOf(m.Text[last.End-1]) == lex.Closing
	if last.Width < 2 && (!last.Strings || !last.Map) || !last.hasCells() ||
		last.Rows == 1 && (amidRow || !closed || last.Opener == '(') {
		m.parts = m.parts[:len(m.parts)-1]
	}
	if last.Rows == 1 || last.Strings {
		return
	}
	// The first row's label is taken in, and so is a closing bracket at either end, which shows that the grid was cut.
	closer := []byte{lex.Partner(last.Opener)}
	label, joins := lex.Between(m.Text[from:last.Start])
	if joins && (lex.IsNumbered(lead) || !lex.NamesGrid(lead)) {
		last.Start = from + label.Start
	} else if bytes.HasSuffix(lead, closer) {
		last.Start = from + len(lead) - 1
	}
	if bytes.HasPrefix(m.Text[last.End:], closer) && last.Opener != '(' { // which may end a call
		last.End++
	}
}

// leap moves to the end of a large text. Lists that go on at an offset are taken to go on to there.
func (m *marker) leap(at int) int {
	tail := len(m.Text) - reach
	if last := m.last(); last.Kind == Lists && at-last.End < reach {
		if next := bytes.IndexByte(m.Text[tail:], last.Opener); next >= 0 {
			last.End = m.closer(tail + next)
			tail = last.End
		}
	}
	m.line, m.outer = tail, none
	return tail
}
