package scan

import (
	"example.com/goldpath/solver/internal/lazy"
	"example.com/goldpath/solver/internal/scan/block"
	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/scan/rows"
	"example.com/goldpath/solver/internal/scan/table"
)

var (
	zeroInFront = lazy.Regexp(`(?m)^0\d+\s*$`)
	// lastDigits is the digits that end a text, and what parts them from any others on their line.
	lastDigits = lazy.Regexp(`(?:(?:^|\n)[ "'\x60]*|^[^\n]*\d( |\W*[;/|]\W*))(\d{2,})[\s"'\x60;|]*$`)
)

// readDigitsOrNumbers reads bare rows, where 1991 could be one cell or four.
func (r *reader) readDigitsOrNumbers(b *block.Block, text *rows.Rows) ([]Case, *Fault) {
	const mostInNumber = 10 // digits
	body, _ := r.cutValue(text.Text)
	width, gap := 0, ""
	if last := lastDigits().FindSubmatch(body[max(0, len(body)-256):]); last != nil && (b.Rows > 1 || len(last[1]) > 0 || r.Digits) {
		width, gap = len(last[2]), string(last[1])
	}
	padded := zeroInFront().Match(lex.Head(body, 4096))
	if r.Digits && (b.Map || padded || width > 2 || width > 0 && gap != " ") {
		return r.readSymbols(text.Text, r.Aliases)
	}

	// Three digits are a number, unless zeros pad it or it cannot be read as one.
	numbers, noNumbers := r.readNumbers(b, *text, table.Options{Aliases: r.Aliases})
	doubtful := width > 3 || width > 0 && b.Strings || width == 3 && (padded || noNumbers != nil && gap != " ")
	if !doubtful || noNumbers != nil && noNumbers.PastLimit {
		return numbers, noNumbers
	}
	digits, noDigits := r.readSymbols(text.Text, nil)
	g, other := &digits[0].Grids[0], "one column of numbers"
	switch {
	case noNumbers != nil && width > mostInNumber:
		return digits, noDigits
	case noDigits != nil || g.Rows == 1:
		return numbers, noNumbers
	case noNumbers != nil && gap == "":
		return digits, nil
	case noNumbers != nil:
		other = "one row of numbers"
	case numbers[0].Grids[0].Cols > 1:
		other = fault.AGrid(numbers[0].Grids[0].Rows, numbers[0].Grids[0].Cols) + " of numbers"
	}

	own := fault.AGrid(g.Rows, g.Cols) + " of digits"
	isDigits, question := r.picked.Ask("digits", fault.Capital(own), fault.Capital(other),
		fault.At(0, "Put a space between the digits for a grid, or put each row of numbers in brackets.",
			"This could be %s, or %s.", own, other))
	if isDigits || question != nil {
		return digits, question
	}
	text.Marked = true // as one row, if that is what they have just said
	return r.readNumbers(b, *text, table.Options{Aliases: r.Aliases})
}
