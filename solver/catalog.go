package solver

import (
	"math"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/scan"
)

var (
	downward  = []grid.Move{grid.DownLeft, grid.Down, grid.DownRight}
	fourWays  = []grid.Move{grid.Up, grid.Down, grid.Left, grid.Right}
	eightWays = append([]grid.Move{grid.UpLeft, grid.UpRight, grid.DownLeft, grid.DownRight}, fourWays...)
)

// catalog is every puzzle. When no name is given, the first one with the layout
// that was read applies.
var catalog = []*Puzzle{
	{
		Name: "blocks", Title: "Broken Blocks", KnownAs: []string{"GfG Broken Blocks"},
		Rules:   "Start on any stone of row 0 and step down, straight or diagonally, never onto wood (-1). The game ends on the last row or when you are stuck. Collect the most coins.",
		Example: "3 1 4; 1 -1 9; 8 2 -1",
		layout:  scan.Rectangles,
		values:  &valueRange{grid.Wood, math.MaxInt32, "is neither coins nor wood.", "Use 0 or more for coins and -1 for wood, or name a puzzle that allows negatives."},
		game: &search{method: byRows, total: coins, look: stonesAndWood, rule: engine.Rule{
			From: engine.FirstRow, Moves: downward, To: engine.LastRow, Walls: []int32{grid.Wood},
			Measure: engine.Sum, Largest: true, EndsWhenStuck: true,
		}},
		mistakes: blocksMistakes, judge: blocksJudge, contest: coinTrail{},
	},
	{
		Name: "dungeon", Title: "Dungeons and Maps", KnownAs: []string{"CodinGame Dungeons and Maps"},
		Rules:    "Follow each map's arrows from the start to T. A wall, an empty square, the edge or a loop is a trap. The answer is the map with the shortest walk, or TRAP.",
		Example:  "3 3 0 0 2 >>v #.v T<< v.# >v. .T.",
		layout:   scan.Dungeon,
		game:     arrowWalk{},
		mistakes: dungeonMistakes, judge: dungeonJudge, contest: mapChoice{},
	},
	{
		Name: "gold-mine", Title: "Gold Mine", KnownAs: []string{"GfG Gold Mine"},
		Rules:   "Start anywhere in column 0 and move right, straight or diagonally, to the last column. Find the largest sum.",
		Example: "2 1 7; 5 0 1; 1 6 2",
		layout:  scan.Rectangles,
		game: &search{method: byColumns, total: sum, look: numbers, rule: engine.Rule{
			From: engine.FirstColumn, Moves: []grid.Move{grid.UpRight, grid.Right, grid.DownRight}, To: engine.LastColumn,
			Measure: engine.Sum, Largest: true,
		}},
		mistakes: sumMistakes, judge: numbersJudge(0, 100, 200),
	},
	{
		Name: "falling-max", Title: "Maximum Path Sum in a Matrix", KnownAs: []string{"GfG Maximum path sum in matrix"},
		Rules:   "Start anywhere in row 0 and move down, straight or diagonally, to the last row. Find the largest sum.",
		Example: "4 1 3; 2 5 1; 1 2 9",
		layout:  scan.Rectangles,
		game: &search{method: byRows, total: sum, look: numbers, rule: engine.Rule{
			From: engine.FirstRow, Moves: downward, To: engine.LastRow, Measure: engine.Sum, Largest: true,
		}},
		mistakes: sumMistakes, judge: numbersJudge(1, 1000, 200),
	},
	{
		Name: "falling-min", Title: "Minimum Falling Path Sum", KnownAs: []string{"LeetCode 931"},
		Rules:   "Start anywhere in row 0 and move down, straight or diagonally, to the last row. Find the smallest sum.",
		Example: "4 1 3; 2 5 -1; 1 2 9",
		layout:  scan.Rectangles,
		game: &search{method: byRows, total: sum, look: numbers, rule: engine.Rule{
			From: engine.FirstRow, Moves: downward, To: engine.LastRow, Measure: engine.Sum,
		}},
		mistakes: sumMistakes, judge: squaresJudge(-100, 100, 100),
	},
	{
		Name: "triangle-max", Title: "Maximum Triangle Path", KnownAs: []string{"Project Euler 18", "Project Euler 67", "Maximum Path Sum I"},
		Rules:   "From the apex, step to the same or the next index of the row below, down to the base. Find the largest sum.",
		Example: "5; 8 6; 1 2 9",
		layout:  scan.Triangle,
		game: &search{method: byRows, total: sum, look: numbers, rule: engine.Rule{
			From: engine.FirstRow, Moves: []grid.Move{grid.Down, grid.DownRight}, To: engine.LastRow, Measure: engine.Sum, Largest: true,
		}},
		mistakes: sumMistakes,
	},
	{
		Name: "triangle-min", Title: "Minimum Triangle Path", KnownAs: []string{"LeetCode 120"},
		Rules:   "From the apex, step to the same or the next index of the row below, down to the base. Find the smallest sum.",
		Example: "5; 2 4; 8 9 1",
		layout:  scan.Triangle,
		game: &search{method: byRows, total: sum, look: numbers, rule: engine.Rule{
			From: engine.FirstRow, Moves: []grid.Move{grid.Down, grid.DownRight}, To: engine.LastRow, Measure: engine.Sum,
		}},
		mistakes: sumMistakes,
	},
	{
		Name: "two-ways", Title: "Minimum Path Sum", KnownAs: []string{"LeetCode 64", "Project Euler 81", "Path Sum: Two Ways"},
		Rules:   "Go from the top left to the bottom right, moving right or down. Find the smallest sum.",
		Example: "1 2 9; 3 9 9; 1 1 2",
		layout:  scan.Rectangles,
		game: &search{method: byRows, total: sum, look: numbers, rule: engine.Rule{
			From: engine.TopLeft, Moves: []grid.Move{grid.Down, grid.Right}, To: engine.BottomRight, Measure: engine.Sum,
		}},
		mistakes: sumMistakes, judge: numbersJudge(0, 200, 200),
	},
	{
		Name: "three-ways", Title: "Path Sum: Three Ways", KnownAs: []string{"Project Euler 82"},
		Rules:   "Go from anywhere in column 0 to anywhere in the last column, moving up, down or right. Find the smallest sum.",
		Example: "1 2 9 9; 9 1 9 9; 9 2 1 3",
		layout:  scan.Rectangles, values: noNegatives,
		game: &search{method: byDistance, total: sum, look: numbers, rule: engine.Rule{
			From: engine.FirstColumn, Moves: []grid.Move{grid.Up, grid.Down, grid.Right}, To: engine.LastColumn, Measure: engine.Sum,
		}},
		mistakes: searchMistakes, judge: squaresJudge(1, 9999, 80),
	},
	{
		Name: "four-ways", Title: "Path Sum: Four Ways", KnownAs: []string{"Project Euler 83"},
		Rules:   "Go from the top left to the bottom right, moving up, down, left or right. Find the smallest sum.",
		Example: "1 9 1 1 1; 1 9 1 9 1; 1 1 1 9 1",
		layout:  scan.Rectangles, values: noNegatives,
		game: &search{method: byDistance, total: sum, look: numbers, rule: engine.Rule{
			From: engine.TopLeft, Moves: fourWays, To: engine.BottomRight, Measure: engine.Sum,
		}},
		mistakes: searchMistakes, judge: squaresJudge(1, 9999, 80),
	},
	{
		Name: "maze", Title: "Labyrinth", KnownAs: []string{"CSES Labyrinth", "CSES 1193"},
		Rules:   "Go from A to B, moving up, down, left or right, never through a wall (#). Find the fewest moves.",
		Example: "A.#.; #...; B.#.",
		layout:  scan.Maze,
		game: &search{method: byDistance, total: moves, look: mapSymbols, rule: engine.Rule{
			From: engine.Marked(grid.Entrance), Moves: fourWays, To: engine.Marked(grid.Exit), Walls: []int32{grid.Wall}, Measure: engine.Steps(0),
		}},
		mistakes: mazeMistakes, judge: mazeJudge,
	},
	{
		Name: "binary-maze", Title: "Shortest Path in a Binary Matrix", KnownAs: []string{"LeetCode 1091"},
		Rules:   "Go from the top left to the bottom right over 0s, moving in any of eight directions. Find the fewest cells, or -1.",
		Example: "0 0 1; 1 1 0; 0 1 0",
		layout:  scan.Rectangles,
		values:  &valueRange{0, 1, "is neither 0 nor 1.", "Use 0 for an open cell and 1 for a blocked one."},
		game: &search{method: byDistance, total: cells, look: zerosAndOnes, rule: engine.Rule{
			From: engine.TopLeft, Moves: eightWays, To: engine.BottomRight, Walls: []int32{1}, Measure: engine.Steps(1),
		}},
		mistakes: binaryMazeMistakes, judge: squaresJudge(0, 1, 100),
	},
	{
		Name: "arrow-repair", Title: "Minimum Cost to Make a Valid Path", KnownAs: []string{"LeetCode 1368"},
		Rules:   "Each cell is a sign: 1 right, 2 left, 3 down, 4 up. Change the fewest so that they lead from the top left to the bottom right.",
		Example: "1 3 2; 4 2 3; 1 1 4",
		layout:  scan.Rectangles,
		values:  &valueRange{1, 4, "is not a sign.", "Use 1 for right, 2 for left, 3 for down and 4 for up."},
		game: &search{method: byDistance, total: changes, look: signs, rule: engine.Rule{
			From: engine.TopLeft, Moves: fourWays, To: engine.BottomRight, Measure: engine.Turns(signPoints),
		}},
		mistakes: []mistake{rightAndDownOnly}, judge: numbersJudge(1, 4, 100),
	},
}

// signPoints is the way that one of LeetCode's numbered signs points.
func signPoints(sign int32) grid.Move { return signMoves[sign] }

var signMoves = [...]grid.Move{1: grid.Right, 2: grid.Left, 3: grid.Down, 4: grid.Up}
