package code

import (
	"strings"

	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

func (w *writer) pythonStep(from, to cell) rule.PythonStep {
	return rule.PythonStep{From: w.value(from), To: w.value(to), Cell: to.String(), Held: to.in("grid"),
		IsWall: w.holdsWall, IsOpen: w.holdsOpen}
}

// clauses has each clause's Python for a step between two cells.
func (w *writer) clauses(from, to cell) (all []rule.Python) {
	for _, coder := range rule.All[rule.Coder](w.rule) {
		p, _ := coder.Python(w.rule, w.pythonStep(from, to))
		all = append(all, p)
	}
	return all
}

// fromClauses lists one part of each clause's Python, where it has one.
func (w *writer) fromClauses(from, to cell, part func(rule.Python) string) []string {
	return words.Each(w.clauses(from, to), part)
}

// state adds to a cell the last move, if that is kept, and each clause's memory.
func (w *writer) state(c cell, last string, memory func(rule.Python) string) string {
	parts := []string{c.String()}
	if w.plan.KeepsMove() {
		parts = append(parts, last)
	}
	return strings.Join(append(parts, w.fromClauses(c, c, memory)...), ", ")
}

func (w *writer) thisState() string {
	return w.state(here, "last", func(p rule.Python) string { return p.Memory })
}

func (w *writer) nextState() string {
	return w.state(next, "(dr, dc)", func(p rule.Python) string { return p.Next })
}

func (w *writer) firstState(c cell) string {
	return w.state(c, "(0, 0)", func(p rule.Python) string { return p.First })
}
