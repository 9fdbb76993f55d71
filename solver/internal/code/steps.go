package code

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

func tuple(m grid.Move) string { return fmt.Sprintf("(%d, %d)", m.Rows, m.Cols) }

func (w *writer) declareMoves() {
	moves := w.rule.Moves
	var tuples []string
	for _, move := range (moves &^ rule.NextRow).List(0) {
		if !moves.Has(rule.NextRow) || move.Rows != 1 || move.Cols == 0 {
			tuples = append(tuples, tuple(move))
		}
	}
	jumps := "[(1, dc) for dc in range(1 - cols, cols) if dc]"
	if w.grid.Triangle {
		jumps = strings.ReplaceAll(jumps, "cols", "rows")
	}
	switch {
	case moves == rule.Eight:
		w.line("moves = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]")
	case tuples == nil:
		w.line("moves = %s", jumps)
	default:
		var lines []string
		for four := range slices.Chunk(tuples, 4) {
			lines = append(lines, strings.Join(four, ", ")+",")
		}
		lines[len(lines)-1] = strings.TrimSuffix(lines[len(lines)-1], ",")
		w.bracketed("moves = [", lines, "]")
		if moves.Has(rule.NextRow) {
			w.line("moves += %s", jumps)
		}
	}
	if w.rule.Goal == rule.MinChanges {
		w.declareSigns()
	}
	for _, setup := range w.fromClauses(here, here, func(p rule.Python) string { return p.Setup }) {
		w.line("%s", setup)
	}
}

func (w *writer) declareSigns() {
	w.line("signs = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}")
	if w.grid.Symbols {
		w.line(`signs |= {">": (0, 1), "<": (0, -1), "v": (1, 0), "^": (-1, 0)}`)
	}
}

// barsStart tests that a cell of the starting place cannot be stood on. It is empty if every one can.
func (w *writer) barsStart(c cell) string {
	bars := w.fromClauses(c, c, func(p rule.Python) string { return p.BarsStart })
	if from := w.rule.From[0]; from.Kind != rule.Holding || w.rule.IsWall(int32(from.Value)) {
		bars = append(bars, w.isClosed(c))
	}
	return words.Joined(" or ", bars...)
}

func (w *writer) canStart(c cell) string {
	switch bars := w.barsStart(c); bars {
	case "":
		return ""
	case w.isWall(c):
		return w.holdsOpen(c.in("grid"))
	default:
		return "not (" + bars + ")"
	}
}

// refuseStart returns early if the only start cannot be stood on.
func (w *writer) refuseStart(c cell, answer string) { w.whenAny("return "+answer, w.barsStart(c)) }

// mayEnd tests whether a path may end in this state. It is empty if any may.
func (w *writer) mayEnd() string {
	place := w.isIn(w.rule.To)
	if w.asksIfStuck() {
		place = "stuck or " + place
	}
	return allOf(append([]string{place}, w.endsOfClauses()...)...)
}

func (w *writer) endsOfClauses() []string {
	return w.fromClauses(here, here, func(p rule.Python) string { return p.MayEnd })
}

func (w *writer) asksIfStuck() bool { return w.rule.OrStuck && w.rule.To.Kind != rule.Any }

// steps loops over the legal steps between two cells, one of which is (r, c). A
// step is also skipped if it is taken, which may be empty.
func (w *writer) steps(from, to cell, taken string, body func(recurrence.Terms)) {
	other, sign := to, "+"
	if to == here {
		other, sign = from, "-"
	}
	if w.asksIfStuck() {
		w.line("stuck = True")
	}
	w.block("for dr, dc in moves", func() {
		w.line("%s = r %s dr, c %[2]s dc", other, sign)
		w.skip("not (" + w.isInside(other) + ")")
		w.keepToClauses(from, to, w.isClosed(other), taken)
		if w.asksIfStuck() {
			w.line("stuck = False")
		}
		body(w.terms(from, to))
	})
}

// keepToClauses skips the steps that a clause rules out, and those that meet some other conditions.
func (w *writer) keepToClauses(from, to cell, bars ...string) {
	if w.plan.Search.Engine.SweepsTwice() {
		bars = append(bars, "last == (-dr, -dc)")
	}
	var later []rule.Python // that need lines of their own
	for _, p := range w.clauses(from, to) {
		if p.Lines == nil {
			bars = append(bars, p.Bars...)
		} else {
			later = append(later, p)
		}
	}
	w.skip(bars...)
	for _, p := range later {
		for _, line := range p.Lines {
			w.line("%s", line)
		}
		for _, bar := range p.Bars {
			w.skip(bar)
		}
	}
}

func (w *writer) terms(from, to cell) recurrence.Terms {
	tolls := w.fromClauses(from, to, func(p rule.Python) string { return p.Cost })
	t := recurrence.Terms{Own: w.value(to), Other: w.value(from), Change: "change", Toll: strings.Join(tolls, " + ")}
	if w.plan.Backward {
		t.Own, t.Other = t.Other, t.Own
	}
	if w.rule.Goal == rule.MinChanges {
		w.line("change = 0 if signs.get(%s) == (dr, dc) else 1", from.in("grid"))
	}
	return t
}
