package catalog

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/goldpath/solver/internal/check"
	"example.com/goldpath/solver/internal/code"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/explain"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/recurrence"
	"example.com/goldpath/solver/internal/spread"
)

const spreading = "Spreads"

// emptyRoom is what LeetCode calls INF.
const emptyRoom = math.MaxInt32

// spreads are the puzzles that ask about every cell at once.
var spreads = []*Entry{
	searching(Entry{
		Name: "rotting-oranges", Title: "Rotting Oranges", KnownAs: []string{"LeetCode 994"},
		Family: spreading, Aliases: []string{"Rotten Oranges"}, Example: "2 1 1 1; 1 0 0 1; 1 1 0 2",
		Rules: "Each minute, a rotten orange (2) rots the fresh ones (1) above, below and beside it. " +
			"A 0 is an empty cell. Find the minutes until none is fresh, or -1 if that never comes.",
		Values: numbersOf("0 for an empty cell, 1 for a fresh orange and 2 for a rotten one", 0, 1, 2),
		text:   "from value 2; to each value 1; moves four; walls 0; min moves; then max", none: "-1",
		unit: "minute", look: oranges,
		spread: present.Spread{Start: "rotten orange", End: "fresh orange"},
		judge:  judge.LeetCode("orangesRotting", judge.Numbers, judge.Limits{LargestSide: 10, Least: 1, Most: 2}),
	}),
	searching(Entry{
		Name: "nearest-zero", Title: "01 Matrix", KnownAs: []string{"LeetCode 542"},
		Family: spreading, Example: "1 1 0 1; 1 1 1 1; 0 1 1 1",
		Rules:  "For each cell, find the fewest moves up, down, left or right to a 0.",
		Values: numbersOf("0s and 1s", 0, 1),
		text:   "from value 0; to each any; moves four; min moves", spread: present.Spread{Start: "zero", End: "cell"},
		judge: judge.LeetCode("updateMatrix", judge.Numbers.Named("mat"),
			judge.Limits{LargestSide: 1e4, MostCells: 1e4, Most: 1, Promises: judge.HasStart}),
	}),
	searching(Entry{
		Name: "highest-peak", Title: "Map of Highest Peak", KnownAs: []string{"LeetCode 1765"},
		Family: spreading, Example: "0 0 0 1; 0 0 0 0; 1 0 0 0",
		Rules: "Give each cell a height of 0 or more. Water (1) has height 0, and cells that share a side differ " +
			"by at most 1. Make the highest as high as it can be. Any map that does is right.",
		Values: numbersOf("0 for land and 1 for water", 0, 1),
		text:   "from value 1; to each any; moves four; min moves",
		spread: present.Spread{Start: "water cell", End: "cell", Accepts: isHighestMap},
		judge: judge.LeetCode("highestPeak", judge.Numbers.Named("isWater"),
			judge.Limits{LargestSide: 1000, Most: 1, Promises: judge.HasStart}),
	}),
	searching(Entry{
		Name: "walls-and-gates", Title: "Walls and Gates", KnownAs: []string{"LeetCode 286"},
		Family: spreading, Aliases: []string{"Islands and Treasure"},
		Example: "[[0,2147483647,-1],[2147483647,2147483647,2147483647],[-1,2147483647,-1]]",
		Rules: "Fill each empty room (2147483647) with the fewest moves up, down, left or right to a gate (0), " +
			"never through a wall (-1). A room with no way to a gate stays as it is.",
		Values: numbersOf("-1 for a wall, 0 for a gate and 2147483647 for an empty room", -1, 0, emptyRoom),
		Shown:  map[rune]int32{'#': -1, '.': emptyRoom},
		text:   "from value 0; to each any; moves four; walls -1; min moves", look: roomsAndGates,
		spread: present.Spread{Start: "gate", End: "room", InPlace: true},
		judge: judge.LeetCode("wallsAndGates", judge.Numbers.Named("rooms").InPlace(),
			judge.Limits{LargestSide: 250, Least: emptyRoom, Most: emptyRoom}),
	}),
	searching(Entry{
		Name: "far-from-land", Title: "As Far from Land as Possible", KnownAs: []string{"LeetCode 1162"},
		Family: spreading, Example: "1 0 0 0; 0 0 0 0; 0 0 0 1; 0 0 0 0",
		Rules: "Find how far water (0) can be from the nearest land (1), in moves up, down, left or right. " +
			"The answer is -1 if there is no land or no water.",
		Values: numbersOf("0 for water and 1 for land", 0, 1),
		text:   "from value 1; to each value 0; moves four; min moves; then max", none: "-1",
		spread: present.Spread{Start: "land cell", End: "water cell", Empty: "-1"},
		judge: judge.LeetCode("maxDistance", judge.Numbers,
			judge.Limits{LargestSide: 100, Most: 1, Promises: judge.Square}),
	}),
	{
		Name: "two-oceans", Title: "Pacific Atlantic Water Flow", KnownAs: []string{"LeetCode 417"},
		Family: spreading, Example: "1 2 3 4; 2 1 5 2; 6 3 3 1", Layout: puzzle.Rectangles,
		Rules: "The Pacific lies above and left of an island of heights, and the Atlantic below and right. " +
			"Water flows up, down, left or right to a cell that is no higher, and off any coast. " +
			"List the cells from which it reaches both oceans.",
		Values:  &Range{Most: math.MaxInt32, Problem: "is below the sea.", Fix: "Use heights of 0 or more."},
		Prepare: prepareOceans, Mistakes: sync.OnceValue(mistake.Oceans),
		Judge: judge.Oceans(),
	},
}

var oranges = figure.Look{Wall: "empty", Tile: func(value int32) figure.Tile {
	if value == 0 {
		return figure.Tile{Kind: figure.Floor, Text: "."}
	}
	return figure.Tile{Kind: figure.Stone, Text: strconv.Itoa(int(value))}
}}

var roomsAndGates = figure.Look{Tile: func(value int32) figure.Tile {
	switch value {
	case 0:
		return figure.Tile{Kind: figure.Stone, Text: "0"}
	case emptyRoom:
		return figure.Tile{Kind: figure.Floor, Text: "."}
	}
	return figure.Tile{Kind: figure.Wall, Text: "#"}
}}

// isHighestMap judges heights by the statement, as the distances are only one right map of many.
func isHighestMap(best *present.Solution, answer string) bool {
	var rows [][]int32
	water := best.Grid()
	if json.Unmarshal([]byte(answer), &rows) != nil || len(rows) != water.Rows || strings.Contains(answer, "null") ||
		slices.ContainsFunc(rows, func(row []int32) bool { return len(row) != water.Cols }) {
		return false
	}
	heights := grid.Grid{Rows: water.Rows, Cols: water.Cols, Cells: slices.Concat(rows...)}
	for c, height := range heights.All() {
		isSteep := func(m grid.Move) bool { return heights.Has(c.Step(m)) && heights.At(c.Step(m)) < height-1 }
		if height < 0 || height > 0 && water.At(c) == 1 || slices.ContainsFunc(grid.FourWays, isSteep) {
			return false
		}
	}
	return best.Summary.Reached > 0 && int64(slices.Max(heights.Cells)) == best.Summary.Most
}

func spreadSolution(solved *present.Solution, taught recurrence.Recurrence, signature code.Signature) Solution {
	v := spread.Of(solved)
	return Solution{
		Result: &solved.Result, View: v, Checker: check.Answers(&solved.Result, v.Bare()),
		Lesson: func(bool) explain.Lesson { return explain.Spread(taught, v) },
		Code:   func(bool) code.Program { return code.Search(taught, signature) },
	}
}

func prepareOceans(in puzzle.Input, budget *engine.Budget) (func() Solution, *puzzle.Fault) {
	solved, fault := spread.Drain(spread.Uphill, in, budget)
	return func() Solution {
		return Solution{
			Result: &solved.Result, View: solved, Checker: check.Answers(&solved.Result, solved.Heights()),
			Lesson: func(bool) explain.Lesson { return explain.Oceans(solved) },
			Code:   func(bool) code.Program { return code.Oceans },
		}
	}, fault
}
