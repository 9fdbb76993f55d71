package scan

import "fmt"

// survey walks the text outside nested literals, and reads those it meets.
type survey struct {
	lex    lexer
	table  *table
	picked choices

	depth    int
	literals []int // where each begins
	chosen   bool  // the table holds the literal that the user picked

	// A list is a bracket of numbers outside any literal: [1, 2] or [1 2; 3 4].
	list        lexer // just before the first
	lists       int
	listNumbers int
	numbers     int // outside lists and literals

	// A bare line is numbers alone, outside any bracket.
	line        []token
	lineIsBare  bool
	bareNumbers int
	bareRows    [][]token // the first two with several numbers
}

// scanBrackets fills the table from a bracketed grid, if the text has one.
func scanBrackets(lex lexer, t *table, picked choices) (found bool, fault *Fault) {
	// With this many bare numbers first, the grid is plain rows and the rest of
	// a large input need not be surveyed.
	const surelyPlain = 16

	s := survey{lex: lex, table: t, picked: picked, lineIsBare: true}
	for fault == nil && !s.chosen && len(s.literals) < maxReadings {
		if len(s.literals) == 0 && s.lists == 0 && s.bareNumbers+len(s.line) > surelyPlain {
			return false, nil
		}
		before := s.lex
		tok := s.lex.next()
		fault = s.see(tok, before)
		if tok.kind == end {
			break
		}
	}
	switch {
	case fault != nil:
		return true, fault
	case s.chosen:
		return true, nil
	case len(s.literals) > 1:
		return true, s.whichLiteral()
	case len(s.literals) == 0 && s.listNumbers <= s.numbers:
		return false, nil
	case len(s.literals) == 0:
		if fault := readLists(s.list, t, s.lists); fault != nil {
			return true, fault
		}
	}
	return true, s.strayRow()
}

func (s *survey) see(tok token, before lexer) *Fault {
	switch tok.kind {
	case number:
		s.numbers++
		if s.lineIsBare && s.depth == 0 && len(s.line) < 64 {
			s.line = append(s.line, tok)
		}
	case separator:
	case lineBreak, end:
		s.bareNumbers += len(s.line)
		if len(s.line) > 1 && len(s.bareRows) < 2 {
			s.bareRows, s.line = append(s.bareRows, s.line), nil
		}
		s.line, s.lineIsBare = s.line[:0], true
	case opening:
		s.line, s.lineIsBare = s.line[:0], false
		return s.open(tok, before)
	case closing:
		s.depth = max(0, s.depth-1)
		fallthrough
	default:
		s.line, s.lineIsBare = s.line[:0], false
	}
	return nil
}

func (s *survey) open(bracket token, before lexer) *Fault {
	isLiteral := opensLiteral(s.lex)
	if s.depth++; s.depth > maxDepth || isLiteral && s.depth == maxDepth {
		return faultAt(bracket.start, "A grid needs just two levels, as in [[1,2],[3,4]].", "These brackets are nested past the limit of %d deep.", maxDepth)
	}
	if isLiteral {
		s.depth--
		s.chosen = s.picked.has(fmt.Sprint("grid", len(s.literals)))
		if s.literals = append(s.literals, bracket.start); len(s.literals) > 1 {
			*s.table = *newTable(s.lex)
		}
		return readLiteral(&s.lex, s.table, bracket, s.depth)
	}
	if count, after := listLength(s.lex); count > 1 {
		if s.lists == 0 {
			s.list = before
		}
		s.lists++
		s.listNumbers += count
		s.lex = after
	}
	return nil
}

func (s *survey) whichLiteral() *Fault {
	var readings []Reading
	for n, offset := range s.literals {
		at := Locate(s.lex.text, offset)
		readings = append(readings, s.picked.offer(fmt.Sprint("grid", n), fmt.Sprintf("The grid at line %d, column %d", at.Line, at.Column)))
	}
	return faultAt(s.literals[1], "Send just the one to solve.", "A second grid starts here, and either could be the puzzle.").or(readings...)
}

// strayRow refuses a row of numbers outside the brackets, unless it is their size.
func (s *survey) strayRow() *Fault {
	rows, cols := int32(s.table.rows), int32(s.table.width(0))
	for _, line := range s.bareRows {
		if a, b := line[0].value, line[1].value; len(line) > 2 || (a != rows || b != cols) && (a != cols || b != rows) {
			return faultAt(line[0].start, "Move them inside if they are a row, or delete them.",
				"These numbers stand outside the brackets, and are not the size of the %d x %d grid there.", rows, cols)
		}
	}
	return nil
}

// opensLiteral reports whether the bracket just read holds rows: its first
// element is a bracket of numbers, perhaps after words such as "vec!".
func opensLiteral(lex lexer) bool {
	for range longestLabel {
		tok := lex.next()
		switch {
		case skipComment(&lex, tok):
		case tok.kind == opening:
			return opensRow(lex)
		case tok.kind != word && tok.kind != lineBreak && string(lex.bytes(tok)) != ":":
			return false
		}
	}
	return false
}

// opensRow allows for a typo in the first cell, but not for Rust's type
// [i32; 4] or a remark such as (level 0).
func opensRow(lex lexer) bool {
	var first token
	for range longestLabel {
		switch tok := lex.next(); {
		case tok.kind == lineBreak:
		case tok.kind == number:
			return first.kind != word || lex.peek().kind != closing
		case tok.kind == word && first.kind == end:
			first = tok
		case string(lex.bytes(tok)) == ",":
			first.kind = separator
		default:
			return false
		}
	}
	return false
}

// listLength counts the numbers in the bracket just read, if it holds mostly
// numbers and no other bracket. It returns a lexer just before its end.
func listLength(lex lexer) (int, lexer) {
	numbers, others := 0, 0
	for {
		before := lex
		switch tok := lex.next(); tok.kind {
		case number:
			numbers++
		case word, labelMark:
			if others++; others > numbers+1 {
				return 0, lex
			}
		case closing, end:
			if others >= numbers {
				return 0, lex
			}
			return numbers, before
		case opening:
			return 0, lex
		default:
		}
	}
}
