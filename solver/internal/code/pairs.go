package code

import (
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// pairs is the template for two walkers in step. It keeps one layer of the table.
func (w *writer) pairs() {
	layer, layers, a, b := "r", "rows", cell{"r", "a"}, cell{"r", "b"}
	if w.plan.ByDiagonals() {
		layer, layers, a, b = "step", "rows + cols - 1", cell{"step - a", "a"}, cell{"step - b", "b"}
	}
	w.blank()
	w.block("def gain("+layer+", a, b)", func() {
		outside := "not (0 <= a < cols and 0 <= b < cols)"
		if w.plan.ByDiagonals() {
			outside = "max(a, b) >= cols or step - min(a, b) >= rows"
		}
		w.when(outside, "return "+w.worst())
		w.whenAny("return "+w.worst(), w.isWall(a), w.isWall(b))
		w.line("return %s + (%s if a != b else 0)", w.value(a), w.value(b))
	})
	w.blank()

	w.line("# best[a, b] is the %s so far, with the walkers in columns a and b.", w.plan.Search.Best())
	var starts, clauses []string
	for walker, index := range []string{"a", "b"} {
		if col := w.fixed(w.rule.From[walker]).c; col != here.c {
			index = col
		} else {
			clauses = append(clauses, "for "+index+" in range(cols)")
		}
		starts = append(starts, index)
	}
	both := strings.Join(starts, ", ")
	w.bracketed("best = {", append([]string{"(" + both + "): gain(0, " + both + ")"}, clauses...), "}")
	w.block("for "+layer+" in range(1, "+layers+")", func() {
		w.line("before, best = best, {}")
		w.block("for (a, b), total in before.items()", func() {
			w.block("for na in "+w.nextColumns("a"), func() {
				w.block("for nb in "+w.nextColumns("b"), func() {
					w.line("new = total + gain(%s, na, nb)", layer)
					w.when("new "+map[string]string{"min": "<", "max": ">"}[w.plan.Pick()]+
						" best.get((na, nb), "+w.worst()+")", "best[na, nb] = new")
				})
			})
		})
	})

	switch col := w.fixed(w.rule.To).c; {
	case w.rule.To.Kind != rule.Bottom:
		w.answer("best.get((" + col + ", " + col + "), " + w.worst() + ")")
	case w.alwaysHasPath():
		w.answer(w.plan.Pick() + "(best.values())")
	default:
		w.answer(w.plan.Pick() + "(best.values(), default=" + w.worst() + ")")
	}
}

// nextColumns is the tuple of the columns that a walker can move to.
func (w *writer) nextColumns(from string) string {
	columns := words.Each(w.rule.Moves.List(0), func(move grid.Move) string { return words.Shifted(from, move.Cols) })
	if len(columns) == 1 {
		return "[" + columns[0] + "]"
	}
	return "(" + strings.Join(columns, ", ") + ")"
}
