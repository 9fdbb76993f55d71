package catalog

import (
	"math"
	"slices"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/game"
	"example.com/goldpath/solver/internal/generate"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/puzzle"
)

// All is every puzzle. When nothing tells which is meant, the first one with the
// layout that was read applies.
var All = slices.Concat(first, counting, bestPaths, adventOfCode, regions, spreads, mazes, wordSearches, otherParts)

// The families, by which menus group the puzzles.
const (
	core          = "Core puzzles"
	sums          = "Best sums"
	shortest      = "Shortest paths"
	counts        = "Counting paths"
	longest       = "Longest paths"
	bottlenecks   = "Bottlenecks and health"
	advent        = "Advent of Code"
	slidesAndKeys = "Mazes, slides and keys"
	wordFamily    = "Words"
)

// first are the puzzles of the first release, whose order is part of the API.
var first = []*Entry{
	searching(Entry{
		Name: "blocks", Title: "Broken Blocks", KnownAs: []string{"GfG Broken Blocks"},
		Family: core,
		Rules: "Start on any stone of row 0 and step down, straight or diagonally, never onto wood (-1). " +
			"The game ends on the last row or when you are stuck. Collect the most coins.",
		Example: "3 1 4; 1 -1 9; 8 2 -1",
		Values: &Range{Least: grid.Wood, Most: math.MaxInt32, Problem: "is neither coins nor wood.",
			Fix: "Use 0 or more for coins and -1 for wood, or name a puzzle that allows negatives."},
		Shown: map[rune]int32{'#': grid.Wood},
		text:  "from top; to bottom or stuck; moves down-left down down-right; walls -1; max sum",
		none:  "0", unit: "coin", look: figure.StonesAndWood,
		generator: generate.Blocks, game: game.OneTry,
		judge: judge.Sending(judge.Numbers, judge.Limits{LargestSide: 1000, Most: 1000, Extreme: 2e9}),
	}),
	{
		Name: "dungeon", Title: "Dungeons and Maps", KnownAs: []string{"CodinGame Dungeons and Maps"},
		Rules: "Follow each map's arrows from the start to T. A wall, an empty square, " +
			"the edge or a loop is a trap. The answer is the map with the shortest walk, or TRAP.",
		Example: "3 3 0 0 2 >>v #.v T<< v.# >v. .T.",
		Layout:  puzzle.Dungeon,
		Family:  core,
		Prepare: prepareDungeon, Mistakes: func() []mistake.Mistake {
			return mistake.Dungeon
		}, Judge: judge.Dungeon, Generate: generate.Dungeon,
	},
	searching(Entry{
		Name: "gold-mine", Title: "Gold Mine", KnownAs: []string{"GfG Gold Mine"},
		Family: sums, Aliases: []string{"Gold Mine Problem"},
		Rules: "Start anywhere in column 0 and move right, straight or diagonally, to the last column. " +
			"Find the largest sum.",
		Example: "2 1 7; 5 0 1; 1 6 2",
		text:    "from left; to right; moves up-right right down-right; max sum",
		judge:   judge.Sending(judge.Numbers, judge.Limits{LargestSide: 500, Most: 100}),
	}),
	searching(Entry{
		Name: "falling-max", Title: "Maximum Path Sum in a Matrix", KnownAs: []string{"GfG Maximum path sum in matrix"},
		Family: sums, Aliases: []string{"GfG Path in Matrix"},
		Rules: "Start anywhere in row 0 and move down, straight or diagonally, to the last row. " +
			"Find the largest sum.",
		Example: "4 1 3; 2 5 1; 1 2 9",
		text:    "from top; to bottom; moves down-left down down-right; max sum",
		judge:   judge.Sending(judge.Numbers, judge.Limits{LargestSide: 200, Least: 1, Most: 1000}),
	}),
	searching(Entry{
		Name: "falling-min", Title: "Minimum Falling Path Sum", KnownAs: []string{"LeetCode 931"},
		Family: sums,
		Rules: "Start anywhere in row 0 and move down, straight or diagonally, to the last row. " +
			"Find the smallest sum.",
		Example: "4 1 3; 2 5 -1; 1 2 9",
		text:    "from top; to bottom; moves down-left down down-right; min sum",
		judge: judge.LeetCode("minFallingPathSum", judge.Numbers,
			judge.Limits{LargestSide: 100, Least: -100, Most: 100, Promises: judge.Square}),
	}),
	searching(Entry{
		Name: "triangle-max", Title: "Maximum Triangle Path",
		KnownAs: []string{"Project Euler 18", "Project Euler 67", "Maximum Path Sum I"},
		Family:  sums, Aliases: []string{"Maximum Path Sum II"},
		Rules: "From the apex, step to the same or the next index of the row below, down to the base. " +
			"Find the largest sum.",
		Example: "5; 8 6; 1 2 9",
		Layout:  puzzle.Triangle,
		text:    "from top; to bottom; moves down down-right; max sum", sketch: oneToNine.AsTriangle(),
		briefing: "Step down from the top to the base. Find the largest sum.",
		judge:    judge.Sending(judge.Triangle, judge.Limits{LargestSide: 100, Most: 99}),
	}),
	searching(Entry{
		Name: "triangle-min", Title: "Minimum Triangle Path", KnownAs: []string{"LeetCode 120"},
		Family: sums, Aliases: []string{"LeetCode Triangle"},
		Rules: "From the apex, step to the same or the next index of the row below, down to the base. " +
			"Find the smallest sum.",
		Example: "5; 2 4; 8 9 1",
		Layout:  puzzle.Triangle,
		text:    "from top; to bottom; moves down down-right; min sum", sketch: oneToNine.AsTriangle(),
		briefing: "Step down from the top to the base. Find the smallest sum.",
		judge: judge.LeetCode("minimumTotal", judge.Triangle,
			judge.Limits{LargestSide: 200, Least: -1e4, Most: 1e4}),
	}),
	searching(Entry{
		Name: "two-ways", Title: "Minimum Path Sum",
		KnownAs: []string{"LeetCode 64", "Project Euler 81", "Path Sum: Two Ways"},
		Family:  sums,
		Rules:   "Go from the top left to the bottom right, moving right or down. Find the smallest sum.",
		Example: "1 2 9; 3 9 9; 1 1 2",
		text:    "moves right down; min sum",
		judge:   judge.LeetCode("minPathSum", judge.Numbers, judge.Limits{LargestSide: 200, Most: 200}),
	}),
	searching(Entry{
		Name: "three-ways", Title: "Path Sum: Three Ways", KnownAs: []string{"Project Euler 82"},
		Family: shortest,
		Rules: "Go from anywhere in column 0 to anywhere in the last column, moving up, down or right. " +
			"Find the smallest sum.",
		Example: "1 2 9 9; 9 1 9 9; 9 2 1 3",
		Values:  noNegatives,
		text:    "from left; to right; moves up down right; min sum", sketch: ridges,
		judge: judge.Sending(judge.Numbers,
			judge.Limits{LargestSide: 80, Least: 1, Most: 9999, Promises: judge.Square}),
	}),
	searching(Entry{
		Name: "four-ways", Title: "Path Sum: Four Ways", KnownAs: []string{"Project Euler 83"},
		Family:  shortest,
		Rules:   "Go from the top left to the bottom right, moving up, down, left or right. Find the smallest sum.",
		Example: "1 9 1 1 1; 1 9 1 9 1; 1 1 1 9 1",
		Values:  noNegatives,
		text:    "moves four; min sum", sketch: ridges,
		judge: judge.Sending(judge.Numbers,
			judge.Limits{LargestSide: 80, Least: 1, Most: 9999, Promises: judge.Square}),
	}),
	inOwnLetters(Entry{
		Name: "maze", Title: "Labyrinth", KnownAs: []string{"CSES Labyrinth", "CSES 1193"},
		Family: shortest,
		Rules: "Go from the start (A or S) to the end (B or E), moving up, down, left or right, " +
			"never through a wall (#). Find the fewest moves.",
		Example: "A.#.; #...; B.#.",
		Layout:  puzzle.Maze,
		text:    "from value A; to value B; moves four; walls #; min moves", none: "NO",
		sketch: generate.Maze(grid.Entrance, grid.Exit),
		judge:  judge.Maze,
	}),
	searching(Entry{
		Name: "binary-maze", Title: "Shortest Path in a Binary Matrix", KnownAs: []string{"LeetCode 1091"},
		Family: shortest,
		Rules: "Go from the top left to the bottom right over 0s, moving in any of eight directions. " +
			"Find the fewest cells, or -1.",
		Example: "0 0 1; 1 1 0; 0 1 0",
		Values:  zerosAndOnes, Shown: floorAndWalls,
		text: "moves eight; walls 1; min cells", none: "-1", look: figure.Look{Wall: "blocked"},
		sketch: generate.Numbers(0, 1),
		judge: judge.LeetCode("shortestPathBinaryMatrix", judge.Numbers,
			judge.Limits{LargestSide: 100, Promises: judge.Square}),
	}),
	searching(Entry{
		Name: "arrow-repair", Title: "Minimum Cost to Make a Valid Path", KnownAs: []string{"LeetCode 1368"},
		Family: shortest, Aliases: []string{"Minimum Cost to Make at Least One Valid Path in a Grid"},
		Rules: "Each cell is a sign: 1 right, 2 left, 3 down, 4 up. " +
			"Change the fewest so that they lead from the top left to the bottom right.",
		Example: "1 3 2; 4 2 3; 1 1 4",
		Values: &Range{Least: 1, Most: 4, Problem: "is not a sign.",
			Fix: "Use 1 for right, 2 for left, 3 for down and 4 for up."},
		Shown: map[rune]int32{'>': 1, '<': 2, 'v': 3, '^': 4},
		text:  "moves four; once; min changes", sketch: generate.Numbers(1, 2, 3, 4),
		briefing: "Go from the top left to the bottom right. " +
			"A step that does not follow its sign changes it. Change the fewest.",
		judge: judge.LeetCode("minCost", judge.Numbers, judge.Limits{LargestSide: 100, Least: 1, Most: 4}),
	}),
}
