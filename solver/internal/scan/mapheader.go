package scan

import (
	"slices"
	"strings"
)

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
	start   int   // offset of the first of them, or of the first row
	index   token // above the first map
	title   lexer // at the last line of words, if no number follows it
}

func (h *header) has(f field) bool  { return h.named[f].kind == number }
func (h *header) value(f field) int { return int(h.named[f].value) }

// readHeader reads titles and numbers, and leaves the lexer at the first row.
func readHeader(lex *lexer, a *alphabet) (*header, *Fault) {
	h := &header{start: Nowhere}
	for budget := maxTalk; ; {
		if lex.skipEmptyLines(); lex.atEnd() {
			return nil, faultAt(Nowhere, "Draw each map with "+a.listed+".", "I found no map in that.")
		}
		from := *lex
		skipMapLabel(lex, a)
		if line := tallyLine(*lex, a); line.others > 0 && !line.mostlySymbols() {
			h.title = from
			lex.skipLine()
		} else if atRow, fault := h.readLine(lex); atRow || fault != nil {
			return h, fault
		}
		if budget -= lex.pos - from.pos; budget < 0 {
			return nil, tooMuchTalk(from.pos)
		}
	}
}

// skipMapLabel moves past the "solve this:" before maps on the same line.
func skipMapLabel(lex *lexer, a *alphabet) {
	ahead := *lex
	first := ahead.next()
	if first.kind != word || isHeaderWord(ahead.bytes(first)) || tallySymbols(ahead.bytes(first), a).mostlySymbols() {
		return
	}
	if skipToMark(&ahead, first) && tallyLine(ahead, a).mostlySymbols() {
		*lex = ahead
	}
}

// tallyLine judges a line by its first words.
func tallyLine(lex lexer, a *alphabet) (line tally) {
	lex = lex.window(margin)
	for tok := lex.next(); !tok.endsLine(); tok = lex.next() {
		if tok.kind == word && !isHeaderWord(lex.bytes(tok)) {
			line.add(tallySymbols(lex.bytes(tok), a))
		}
	}
	return line
}

// garbledRow is the fault of a title just above the maps that is as wide as they
// are and has a drawn symbol in it, so is likelier their first row.
func (h *header) garbledRow(a *alphabet, width int) *Fault {
	if line := tallyLine(h.title, a); line.drawn == 0 || line.symbols+line.others != width {
		return nil
	}
	_, fault := readSheet(h.title, a, h)
	return fault
}

func (h *header) readLine(lex *lexer) (atRow bool, fault *Fault) {
	const mostNumbers = 8
	name := fieldCount
	lineStart := lex.pos
	before := *lex // just after the header's last word or number
	for {
		tok := lex.next()
		if h.start == Nowhere && tok.isCell() {
			h.start = tok.start
		}
		if tok.kind == number {
			h.title = lexer{}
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
			h.index = tok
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
		if tok.isCell() || tok.kind == labelMark && before.pos > lineStart {
			before = *lex
		}
	}
}

// assign gives the unnamed numbers to the first of the orders that has just as
// many fields.
func (h *header) assign(orders ...[]field) bool {
	for _, order := range orders {
		if len(order) != len(h.unnamed) {
			continue
		}
		for n, f := range order {
			if f == indexField {
				h.index = h.unnamed[n]
			} else {
				h.named[f] = h.unnamed[n]
			}
		}
		return !slices.Contains(order, indexField) || h.index.startsCount()
	}
	return false
}
