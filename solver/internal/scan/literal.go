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

// readLists reads rows that have brackets but no outer pair, or, when there is
// only one list, MATLAB's [1 2; 3 4].
func readLists(lex lexer, t *table, lists looseLists, opener byte) *Fault {
	t.bracketed = true
	if lists.count == 1 {
		lex.pos = lists.first
		return readMatrix(lex, t)
	}
	lex.pos = lists.line
	for {
		name, bracket := findList(&lex, opener)
		if bracket.kind != opening {
			if name.start > lists.last && t.rows > 0 {
				return nil
			}
			return faultAt(name.start, "Put one pair of brackets around all the rows, and keep talk outside it.", "This stands among the rows, and is not one.")
		}
		var r row
		if _, fault := readBracketedRow(&lex, t, &r, bracket, false); fault != nil {
			return fault
		}
		r.extent = span{bracket.start, lex.pos}
		t.keepLabelled(&r, name)
	}
}

// findList moves past the next opener, and returns what stands before it as its
// label. If a line of talk comes first, the token is not an opening bracket.
func findList(lex *lexer, opener byte) (label, token) {
	tok := lex.next()
	for tok.kind == separator || tok.kind == closing || tok.kind == lineBreak || tok.kind == opening && tok.mark() != opener && readNote(lex, tok).size() > 0 {
		tok = lex.next()
	}
	written := span{tok.start, tok.start}
	var previous token
	for range longestLabel {
		switch {
		case tok.kind == opening && tok.mark() == opener:
			return labelAt(lex.text, written), tok
		case skipComment(lex, tok):
			tok = lex.next()
			written = span{tok.start, tok.start}
			continue
		case tok.endsLine(), tok.kind == number && previous.kind == number:
			return label{span: written}, token{}
		case tok.kind != separator:
			previous = tok
		}
		written.end, tok = tok.end, lex.next()
	}
	return label{span: written}, token{}
}

func readMatrix(lex lexer, t *table) *Fault {
	bracket := lex.next()
	for closed := false; !closed; {
		var r row
		var fault *Fault
		if closed, fault = readBracketedRow(&lex, t, &r, bracket, true); fault != nil {
			return fault
		}
		if r.width > 0 {
			t.keep(&r)
		}
	}
	t.extent = span{bracket.start, lex.pos}
	return nil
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
