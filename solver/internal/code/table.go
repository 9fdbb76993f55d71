package code

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
)

// table is the template for a table with an entry for each cell.
func (w *writer) table() {
	name := w.Table()
	fill := w.fillFromNamed
	if w.Rule.OrStuck || !w.basesStandAlone() || w.Neighbours() == nil && !w.takesWholeRow() {
		fill = w.fillByLoop
		w.declareMoves()
	}
	w.line("# %s is %s.", here.in(name), w.Meaning("(r, c)"))
	if w.Grid.Triangle {
		w.line("%s = [[%s] * len(row) for row in grid]", name, w.worst())
	} else {
		w.line("%s = [[%s] * cols for _ in range(rows)]", name, w.worst())
	}
	w.eachCell(func() {
		w.skip(w.isWall(here))
		fill(here.in(name))
	})

	switch _, place := w.Ends(); place.Kind {
	case rule.Top:
		w.answer(w.Pick() + "(" + name + "[0])" + w.modulo())
	case rule.Bottom:
		w.answer(w.Pick() + "(" + name + "[-1])" + w.modulo())
	case rule.BottomRight:
		w.answer(name + "[-1][-1]")
	case rule.Any:
		w.answer(fmt.Sprintf("%s(map(%[1]s, %s))%s", w.Pick(), name, w.modulo()))
	default:
		c, clauses := w.over(place, nil)
		w.answer(c.in(name), clauses...)
	}
}

// eachCell loops over the cells in the order that the table is filled in.
func (w *writer) eachCell(body func()) {
	if w.Algorithm == engine.TableByValue {
		_, clauses := w.over(rule.Place{Kind: rule.Any}, nil)
		w.bracketed("cells = [", append([]string{"(" + w.value(here) + ", r, c)"}, clauses...), "]")
		order := "sorted(cells)"
		if !w.Ascends() {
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
	sweep := w.Sweep()
	if _, acrossOnly := w.Rule.Moves.Forward(); acrossOnly {
		sweep.Along = grid.Move{} // any order will do within a layer
	}
	outer, inner := loop("r", "range(rows)", sweep.Layers), loop("c", w.columns("r"), sweep.Along)
	if sweep.Layers.Rows == 0 {
		rows := "range(rows)"
		if w.Grid.Triangle {
			rows = "range(c, rows)"
		}
		outer, inner = loop("c", w.columns("rows - 1"), sweep.Layers), loop("r", rows, sweep.Along)
	}
	w.block(outer, func() { w.block(inner, body) })
}

// basesStandAlone reports whether the cells of the base case depend on no others.
func (w *writer) basesStandAlone() bool {
	const wide = 3
	base, _ := w.Ends()
	out := sides[base.Kind]
	if w.Grid.Triangle && out.Cols > 0 {
		out.Cols = 0 // that side slopes
	}
	return !slices.ContainsFunc(w.Rule.Moves.List(wide), func(move grid.Move) bool {
		if !w.Backward {
			move = grid.Reversed(move)
		}
		return move.Rows*out.Rows <= 0 && move.Cols*out.Cols <= 0
	})
}

// takesWholeRow reports whether an entry depends alike on all but one cell of a row.
func (w *writer) takesWholeRow() bool {
	base, _ := w.Ends()
	return w.Rule.Moves == rule.NextRow && w.Rule.Rise == nil && w.StepsAlike() && (base.Kind == rule.Top || base.Kind == rule.Bottom)
}

// fillFromNamed works an entry out from a few neighbours, each with a name.
func (w *writer) fillFromNamed(entry string) {
	base, _ := w.Ends()
	w.block("if "+w.isIn(base), func() {
		w.line("%s = %s", entry, w.Base(w.value(here)))
		w.line("continue")
	})
	var names []string
	for _, way := range w.Neighbours() {
		name := strings.ReplaceAll(way.String(), "-", "_")
		names = append(names, name)
		neighbour := cell{recurrence.Shifted("r", way.Rows), recurrence.Shifted("c", way.Cols)}.in(w.Table())
		if guard := w.staysInside(way); guard != "" {
			neighbour += " if " + guard + " else " + w.worst()
		}
		w.line("%s = %s", name, neighbour)
	}
	var best string
	if w.takesWholeRow() {
		w.line("others = %s[%s][:c] + %[1]s[%[2]s][c + 1:]", w.Table(), recurrence.Shifted("r", -w.Sweep().Layers.Rows))
		if best = w.Pick() + "(others, default=" + w.worst() + ")"; w.Rule.Goal == rule.Count {
			best = "sum(others)"
		}
	} else {
		best = w.Picked(names...)
	}
	if w.Rule.Mod > 0 && len(names) > 1 {
		best = "(" + best + ")"
	}
	w.line("%s = %s%s", entry, w.Extend(best, recurrence.Terms{Own: w.value(here)}), w.modulo())
}

// staysInside tests that a neighbour of (r, c), which is no base case, is on the grid.
func (w *writer) staysInside(way grid.Move) string {
	base, _ := w.Ends()
	var tests []string
	for side, test := range map[grid.Move]string{grid.Up: "r > 0", grid.Down: "r + 1 < rows", grid.Left: "c > 0", grid.Right: "c + 1 < cols"} {
		if grid.Dot(way, side) > 0 && sides[base.Kind] != side && (side != grid.Right || !w.Grid.Triangle) {
			tests = append(tests, test)
		}
	}
	if beyond := way.Cols - way.Rows; w.Grid.Triangle && beyond > 0 {
		tests = append(tests, recurrence.Shifted("c", beyond-1)+" < r")
	}
	slices.Sort(tests)
	slices.Reverse(tests) // rows first
	return allOf(tests...)
}

// fillByLoop works an entry out from whichever steps are legal.
func (w *writer) fillByLoop(entry string) {
	from, to, other, isBase := previous, here, previous, w.isIn(w.Rule.From[0])
	if w.Backward {
		from, to, other, isBase = here, next, next, w.mayEnd()
	}
	if !w.asksIfStuck() {
		w.when(isBase, entry+" = "+w.Base(w.value(here)))
	}
	w.steps(from, to, "", func(t recurrence.Terms) { w.line("%s", w.improved(entry, w.Extend(other.in(w.Table()), t))) })
	w.closeEntry(entry)
}

// closeEntry deals with what is only known after the loop over the steps.
func (w *writer) closeEntry(entry string) {
	switch base := w.Base(w.value(here)); {
	case !w.asksIfStuck():
	case w.basesStandAlone() && !w.KeepsRun() && !w.Rule.Cover:
		w.when("stuck", entry+" = "+base) // as every path is at the usual end
	default:
		w.when(w.mayEnd(), w.improved(entry, base))
	}
	if w.Rule.Mod > 0 {
		w.line("%s %%= MOD", entry)
	}
}
