package catalog

import (
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/puzzle"
)

// counting are the puzzles that ask how many paths there are.
var counting = []*Entry{
	searching(Entry{
		Name: "unique-paths", Title: "Unique Paths", KnownAs: []string{"LeetCode 62"},
		Family: counts, Layout: puzzle.Size, Example: "m = 3, n = 4",
		text:  "moves right down; count",
		judge: judge.LeetCode("uniquePaths", judge.Size, judge.Limits{LargestSide: 100, MostAnswer: 2e9}),
	}),
	searching(Entry{
		Name: "obstacle-paths", Title: "Unique Paths II", KnownAs: []string{"LeetCode 63"},
		Family: counts, Values: zerosAndOnes, Shown: floorAndWalls, Example: "0 0 0 0; 0 1 0 0; 0 0 0 0",
		text:  "moves right down; walls 1; count",
		judge: judge.LeetCode("uniquePathsWithObstacles", judge.Numbers, judge.Limits{LargestSide: 100, MostAnswer: 2e9}),
	}),
	searching(Entry{
		Name: "trap-paths", Title: "Grid Paths", KnownAs: []string{"CSES 1638"}, Aliases: []string{"Grid Paths I"},
		Family: counts, Layout: puzzle.Symbols, Values: symbolsOf(".*", ". for an open cell and * for a trap"), Example: "...; .*.; ...",
		text:  "moves right down; walls *; count; mod 1000000007",
		judge: judge.Sending(judge.SideThenRows, judge.Limits{LargestSide: 1000, Least: judge.Floor, Most: judge.Floor, Promises: judge.Square}),
	}),
	searching(Entry{
		Name: "dp-h", Title: "Grid 1", KnownAs: []string{"AtCoder DP H"}, Aliases: []string{"H - Grid 1", "Educational DP Contest H"},
		Family: counts, Layout: puzzle.Symbols, Values: symbolsOf(".#", ". for an open cell and # for a wall"), Example: "....; .#..; ....",
		text:  "moves right down; walls #; count; mod 1000000007",
		judge: judge.Sending(judge.SizeThenRows, judge.Limits{SmallestSide: 2, LargestSide: 1000, Least: judge.Floor, Most: judge.Floor, Promises: judge.OpenEnds}),
	}),
	searching(Entry{
		Name: "increasing-paths", Title: "Number of Increasing Paths in a Grid", KnownAs: []string{"LeetCode 2328"},
		Family: counts, Example: "1 2 5; 4 3 3",
		text:  "from any; to any; moves four; rise 1..; count; mod 1000000007",
		judge: judge.LeetCode("countPaths", judge.Numbers, judge.Limits{LargestSide: 1000, MostCells: 1e5, Least: 1, Most: 1e5}),
	}),
	searching(Entry{
		Name: "covering-paths", Title: "Unique Paths III", KnownAs: []string{"LeetCode 980"},
		Family: counts, Shown: map[rune]int32{'.': 0, '#': grid.Wood}, Example: "1 0 0; 0 0 0; 0 0 2",
		Values: numbersOf("1 for the start, 2 for the end, 0 for an open cell and -1 for an obstacle", -1, 0, 1, 2),
		text:   "from value 1; to value 2; moves four; walls -1; cover; count",
		judge:  judge.LeetCode("uniquePathsIII", judge.Numbers, judge.Limits{LargestSide: 20, MostCells: 20}),
	}),
}
