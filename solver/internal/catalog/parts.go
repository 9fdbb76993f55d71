package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"sync"

	"example.com/goldpath/solver/internal/check"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/explain"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// otherParts are the other halves of some days of Advent of Code, whose input is the same.
var otherParts = []*Entry{
	afterPartOne(adapted(otherPart("aoc2021-15", 2, Entry{
		Name: "aoc2021-15-2", Title: "Chiton, Part 2", KnownAs: []string{"Advent of Code 2021 day 15 part 2"},
		Rules: "The cave is the grid five times across and five times down. Each tile is 1 higher than the one " +
			"above or before it, and 9 wraps to 1. Go from the top left to the bottom right, moving up, down, " +
			"left or right. Find the smallest sum, leaving out the first cell.",
		Example: "19; 21",
	}, "moves four; skip first; min sum"), tiled(1), mistake.Mistake{
		Name: "wraps-to-zero", Story: "a 9 wraps to 0, not to 1",
	}, tiled(0))),
	afterPartOne(adapted(otherPart("aoc2022-12", 2, Entry{
		Name: "aoc2022-12-2", Title: "Hill Climbing Algorithm, Part 2",
		KnownAs: []string{"Advent of Code 2022 day 12 part 2"},
		Rules: "Go from any cell of height a, S included, to E, moving up, down, left or right. Heights run from " +
			"a to z, and E is at z. Each step climbs by at most 1. Find the fewest moves.",
	}, "from value a; to value E; moves four; rise ..1; min moves", judge.StartSetBack), replaced('S', 'a'),
		mistake.Mistake{Name: "start-left-out", Story: "S is not tried as a start"}, replaced('S', 'S'))),
	trailheads,
	afterPartOne(bestSeats()),
}

func bestSeats() *Entry {
	e := otherPart("aoc2024-16", 2, Entry{
		Name: "aoc2024-16-2", Title: "Reindeer Maze, Part 2", KnownAs: []string{"Advent of Code 2024 day 16 part 2"},
		Example: "#####; #...#; #S#E#; #...#; #####",
	}, "from value S; to value E; moves four; walls #; turn 1000; facing right; min moves; best cells")
	e.Judge.SmallestSide = 7 // a smaller maze has so few cells that unlike mistakes give the same count
	return e
}

// afterPartOne adds the mistake of a program that was not changed for part 2.
func afterPartOne(e *Entry) *Entry {
	others := e.Mistakes
	e.Mistakes = sync.OnceValue(func() []mistake.Mistake {
		return append(others(), mistake.Mistake{
			Name: "part-one", Story: "it is solved as in part 1",
			Forms: []mistake.Form{mistake.None(e.OtherPart.Puzzle)},
		})
	})
	return e
}

// otherPart completes an entry from that of the same day, and joins the two.
func otherPart(day string, part int, e Entry, text string, terms ...judge.Terms) *Entry {
	known := adventOfCode[slices.IndexFunc(adventOfCode, func(e *Entry) bool { return e.Name == day })]
	e.Family, e.Layout, e.Values = known.Family, known.Layout, known.Values
	e.Example, e.text = cmp.Or(e.Example, known.Example), text
	e.judge = func(present.Puzzle) *judge.Judge {
		maker := judge.Advent(part, known.Judge.Limits)
		for _, t := range terms {
			maker = maker.With(t)
		}
		return maker(known.Puzzle)
	}
	return paired(known, part, searching(e))
}

// paired makes an entry a part of the same day as a known one.
func paired(known *Entry, part int, e *Entry) *Entry {
	e.OtherPart, e.part = known, part
	known.OtherPart, known.part = e, 3-part
	return e
}

// tiled repeats a grid of digits five times each way, with 9 wrapping to some lowest digit.
func tiled(lowest int32) adapter {
	return func(g *grid.Grid) (grid.Grid, *puzzle.Fault) {
		const times = 5
		if times*times*len(g.Cells) > engine.MaxStates {
			return *g, &puzzle.Fault{
				Problem: fmt.Sprintf("Tiled, this would have more than %d cells.", engine.MaxStates),
				Fix:     "Use a smaller grid.",
			}
		}
		whole := grid.New(times*g.Rows, times*g.Cols)
		for c := range whole.All() {
			value := g.At(grid.Cell{Row: c.Row % g.Rows, Col: c.Col % g.Cols}) + int32(c.Row/g.Rows+c.Col/g.Cols)
			if value > 9 {
				value += lowest - 10
			}
			whole.Set(c, value)
		}
		return whole, nil
	}
}

func replaced(symbol, by rune) adapter {
	return func(g *grid.Grid) (grid.Grid, *puzzle.Fault) {
		changed := *g
		changed.Cells = slices.Clone(g.Cells)
		for i, value := range g.Cells {
			if value == grid.Symbol(symbol) {
				changed.Cells[i] = grid.Symbol(by)
			}
		}
		return changed, nil
	}
}

// trailheads counts the trails' pairs of ends, where part 2 counts the trails.
var trailheads = func() *Entry {
	trails := otherPart("aoc2024-10", 1, Entry{
		Name: "aoc2024-10-1", Title: "Hoof It, Part 1", KnownAs: []string{"Advent of Code 2024 day 10 part 1"},
		Rules: "A trail goes from a 0 to a 9, moving up, down, left or right and climbing by exactly 1. " +
			"Count the pairs of a 0 and a 9 that a trail joins.",
	}, "from value 0; to value 9; moves four; rise 1..1; count")
	e := beginning(trails, func(e *Entry) []mistake.Mistake {
		return []mistake.Mistake{{
			Name: "trails-counted", Story: "a 9 is counted again for each trail from the same 0, as in part 2",
			Forms: []mistake.Form{func(in puzzle.Input) string { return e.Puzzle.MustOn(in).Solve().Answer }},
		}}
	})
	e.Prepare = func(in puzzle.Input, budget *engine.Budget) (func() Solution, *puzzle.Fault) {
		search, fault := e.Puzzle.On(in, budget)
		return func() Solution {
			s := search.Solve()
			view := pairs{s, joinedPairs(in.Grid())}
			result := s.Result
			result.Answer, result.Total = strconv.FormatInt(view.count, 10), view.count
			return Solution{
				Result: &result, View: view, Checker: check.Answers(&result, search.Figure(nil)), Code: noCode,
				Lesson: func(bool) explain.Lesson { return explain.Pairs(search.Figure(nil), view) },
			}
		}, fault
	}
	return e
}()

func joinedPairs(g *grid.Grid) (count int64) {
	for start, value := range g.All() {
		reached := map[grid.Cell]bool{}
		if value == 0 {
			reached[start] = true
		}
		for height := int32(1); height <= 9 && len(reached) > 0; height++ {
			below := slices.Collect(maps.Keys(reached))
			clear(reached)
			for _, c := range below {
				for _, move := range grid.FourWays {
					if next := c.Step(move); g.Has(next) && g.At(next) == height {
						reached[next] = true
					}
				}
			}
		}
		count += int64(len(reached))
	}
	return count
}

// pairs shows a count of pairs with one of the trails.
type pairs struct {
	trails *present.Solution
	count  int64
}

func (p pairs) Headline() string { return words.Count(p.count, "pair") }
func (p pairs) Figures() []figure.Figure {
	return []figure.Figure{p.trails.Search.Figure(p.trails.Path)}
}

func (p pairs) Notes() []string {
	if p.count == 0 {
		return p.trails.Notes()
	}
	return []string{"Trails with the same two ends count once, and there are " + p.trails.Answer +
		" in all. The one that is drawn joins one pair."}
}
