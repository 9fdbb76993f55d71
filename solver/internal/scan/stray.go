package scan

import (
	"regexp"
	"strconv"

	"example.com/goldpath/solver/internal/grid"
)

// strayRow refuses a skipped line that is numbers alone, unless they are the
// grid's size, or that opens with a bracket as wide as the grid.
func strayRow(lex lexer, g *grid.Grid) *Fault {
	for lex.skipEmptyLines(); !lex.atEnd(); lex.skipEmptyLines() {
		ahead := lex
		lex.skipLine()
		first := ahead.next()
		for first.kind == separator || first.kind == closing {
			first = ahead.next()
		}
		var cells []token
		numeric, inBrackets := true, first.kind == opening
		tok := first
		if inBrackets {
			tok = ahead.next()
		}
		for ; !tok.endsLine() && tok.kind != closing && len(cells) <= g.Cols+2; tok = ahead.next() {
			if tok.kind != separator || tok.mark() == '/' {
				cells, numeric = append(cells, tok), numeric && tok.kind == number
			}
		}
		isSize := numeric && len(cells) == 2 && isSizeOf(g, int(cells[0].value), int(cells[1].value))
		isRow := len(cells) == g.Cols && (numeric || first.mark() != '(') && (len(cells) > 1 || numeric)
		if inBrackets && isRow || !inBrackets && numeric && len(cells) > 1 && !isSize {
			return strayLine(first.start, g)
		}
	}
	return nil
}

// strayMapRow refuses a skipped line of map symbols as wide as the maps.
func strayMapRow(lex lexer, g *grid.Grid) *Fault {
	for lex.skipEmptyLines(); !lex.atEnd(); lex.skipEmptyLines() {
		if line := tallyLine(lex, anyAlphabet); line.others == 0 && line.symbols == g.Cols && line.drawn > line.floors {
			return strayLine(lex.peek().start, g)
		}
		lex.skipLine()
	}
	return nil
}

func strayLine(offset int, g *grid.Grid) *Fault {
	return faultAt(offset, "Move it in if it is a row, or delete it.", "This looks like a row or a size, but is no part of the %d x %d grid beside it.", g.Rows, g.Cols)
}

func isSizeOf(g *grid.Grid, a, b int) bool {
	return a == g.Rows && b == g.Cols || a == g.Cols && b == g.Rows
}

// sizeLine is "N = 3", "Input: n = 2, m = 3" or "2 x 3" at the start of a line.
var sizeLine = regexp.MustCompile(`(?im)^\W*(?:(?:input|size)\W*)?` +
	`(?:(?:n|m|rows) *[=:] *([1-9]\d{0,8})\b(?:\W+(?:n|m|cols|columns) *[=:] *(\d{1,9})\b)?|(\d{1,9}) *[x×] *(\d{1,9})\s*$)`)

// wrongSize refuses a size just above a grid that is not the size of that grid.
func wrongSize(above []byte, g *grid.Grid) *Fault {
	const reach = 120
	from := max(0, len(above)-reach)
	match := sizeLine.FindSubmatchIndex(above[from:])
	if match == nil || match[0] == 0 && from > 0 {
		return nil
	}
	var stated []int
	at := len(above)
	for group := 2; group < len(match); group += 2 {
		if match[group] >= 0 {
			n, _ := strconv.Atoi(string(above[from+match[group] : from+match[group+1]])) // the pattern admits only numbers that fit
			stated, at = append(stated, n), min(at, from+match[group])
		}
	}
	if len(stated) == 1 && stated[0] == g.Rows || len(stated) == 2 && isSizeOf(g, stated[0], stated[1]) {
		return nil
	}
	return faultAt(at, "Mend the size, or add what is missing from the grid.",
		"This size disagrees with the grid, which has %s of %s.", Count(g.Rows, "row"), Count(g.Cols, "cell"))
}
