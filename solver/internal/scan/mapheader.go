package scan

import "strings"

// field is one of the numbers that may stand before maps.
type field int

const (
	widthField field = iota
	heightField
	startRowField
	startColField
	countField
	fieldCount

	indexField // a map's own number
)

var headerWords = map[string]field{
	"w": widthField, "width": widthField, "h": heightField, "height": heightField,
	"startrow": startRowField, "start": startRowField, "startcol": startColField,
	"n": countField, "maps": indexField, "map": indexField,
	"input": fieldCount, // names no one field
}

func headerWord(written []byte) (field, bool) {
	const longest = len("startrow")
	if len(written) > longest || !isLetter(written[0]) {
		return 0, false
	}
	f, ok := headerWords[strings.ToLower(string(written))]
	return f, ok
}

func isHeaderWord(written []byte) bool {
	_, ok := headerWord(written)
	return ok
}

// header is the numbers before the first map row.
type header struct {
	named   [fieldCount]token
	unnamed []token
	start   int // offset of the first of them, or of the first row
}

func (h *header) has(f field) bool  { return h.named[f].kind == number }
func (h *header) value(f field) int { return int(h.named[f].value) }

// readHeader reads titles and numbers, and leaves the lexer at the first row.
func readHeader(lex *lexer, a *alphabet) (*header, *Fault) {
	h := &header{start: Nowhere}
	for lex.pos < len(lex.text) {
		line, after := tallyLine(*lex, a)
		if line.others > 0 && !line.mostlySymbols() && !h.expectsRow(line) {
			*lex = after
			continue
		}
		if atRow, fault := h.readLine(lex); atRow || fault != nil {
			return h, fault
		}
	}
	return nil, faultAt(Nowhere, "Draw each map with "+a.listed+".", "I found no map in that.")
}

// expectsRow reports whether a line that reads as a title is more likely a
// garbled first row, because it follows a whole header and is as wide as a row.
func (h *header) expectsRow(line tally) bool {
	return len(h.unnamed) >= int(fieldCount) && int(h.unnamed[0].value) == line.symbols+line.others && line.symbols > 0
}

// tallyLine judges a line by its first words, and returns a lexer past its end.
func tallyLine(lex lexer, a *alphabet) (line tally, after lexer) {
	const enough = 256
	for tok := lex.next(); !tok.endsLine(); tok = lex.next() {
		if tok.kind == word && !isHeaderWord(lex.bytes(tok)) {
			line.add(tallySymbols(lex.bytes(tok), a))
		}
		if line.symbols > enough && line.mostlySymbols() {
			break
		}
	}
	return line, lex
}

func (h *header) readLine(lex *lexer) (atRow bool, fault *Fault) {
	const mostNumbers = 8
	name := fieldCount
	for {
		before := *lex
		tok := lex.next()
		if h.start == Nowhere && tok.isCell() {
			h.start = tok.start
		}
		switch {
		case tok.endsLine():
			return false, nil
		case tok.kind == word:
			var known bool
			if name, known = headerWord(lex.bytes(tok)); !known {
				*lex = before
				return true, nil
			}
		case tok.kind != number:
		case tok.flaw.fatal():
			return false, cellFault(lex.text, tok)
		case name == indexField:
		case name != fieldCount:
			h.named[name] = tok
			if name++; name != startColField { // "start: 1, 2" names two numbers
				name = fieldCount
			}
		case len(h.unnamed) == mostNumbers:
			return false, faultAt(tok.start, "Draw each map with symbols, or name a puzzle that is played on numbers.", "These are numbers where a map should be.")
		default:
			h.unnamed = append(h.unnamed, tok)
		}
	}
}

// assign gives the unnamed numbers to the first of the orders that has just as
// many fields. One more number, a 0 or a 1, is the first map's index.
func (h *header) assign(orders ...[]field) bool {
	numbers := h.unnamed
	for range 2 {
		for _, order := range orders {
			if len(order) == len(numbers) {
				for n, f := range order {
					h.named[f] = numbers[n]
				}
				return true
			}
		}
		if len(numbers) == 0 || numbers[len(numbers)-1].value&^1 != 0 {
			break
		}
		numbers = numbers[:len(numbers)-1]
	}
	return false
}
