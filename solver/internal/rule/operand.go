package rule

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// placePhrases are the places that are said in two words.
var placePhrases = map[[2]string]PlaceKind{
	{"top", "left"}: TopLeft, {"top", "right"}: TopRight, {"bottom", "left"}: BottomLeft,
	{"bottom", "right"}: BottomRight,
	{"first", "row"}:    Top, {"last", "row"}: Bottom, {"first", "column"}: Left, {"last", "column"}: Right,
}

func (p *parser) place() Place {
	p.take("at")
	p.take("the")
	defer p.take("corner", "cells", "row", "column", "edge")
	if kind, ok := placePhrases[[2]string{p.peek().word, p.ahead(1).word}]; ok {
		p.skip(2)
		return Place{Kind: kind}
	}
	known := placeNames()
	if kind := slices.Index(known, p.peek().word); kind >= 0 {
		p.skip(1)
		return Place{Kind: PlaceKind(kind)}
	}
	isSlip := func(word string) bool {
		return words.Distance(strings.ToLower(p.peek().text), word) <= 1+len(word)/8
	}
	switch t := p.peek(); {
	case p.take("value"), len(t.text) == 1 && t.text != t.word: // "from S"
		return p.holding()
	case p.take("(", "["), isNumber(t) && p.ahead(1).word == ",":
		return p.cell()
	case p.atName() && !slices.ContainsFunc(append(known, "value"), isSlip):
		cell, name := input(p, puzzle.Place{})
		return named(Place{Kind: At, Cell: grid.Cell(cell)}, name)
	}
	p.expected("a place", "A place is "+strings.Join(known, ", ")+", (row,column) or value V.",
		append(known, "value")...)
	return Place{}
}

func (p *parser) holding() Place {
	if len(p.peek().text) == 1 || !p.atName() {
		return Place{Kind: Holding, Value: p.value()}
	}
	n := p.numberOrName("-1", leastNumber, math.MaxInt32)
	return named(Place{Kind: Holding, Value: Value(n.Value)}, onlyIf(n.Name != "", "value "+n.Name))
}

func (p *parser) cell() Place {
	row := p.numberOrName("(0,2)", 0, math.MaxInt32)
	p.take(",")
	col := p.numberOrName("(0,2)", 0, math.MaxInt32)
	p.take(")", "]")
	at := Place{Kind: At, Cell: grid.Cell{Row: int(row.Value), Col: int(col.Value)}}
	return named(at, onlyIf(row.Name+col.Name != "", fmt.Sprintf("(%s,%s)", row, col)))
}

// named is a place, unless it has a spelling with names in it.
func named(p Place, spelling string) Place {
	if spelling != "" {
		return Place{Kind: Given, spelling: spelling}
	}
	return p
}

// leastNumber is the lowest that is no symbol.
var leastNumber = int64(grid.Symbol('~')) + 1

// placeAt reports whether a place that is no name starts n tokens ahead.
func (p *parser) placeAt(n int) bool {
	trial, rule := *p, *p.rule
	trial.rule = &rule
	trial.skip(n)
	isName := trial.atName() && trial.kindAt(0) != nil
	trial.place()
	return trial.err == nil && !isName
}

func placeNames() (names []string) {
	for kind := range At {
		names = append(names, places[kind].word)
	}
	return names
}

// otherMoveWords are understood, but never written.
var otherMoveWords = map[string]Moves{"4": Four, "8": Eight, "king": Eight, "diagonals": Eight &^ Four}

// looseMoves lists all that names a move.
func looseMoves() []string {
	return slices.AppendSeq(append(moveNames(), "next row"), maps.Keys(otherMoveWords))
}

// peekMoves is the moves that the next token names, or none.
func (p *parser) peekMoves() Moves {
	word := p.peek().word
	if i := slices.IndexFunc(moveWords, func(w moveWord) bool { return w.word == word }); i >= 0 {
		return moveWords[i].set
	}
	if p.has(0, "next", "row") {
		return NextRow
	}
	return otherMoveWords[word]
}

func (p *parser) moves() (moves Moves) {
	if p.peekMoves() == 0 {
		p.expected("a move", "A move is one of: "+strings.Join(moveNames(), ", ")+".", moveNames()...)
	}
	for p.peekMoves() != 0 {
		// "down or diagonally" means two of the four diagonals, and "four diagonals" no straight move.
		if p.peek().word == "diagonals" && moves != 0 {
			p.failAt(p.peek().offset, "Which diagonals are meant?",
				`Name each, as in "down down-left down-right", or write "eight".`)
		}
		moves |= p.peekMoves()
		p.skip(1)
		p.take("row", "directions")
		for slices.Contains([]string{",", "and", "or", "/"}, p.peek().word) {
			p.skip(1)
		}
	}
	return moves
}

func moveNames() []string { return words.Each(moveWords, func(w moveWord) string { return w.word }) }

func (p *parser) values() []Value {
	values := []Value{p.value()}
	for {
		for p.take(",", "and", "or") {
		}
		if _, ok := symbolIn(p.peek()); !ok && !isNumber(p.peek()) || p.ahead(1).word == "directions" {
			slices.Sort(values)
			return slices.Compact(values)
		}
		values = append(values, p.value())
	}
}

func (p *parser) value() Value {
	if symbol, ok := symbolIn(p.peek()); ok {
		p.skip(1)
		if symbol >= '0' && symbol <= '9' {
			return Value(symbol - '0')
		}
		return Value(grid.Symbol(symbol))
	}
	switch t := p.peek(); {
	case len(t.text) == 1 && t.text != ";" && strings.Contains(needQuotes, t.text):
		p.failAt(t.offset, "That symbol is punctuation in a rule.", `Put it in single quotes, as in '"' or ','.`)
	case !isNumber(t):
		p.expected("a value", "Give a whole number or one ASCII symbol, such as -1, # or ';' in quotes.")
	}
	return Value(p.number("-1", leastNumber, math.MaxInt32))
}

func symbolIn(t token) (rune, bool) {
	text := t.text
	if len(text) == 3 && strings.ContainsAny(text[:1], `'"`) {
		text = text[1:2]
	} else if strings.ContainsAny(text, needQuotes) {
		return 0, false
	}
	if len(text) != 1 || text[0] <= ' ' || text[0] > '~' {
		return 0, false
	}
	return rune(text[0]), true
}

func isNumber(t token) bool {
	return strings.ContainsAny(t.text, "0123456789") && t.text[0] != '\'' && t.text[0] != '"'
}

func (p *parser) number(example string, least, most int64) int64 {
	t := p.peek()
	if !isNumber(t) {
		p.expected("a number", fmt.Sprintf("Give a whole number, as in %q.", example))
		return 0
	}
	n, err := strconv.ParseInt(t.text, 10, 64)
	if err != nil || n < least || n > most {
		p.failAt(t.offset, words.Quoted(t.text)+" is out of range.",
			fmt.Sprintf("Give a number from %d to %d.", least, most))
	}
	// In "1.5" or "1,000" the rest would be read as something else.
	if mark, rest := p.ahead(1), p.ahead(2); mark.word == "." && isNumber(rest) &&
		rest.offset == t.offset+len(t.text)+1 {
		p.failAt(t.offset, "This is not a whole number.", fmt.Sprintf("Give one, as in %q.", example))
	}
	p.skip(1)
	return n
}

func (p *parser) modulus() Number {
	if p.phrase("1", "e", "9", "+7") || p.phrase("10", "^", "9", "+7") || p.phrase("1", "e", "9", "+", "7") ||
		p.phrase("10", "^", "9", "+", "7") {
		return Number{Value: 1_000_000_007}
	}
	return p.numberOrName("mod 1000000007", 1, 1<<62)
}
