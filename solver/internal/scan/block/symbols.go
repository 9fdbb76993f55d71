package block

import (
	"bytes"
	"strings"

	"example.com/goldpath/solver/internal/scan/lex"
)

var sizeInFront = lex.Pattern(`^\d+ +(?:\d+ +)?(\S\S)`)

// classifySymbols is for a puzzle whose cells may be any symbols, even letters.
// Fields of one length are rows, or the cells of one. A word of a language is a
// row only over another as long.
func (s *splitter) classifySymbols(ln *line) {
	if !bytes.ContainsAny(bytes.TrimSpace(lex.Head(ln.In(s.Text), 256)), " \t") {
		ln.label, ln.body = lex.Span{}, ln.Start // a colon is a cell
	}
	text := bytes.TrimSpace(s.Text[ln.body:ln.End])
	head := lex.Head(text, 256)
	if size := sizeInFront().FindSubmatchIndex(head); size != nil {
		head = head[size[2]:]
	}
	fields, width, even, prose := 0, 0, true, false
	for field := range bytes.FieldsFuncSeq(head, func(r rune) bool { return strings.ContainsRune(" \t,;\"'`", r) }) {
		even = even && (width == 0 || len(field) == width || len(text) > 256)
		prose = prose || IsWord(field) && 3*countIn(field, `.#*-|/\<>^`) < len(field)
		fields, width = fields+1, len(field)
	}

	var isRow bool
	switch below := bytes.Trim(lex.Line(s.Text, ln.End).In(s.Text), " \t\r\n\"'`;)"); {
	case ln.isLabelled() && len(text) > 0 && lex.KindOf(text[0]) == lex.Opening: // code, as seen = {(0, 0)} is
	case !prose:
		isRow = fields > 0 && even && !ln.isFormula
	case fields > 1: // words, unless they are the rows of a flattened grid
		isRow = even && width > 2 && bytes.Contains(text, []byte(";"))
	case len(text) == len(bytes.TrimSpace(s.Text)): // alone, as "SaaE" may be
		isRow = bytes.ContainsFunc(text[1:], func(r rune) bool { return r == '#' || r >= 'A' && r <= 'Z' })
	default:
		isRow = len(below) == len(text) && !bytes.ContainsAny(below, " \t")
	}
	if isRow && ln.numbers < ln.fields {
		ln.symbols = fields * width
	}
	ln.isRow = isRow || ln.isRow && ln.others == 0
}

// isGarbledSymbols wants a line about as long as the row, and no word beside rows that are none.
func isGarbledSymbols(ln, row *line, text, beside []byte) bool {
	longer := len(text) - len(beside)
	isNear := longer >= -2 && longer <= 2
	if bytes.ContainsAny(text, " \t") {
		return isNear && row.fields > 1 && ln.words == 0
	}
	return longer == 0 || isNear && (row.words > 0 || ln.words == 0)
}
