package explain

import (
	"fmt"
	"strings"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

const whyHealthGoesBackward = "This table can only be filled from the end back. " +
	"From the start, a cell would need two numbers: the health needed so far, " +
	"and the health left. A way that is better in one can be worse in the other, and only the cells to come decide."

// recurrencePage gives all that a program is written from.
func (t teacher) recurrencePage() figure.Page {
	state, step, base, answer := t.stateText(), t.stepText(), t.baseText(), t.answerText()
	switch {
	case len(t.rule.From) > 1 && t.plan.Algorithm.IsTable():
		state, step, base, answer = t.pairRecurrence()
	case t.search.Rule.Goal == rule.Exists && t.plan.Algorithm == engine.Backtracking:
		state = t.wholeState() + ". `found(s)` is whether a legal path leads from state s to an end."
		step = sentences("`found(s)` is true if `found(n)` is, for any state n that a legal step from s leads to.",
			sentences(t.fromClauses(func(l rule.Lesson) string { return l.Step })...))
		base = "a path may end " + t.whereItEnds() + ". That gives `true` there."
		answer = "whether `found` is true " + where(t.rule.From[0]) + ", before any move."
	}
	return figure.Page{Title: "The recurrence", Figures: []figure.Figure{t.bareGrid()}, Text: paragraphs(
		when(t.rule.Goal == rule.MinHealth && t.plan.Algorithm.IsTable(), whyHealthGoesBackward),
		"State: "+state, "Step: "+step, "Base case: "+base, "Answer: "+sentences(answer, t.questionText()),
		when(t.search.Rule.Goal == rule.Count && t.rule.Mod == 0, "On a large grid, a count can outgrow 64 bits."))}
}

// kept lists what a state has besides its cell.
func (t teacher) kept() []string {
	kept := t.fromClauses(func(l rule.Lesson) string { return l.Kept })
	if t.plan.Algorithm == engine.Backtracking {
		kept = append(kept, "the "+t.usedUp()+" used so far")
	}
	return kept
}

func (t teacher) wholeState() string {
	return words.List(append([]string{"a cell"}, t.kept()...), "and")
}

// usedUp is what a path that cannot come back uses up.
func (t teacher) usedUp() string { return either(rule.Has[rule.Grouper](t.rule), "values", "cells") }

func (t teacher) stateText() string {
	mod := when(t.rule.Mod > 0 && t.rule.Goal == rule.Count, fmt.Sprint(", modulo ", t.rule.Mod)) +
		when(t.rule.SkipFirst, ", leaving out the first cell")
	if t.plan.Neighbours() != nil {
		return fmt.Sprintf("`%s[r][c]` is %s%s.", t.plan.Table(), t.plan.Meaning("(r,c)"), mod)
	}
	return sentences(fmt.Sprintf("%s. `%s[s]` is %s%s.", t.wholeState(),
		t.plan.Table(), t.plan.Meaning(t.stateNoun()+" s"), mod),
		when(t.plan.Algorithm == engine.Backtracking, "It is found by recursion, and not stored."),
		when(len(t.rule.From) > 1,
			"After each whole path of the first walker, the second does the same, "+
				"and gets nothing from a cell that the first has counted."))
}

// own is the value of the cell that a formula is about.
func (t teacher) own() string { return either(t.plan.Neighbours() != nil, "grid[r][c]", "grid[s]") }

func (t teacher) stepText() string {
	r, name := t.rule, t.plan.Table()
	if ways := t.plan.Neighbours(); ways != nil {
		var entries []string
		for _, way := range ways {
			entries = append(entries, strings.ReplaceAll(name+"["+words.Shifted("r", way.Rows)+
				"]["+words.Shifted("c", way.Cols)+"]", " ", ""))
		}
		return fmt.Sprintf("`%s[r][c] = %s`, leaving out a neighbour that is off the grid%s or has no entry.",
			name, t.plan.Extend(t.plan.Picked(entries...), recurrence.Terms{Own: t.own()}),
			when(len(r.Walls) > 0, ", is "+t.search.Look.Wall))
	}
	other := either(t.plan.Backward, "n", "p")
	candidate := t.plan.Extend(name+"["+other+"]", recurrence.Terms{
		Own: t.own(), Other: "grid[" + other + "]", Change: "change", Toll: r.TollNoun(),
	})
	return sentences(
		fmt.Sprintf("`%s[s]` is the %s of `%s`, over every %s %s.", name,
			either(r.Goal == rule.Count, "sum", t.extreme()), candidate, t.stateNoun(),
			either(t.plan.Backward, "n that a legal step from s leads to", "p with a legal step to s")),
		when(r.Goal == rule.MinChanges, "`change` is 0 if the step follows the sign that it leaves, and otherwise 1."),
		when(t.plan.CountsLongMoves(), "`change` is 1 if the step begins a move, and otherwise 0."),
		sentences(t.fromClauses(func(l rule.Lesson) string { return l.Step })...))
}

func (t teacher) baseText() string {
	place := either(t.plan.Backward, "end "+t.whereItEnds(), "start "+where(t.rule.From[0]))
	return fmt.Sprintf("a path may %s. That gives `%s` there.", place, t.plan.Base(t.own()))
}

func (t teacher) answerText() string {
	r := t.rule
	if !t.plan.Algorithm.IsTable() && t.plan.Algorithm != engine.Backtracking {
		return "the first entry to be settled " + t.whereItEnds() + "."
	}
	_, place := t.plan.Ends()
	entry := either(r.Goal == rule.Count, "the sum of the entries", "the "+t.extreme()+" entry")
	if place.IsOneCell() && place.Kind != rule.Holding && (t.plan.Backward || t.plan.IsPlain() && !r.OrStuck) {
		entry = "the entry"
	}
	if t.plan.Backward {
		return entry + " " + where(place) + when(len(t.kept()) > 0, ", before any move") + "."
	}
	return entry + " " + t.whereItEnds() + "."
}

// questionText leads from a total or a count to what is really asked.
func (t teacher) questionText() string {
	switch t.search.Rule.Goal {
	case rule.Exists:
		return "All that is asked is whether there is one" +
			when(t.plan.Algorithm == engine.Backtracking, ", so stop at the first path that you find") + "."
	case rule.List:
		return "To list them, try the moves depth first in the order D, L, R, U, which is the dictionary's."
	default:
		return sentences(t.fromClauses(func(l rule.Lesson) string { return l.Answer })...)
	}
}

// costText gives the time and the memory.
func (t teacher) costText() string {
	r := t.rule
	if t.plan.Algorithm == engine.Backtracking {
		return "Time: exponential in the number of open cells at worst, so this is for small grids. " +
			"Memory: O(rows × cols), for one path at a time."
	}
	factors := t.fromClauses(func(l rule.Lesson) string { return l.Factor })
	states := strings.Join(append([]string{"rows × cols"}, factors...), " × ")
	jumps := when(r.Moves.Has(rule.NextRow), " × cols")
	if len(r.From) > 1 {
		states, jumps = either(t.plan.ByDiagonals(), "(rows + cols)", "rows")+
			" × "+either(t.plan.IsPlain(), "cols²", "(states in a layer)²"), jumps+jumps
	}
	time := "O(" + states + jumps + ")"
	switch t.plan.Algorithm {
	case engine.Dijkstra:
		time = "O(" + states + jumps + " × log(" + states + "))"
	case engine.TableByValue:
		time = "O(rows × cols × log(rows × cols)) to sort and " + time + " to fill"
	default:
	}
	layer := either(len(r.From) > 1, "layer", layerNoun(t.plan.Sweep()))
	return fmt.Sprintf("Time: %s. Memory: O(%s)%s.", time, states,
		when(t.plan.Algorithm == engine.TableByLayers, ", or just two "+layer+"s of the table if no path is wanted"))
}
