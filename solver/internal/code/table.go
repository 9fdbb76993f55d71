package code

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// table is the template for a table with an entry for each cell.
func (w *writer) table() {
	name := w.plan.Table()
	fill := w.fillFromNamed
	if w.rule.OrStuck || !w.basesStandAlone() || w.plan.Neighbours() == nil && !w.takesWholeRow() {
		fill = w.fillByLoop
		w.declareMoves()
	}
	w.line("# %s is %s.", here.in(name), w.plan.Meaning("(r, c)"))
	if w.grid.Triangle {
		w.line("%s = [[%s] * len(row) for row in grid]", name, w.worst())
	} else {
		w.line("%s = [[%s] * cols for _ in range(rows)]", name, w.worst())
	}
	w.eachCell(func() {
		w.skip(w.isWall(here))
		fill(here.in(name))
	})
	if w.rule.Spreads() {
		w.answerFromTable()
		return
	}
	switch _, place := w.plan.Ends(); place.Kind {
	case rule.Top:
		w.answer(w.plan.Pick() + "(" + name + "[0])" + w.modulo())
	case rule.Bottom:
		w.answer(w.plan.Pick() + "(" + name + "[-1])" + w.modulo())
	case rule.BottomRight:
		w.answer(name + "[-1][-1]")
	case rule.Any:
		w.answer(fmt.Sprintf("%s(map(%[1]s, %s))%s", w.plan.Pick(), name, w.modulo()))
	default:
		c, clauses := w.over(place, nil)
		w.answer(c.in(name), clauses...)
	}
}

// eachCell loops over the cells in the order that the table is filled in.
func (w *writer) eachCell(body func()) {
	if w.plan.Algorithm == engine.TableByValue {
		_, clauses := w.over(rule.Place{Kind: rule.Any}, nil)
		w.bracketed("cells = [", append([]string{"(" + w.value(here) + ", r, c)"}, clauses...), "]")
		order := "sorted(cells)"
		if !w.plan.Ascends() {
			order = "sorted(cells, reverse=True)"
		}
		w.block("for _, r, c in "+order, body)
		return
	}
	loop := func(index, over string, way grid.Move) string {
		if way.Rows+way.Cols < 0 {
			over = "reversed(" + over + ")"
		}
		return "for " + index + " in " + over
	}
	sweep := w.plan.Sweep()
	if _, acrossOnly := w.rule.Moves.Forward(); acrossOnly {
		sweep.Along = grid.Move{} // any order will do within a layer
	}
	outer, inner := loop("r", "range(rows)", sweep.Layers), loop("c", w.columns("r"), sweep.Along)
	if sweep.Layers.Rows == 0 {
		rows := "range(rows)"
		if w.grid.Triangle {
			rows = "range(c, rows)"
		}
		outer, inner = loop("c", w.columns("rows - 1"), sweep.Layers), loop("r", rows, sweep.Along)
	}
	w.block(outer, func() { w.block(inner, body) })
}

// basesStandAlone reports whether the cells of the base case depend on no others.
func (w *writer) basesStandAlone() bool {
	const wide = 3
	base, _ := w.plan.Ends()
	out := sides[base.Kind]
	if w.grid.Triangle && out.Cols > 0 {
		out.Cols = 0 // that side slopes
	}
	return !slices.ContainsFunc(w.rule.Moves.List(wide), func(move grid.Move) bool {
		if !w.plan.Backward {
			move = grid.Reversed(move)
		}
		return move.Rows*out.Rows <= 0 && move.Cols*out.Cols <= 0
	})
}

// takesWholeRow reports whether an entry depends alike on all but one cell of a row.
func (w *writer) takesWholeRow() bool {
	base, _ := w.plan.Ends()
	return w.rule.Moves == rule.NextRow && w.rule.Clauses == nil && w.plan.StepsAlike() &&
		(base.Kind == rule.Top || base.Kind == rule.Bottom)
}

// fillFromNamed works an entry out from a few neighbours, each with a name.
func (w *writer) fillFromNamed(entry string) {
	base, _ := w.plan.Ends()
	w.block("if "+w.isIn(base), func() {
		w.line("%s = %s", entry, w.plan.Base(w.value(here)))
		w.line("continue")
	})
	var names []string
	for _, way := range w.plan.Neighbours() {
		name := strings.ReplaceAll(way.String(), "-", "_")
		names = append(names, name)
		neighbour := cell{words.Shifted("r", way.Rows), words.Shifted("c", way.Cols)}.in(w.plan.Table())
		if guard := w.staysInside(way); guard != "" {
			neighbour += " if " + guard + " else " + w.worst()
		}
		w.line("%s = %s", name, neighbour)
	}
	best := w.plan.Picked(names...)
	if w.takesWholeRow() {
		w.line("others = %s[%s][:c] + %[1]s[%[2]s][c + 1:]", w.plan.Table(),
			words.Shifted("r", -w.plan.Sweep().Layers.Rows))
		best = w.plan.Pick() + "(others, default=" + w.worst() + ")"
		if w.rule.Goal == rule.Count {
			best = "sum(others)"
		}
	}
	if w.rule.Mod > 0 && len(names) > 1 {
		best = "(" + best + ")"
	}
	w.line("%s = %s%s", entry, w.plan.Extend(best, recurrence.Terms{Own: w.value(here)}), w.modulo())
}

// staysInside tests that a neighbour of (r, c), which is no base case, is on the grid.
func (w *writer) staysInside(way grid.Move) string {
	base, _ := w.plan.Ends()
	hasRoom := map[grid.Move]string{grid.Up: "r > 0", grid.Down: "r + 1 < rows",
		grid.Left: "c > 0", grid.Right: "c + 1 < cols"}
	var tests []string
	for _, side := range grid.FourWays {
		if grid.Dot(way, side) > 0 && sides[base.Kind] != side && (side != grid.Right || !w.grid.Triangle) {
			tests = append(tests, hasRoom[side])
		}
	}
	if beyond := way.Cols - way.Rows; w.grid.Triangle && beyond > 0 {
		tests = append(tests, words.Shifted("c", beyond-1)+" < r")
	}
	return allOf(tests...)
}

// fillByLoop works an entry out from whichever steps are legal.
func (w *writer) fillByLoop(entry string) {
	from, to, other, isBase := previous, here, previous, w.isIn(w.rule.From[0])
	if w.plan.Backward {
		from, to, other, isBase = here, next, next, w.mayEnd()
	}
	if !w.asksIfStuck() {
		w.when(isBase, entry+" = "+w.plan.Base(w.value(here)))
	}
	w.steps(from, to, "", func(t recurrence.Terms) {
		w.line("%s", w.improved(entry, w.plan.Extend(other.in(w.plan.Table()), t)))
	})
	w.closeEntry(entry)
}

// closeEntry deals with what is only known after the loop over the steps.
func (w *writer) closeEntry(entry string) {
	switch base := w.plan.Base(w.value(here)); {
	case !w.asksIfStuck():
	case w.basesStandAlone() && w.endsOfClauses() == nil:
		w.when("stuck", entry+" = "+base) // as every path is at the usual end
	default:
		w.when(w.mayEnd(), w.improved(entry, base))
	}
	if w.rule.Mod > 0 {
		w.line("%s %%= MOD", entry)
	}
}
