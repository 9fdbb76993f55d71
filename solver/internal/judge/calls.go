package judge

import (
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
)

// calls is the layout of LeetCode's test box: each argument of a function on a
// line of its own, in JSON. The function returns what a whole program would print.
func calls(whole Layout, arguments func(puzzle.Input) []string) Layout {
	l := whole
	l.Name, l.Description = "calls", "each argument on a line of its own"
	l.Write = func(cases []puzzle.Input) string {
		var lines []string
		for _, in := range cases {
			lines = append(lines, arguments(in)...)
		}
		return strings.Join(lines, "\n") + "\n"
	}
	return l
}

// returning is calls for a function that returns something else, of which printed makes a program's lines.
func (l Layout) returning(returned func(*puzzle.Result) string, printed func(returned string) []string) Layout {
	read := l.Read
	l.Output = returned
	l.Read = func(s *puzzle.Result, lines []string) Reading {
		if len(lines) == 1 {
			lines = printed(lines[0])
		}
		return read(s, lines)
	}
	return l
}

func (t Text) arguments(c puzzle.Input) []string {
	g := c.Grid()
	if t.noCells {
		return []string{strconv.Itoa(g.Rows), strconv.Itoa(g.Cols)}
	}
	arguments := []string{t.Argument(g)}
	for _, p := range t.after {
		arguments = append(arguments, c.Arguments[p.Name].String())
	}
	return arguments
}

// Argument gives a grid of numbers as lists, and one of symbols as strings or as lists of letters.
func (t Text) Argument(g *grid.Grid) string {
	if t.letters {
		return answer.Letters(g)
	}
	return list(g.Rows, func(row int) string {
		if g.Symbols {
			return strconv.Quote(string(t.appendRow(nil, g, row)))
		}
		return list(g.Width(row), func(col int) string {
			return strconv.Itoa(int(g.At(grid.Cell{Row: row, Col: col})))
		})
	})
}

func list(length int, item func(i int) string) string {
	items := make([]string, length)
	for i := range items {
		items[i] = item(i)
	}
	return "[" + strings.Join(items, ",") + "]"
}
