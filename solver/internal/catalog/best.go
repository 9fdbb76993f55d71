package catalog

import (
	"math"

	"example.com/goldpath/solver/internal/generate"
	"example.com/goldpath/solver/internal/judge"
)

// bestPaths are the later puzzles that ask for a best path.
var bestPaths = []*Entry{
	searching(Entry{
		Name: "min-cost-path", Title: "Min Cost Path", KnownAs: []string{"The textbook Min Cost Path"}, Aliases: []string{"GfG Min Cost Path DP"},
		Family: sums, Example: "1 4 7; 6 2 8; 9 5 3",
		text:  "moves right down down-right; min sum",
		judge: judge.Sending(judge.Numbers, judge.Limits{LargestSide: 200, Least: 1, Most: 1000}),
	}),
	searching(Entry{
		Name: "falling-jumps", Title: "Minimum Falling Path Sum II", KnownAs: []string{"LeetCode 1289"},
		Family: sums, Example: "1 5 6; 1 7 4; 8 9 1",
		text: "from top; to bottom; moves next-row; min sum", none: "-1",
		judge: judge.LeetCode("minFallingPathSum", judge.Numbers, judge.Limits{LargestSide: 200, Least: -99, Most: 99, Promises: judge.Square}),
	}),
	searching(Entry{
		Name: "cherries", Title: "Cherry Pickup", KnownAs: []string{"LeetCode 741"},
		Family: sums, Shown: map[rune]int32{'#': -1}, Example: "0 1 1; 1 -1 1; 1 0 1",
		Values: numbersOf("1 for a cherry, 0 for an empty cell and -1 for a thorn", -1, 0, 1),
		text:   "from top-left and top-left; moves right down; walls -1; max sum", none: "0",
		judge: judge.LeetCode("cherryPickup", judge.Numbers, judge.Limits{LargestSide: 50, Most: 1, Promises: judge.Square | judge.OpenEnds}),
	}),
	searching(Entry{
		Name: "two-robots", Title: "Cherry Pickup II", KnownAs: []string{"LeetCode 1463", "GfG Chocolates Pickup"},
		Family: sums, Example: "2 0 0 1; 1 6 2 0; 3 1 4 5",
		text:  "from top-left and top-right; to bottom; moves down-left down down-right; max sum",
		judge: judge.LeetCode("cherryPickup", judge.Numbers, judge.Limits{SmallestSide: 2, LargestSide: 70, Most: 100}),
	}),
	searching(Entry{
		Name: "break-walls", Title: "Shortest Path in a Grid with Obstacles Elimination", KnownAs: []string{"LeetCode 1293"},
		Family: shortest, Values: zerosAndOnes, Shown: floorAndWalls, Example: "[[0,1,0],[1,1,0],[0,0,0]], k = 1",
		text: "moves four; walls 1; break k; min moves", none: "-1", sketch: generate.Numbers(0, 1).WithK(1),
		judge: judge.LeetCode("shortestPath", judge.Numbers, judge.Limits{LargestSide: 40, Promises: judge.OpenEnds}),
	}),
	searching(Entry{
		Name: "fewest-obstacles", Title: "Minimum Obstacle Removal to Reach Corner", KnownAs: []string{"LeetCode 2290"},
		Family: shortest, Values: zerosAndOnes, Example: "0 1 0; 1 1 0; 0 1 0",
		text: "moves four; min sum", sketch: generate.Numbers(0, 0, 1, 1, 1),
		judge: judge.LeetCode("minimumObstacles", judge.Numbers, judge.Limits{LargestSide: 1e5, FewestCells: 2, MostCells: 1e5, Most: 1, Promises: judge.OpenEnds}),
	}),
	searching(Entry{
		Name: "longest-increasing", Title: "Longest Increasing Path in a Matrix", KnownAs: []string{"LeetCode 329"},
		Family: longest, Example: "1 2 9; 8 3 4; 7 6 5",
		text:  "from any; to any; moves four; rise 1..; max cells",
		judge: judge.LeetCode("longestIncreasingPath", judge.Numbers, judge.Limits{LargestSide: 200, Most: math.MaxInt32}),
	}),
	searching(Entry{
		Name: "most-moves", Title: "Maximum Number of Moves in a Grid", KnownAs: []string{"LeetCode 2684"},
		Family: longest, Example: "3 4 2 9; 1 2 6 5; 8 5 1 7",
		text:  "from left; to any; moves up-right right down-right; rise 1..; max moves",
		judge: judge.LeetCode("maxMoves", judge.Numbers, judge.Limits{SmallestSide: 2, LargestSide: 1000, MostCells: 1e5, Least: 1, Most: 1e6}),
	}),
	searching(Entry{
		Name: "most-gold", Title: "Path with Maximum Gold", KnownAs: []string{"LeetCode 1219"},
		Family: longest, Shown: map[rune]int32{'#': 0}, Example: "2 0 5; 3 4 1; 0 6 0",
		Values: &Range{Most: math.MaxInt32, Problem: "is no amount of gold.", Fix: "Use 0 for an empty cell, and more for gold."},
		text:   "from any; to any; moves four; walls 0; once; max sum", none: "0",
		sketch: generate.Numbers(0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
		judge: judge.LeetCode("getMaximumGold", judge.Numbers,
			judge.Limits{LargestSide: 15, MostOpen: 25, Least: 1, Most: 100}),
	}),
	searching(Entry{
		Name: "least-health", Title: "Dungeon Game", KnownAs: []string{"LeetCode 174"},
		Family: bottlenecks, Example: "-1 -4 2; -6 1 -3; 5 -2 -1",
		text: "moves right down; min health", sketch: generate.Numbers(-9, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 5),
		judge: judge.LeetCode("calculateMinimumHP", judge.Numbers, judge.Limits{LargestSide: 200, Least: -1000, Most: 1000}),
	}),
	searching(Entry{
		Name: "rising-water", Title: "Swim in Rising Water", KnownAs: []string{"LeetCode 778"},
		Family: bottlenecks, Example: "0 7 2; 3 8 1; 4 5 6",
		text:  "moves four; min peak",
		judge: judge.LeetCode("swimInWater", judge.Numbers, judge.Limits{LargestSide: 50, Most: 2499, Promises: judge.Square | judge.Permutation}),
	}),
	searching(Entry{
		Name: "highest-floor", Title: "Path With Maximum Minimum Value", KnownAs: []string{"LeetCode 1102"},
		Family: bottlenecks, Example: "8 2 6; 5 7 3; 1 6 9",
		text:  "moves four; max floor",
		judge: judge.LeetCode("maximumMinimumPath", judge.Numbers, judge.Limits{LargestSide: 100, Most: 1e9}),
	}),
	searching(Entry{
		Name: "least-effort", Title: "Path With Minimum Effort", KnownAs: []string{"LeetCode 1631"},
		Family: bottlenecks, Example: "1 3 8; 9 4 9; 7 6 7",
		text:  "moves four; min effort",
		judge: judge.LeetCode("minimumEffortPath", judge.Numbers, judge.Limits{LargestSide: 100, Least: 1, Most: 1e6}),
	}),
}
