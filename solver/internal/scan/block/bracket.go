package block

import (
	"bytes"

	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
)

// bracket moves past the list or the literal at a bracket, or else into it. A
// literal is found from the inside: it is the bracket that is open at a list.
func (m *marker) bracket(at int) (int, *fault.Fault) {
	if kind, end := lex.Token(m.Text, at); kind == lex.Word {
		return end, nil
	}
	head := lex.Head(m.Text[at:], fault.MaxDepth+1)
	if len(head) > fault.MaxDepth && len(bytes.Trim(head, "[{(")) == 0 {
		return at, fault.TooDeep(at + fault.MaxDepth)
	}
	list, flat := m.list(at)
	// A comment inside a literal stays one, and so does a # of wood before a marked cell.
	if (!flat || list.Width > 1) && (m.outer == none || m.outer >= m.line) {
		m.unmark(at)
	}
	if !flat {
		m.outer = at
		return at + 1, nil
	}
	if m.inner = list.End; list.Width == 0 || m.isCall(at) || m.outer != none && !list.hasCells() {
		return at + 1, nil
	}
	if list.End = m.closer(at); !m.isInLiteral(&list) {
		return m.addList(list), nil
	}
	literal := list
	literal.Start, literal.End, literal.Kind = m.outer, m.closer(m.outer), Literal
	if bytes.IndexByte(m.Text[min(list.End, literal.End):literal.End], list.Opener) >= 0 {
		literal.Rows, literal.Numbers, literal.Symbols = list.Rows+1, 2*list.Numbers, 2*list.Symbols
	}
	return m.add(literal), nil
}

// isInLiteral tells the first list of a literal from one in a function's body,
// or among the arguments of a call.
func (m *marker) isInLiteral(list *Block) bool {
	if m.outer == none || list.Start-m.outer > 256 {
		return false
	}
	for at := m.outer + 1; at < list.Start; {
		kind, end := lex.Token(m.Text[:list.Start], at)
		if kind != lex.Comment && bytes.ContainsAny(bytes.ReplaceAll(m.Text[at:end], []byte("::"), nil), "=:;") {
			return false
		}
		at = end
	}
	after := bytes.TrimSpace(lex.Head(m.Text[list.End:], 256))
	if m.Text[m.outer] == '(' {
		isNamed := m.outer > 0 && lex.IsLetter(m.Text[m.outer-1])
		return !m.isCall(m.outer) && (list.Width > 1 || isNamed) && bytes.HasPrefix(after, []byte(",")) &&
			bytes.IndexByte(after, m.Text[list.Start]) > 0
	}
	return m.Text[m.outer] == '[' || m.Text[list.Start] != '(' && !bytes.HasPrefix(after, []byte(";"))
}

// closer is the offset after the bracket that closes one, or the end of the text.
func (m *marker) closer(at int) int {
	for depth := 0; at < len(m.Text); at = lex.SkipCells(m.Text, at) {
		switch lex.KindOf(m.Text[at]) {
		case lex.Opening:
			at, depth = at+1, depth+1
		case lex.Closing:
			if at, depth = at+1, depth-1; depth <= 0 {
				return at
			}
		default:
			_, at = lex.Token(m.Text, at)
		}
	}
	return at
}

// unmark takes the margin off the rest of a comment or a quotation that has a bracket in it.
func (m *marker) unmark(at int) {
	before := m.Text[max(0, at-256):at]
	before = before[bytes.LastIndexByte(before, '\n')+1:]
	mark := bytes.TrimSpace(before[:lex.Margin(before)])
	if at < m.unmarked || len(mark) == 0 {
		return
	}
	for m.unmarked = lex.Line(m.Text, at).End; m.unmarked < min(len(m.Text), fault.MaxTalk); {
		line := lex.Line(m.Text, m.unmarked)
		margin := lex.Span{Start: line.Start, End: line.Start + lex.Margin(line.In(m.Text))}
		if !bytes.Equal(bytes.TrimSpace(margin.In(m.Text)), mark) {
			return
		}
		if !m.owned {
			m.Text, m.owned = bytes.Clone(m.Text), true
		}
		lex.Blanks(margin.In(m.Text))
		m.unmarked = line.End
	}
}
