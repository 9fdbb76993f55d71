package scan

import (
	"fmt"
	"strings"
)

const openers = "[{("

// outsideBrackets is the reading in which any brackets are only part of the talk.
const outsideBrackets = "outside"

// survey walks the text outside nested literals, and reads those it meets. A
// list is a bracket of numbers, and a literal is a bracket of lists.
type survey struct {
	lex    lexer
	table  *table
	picked choices

	open     []frame
	literals []int  // where each begins
	fault    *Fault // of the latest

	loose     [len(openers)]looseLists // outside any literal, by kind of bracket
	numbers   int                      // outside lists and literals
	lineStart int
}

// frame is a bracket that is still open.
type frame struct {
	bracket token
	lists   int
	isCode  bool // a colon or an equals sign stands directly in it
}

// looseLists is rows that may lack only their outer pair of brackets.
type looseLists struct {
	line, first, last int // offsets: of the first one's line, and of brackets
	count, numbers    int
}

// scanBrackets fills the table from a bracketed grid, if the text has one.
func scanBrackets(lex lexer, t *table, picked choices) (found bool, fault *Fault) {
	if picked.has(outsideBrackets) {
		return false, nil
	}
	s := survey{lex: lex, table: t, picked: picked, lineStart: lex.pos}
	if fault := s.walk(); fault != nil {
		return true, fault
	}
	if len(s.literals) > 1 && !t.rivals {
		return true, s.whichLiteral()
	}
	if len(s.literals) > 0 {
		return true, s.fault
	}
	best := 0
	for kind, lists := range s.loose {
		if lists.numbers > s.loose[best].numbers {
			best = kind
		}
	}
	if lists := s.loose[best]; lists.numbers > max(1, s.numbers-lists.count) {
		return true, readLists(lex, t, lists, openers[best])
	}
	return false, nil
}

// walk stops early once a large input has shown what it is.
func (s *survey) walk() *Fault {
	const surelyPlain, mostTokens = 16, 1 << 18
	var previous token
	bare := 0 // numbers since any other token
	for range mostTokens {
		tok := s.lex.next()
		switch {
		case tok.kind == end:
			return nil
		case tok.kind == lineBreak:
			s.lex.skipEmptyLines()
			s.lineStart = s.lex.pos
			continue
		case len(s.open) > 0 && skipComment(&s.lex, tok), tok.kind == separator:
			continue
		case tok.kind == number:
			s.numbers++
			if bare++; bare > surelyPlain && len(s.open) == 0 && len(s.literals) == 0 {
				s.loose = [len(openers)]looseLists{}
				return nil
			}
			previous = tok
			continue
		case tok.kind == labelMark && len(s.open) > 0:
			s.open[len(s.open)-1].isCode = true
		case tok.kind == closing && len(s.open) > 0:
			s.open = s.open[:len(s.open)-1]
		case tok.kind == closing && tok.mark() != ')' && len(s.literals) == 0 && (previous.kind == number || previous.kind == closing):
			return faultAt(tok.start, "Check that the start of the grid was not cut off.", "This bracket was never opened.")
		case tok.kind == opening:
			if len(s.open) == maxDepth {
				return faultAt(tok.start, "A grid needs just two levels, as in [[1,2],[3,4]].", "These brackets are nested past the limit of %d deep.", maxDepth)
			}
			if s.enter(tok); s.table.rivals || len(s.literals) == maxReadings {
				return nil
			}
		}
		previous, bare = tok, 0
	}
	return nil
}

func (s *survey) enter(bracket token) {
	numbers := listLength(s.lex)
	if numbers > 0 && len(s.open) > 0 && s.open[len(s.open)-1].holdsRows(bracket) {
		outer := s.open[len(s.open)-1].bracket
		s.open = s.open[:len(s.open)-1]
		s.read(outer)
		return
	}
	s.open = append(s.open, frame{bracket: bracket})
	if numbers > 0 {
		lists := &s.loose[strings.IndexByte(openers, bracket.mark())]
		if lists.count == 0 {
			lists.line, lists.first = s.lineStart, bracket.start
		}
		lists.last, lists.count, lists.numbers = bracket.start, lists.count+1, lists.numbers+numbers
		s.lex.skipList()
	}
}

// holdsRows is told of each list directly in the frame. A function's body is no
// literal, and neither is a call with one list among its arguments.
func (f *frame) holdsRows(list token) bool {
	f.lists++
	switch outer := f.bracket.mark(); {
	case f.isCode:
		return false
	case outer == '(':
		return f.lists > 1
	default:
		return outer == '[' || list.mark() != '('
	}
}

// read takes a literal from its very start, so that a first row too garbled to
// be a list is refused and not skipped. A fault waits, since a program may hold
// both [[0] * n for ...] and the grid.
func (s *survey) read(outer token) {
	if len(s.literals) > 0 {
		s.table.reset(span{s.literals[len(s.literals)-1], s.lex.pos})
	}
	resume := s.lex.pos
	s.lex.pos = outer.end
	s.fault = readLiteral(&s.lex, s.table, outer)
	s.lex.pos = max(s.lex.pos, resume)
	s.table.rivals = s.picked.has(fmt.Sprint("grid", len(s.literals)))
	s.literals = append(s.literals, outer.start)
	if s.fault != nil {
		s.open = s.open[:0]
	}
}

func (s *survey) whichLiteral() *Fault {
	var readings []Reading
	for n, offset := range s.literals {
		at := Locate(s.lex.text, offset)
		readings = append(readings, s.picked.offer(fmt.Sprint("grid", n), fmt.Sprintf("The grid at line %d, column %d", at.Line, at.Column)))
	}
	return faultAt(s.literals[1], "Send just the one to solve.", "A second grid starts here, and either could be the puzzle.").or(readings...)
}
