package solver

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

// mistake is a way in which programs go wrong, with the answer that it leads to.
// In a list, the likelier ones come first.
type mistake struct {
	story  string // follows "12 is what you get if"
	answer func(*Case) string
}

var (
	blocksMistakes = []mistake{
		overflow,
		changedCells("0 is taken for wood", func(value int32) int32 { return cmp.Or(value, grid.Wood) }),
		greedy,
		bentRule("only paths that reach the last row count", func(r *engine.Rule) { r.EndsWhenStuck = false }),
		{"a cell that no path reaches is used as a start", startAnywhere},
		changedCells("wood is stepped on for 0 coins, so that the coins beyond it count", func(value int32) int32 { return max(value, 0) }),
		bentRule("wood is stepped on and counted as -1", func(r *engine.Rule) { r.Walls, r.EndsWhenStuck = nil, false }),
		firstStartOnly,
	}
	sumMistakes = []mistake{
		overflow,
		greedy,
		bentRule("the largest and the smallest sum are mixed up", func(r *engine.Rule) { r.Largest = !r.Largest }),
		firstCellLeftOut,
		firstStartOnly,
	}
	searchMistakes = []mistake{overflow, rightAndDownOnly, greedy, firstCellLeftOut, firstStartOnly}
	mazeMistakes   = []mistake{
		bentRule("cells are counted, not moves", func(r *engine.Rule) { r.Measure = engine.Steps(1) }),
		bentRule("diagonal moves are allowed", func(r *engine.Rule) { r.Moves = eightWays }),
		rightAndDownOnly,
		wallsIgnored,
	}
	binaryMazeMistakes = []mistake{
		bentRule("moves are counted, not cells", func(r *engine.Rule) { r.Measure = engine.Steps(0) }),
		bentRule("diagonal moves are left out", func(r *engine.Rule) { r.Moves = fourWays }),
		{"a blocked first cell goes unnoticed", func(c *Case) string { return c.withCells(func(cells []int32) { cells[0] = 0 }).Solve().Answer }},
		rightAndDownOnly,
		wallsIgnored,
	}
)

var (
	rightAndDownOnly = bentRule("a path never goes up or left", func(r *engine.Rule) {
		r.Moves = slices.DeleteFunc(slices.Clone(r.Moves), func(m grid.Move) bool { return m.Rows < 0 || m.Cols < 0 })
	})
	wallsIgnored = bentRule("walls are ignored", func(r *engine.Rule) { r.Walls = nil })

	greedy = mistake{"each step greedily takes the best next cell", func(c *Case) string {
		return c.search().answer(engine.LookAhead(&c.search().rule, c.grid(), 1))
	}}
	overflow = mistake{"the sum is kept in 32 bits and overflows", func(c *Case) string {
		return strconv.Itoa(int(int32(c.Solve().total)))
	}}
	firstCellLeftOut = mistake{"the first cell is left out of the sum", func(c *Case) string {
		s := c.Solve()
		return strconv.FormatInt(s.total-int64(c.grid().At(s.Path[0])), 10)
	}}
	firstStartOnly = mistake{"only the top left cell is tried as a start", func(c *Case) string {
		s := c.search()
		if s.method.layer == (grid.Move{}) {
			return bentRule("", func(r *engine.Rule) { r.From = engine.TopLeft }).answer(c)
		}
		if total, ok := s.method.run(&s.rule, c.grid(), true).Totals(Cell{}); ok {
			return strconv.FormatInt(total, 10)
		}
		return s.total.none
	}}
)

// search is the game of any case but a dungeon.
func (c *Case) search() *search { return c.Puzzle.game.(*search) }

// withCells is a copy of a case with its first grid's cells changed.
func (c *Case) withCells(change func([]int32)) *Case {
	g := *c.grid()
	g.Cells = slices.Clone(g.Cells)
	change(g.Cells)
	return &Case{Puzzle: c.Puzzle, grids: []grid.Grid{g}, start: c.start}
}

// bentRule is the mistake of solving the right way under a wrong rule.
func bentRule(story string, bend func(*engine.Rule)) mistake {
	return mistake{story, func(c *Case) string {
		s := c.search()
		rule := s.rule
		bend(&rule)
		return s.answer(s.method.run(&rule, c.grid(), false))
	}}
}

// changedCells is the mistake of taking some values for others.
func changedCells(story string, change func(int32) int32) mistake {
	return mistake{story, func(c *Case) string {
		return c.withCells(func(cells []int32) {
			for i, value := range cells {
				cells[i] = change(value)
			}
		}).Solve().Answer
	}}
}

func startAnywhere(c *Case) string {
	s := c.search()
	totals := s.method.run(&s.rule, c.grid(), true).Totals
	var best int64
	for cell := range c.grid().All() {
		if total, ok := totals(cell); ok {
			best = max(best, total)
		}
	}
	return strconv.FormatInt(best, 10)
}
