package rule

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/words"
)

// rise is "rise A..B": each step changes the value by A to B.
type rise struct{ span }

var riseKind = defineClause(Kind{
	rank: 60, Examples: []string{"rise 1..", "rise ..-1", "rise ..1", "rise 0..", "rise 1..1", "rise -2..3"},
}, "rise", func(p *parser) rise { return rise{p.span("rise 1..", -Unbounded)} })

func (c rise) String() string { return "rise " + c.span.String() }
func (c rise) Traits() Traits { return Traits{Slope: oneIf(c.Least > 0) - oneIf(c.Most < 0)} }
func (c rise) Changes() Range { return c.Range }

func (c rise) Describe(*Rule) string {
	if c.isNamed() {
		return "Each step changes the value by an amount in " + c.span.String()
	}
	switch c.Range {
	case Range{1, Unbounded}:
		return "Each step goes to a larger value"
	case Range{-Unbounded, -1}:
		return "Each step goes to a smaller value"
	case Range{0, Unbounded}:
		return "Each step goes to the same value or a larger one"
	case Range{-Unbounded, 0}:
		return "Each step goes to the same value or a smaller one"
	case Range{0, 0}:
		return "Each step keeps to the same value"
	}
	switch {
	case c.Least >= 0:
		return "Each step climbs by " + c.amount()
	case c.Most <= 0:
		return "Each step falls by " + Range{-c.Most, -c.Least}.amount()
	case c.Least == -Unbounded:
		return fmt.Sprint("Each step climbs by at most ", c.Most)
	case c.Most == Unbounded:
		return fmt.Sprint("Each step falls by at most ", -c.Least)
	}
	return fmt.Sprintf("Each step climbs by at most %d or falls by at most %d", c.Most, -c.Least)
}

func (c rise) Misreadings(r *Rule) (all []Misreading) {
	add := func(least, most int64, name, story string) {
		all = append(all, misreadAs(rise{span{Range: Range{least, most}}}, name, story))
	}
	if c.isNamed() {
		return nil
	}
	slope := c.Traits().Slope
	if slope != 0 {
		add(min(c.Least, 0), max(c.Most, 0), "equal-values-allowed", "a step may go to an equal value")
		all[0].Loops = func(g *grid.Grid) bool { return hasEqualNeighbours(g, r.Moves.List(g.Cols)) }
	}
	add(-c.Most, -c.Least, "rise-reversed", "the two values of a step are compared the wrong way round")
	if slope > 0 {
		add(1, Unbounded, "any-climb", "a step may climb by any amount")
	}
	if slope == 0 && c.Most > 0 {
		add(-c.Most, c.Most, "falls-limited", "a step may fall by no more than it may climb")
	}
	return append(all, ignored[rise]("rise-ignored", "any step is allowed, whatever its two values"))
}

func hasEqualNeighbours(g *grid.Grid, moves []grid.Move) bool {
	for c, value := range g.All() {
		if slices.ContainsFunc(moves, func(m grid.Move) bool { return g.Has(c.Step(m)) && g.At(c.Step(m)) == value }) {
			return true
		}
	}
	return false
}

func (c rise) Python(_ *Rule, s PythonStep) (Python, bool) {
	bar := fmt.Sprintf("not %d <= %s - %s <= %d", c.Least, s.To, s.From, c.Most)
	switch {
	case c.Range == Range{1, Unbounded}:
		bar = s.To + " <= " + s.From
	case c.Range == Range{-Unbounded, -1}:
		bar = s.To + " >= " + s.From
	case c.Least == c.Most:
		bar = s.To + " != " + words.Shifted(s.From, int(c.Least))
	case c.Least == -Unbounded:
		bar = s.To + " > " + words.Shifted(s.From, int(c.Most))
	case c.Most == Unbounded:
		bar = s.To + " < " + words.Shifted(s.From, int(c.Least))
	}
	return Python{Bars: []string{bar}}, !c.isNamed()
}
