package solver

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"example.com/goldpath/solver/internal/grid"
)

// This file writes puzzles in the forms that people paste, for the properties
// in read_property_test.go.

func drawOneOf(t *rapid.T, what string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(t, what)
}

// spellCells writes each value of a grid in one of its spellings.
func spellCells(t *rapid.T, g *grid.Grid) [][]string {
	format := drawOneOf(t, "spelling", "%d", "%d", "%+d", "%02d", "%d.", "%d.0", "%d.00", `"%d"`, "\u200b%d")
	minus := drawOneOf(t, "minus", "-", "-", "−", "–")
	rows := make([][]string, g.Rows)
	for cell, value := range g.All() {
		rows[cell.Row] = append(rows[cell.Row], strings.Replace(fmt.Sprintf(format, value), "-", minus, 1))
	}
	return rows
}

// rowForm is a way to write rows of cells.
type rowForm struct {
	before, after string // the whole
	open, close   string // each row; # stands for its number
	cell, row     string // between cells, and between rows
}

func (f rowForm) write(rows [][]string) string {
	written := make([]string, len(rows))
	for n, cells := range rows {
		index := strings.NewReplacer("#", fmt.Sprint(n))
		written[n] = index.Replace(f.open) + strings.Join(cells, f.cell) + index.Replace(f.close)
	}
	return f.before + strings.Join(written, f.row) + f.after
}

func drawLineForm(t *rapid.T) rowForm {
	f := rowForm{cell: drawOneOf(t, "separator", " ", "   ", "\u00a0", "\t", ",", ", ", ";"), row: drawOneOf(t, "gap", "\n", "\n", "\n\n", " \n ")}
	switch drawOneOf(t, "trim", "none", "ended", "label", "note", "title", "markdown") {
	case "ended":
		f.close = f.cell
	case "label":
		f.open = drawOneOf(t, "label", "Row #: ", "row # ", "#: ", "r# = ")
	case "note":
		f.close = " (level #)"
	case "title":
		f.before = drawOneOf(t, "title", "My board\n", "Homework for next week\n\n", "Input:\n", "grid = ")
	case "markdown":
		f.before, f.open, f.cell, f.close = "| left | right |\n|---|--:|\n", "| ", " | ", " |"
	}
	return f
}

func drawOneLineForm(t *rapid.T) rowForm {
	return rowForm{cell: drawOneOf(t, "separator", " ", ",", ", "), row: drawOneOf(t, "row mark", ";", "; ", " / ", "|", " | ")}
}

func drawLiteralForm(t *rapid.T) rowForm {
	f := rapid.SampledFrom([]rowForm{
		{before: "[", open: "[", close: "]", after: "]"},
		{before: "Input: mat[][] = [", open: "[", close: "]", after: "]\nOutput: 18\nExplanation: 9 + 9"},
		{before: "int a[9][9] = {", open: "{", close: "}", after: "};"},
		{before: "grid := [][]int{", open: "{", close: ",}", after: ",}"},
		{before: "let g: Vec<Vec<i32>> = vec![", open: "vec![", close: "]", after: "];"},
		{before: "np.array([", open: "[", close: "]", after: "], dtype=int32)"},
		{before: "new int[][] {", open: "new int[] {", close: "}", after: "}"},
	}).Draw(t, "language")
	f.cell, f.row = drawOneOf(t, "separator", ",", ", ", ",\n  ", " "), drawOneOf(t, "between rows", ",", ", ", ",\n\t", "\n ")
	return f
}

// drawRowForm picks among the forms that need no size in front.
func drawRowForm(t *rapid.T) rowForm {
	matlab := func(*rapid.T) rowForm { return rowForm{before: "A = [", cell: " ", row: "; ", after: "];"} }
	forms := []func(*rapid.T) rowForm{drawLineForm, drawLineForm, drawOneLineForm, drawLiteralForm, drawLiteralForm, matlab}
	return forms[rapid.IntRange(0, len(forms)-1).Draw(t, "form")](t)
}

// writeJudged writes a count, and a size before each grid.
func writeJudged(t *rapid.T, grids []grid.Grid) string {
	between := rowForm{cell: " ", row: drawOneOf(t, "between rows", "\n", " ", " \n")}
	text := fmt.Sprintln(len(grids))
	for _, g := range grids {
		text += fmt.Sprintln(g.Rows, g.Cols) + between.write(spellCells(t, &g)) + "\n"
	}
	return maybeFlatten(t, text)
}

func maybeFlatten(t *rapid.T, text string) string {
	return strings.ReplaceAll(text, "\n", drawOneOf(t, "line breaks become", "\n", "\n", " "))
}

// writeMap writes the rows of a map, with a line break after each.
func writeMap(g *grid.Grid, typography *strings.Replacer, gap string) string {
	var text strings.Builder
	for row := range g.Rows {
		text.WriteString(typography.Replace(strings.Join(strings.Split(string(g.Row(row)), ""), gap)) + "\n")
	}
	return text.String()
}

func drawTypography(t *rapid.T) *strings.Replacer {
	return strings.NewReplacer(rapid.SampledFrom([][]string{
		nil, {"v", "V", "T", "t"}, {"^", "↑", "v", "↓", "<", "←", ">", "→"}, {"...", "…"},
	}).Draw(t, "typography")...)
}

// wrapAsPasted puts a puzzle in a chat message.
func wrapAsPasted(t *rapid.T, puzzle string) string {
	wrapped := strings.Replace(drawOneOf(t, "wrapping",
		"%", "%", "\n\n%\n\n", "<@123456789012345678> %", "```\n%\n```", "why not 19?\n```py\n%```\nI tried 2 ways", "`%`", "||%||", "“%”",
	), "%", puzzle, 1)
	return strings.ReplaceAll(wrapped, "\n", drawOneOf(t, "line break", "\n", "\n", "\r\n", "\r", `\n`))
}
