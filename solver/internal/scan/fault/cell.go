package fault

import (
	"bytes"
	"unicode/utf8"

	"example.com/goldpath/solver/internal/scan/lex"
	"example.com/goldpath/solver/internal/words"
)

// WholeNumbers is the advice on a number with a point or a comma in it.
const WholeNumbers = "Use whole numbers, with no mark between thousands."

// EmptyCell is the fault of a separator too many.
func EmptyCell(offset int) *Fault {
	return At(offset, "Put a number in it, or take out the extra separator.", "This row has an empty cell.")
}

// EmptyRow is the fault of a row with no cells.
func EmptyRow(offset int) *Fault {
	return At(offset, "Put its cells in, or delete it.", "This row is empty.")
}

// NoCell explains why a word or a flawed number is not a cell.
func NoCell(offset int, written []byte) *Fault {
	fix, problem := "Write a whole number here; if this is talk, put the grid in a code block.", "is not a number"
	switch _, flaw := lex.Number(written); {
	case flaw == lex.Fractional:
		fix, problem = WholeNumbers, "is not a whole number"
	case flaw == lex.TooLarge:
		fix, problem = "Keep values between -2147483648 and 2147483647.", "is past the limit of 32 bits"
	case bytes.Contains(written, []byte(lex.ZeroWidth)):
		fix, problem = "Type it again, as one number or two.", "has an invisible character between its digits"
	case lex.IsOneOf(written, "...", ".."):
		fix, problem = "Print all of it, for example with print(grid.tolist()).", "shows that the grid was cut short when it was printed"
	case !utf8.Valid(written):
		fix, problem = "Save the file as UTF-8.", "holds a byte that is not UTF-8"
	}
	return At(offset, fix, "%s %s.", words.Quoted(written), problem)
}
