package check

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/check/notation"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// Search checks attempts at a puzzle that is a rule.
func Search(solution *present.Solution) Checker {
	c := showing(&solution.Result, func() figure.Figure { return solution.Search.Figure(nil) })
	c.rules = searchRules{search: solution.Search, solution: solution}
	return c
}

// searchRules judges the path of one walker, after those of any before it.
type searchRules struct {
	search   *present.Search
	solution *present.Solution
	before   [][]grid.Cell
}

func (s searchRules) notation() notation.Notation {
	g, from := s.search.Grid, s.search.Rule.From[len(s.before)]
	n := notation.Notation{Starts: from.First(g, 2), Moves: s.search.Rule.Moves.List(min(g.Cols, 2)), Has: g.Has}
	// A list of columns is a path only if it begins in row 0.
	forward, _ := s.search.Rule.Moves.Forward()
	kind := from.Kind
	if forward == grid.Down && (kind == rule.Top || kind == rule.TopLeft || kind == rule.TopRight) ||
		forward == grid.Right && (kind == rule.Left || kind == rule.TopLeft || kind == rule.BottomLeft) {
		n.Forward = forward
	}
	if s.search.Rule.Traits().LongMoves {
		n.Lengthened, n.FilledIn = s.lengthened, s.filledIn
	}
	if s.search.Rule.UsesValues() {
		n.ByValues = s.pathOver
	}
	return n
}

func (s searchRules) path(path []grid.Cell) Verdict {
	w := s.search.Engine.Walk(len(s.before))
	for step, c := range path {
		if reason := s.search.Forbids(w, c); reason != "" {
			verdict, move := illegalAt(path, step, reason, s.search.Figure(path[:step])),
				len(s.search.Engine.Stops(w.Path))
			if _, midMove := w.Onward(); midMove {
				move--
			}
			verdict.Headline = "Illegal " + words.AtMove(move)
			return verdict
		}
		w.Push(c)
	}

	f, paths := s.search.Figure(path), append(slices.Clip(s.before), path)
	total := s.search.Engine.Total(paths...)
	verdict := Verdict{Path: path, Notes: []string{s.search.Spell(paths...), yourPath(path)},
		scores: []string{strconv.FormatInt(total, 10)}}
	switch lack := s.search.Lacks(w); {
	case lack != "":
		verdict.Grade, verdict.Headline = Unfinished, stopsTooSoon(s.search.Engine.Stops(path))
		verdict.Notes[0] = lack
		for _, next := range w.Next() {
			f.Marks[next] = figure.Option
		}
		f.Focus = path[len(path)-1]
	case s.search.Rule.Goal == rule.Exists:
		verdict.Grade, verdict.Headline = Right, "Right: that path keeps to the rule, so there is one"
	case s.search.Rule.Goal == rule.List:
		verdict.Grade, verdict.Headline = Right, "Legal: that is one of the paths to list"
	case s.search.Rule.Goal == rule.Count:
		verdict.Grade, verdict.Headline, verdict.scores = Right, "Legal: that is one of the paths to count",
			[]string{s.solution.Answer}
	case s.solution.Suffices != nil:
		var ok bool
		verdict.Grade = NotBest
		if ok, verdict.Headline = s.solution.Suffices(total); ok {
			verdict.Grade = Right
		}
	case total == s.solution.Total:
		verdict.Grade, verdict.Headline = Right,
			fmt.Sprintf("Right: %s, and no path does better", s.search.Amount(total))
	default:
		verdict.Grade, verdict.Headline = NotBest, "Legal, but not the best: "+s.search.Amount(total)
	}
	f.Missed = verdict.Grade == NotBest
	if verdict.Grade != Unfinished {
		present.MarkWhole(&f)
	}
	verdict.Figures = []figure.Figure{f}
	return verdict
}
