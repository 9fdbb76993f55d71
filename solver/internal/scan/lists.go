package scan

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
		if isKey(lex.text, name) && isKey(lex.text, t.labels.previous) {
			return faultAt(name.start, "Take out the names, and give the grid row by row.", "Lists with names could be rows, or columns as in a data frame.")
		}
		var r row
		if _, fault := readBracketedRow(&lex, t, &r, bracket, false); fault != nil {
			return fault
		}
		r.extent = span{bracket.start, lex.pos}
		t.keepLabelled(&r, name)
	}
}

// isKey reports whether a label is a dictionary's, like "a":.
func isKey(text []byte, name label) bool {
	return name.size() > 0 && !name.numbered && text[name.end-1] == ':'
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

// listLength counts the first few numbers in the bracket just read, if it holds
// mostly numbers and no other bracket. That leaves out Rust's type [i32; 4] and
// a remark such as (level 0).
func listLength(lex lexer) int {
	const enough = 64
	numbers, others := 0, 0
	lex = lex.window(margin)
	for tok, seen := lex.next(), 0; tok.kind != closing && tok.kind != end && seen < enough; tok, seen = lex.next(), seen+1 {
		switch {
		case tok.kind == opening:
			return 0
		case tok.kind == number, tok.kind == word && isDigit(lex.text[tok.start]):
			numbers++
		case tok.kind == separator && skipComment(&lex, tok):
		case tok.kind == word || tok.kind == labelMark:
			others++
		}
	}
	if others >= numbers {
		return 0
	}
	return numbers
}
