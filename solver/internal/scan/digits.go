package scan

import (
	"bytes"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/scan/rows"
	"example.com/goldpath/solver/internal/scan/table"
	"example.com/goldpath/solver/internal/words"
)

// lastDigits counts the digits that end a text, if they are several and may be a
// row. gap is what parts them from any other rows on their line.
func lastDigits(text []byte) (width int, gap string) {
	const quotes = "\"'`"
	text = bytes.Trim(text, quotes+" \t\r\n;|")
	start := max(0, len(text)-256)
	line := text[start+bytes.LastIndexByte(text[start:], '\n')+1:]
	before := bytes.TrimRight(line, "0123456789")
	others := bytes.TrimRight(before, quotes+" ;/|")
	switch width = len(line) - len(before); {
	case width < 2:
	case len(bytes.Trim(before, quotes+" ")) == 0:
		return width, ""
	case len(line) == len(text)-start && len(others) > 0 && len(others) < len(before) &&
		lex.IsDigit(others[len(others)-1]):
		return width, string(before[len(others):])
	}
	return 0, ""
}

// isPadded reports whether an early line is digits with a zero in front.
func isPadded(text []byte) bool {
	for line := range bytes.Lines(lex.Head(text, 4096)) {
		if line = bytes.TrimSpace(line); len(line) > 1 && line[0] == '0' && len(bytes.Trim(line, "0123456789")) == 0 {
			return true
		}
	}
	return false
}

// isSize reports whether a column begins with the size that the rest would have as digits.
func isSize(g *grid.Grid, width int) bool {
	return g.Cols == 1 && g.Rows > 2 && int(g.Cells[0]) == g.Rows-2 && int(g.Cells[1]) == width
}

// readDigitsOrNumbers reads bare rows, where 1991 could be one cell or four.
func (r *reader) readDigitsOrNumbers(b *block.Block, text *rows.Rows) ([]Case, *fault.Fault) {
	const mostInNumber = 10 // digits
	body, _ := r.cutArguments(text.Text)
	width, gap := lastDigits(body)
	padded := isPadded(body)
	if r.Digits && (b.Map || padded || width > 2 || width > 0 && gap != " ") {
		return r.readSymbols(text.Text, r.Aliases)
	}

	// Three digits are a number, unless zeros pad it or it cannot be read as one.
	numbers, noNumbers := r.readNumbers(b, *text, table.Options{Aliases: r.Aliases})
	isSized := width > 0 && noNumbers == nil && isSize(&numbers[0].Grids[0], width)
	doubtful := isSized || width > 3 || width > 0 && b.Strings || width == 3 &&
		(padded || noNumbers != nil && gap != " ")
	if !doubtful || b.Rows == 1 && gap == "" || noNumbers != nil && noNumbers.PastLimit {
		return numbers, noNumbers
	}
	digits, noDigits := r.readSymbols(text.Text, nil)
	g, other := &digits[0].Grids[0], "one column of numbers"
	switch {
	case noNumbers != nil && width > mostInNumber:
		return digits, noDigits
	case noDigits != nil || g.Rows == 1:
		return numbers, noNumbers
	case noNumbers != nil && gap == "", isSized && padded:
		return digits, nil
	case noNumbers != nil:
		other = "one row of numbers"
	case numbers[0].Grids[0].Cols > 1:
		other = words.AGrid(numbers[0].Grids[0].Rows, numbers[0].Grids[0].Cols) + " of numbers"
	}

	own := words.AGrid(g.Rows, g.Cols) + " of digits"
	isDigits, question := r.doc.Picked.Ask("digits", words.Capital(own), words.Capital(other),
		fault.At(0, "Put a space between the digits for a grid, or put each row of numbers in brackets.",
			"This could be %s, or %s.", own, other))
	if isDigits || question != nil {
		return digits, question
	}
	text.Marked = true // as one row, if that is what they have just said
	return r.readNumbers(b, *text, table.Options{Aliases: r.Aliases})
}
