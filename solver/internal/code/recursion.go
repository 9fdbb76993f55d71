package code

import (
	"cmp"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
)

// recursion is the template for backtracking, and for a table whose states are
// more than cells, which is shortest as a function with a cache.
func (w *writer) recursion() {
	backtracks, entry := w.plan.Algorithm == engine.Backtracking, w.plan.Table()
	call := func(state string) string { return entry + "_from(" + state + ")" }
	key := func(c cell) string {
		return cmp.Or(append(w.fromClauses(c, c, func(p rule.Python) string { return p.Seen }), "("+c.String()+")")...)
	}
	w.declareMoves()
	if backtracks {
		w.line("seen = set()")
		w.blank()
	} else {
		w.line("setrecursionlimit(10**6)")
		w.blank()
		w.line("@cache")
	}
	w.block("def "+call(w.thisState()), func() {
		var taken string
		if backtracks {
			taken = key(next) + " in seen"
			w.line("seen.add(%s)", key(here))
		}
		if w.asksIfStuck() || w.mayEnd() != "" {
			w.line("%s = %s", entry, w.worst())
		}
		if !w.asksIfStuck() {
			w.when(w.mayEnd(), entry+" = "+w.plan.Base(w.value(here)))
		}
		w.steps(here, next, taken, func(t recurrence.Terms) {
			w.line("%s", w.improved(entry, w.plan.Extend(call(w.nextState()), t)))
		})
		w.closeEntry(entry)
		if backtracks {
			w.line("seen.remove(%s)", key(here))
		}
		w.line("return %s", entry)
	})
	w.blank()

	start, clauses := w.over(w.rule.From[0], w.canStart)
	if clauses == nil && w.rule.Goal == rule.Count {
		w.refuseStart(start, "0")
	} else if clauses == nil {
		w.refuseStart(start, w.none())
	}
	w.answer(call(w.firstState(start)), clauses...)
}
