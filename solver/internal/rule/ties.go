package rule

import "fmt"

// Ties is "count best" or "best cells", which ask about all the best paths and not just one.
type Ties struct{ Cells bool }

var _ = defineClause(Kind{
	rank: 310, Examples: []string{"count best", "best cells"}, loose: []string{"best cells"},
	check: func(r *Rule) (problem, fix string) {
		if len(r.From) > 1 {
			return "I do not look for ties between pairs of paths.", "Leave it out, or give one start."
		}
		return onlyIf(!r.Goal.HasBest(), fmt.Sprintf("Under %q no path is better than another.", r.Goal)),
			`Leave it out, or ask for a goal such as "min sum".`
	},
}, "count best", func(p *parser) Ties {
	defer p.take("path")
	return Ties{p.phrase("best", "cells") || p.take("cells")}
})

func (t Ties) String() string {
	if t.Cells {
		return "best cells"
	}
	return "count best"
}

// Describe is empty, as Ask says it.
func (Ties) Describe(*Rule) string { return "" }

// Traits implements Clause.
func (Ties) Traits() Traits { return Traits{} }

// Ask implements Question.
func (t Ties) Ask(r *Rule, usual string) string {
	if t.Cells {
		return usual + ", and count the cells that lie on any such path"
	}
	return usual + ", and count the paths that are as good" + r.modulo()
}

// Lesson implements Teacher.
func (t Ties) Lesson(r *Rule) Lesson {
	if r.Goal.Costs().Join != ByAdding || r.Traits().ForbidsReturn {
		return Lesson{Answer: "Then go through the paths that come to that total, and count " +
			map[bool]string{false: "them.", true: "the cells that any of them uses."}[t.Cells]}
	}
	const tight = "A step is on a best path if it loses nothing against the entries, " +
		"and such steps lead on to a best end. "
	if t.Cells {
		return Lesson{Answer: tight + "Follow them back from every best end, and count the cells that they reach."}
	}
	return Lesson{Answer: tight +
		"Keep a count beside each entry: a better candidate replaces it, and an equal one adds to it."}
}
