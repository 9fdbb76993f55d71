package lex

import "bytes"

// Token finds the end of the piece of source code at an offset. A Quote is a whole
// string, and a Word takes in what makes a name longer: the [2] of g[2], or the
// [] of []int{.
func Token(text []byte, at int) (kind Kind, end int) {
	if b := text[at]; b == '#' || b == '/' {
		if size := comment(text[at:]); size > 0 {
			return Comment, at + size
		}
	}
	kind, end = kinds[text[at]], at+1
	switch kind {
	case Quote:
		last := end + Leading(text[end:], func(b byte) bool { return b != text[at] && b != '\n' })
		if last < len(text) && text[last] == text[at] {
			end = last + 1
		}
	case Opening:
		if after := skipSubscripts(text, at); after > at && after < len(text) && IsLetter(text[after]) {
			if after = wordEnd(text, after); after < len(text) && kinds[text[after]] == Opening {
				return Word, after
			}
		}
	case Word:
		end = wordEnd(text, at)
	default:
	}
	return kind, end
}

func wordEnd(text []byte, at int) int {
	isName := IsLetter(text[at])
	for at < len(text) && kinds[text[at]] == Word {
		if at++; isName && text[at-1] != '!' && text[at-1] != '=' { // vec![5] and g=[5] are lists
			at = skipSubscripts(text, at)
		}
	}
	return at
}

// skipSubscripts moves past a few such as [3], [r-1] or [].
func skipSubscripts(text []byte, at int) int {
	const most, longest = 3, 16
	for range most {
		if at == len(text) || text[at] != '[' {
			break
		}
		// One that begins with a digit ends at a blank, or it could be a row of numpy's.
		inside := Head(text[at:], longest)[1:]
		size := 1 + Leading(inside, func(b byte) bool { return kinds[b] == Word || b == ' ' && IsLetter(inside[0]) })
		if at+size == len(text) || text[at+size] != ']' {
			break
		}
		at += size + 1
	}
	return at
}

// comment is the length of the comment that a text begins with, or 0. A # that a
// comma, a quote or a bracket follows is a cell.
func comment(text []byte) int {
	switch {
	case len(text) < 2:
	case text[0] == '/' && text[1] == '*':
		if size := bytes.Index(Head(text, 256), []byte("*/")); size > 0 {
			return size + len("*/")
		}
	case text[0] == '/' && text[1] == '/',
		text[0] == '#' && text[1] != ',' && kinds[text[1]] != Closing && kinds[text[1]] != Quote && string(Head(text, 4)) != "#N/A":
		return Line(text, 0).End
	}
	return 0
}

// Between looks at the text from one list to the next. They are rows of one grid
// if it holds no more than the end of the first one's line, and before the second
// a label such as "row 1:", or what makes a list, such as "g.add(" or "new int[]".
func Between(gap []byte) (label Span, joins bool) {
	const longest = 40
	label = Span{bytes.LastIndexByte(gap, '\n') + 1, len(gap)}
	rest := bytes.TrimLeft(gap[:label.Start], " \t\r)];,")
	if len(rest) > 0 && (rest[0] == '#' || rest[0] == '/' || rest[0] == '(') {
		rest = rest[Line(rest, 0).End:]
	}
	lead := bytes.TrimLeft(label.In(gap), " \t,;-*){")
	label = Span{len(gap) - len(lead), len(gap) - len(lead) + Label(lead).End}
	call := bytes.TrimSpace(gap[label.End:])
	isCall := len(call) == 0 || bytes.ContainsAny(call[len(call)-1:], "(]!")
	isComment := len(lead) > 0 && (lead[0] == '#' || lead[0] == '/')
	return label, len(bytes.TrimSpace(rest)) == 0 && len(lead) <= longest && isCall && !isComment
}

var endsRun = func() (table [256]uint8) {
	for b := range table {
		if (kinds[b] != Word || b == '#') && b != ' ' && b != ',' {
			table[b] = 1
		}
	}
	return table
}()

// SkipCells moves past cells, commas and spaces, which is most of a large literal.
func SkipCells(text []byte, at int) int {
	rest := text[at:]
	for len(rest) >= 4 && endsRun[rest[0]]|endsRun[rest[1]]|endsRun[rest[2]]|endsRun[rest[3]] == 0 {
		rest = rest[4:]
	}
	return len(text) - len(rest) + Leading(rest, func(b byte) bool { return endsRun[b] == 0 })
}
