package rule

import (
	"fmt"
	"math"

	"example.com/goldpath/solver/internal/grid"
)

// turn is "turn C": a change of direction adds C, and a reversal 2C.
type turn struct{ cost Number }

var _ = defineClause(Kind{
	rank: 210, Examples: []string{"turn 1", "turn 10"},
	check: func(r *Rule) (problem, fix string) {
		return onlyIf(r.Goal != MinSum && r.Goal != MinMoves, fmt.Sprintf("Turns cannot add to %q.", r.Goal)),
			`Leave it out, or ask for "min sum" or "min moves".`
	},
}, "turn", func(p *parser) turn { return turn{p.numberOrName("turn 1000", 0, math.MaxInt32)} })

func (t turn) String() string    { return fmt.Sprint("turn ", t.cost) }
func (turn) Traits() Traits      { return Traits{ReadsLastMove: true} }
func (turn) Noun() string        { return "turn" }
func (t turn) isVoid(*Rule) bool { return t.cost == Number{} }

func (t turn) Describe(r *Rule) string {
	f, faces := Find[facing](r)
	return fmt.Sprintf("Each turn adds %s, and turning right round %s", t.cost, t.twice()) +
		onlyIf(faces, "; you start facing "+f.way.String())
}

func (t turn) twice() Number {
	return Number{2 * t.cost.Value, onlyIf(t.cost.Name != "", "twice "+t.cost.Name)}
}

func (t turn) Cost(_ *Rule, last, move grid.Move) int64 {
	switch last {
	case move, grid.Move{}:
		return 0
	case grid.Reversed(move):
		return 2 * t.cost.Value
	}
	return t.cost.Value
}

func (t turn) Lesson(*Rule) Lesson {
	return Lesson{Step: fmt.Sprintf("`turn` is 0 straight on, %s for a turn and %s for turning right round.",
		t.cost, t.twice())}
}

func (turn) Misreadings(*Rule) []Misreading {
	free := func(r *Rule) { r.Remove(func(c Clause) bool { return is[turn](c) || is[facing](c) }) }
	return []Misreading{
		{Name: "turns-free", Story: "turns cost nothing", Change: free},
		ignored[facing]("facing-ignored", "the first move may go any way without a turn"),
	}
}

func (t turn) Python(r *Rule, _ PythonStep) (Python, bool) {
	lines := []string{"turns = 0 if last in ((dr, dc), (0, 0)) else 2 if last == (-dr, -dc) else 1"}
	if f, faces := Find[facing](r); faces {
		lines = []string{
			fmt.Sprintf("facing = (%d, %d) if last == (0, 0) else last", f.way.Rows, f.way.Cols),
			"turns = 0 if facing == (dr, dc) else 2 if facing == (-dr, -dc) else 1",
		}
	}
	return Python{Lines: lines, Cost: fmt.Sprint(t.cost, " * turns")}, true
}

// facing is "facing MOVE": the direction before the first move, which may then be a turn.
type facing struct{ way grid.Move }

var _ = defineClause(Kind{
	rank: 220, Examples: []string{"facing right", "facing up"},
	check: func(r *Rule) (problem, fix string) {
		return onlyIf(!Has[turn](r), "The way that a path faces matters only where turns cost something."),
			`Leave it out, or add a clause such as "turn 1".`
	},
}, "facing", func(p *parser) facing {
	if moves := p.peekMoves().List(1); len(moves) == 1 {
		p.skip(1)
		return facing{moves[0]}
	}
	p.expected("a direction", `Give one, such as "facing right".`, "up", "down", "left", "right")
	return facing{}
})

func (f facing) String() string                        { return fmt.Sprint("facing ", f.way) }
func (facing) Describe(*Rule) string                   { return "" }
func (facing) Traits() Traits                          { return Traits{ReadsLastMove: true} }
func (facing) Noun() string                            { return "turn" }
func (facing) Python(*Rule, PythonStep) (Python, bool) { return Python{}, true }

func (facing) isVoid(r *Rule) bool {
	t, turns := Find[turn](r)
	return turns && t.isVoid(r)
}

func (f facing) Cost(r *Rule, last, move grid.Move) int64 {
	if last != (grid.Move{}) {
		return 0
	}
	t, _ := Find[turn](r)
	return t.Cost(r, f.way, move)
}
