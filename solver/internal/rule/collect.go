package rule

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// collect is "collect V..." or "collect keys": the path stands on every cell that holds one.
type collect struct {
	values []Value // none for the keys
}

var _ = defineClause(Kind{rank: 85, Examples: []string{"collect keys", "collect *", "collect 2"}}, "collect",
	func(p *parser) collect {
		if p.take("keys") || p.phrase("all", "keys") {
			return collect{}
		}
		return collect{p.values()}
	})

func (c collect) String() string {
	return "collect " + join(c.values, " ") + onlyIf(c.values == nil, "keys")
}
func (c collect) Values() []Value { return c.values }

func (c collect) Traits() Traits {
	isSymbol := func(v Value) bool { return int64(v) < leastNumber }
	return Traits{ReadsSymbols: c.values == nil || slices.ContainsFunc(c.values, isSymbol)}
}

func (c collect) Describe(*Rule) string { return "Stand on every " + c.noun() }

func (c collect) noun() string {
	if c.values == nil {
		return "key"
	}
	return "cell that holds " + words.List(words.Each(c.values, Value.String), "or")
}

func (c collect) wants(r *Rule, value int32) bool {
	return slices.Contains(c.values, Value(value)) || c.values == nil && unicode.IsLower(r.letterIn(value))
}

// On remembers a bit for each cell to collect.
func (c collect) On(r *Rule, g *grid.Grid) Automaton {
	const most = 40 // far more than a search can take
	numbers := map[grid.Cell]int{}
	for cell, value := range g.All() {
		if c.wants(r, value) && len(numbers) < most {
			numbers[cell] = len(numbers) + 1
		}
	}
	return Automaton{
		Memories: 1 << len(numbers),
		Classes:  len(numbers) + 1,
		Class:    func(cell grid.Cell) int { return numbers[cell] },
		Step:     func(held int, s Step) (int, bool) { return held | 1<<s.Class>>1, true },
		MayEnd:   func(held, _ int) bool { return held == 1<<len(numbers)-1 },
		Say: func(held int, _ grid.Move) string {
			return fmt.Sprintf("(%d of %d collected)", bits.OnesCount(uint(held)), len(numbers))
		},
	}
}

// Note warns where there is nothing to collect, as after a slip in the rule.
func (c collect) Note(r *Rule, g *grid.Grid, _ ...[]grid.Cell) string {
	found := slices.ContainsFunc(g.Cells, func(value int32) bool { return c.wants(r, value) })
	return onlyIf(!found, "The grid has no "+c.noun()+", so there is nothing to collect.")
}

func (c collect) Marks(r *Rule, g *grid.Grid, path, _ []grid.Cell) ([]grid.Cell, string) {
	cells := slices.DeleteFunc(slices.Clone(path), func(cell grid.Cell) bool { return !c.wants(r, g.At(cell)) })
	if c.values == nil {
		return cells, "key picked up"
	}
	return cells, "collected"
}

func (c collect) Stock(r *Rule, g *grid.Grid, path []grid.Cell) string {
	left := 0
	for cell, value := range g.All() {
		left += oneIf(c.wants(r, value) && !slices.Contains(path, cell))
	}
	return fmt.Sprint(left, " left to collect.")
}

func (collect) Label(*Rule, int32) string { return "" }

func (c collect) Lesson(r *Rule) Lesson {
	if c.values == nil && r.Traits().HasDoors { // whose keys are kept already
		return Lesson{End: ", once it has every key"}
	}
	return Lesson{Kept: "what has been collected", Factor: "2^(cells to collect)", End: ", once it has them all"}
}

func (c collect) Misreadings(*Rule) []Misreading {
	return []Misreading{ignored[collect]("nothing-collected", "a path may end before it has stood on every "+c.noun())}
}

func (c collect) Python(r *Rule, s PythonStep) (Python, bool) {
	test := "str(x).islower()" + onlyIf(r.Symbols() != nil, fmt.Sprintf(" and x not in %q", string(r.Symbols())))
	if c.values != nil {
		test = "x in [" + strings.Join(words.Each(c.values, Value.Python), ", ") + "]"
	}
	return Python{
		Setup:  "wanted = frozenset((i, j) for i, row in enumerate(grid) for j, x in enumerate(row) if " + test + ")",
		Memory: "left", First: "wanted - {(" + s.Cell + ")}", Next: "left - {(" + s.Cell + ")}", MayEnd: "not left",
	}, true
}

// Sample leaves at most three cells to collect, as each doubles the work.
func (c collect) Sample(r *Rule, in puzzle.Input, random *rand.Rand) {
	cells := in.Grid().Cells
	spare := slices.IndexFunc(cells, func(value int32) bool { return !c.wants(r, value) && !r.IsWall(value) })
	if spare < 0 || c.values == nil && r.Traits().HasDoors {
		return
	}
	filler, wanted := cells[spare], c.values
	if wanted == nil {
		wanted = []Value{Value(grid.Symbol('a')), Value(grid.Symbol('b'))}
	}
	for i, value := range cells {
		if c.wants(r, value) {
			cells[i] = filler
		}
	}
	for range 1 + random.IntN(3) {
		cells[random.IntN(len(cells))] = int32(wanted[random.IntN(len(wanted))])
	}
}
