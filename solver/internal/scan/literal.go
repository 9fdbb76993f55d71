package scan

// readLiteral reads the rows inside outer, and its closing bracket.
func readLiteral(lex *lexer, t *table, outer token) *Fault {
	t.bracketed, t.rowsMarked = true, true
	var prefix token // a word that waits for its row, like "vec!"
	for {
		tok := lex.next()
		switch {
		case tok.kind == opening:
			var r row
			if _, fault := readBracketedRow(lex, t, &r, tok, false); fault != nil {
				return fault
			}
			t.keep(&r)
			prefix = token{}
		case skipComment(lex, tok):
		case tok.kind == word && namesType(lex.bytes(tok)):
			prefix = tok
		case tok.isCell() || tok.kind == labelMark:
			return strayFault(t.text, tok)
		case prefix.kind != end:
			return cellFault(t.text, prefix)
		case tok.kind == end:
			return unclosed(outer)
		case tok.kind == closing:
			t.extent = span{outer.start, tok.end}
			return nil
		}
	}
}

// namesType reports whether a word can be part of what source code writes
// before a row: vec!, &, new int[], std::vector<int>.
func namesType(written []byte) bool {
	return isLetter(written[0]) || written[0] == '&' || written[0] == '['
}

// readBracketedRow reads cells up to the closing bracket. Only in a matrix does
// a semicolon or a line break end the row sooner.
func readBracketedRow(lex *lexer, t *table, r *row, bracket token, isMatrix bool) (closed bool, fault *Fault) {
	r.first = len(t.cells)
	for r.problem == noProblem {
		switch tok := lex.next(); {
		case tok.kind == end:
			return false, unclosed(bracket)
		case tok.kind == opening:
			return false, faultAt(tok.start, "Close each row before the next one starts.", "A bracket opens inside a row.")
		case tok.kind == closing && r.width == 0 && !isMatrix:
			return false, faultAt(bracket.start, "Put its cells in, or delete it.", "This row is empty.")
		case tok.kind == closing && r.width == 2 && r.sep == ';':
			return false, faultAt(bracket.start, "Write out each cell, with commas between them.", "This could be two cells, or one cell repeated, as in Rust.")
		case tok.kind == closing, tok.kind == lineBreak && isMatrix:
			return tok.kind == closing, nil
		case tok.kind == lineBreak:
		case tok.kind != separator:
			tok.tabs = 0 // in source code a tab is layout
			r.add(t, lex, tok)
		case isMatrix && tok.mark() == ';':
			t.rowsMarked = true
			return false, nil
		case skipComment(lex, tok):
		case r.width == 0:
			return false, emptyCellFault(tok.start)
		default:
			r.separate(tok)
		}
	}
	return false, r.fault(t.text)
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
