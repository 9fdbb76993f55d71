package scan

import "bytes"

// readLiteral reads the rows inside outer, and its closing bracket. depth is
// the number of brackets open around it.
func readLiteral(lex *lexer, t *table, outer token, depth int) *Fault {
	t.bracketed = true
	var prefix, inner token // prefix is a word that waits for its row, like "vec!"
	for {
		tok := lex.next()
		switch {
		case skipComment(lex, tok):
		case tok.kind == opening:
			if _, fault := readBracketedRow(lex, t, tok, false); fault != nil {
				return fault
			}
			prefix, inner = token{}, tok
		case namesType(lex.bytes(tok), prefix):
			prefix = tok
		case tok.isCell() || tok.kind == labelMark:
			return strayFault(t.text, tok)
		case prefix.kind != end:
			return cellFault(t.text, prefix)
		case tok.kind == end:
			return unclosed(outer)
		case tok.kind == closing:
			t.extent = span{outer.start, tok.end}
			// array([1, 2, 3, 4]) is a flat list that may be reshaped later.
			t.rowsMarked = t.text[outer.start] != '(' || t.text[inner.start] == '('
			return closedEarly(*lex, t, tok, depth)
		}
	}
}

// namesType reports whether a token can be part of what source code writes
// before a row: vec!, &, new int[], std::vector<int>.
func namesType(written []byte, previous token) bool {
	if len(written) == 0 {
		return false
	}
	return isLetter(written[0]) || written[0] == '&' || written[0] == '[' || written[0] == ':' && previous.kind != end
}

// readLists reads rows that have brackets but no outer pair, or, when there is
// only one list, MATLAB's [1 2; 3 4].
func readLists(lex lexer, t *table, lists int) *Fault {
	t.bracketed = true
	for lists > 0 {
		switch tok := lex.next(); {
		case tok.kind == end:
			return nil
		case tok.kind == opening:
			isMatrix := t.rows == 0 && lists == 1
			for closed := false; !closed; {
				var fault *Fault
				if closed, fault = readBracketedRow(&lex, t, tok, isMatrix); fault != nil {
					return fault
				}
			}
			lists--
		case tok.kind == number && lex.peek().kind != labelMark,
			tok.kind == word && !isLetter(lex.text[tok.start]):
			return strayFault(t.text, tok)
		}
	}
	return closedEarly(lex, t, token{start: lex.pos - 1}, 1)
}

// readBracketedRow reads cells up to the closing bracket. Only in a matrix does
// a semicolon or a line break end the row sooner.
func readBracketedRow(lex *lexer, t *table, bracket token, isMatrix bool) (closed bool, fault *Fault) {
	r := row{first: len(t.cells)}
	for {
		tok := lex.next()
		switch {
		case tok.kind == end:
			return false, unclosed(bracket)
		case tok.kind == opening:
			return false, faultAt(tok.start, "Close each row before the next one starts.", "A bracket opens inside a row.")
		case tok.kind == closing, isMatrix && (tok.kind == lineBreak || t.text[tok.start] == ';'):
			if r.width > 0 {
				t.keep(&r)
			} else if !isMatrix {
				return false, faultAt(bracket.start, "Put its cells in, or delete it.", "This row is empty.")
			}
			t.rowsMarked = t.rowsMarked || t.text[tok.start] == ';'
			return tok.kind == closing, nil
		case tok.kind == lineBreak:
		case tok.kind == separator && r.width == 0:
			return false, emptyCellFault(tok.start)
		case tok.kind == separator:
			r.separate(t.text[tok.start], tok.start)
		default:
			if tok.kind == labelMark {
				tok.kind = word
			}
			tok.tabs = 0 // in source code a tab is layout
			if r.add(t, lex, tok); r.problem != noProblem {
				return false, r.fault(t.text)
			}
		}
	}
}

// closedEarly refuses a grid whose last bracket is followed at once by another
// row, or by cells and a bracket too many. Skipping those would lose a row.
func closedEarly(lex lexer, t *table, closer token, depth int) *Fault {
	sawCell := false
	for {
		switch tok := lex.next(); tok.kind {
		case separator, lineBreak:
			continue
		case number:
			sawCell = true
			continue
		case opening:
			if count, _ := listLength(lex); count != t.width(0) {
				return nil
			}
		case closing:
			if depth--; depth >= 0 || !sawCell {
				continue
			}
		default:
			return nil
		}
		return faultAt(closer.start, "Check that each row has one pair of brackets, inside one pair around them all.", "This bracket ends the grid, but more cells follow it.")
	}
}

// skipComment moves past a source comment that begins with tok, if it is one.
func skipComment(lex *lexer, tok token) bool {
	rest := lex.text[tok.start:]
	switch {
	case bytes.HasPrefix(rest, []byte("/*")):
		const longest = 256
		if size := bytes.Index(rest[:min(len(rest), longest)], []byte("*/")); size > 0 {
			lex.pos = tok.start + size + len("*/")
			return true
		}
	case bytes.HasPrefix(rest, []byte("//")), bytes.HasPrefix(rest, []byte("#")):
		for range 4 * longestLabel {
			if lex.next().endsLine() {
				break
			}
		}
		return true
	}
	return false
}

func strayFault(text []byte, tok token) *Fault {
	if tok.kind != number {
		return cellFault(text, tok)
	}
	return faultAt(tok.start, "Put each row in brackets of its own.", "%s stands outside any row.", Quoted(text[tok.start:tok.end]))
}

func unclosed(bracket token) *Fault {
	return faultAt(bracket.start, "Check that the end of the grid was not cut off.", "This bracket is never closed.")
}
