package code

import (
	"fmt"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// writer lays out one function.
type writer struct {
	plan recurrence.Recurrence
	rule *rule.Rule
	grid *grid.Grid
	Signature

	text  strings.Builder
	depth int
}

const (
	indent = "    "
	width  = 79
)

func (w *writer) line(format string, args ...any) {
	fmt.Fprintf(&w.text, strings.Repeat(indent, w.depth)+format+"\n", args...)
}

func (w *writer) blank() { w.text.WriteByte('\n') }

func (w *writer) block(head string, body func()) {
	w.line("%s:", head)
	w.depth++
	body()
	w.depth--
}

// when writes a statement that is run on a condition, or always if that is empty.
func (w *writer) when(condition, statement string) {
	if condition == "" {
		w.line("%s", statement)
		return
	}
	w.block("if "+condition, func() { w.line("%s", statement) })
}

// whenAny writes a statement that is run if any of some conditions holds. Empty ones never do.
func (w *writer) whenAny(statement string, conditions ...string) {
	if condition := words.Joined(" or ", conditions...); condition != "" {
		w.when(condition, statement)
	}
}

func (w *writer) skip(conditions ...string) { w.whenAny("continue", conditions...) }

// bracketed writes the parts of a comprehension or a list, on one line if they fit.
func (w *writer) bracketed(opening string, parts []string, closing string) {
	if whole := opening + strings.Join(parts, " ") + closing; len(indent)*w.depth+len(whole) <= width {
		w.line("%s", whole)
		return
	}
	w.line("%s", opening)
	for _, part := range parts {
		w.line(indent+"%s", part)
	}
	w.line("%s", closing)
}

// allOf is the condition that all of some hold. Empty ones always do.
func allOf(conditions ...string) string {
	whole := words.Joined(" and ", conditions...)
	for i, condition := range conditions {
		if condition != whole && strings.Contains(condition, " or ") {
			conditions[i] = "(" + condition + ")"
		}
	}
	return words.Joined(" and ", conditions...)
}

// function writes solve around a template, under what that turns out to need.
func (w *writer) function(template func()) string {
	parameters := "grid"
	if w.BySize {
		parameters = "rows, cols"
	}
	parameters = strings.Join(w.withInputs(parameters), ", ")
	w.block("def solve("+parameters+")", func() {
		if w.grid.Triangle {
			w.line("rows = len(grid)")
		} else if !w.BySize {
			w.line("rows, cols = len(grid), len(grid[0])")
		}
		w.declareValues()
		template()
	})
	body := w.text.String()

	var imports, constants string
	for _, i := range []struct{ use, line string }{
		{"deque(", "from collections import deque"},
		{"@cache", "from functools import cache"},
		{"heappop(", "from heapq import heappop, heappush"},
		{"inf", "from math import inf"},
		{"setrecursionlimit(", "from sys import setrecursionlimit"},
	} {
		if strings.Contains(body, i.use) {
			imports += i.line + "\n"
		}
	}
	if w.rule.Mod == 1e9+7 {
		constants = "MOD = 10**9 + 7\n"
	} else if w.rule.Mod > 0 {
		constants = fmt.Sprintln("MOD =", w.rule.Mod)
	}
	return words.Joined("\n\n", words.Joined("\n", imports, constants), body)
}

// worst is the entry of a state that no path uses.
func (w *writer) worst() string {
	return map[string]string{"sum": "0", "max": "-inf", "min": "inf"}[w.plan.Pick()]
}

// improved is the statement by which an entry takes a candidate into account.
func (w *writer) improved(entry, candidate string) string {
	if w.rule.Goal == rule.Count {
		return entry + " += " + candidate
	}
	return entry + " = " + w.plan.Picked(entry, candidate)
}

func (w *writer) modulo() string {
	if w.rule.Mod > 0 {
		return " % MOD"
	}
	return ""
}

// answer returns an entry, or the best of those that some clauses yield.
func (w *writer) answer(entry string, clauses ...string) {
	lead, sure := "answer = ", w.rule.Goal == rule.Count || w.alwaysHasPath()
	if sure {
		lead = "return "
	}
	switch {
	case len(clauses) == 0:
		w.line("%s", lead+entry)
	case !sure && strings.HasPrefix(clauses[len(clauses)-1], "if "):
		w.bracketed("totals = [", append([]string{entry}, clauses...), "]")
		w.line("answer = %s(totals, default=%s)", w.plan.Pick(), w.worst())
	default:
		w.bracketed(lead+w.plan.Pick()+"(", append([]string{entry}, clauses...), ")"+w.modulo())
	}
	if !sure {
		w.line("return %s if answer == %s else answer", w.none(), w.worst())
	}
}

// alwaysHasPath reports that every grid has a legal path, where that is plain to see.
func (w *writer) alwaysHasPath() bool {
	r := w.rule
	from, to := r.From[0].Kind, r.To.Kind
	switch {
	case len(r.Walls) > 0 || rule.Has[rule.Limit](r) || w.endsOfClauses() != nil:
		return false
	case to == rule.Any:
		return true
	case !r.Within(rule.OnceKind, rule.SkipKind, rule.ModKind):
		return false
	}
	return to == rule.Bottom && r.Moves.Has(rule.Down) || to == rule.Right && r.Moves.Has(rule.Rightward) ||
		to == rule.BottomRight && r.Moves.Has(rule.Down|rule.Rightward) || from == rule.Any
}
