package table

import (
	"bytes"

	"example.com/goldpath/solver/internal/scan/fault"
	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

var (
	thousandsComma = lex.Pattern(`\d,\d{3}\b`)
	otherComma     = lex.Pattern(`\d,(?:[-+]|\d\d?\D|\d{4})`)
	// likeThousands is a sign that such commas split no cells: others have a
	// space, or a short number and its comma are in quotes or before a zero.
	likeThousands = lex.Pattern(`\d, +-?\d|"[1-9]\d?,\d{3}|\b[1-9]\d?,0\d\d`)
)

// CheckThousands refuses a point or a comma that may mark thousands. cells is
// how many of the table's are in grids.
func (t *Table) CheckThousands(cells int, picked fault.Choices) *fault.Fault {
	// A program that prints decimals prints every cell so.
	if written := lex.Bare(t.thousand.In(t.text)); len(written) > 0 && t.pointed < cells {
		value, _ := lex.Number(written)
		return fault.At(t.thousand.Start, "Write it with no point.", "%s could be %d or %d000.", words.Quoted(written), value, value)
	}
	head := append(bytes.Clone(lex.Head(t.text, 4096)), ' ')
	if len(head) > 4096 {
		head = bytes.TrimRight(head, "0123456789 ")
	}
	if picked.Has("commas") || bytes.IndexByte(head, ',') < 0 ||
		otherComma().Match(head) || !likeThousands().Match(head) {
		return nil
	}
	if at := thousandsComma().FindIndex(head); at != nil {
		return fault.At(at[0]+1, "Take out the marks between thousands, or put a space after every comma between cells.",
			"This comma could split two cells, or mark thousands.").Or(picked.Offer("commas", "Every comma splits cells"))
	}
	return nil
}
