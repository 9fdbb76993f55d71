package code

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// cell is the Python for a row and a column.
type cell struct{ r, c string }

var here, next, previous = cell{"r", "c"}, cell{"nr", "nc"}, cell{"pr", "pc"}

func (c cell) String() string         { return c.r + ", " + c.c }
func (c cell) in(table string) string { return table + "[" + c.r + "][" + c.c + "]" }

// hasValues reports whether some cells count as other numbers than they hold.
func (w *writer) hasValues() bool {
	return w.rule.UsesValues() && (w.grid.Symbols || w.rule.Traits().OpensWalls)
}

// value is the number that a cell counts as.
func (w *writer) value(c cell) string {
	if w.hasValues() {
		return c.in("value")
	}
	return c.in("grid")
}

func (w *writer) declareValues() {
	if !w.hasValues() {
		return
	}
	each, special := "special.get(x, x)", slices.Clone(w.rule.Walls)
	for _, symbol := range w.rule.Symbols() {
		special = append(special, rule.Value(grid.Symbol(symbol)))
	}
	isCounted := func(letter rune) bool {
		return w.grid.Symbols && w.plan.Search.Engine.Number(grid.Symbol(letter)) > 0
	}
	if strings.ContainsFunc("abcdefghijklmnopqrstuvwxyz", isCounted) {
		each, special = "special[x] if x in special else ord(x) % 32",
			append(special, rule.Value(grid.Symbol('S')), rule.Value(grid.Symbol('E')))
		w.line("# Letters count from 1 to 26.")
	}
	slices.Sort(special)
	var items []string
	for _, v := range slices.Compact(special) {
		items = append(items, fmt.Sprint(v.Python(), ": ", w.plan.Search.Engine.Number(int32(v))))
	}
	w.line("special = {%s}", strings.Join(items, ", "))
	w.bracketed("value = [", []string{"[" + each + " for x in row]", "for row in grid"}, "]")
}

// isWall tests a cell. It is empty if the rule has no walls.
func (w *writer) isWall(c cell) string { return w.holdsWall(c.in("grid")) }

// isClosed is isWall, unless a clause decides when a wall may be stood on.
func (w *writer) isClosed(c cell) string {
	if w.rule.Traits().OpensWalls {
		return ""
	}
	return w.isWall(c)
}

func (w *writer) holdsWall(held string) string { return w.compareWalls(held, " == ", " in ") }
func (w *writer) holdsOpen(held string) string { return w.compareWalls(held, " != ", " not in ") }

func (w *writer) compareWalls(held, toOne, toSeveral string) string {
	walls := words.Each(w.rule.Walls, rule.Value.Python)
	switch len(walls) {
	case 0:
		return ""
	case 1:
		return held + toOne + walls[0]
	}
	return held + toSeveral + "(" + strings.Join(walls, ", ") + ")"
}

func (w *writer) isInside(c cell) string {
	if w.grid.Triangle {
		return fmt.Sprintf("0 <= %s <= %s < rows", c.c, c.r)
	}
	return fmt.Sprintf("0 <= %s < rows and 0 <= %s < cols", c.r, c.c)
}

// sides has, for a corner or a side, the way out of the grid that its cells share.
var sides = map[rule.PlaceKind]grid.Move{
	rule.TopLeft: grid.UpLeft, rule.TopRight: grid.UpRight, rule.BottomLeft: grid.DownLeft,
	rule.BottomRight: grid.DownRight,
	rule.Top:         grid.Up, rule.Bottom: grid.Down, rule.Left: grid.Left, rule.Right: grid.Right,
}

// fixed is the row and column that a place's cells share, and r or c where they differ.
func (w *writer) fixed(p rule.Place) cell {
	if p.Kind == rule.At {
		return cell{strconv.Itoa(p.Cell.Row), strconv.Itoa(p.Cell.Col)}
	}
	side := sides[p.Kind]
	c := cell{[]string{"0", "r", "rows - 1"}[side.Rows+1], []string{"0", "c", "cols - 1"}[side.Cols+1]}
	if w.grid.Triangle && (side.Cols > 0 || side.Rows < 0) {
		c.c = c.r
	}
	return c
}

// isIn tests whether (r, c) is in a place. It is empty if every cell is.
func (w *writer) isIn(p rule.Place) string {
	switch c := w.fixed(p); {
	case p.Kind == rule.Any:
		return ""
	case p.Kind == rule.Holding:
		return here.in("grid") + " == " + p.Value.Python()
	case p.Kind == rule.Edge:
		return "r in (0, rows - 1) or c in (0, " + w.fixed(rule.Place{Kind: rule.Right}).c + ")"
	case c.r == here.r:
		return "c == " + c.c
	case p.Kind == rule.Top || p.Kind == rule.Bottom:
		return "r == " + c.r
	default:
		return "(r, c) == (" + c.String() + ")"
	}
}

// over gives the clauses of a comprehension in which a cell goes over a place,
// if a further test lets it. A place of one cell has none, and is not tested.
func (w *writer) over(p rule.Place, test func(cell) string) (c cell, clauses []string) {
	if c = w.fixed(p); c.r == here.r {
		clauses = append(clauses, "for r in range(rows)")
	}
	if c.c == here.c {
		clauses = append(clauses, "for c in "+w.columns(c.r))
	}
	var conditions []string
	if c == here {
		conditions = append(conditions, w.isIn(p))
	}
	if test != nil {
		conditions = append(conditions, test(c))
	}
	if condition := allOf(conditions...); condition != "" && clauses != nil {
		clauses = append(clauses, "if "+condition)
	}
	return c, clauses
}

// columns is the range of a row's columns.
func (w *writer) columns(row string) string {
	switch {
	case !w.grid.Triangle:
		return "range(cols)"
	case row == here.r:
		return "range(r + 1)"
	}
	return "range(rows)"
}
