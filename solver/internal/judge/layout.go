package judge

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

// Layout is one of the ways in which input and output are written.
type Layout struct {
	Name string
	// Description says how an input is laid out, without a full stop.
	Description string
	// Batched is set where an input may hold several cases, with a line of output each.
	Batched bool
	Write   func(cases []puzzle.Input) string
	// Output is what is expected for one case, without the last newline.
	Output func(*puzzle.Result) string
	// Read marks the lines that a program printed for one case.
	Read func(s *puzzle.Result, lines []string) Reading
}

// Text is a layout of one grid for each case, whose answer is one line. A list or a
// grid may be printed over several.
type Text struct {
	name, description string
	counted           bool // the number of cases comes first
	sides             int  // how many of rows and columns come before a grid
	spaced            bool // a space stands between cells
	triangle, noCells bool
	letters           bool // a function gets each cell as a string
	inPlace           bool // and leaves its answer in the grid
	parameters        []string
	after             []puzzle.Parameter // the grid
	// none is what a program may print where there is no path, besides the answer.
	none []string
}

// The layouts of text.
var (
	Numbers = Text{
		name: "numbers", counted: true, sides: 2, spaced: true, parameters: []string{"grid"},
		description: "the number of cases; for each, its rows and columns, then the rows",
	}
	Symbols = Text{
		name: "symbols", counted: true, sides: 2, parameters: []string{"grid"},
		description: Numbers.description + ", a character for each cell",
	}
	// Letters is Symbols, but a function gets [["1","0"]] in place of ["10"].
	Letters = Text{
		name: "letters", counted: true, sides: 2, letters: true, parameters: []string{"grid"},
		description: Symbols.description,
	}
	Triangle = Text{
		name: "triangle", sides: 1, spaced: true, triangle: true, parameters: []string{"triangle"},
		description: "the number of rows, then the rows",
	}
	Size = Text{
		name: "size", sides: 2, noCells: true, parameters: []string{"m", "n"},
		description: "the rows and the columns, on one line",
	}
	Rows = Text{name: "rows", parameters: []string{"grid"},
		description: "just the rows, a character for each cell"}
	SideThenRows = Text{name: "side-rows", sides: 1, parameters: []string{"grid"},
		description: "the side of the square, then the rows, a character for each cell"}
	SizeThenRows = Text{name: "size-rows", sides: 2, parameters: []string{"grid"},
		description: "the rows and columns, then the rows, a character for each cell"}
)

// Named has another name for the grid, as a function's parameter.
func (t Text) Named(parameter string) Text {
	t.parameters = []string{parameter}
	return t
}

// InPlace is for a function that returns nothing, and leaves its answer in the grid.
func (t Text) InPlace() Text {
	t.inPlace = true
	return t
}

func (t Text) layout() Layout {
	return Layout{
		Name: t.name, Description: t.description, Batched: t.counted, Write: t.Write, Output: answerOf, Read: t.read,
	}
}

// Write lays out some cases as one input.
func (t Text) Write(cases []puzzle.Input) string {
	var text []byte
	if t.counted {
		text = fmt.Appendln(text, len(cases))
	}
	for _, c := range cases {
		g := c.Grid()
		if t.sides > 0 {
			text = fmt.Appendln(text, []any{g.Rows, g.Cols}[:t.sides]...)
		}
		for row := 0; row < g.Rows && !t.noCells; row++ {
			text = append(t.appendRow(text, g, row), '\n')
		}
		for _, p := range t.after {
			text = appendArgument(text, c.Arguments[p.Name])
		}
	}
	return string(text)
}

func (t Text) appendRow(text []byte, g *grid.Grid, row int) []byte {
	for col, value := range g.Row(row) {
		if col > 0 && t.spaced {
			text = append(text, ' ')
		}
		if symbol, ok := g.SymbolIn(value); ok {
			text = append(text, byte(symbol))
		} else {
			text = strconv.AppendInt(text, int64(value), 10)
		}
	}
	return text
}

func answerOf(s *puzzle.Result) string { return s.Answer }

func (t Text) read(s *puzzle.Result, lines []string) Reading {
	if s.Kind != puzzle.Scalar {
		return readKind(s, lines)
	}
	r := readOneLine(s.Answer, lines)
	r.Right = r.Right || r.Answer != "" && answer.IsRight(s, r.Answer)
	if !r.Right && slices.Contains(t.none, r.Answer) {
		return Reading{Answer: t.none[0], Right: s.Ending == puzzle.NoPath}
	}
	return r
}
