package catalog

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/generate"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
)

const aBall = "A ball rolls up, down, left or right over 0s, and stops only before a wall (1) or the edge. "

// mazes are the puzzles about exits, slides and keys.
var mazes = []*Entry{
	searching(Entry{
		Name: "nearest-exit", Title: "Nearest Exit from Entrance in Maze", KnownAs: []string{"LeetCode 1926"},
		Rules: "Go from the entrance to any other open cell on the edge, moving up, down, left or right, " +
			"never through a wall (+). Find the fewest moves, or -1.",
		Family: slidesAndKeys, Layout: puzzle.Symbols, Values: symbolsOf(".+", ". for an open cell and + for a wall"),
		Example: `maze = ["+.+++","+...+","+++.+"], entrance = [0,1]`,
		text:    "from entrance; to other edge; moves four; walls +; min moves", none: "-1",
		sketch:   generate.Symbols("...++", "").WithPlaces(judge.Floor, "entrance"),
		briefing: "Reach any other open square on the edge, in the fewest moves.",
		judge:    judge.LeetCode("nearestExit", judge.Letters.Named("maze"), floorUpTo(100)).With(judge.Exits),
	}),
	searching(Entry{
		Name: "get-food", Title: "Shortest Path to Get Food", KnownAs: []string{"LeetCode 1730"},
		Rules: "Go from * to any food (#), moving up, down, left or right, never through an obstacle (X). " +
			"Find the fewest moves, or -1.",
		Family: slidesAndKeys, Layout: puzzle.Symbols, Example: "*OXO#; XOXOO; #OOOX",
		Values: symbolsOf("*#OX", "* for the start, # for food, O for an open cell and X for an obstacle"),
		text:   "from value *; to value #; moves four; walls X; min moves", none: "-1", mayLackEnd: true,
		sketch:   generate.Symbols("OOX", "*##"),
		briefing: "Reach any food (#) in the fewest moves.",
		judge: judge.LeetCode("getFood", judge.Letters,
			judge.Limits{LargestSide: 200, Least: grid.Symbol('O'), Most: grid.Symbol('O')}).With(judge.SeveralEnds),
	}),
	safeWalk,
	searching(Entry{
		Name: "rat-in-a-maze", Title: "Rat in a Maze", KnownAs: []string{"GfG Rat in a Maze"},
		Aliases: []string{"Rat in a Maze Problem", "Rat in a Maze Problem I"},
		Rules: "Go from the top left to the bottom right over 1s, moving up, down, left or right, " +
			"with no cell twice. List every path by its moves, in dictionary order.",
		Family: slidesAndKeys, Shown: map[rune]int32{'#': 0}, Example: "1 1 1; 1 0 1; 1 1 1",
		Values: &Range{Most: 1, Problem: "is neither 0 nor 1.", Fix: "Use 1 for an open cell and 0 for a blocked one."},
		text:   "moves four; walls 0; once; list",
		judge: judge.Sending(judge.Numbers.Named("maze"), judge.Limits{
			SmallestSide: 2, LargestSide: 5, Least: 1, Most: 1, Promises: judge.Square | judge.OpenEnds,
		}),
	}),
	searching(Entry{
		Name: "rolling-ball", Title: "The Maze (Rolling Ball)", KnownAs: []string{"LeetCode 490"},
		Rules: aBall + "Say whether it can stop at the destination.", Aliases: []string{"LeetCode The Maze"},
		Family: slidesAndKeys, Values: zerosAndOnes, Shown: floorAndWalls, Example: ballExample,
		text:  "from start; to destination; moves four; walls 1; slide; exists",
		judge: judge.LeetCode("hasPath", judge.Numbers.Named("maze"), ballLimits).With(judge.OpenPlaces),
	}),
	searching(Entry{
		Name: "rolling-ball-2", Title: "The Maze II", KnownAs: []string{"LeetCode 505"},
		Rules:  aBall + "Find the fewest cells that it must roll over to stop at the destination, or -1.",
		Family: slidesAndKeys, Values: zerosAndOnes, Shown: floorAndWalls, Example: ballExample,
		text: "from start; to destination; moves four; walls 1; slide; skip first; min cells", none: "-1",
		sketch: generate.Numbers(0, 0, 0, 1).WithPlaces(0, "start", "destination"),
		briefing: "The ball rolls on until a wall or the edge stops it. " +
			"Make it stop on the end, over the fewest cells.",
		judge: judge.LeetCode("shortestDistance", judge.Numbers.Named("maze"), ballLimits).With(judge.OpenPlaces),
	}),
	searching(Entry{
		Name: "all-keys", Title: "Shortest Path to Get All Keys", KnownAs: []string{"LeetCode 864"},
		Rules: "Start at @ and move up, down, left or right, never through a wall (#). A small letter is a key, " +
			"which opens the door of its capital. Find the fewest moves that pick up every key, or -1.",
		Family: slidesAndKeys, Layout: puzzle.Symbols, Example: "a.@.A; ####.; B..b.",
		Values: symbolsOf(".#@abcdefABCDEF", ". for an open cell, # for a wall, @ for the start, "+
			"a to f for keys and A to F for doors"),
		text: "from value @; to any; moves four; walls #; keys; collect keys; min moves", none: "-1",
		sketch: generate.Symbols("..#", "@aAbB"),
		briefing: "Pick up every key, a small letter, in the fewest moves. " +
			"A capital is a door, which only its key opens.",
		judge: judge.LeetCode("shortestPathAllKeys", judge.Symbols, floorUpTo(30)).With(judge.FirstKeys),
	}),
	searching(Entry{
		Name: "max-score-paths", Title: "Number of Paths with Max Score", KnownAs: []string{"LeetCode 1301"},
		Rules: "Go from S to E, moving up, left or up-left, never through an obstacle (X). Find the largest sum " +
			"and how many paths have it, modulo 1000000007, or [0,0].",
		Family: counts, Layout: puzzle.Symbols, Example: `board = ["E21","2X1","11S"]`,
		text: "from value S; to value E; moves up left up-left; walls X; max sum; count best; mod 1000000007",
		none: "[0,0]",
		judge: judge.LeetCode("pathsWithMaxScore", judge.Symbols.Named("board"), judge.Limits{
			SmallestSide: 2, LargestSide: 100, Least: 1, Most: 9, Promises: judge.Square,
		}).With(judge.Corners),
	}),
}

const ballExample = "maze = [[0,0,0,1],[0,1,0,0],[0,0,0,0]], start = [0,0], destination = [1,3]"

var ballLimits = judge.Limits{LargestSide: 100, FewestCells: 2}

func floorUpTo(side int) judge.Limits {
	return judge.Limits{LargestSide: side, Least: judge.Floor, Most: judge.Floor}
}

// safeWalk is a smallest sum, set against the health.
var safeWalk = beginning(searching(Entry{
	Name: "safe-walk", Title: "Find a Safe Walk Through a Grid", KnownAs: []string{"LeetCode 3286"},
	Rules: "Go from the top left to the bottom right, moving up, down, left or right. Each 1 on the way costs " +
		"1 health, the first cell too. Say whether you can arrive with 1 or more.",
	Family: shortest, Values: zerosAndOnes, Example: "grid = [[0,1,0],[1,1,0],[0,1,0]], health = 2",
	Parameters: []puzzle.Parameter{{Name: "health", Example: puzzle.Number(2)}},
	text:       "moves four; min sum",
	judge: judge.LeetCode("findSafeWalk", judge.Numbers,
		judge.Limits{LargestSide: 50, FewestCells: 2, Most: 1}).With(judge.Health),
	finish: func(s *present.Solution) {
		headline := "No: the cheapest way costs %d, and the health is %d"
		if isSafe(s.Input, s.Total) {
			headline = "Yes: the cheapest way costs %d, and the health is %d"
		}
		s.Reword(puzzle.YesOrNo, strconv.FormatBool(isSafe(s.Input, s.Total)),
			fmt.Sprintf(headline, s.Total, s.Arguments["health"]))
		s.Suffices = func(cost int64) (bool, string) {
			why := fmt.Sprintf(": that path costs %d, and the health is %d", cost, s.Arguments["health"])
			if isSafe(s.Input, cost) {
				return true, "Right" + why
			}
			return false, "Not safe" + why
		}
	},
}), func(e *Entry) []mistake.Mistake {
	zeroIsAlive := mistake.Mistake{Name: "zero-health", Story: "a health of 0 is taken for alive",
		Forms: []mistake.Form{
			func(in puzzle.Input) string { return strconv.FormatInt(e.Puzzle.MustOn(in).Solve().Total-1, 10) },
		}}
	return mistake.Wrapped(slices.Insert(mistake.Of(e.Puzzle), 0, zeroIsAlive),
		func(f mistake.Form, in puzzle.Input) string {
			cost, err := strconv.ParseInt(f(in), 10, 64)
			if err != nil {
				return ""
			}
			return strconv.FormatBool(isSafe(in, cost))
		})
})

func isSafe(in puzzle.Input, cost int64) bool {
	return cost < int64(in.Arguments["health"].(puzzle.Number))
}
