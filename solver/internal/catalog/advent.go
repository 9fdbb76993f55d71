package catalog

import (
	"example.com/goldpath/solver/internal/generate"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/puzzle"
)

// adventOfCode are the puzzles of Advent of Code, by Eric Wastl.
var adventOfCode = []*Entry{
	searching(Entry{
		Name: "aoc2021-15", Title: "Chiton", KnownAs: []string{"Advent of Code 2021 day 15 part 1"}, Aliases: []string{"Advent of Code 2021 day 15"},
		Family: advent, Values: digits, Example: "1191; 9191; 9111",
		text: "moves four; skip first; min sum", sketch: ridges,
		judge: judge.Advent(1,
			judge.Limits{SmallestSide: 2, LargestSide: 100, Least: 1, Most: 9, Promises: judge.Square}),
	}),
	searching(Entry{
		Name: "aoc2022-12", Title: "Hill Climbing Algorithm", KnownAs: []string{"Advent of Code 2022 day 12 part 1"}, Aliases: []string{"Advent of Code 2022 day 12"},
		Rules:  "Go from S to E, moving up, down, left or right. Heights run from a to z; S is at a and E at z. Each step climbs by at most 1. Find the fewest moves.",
		Family: advent, Layout: puzzle.Symbols, Values: symbolsOf("abcdefghijklmnopqrstuvwxyzSE", "a to z for heights, S for the start and E for the end"), Example: "Sabcdef; mlkjihg; nopqrst; aEyxwvu",
		text: "from value S; to value E; moves four; rise ..1; min moves", sketch: generate.Hill,
		briefing: "Climb from S (height a) to E (height z) in the fewest moves. " +
			"A step rises by at most one letter, and may fall by any.",
		judge: judge.Advent(1, judge.Limits{
			SmallestSide: 5, LargestSide: 180, MostCells: 7400,
			Least: grid.Symbol('a'), Most: grid.Symbol('z'), Promises: judge.HasPath,
		}),
	}),
	crucible,
	paired(crucible, 2, searching(Entry{
		Name: "aoc2023-17-2", Title: "Clumsy Crucible, Part 2", KnownAs: []string{"Advent of Code 2023 day 17 part 2"}, Aliases: []string{"Ultra Crucible"},
		Family: advent, Values: digits, Example: "11111; 29991; 29991; 29991; 22221",
		text: "moves four; straight 4..10; skip first; min sum",
		judge: judge.Advent(2,
			judge.Limits{SmallestSide: 5, LargestSide: 141, Least: 1, Most: 9, Promises: judge.HasPath}),
	})),
	searching(Entry{
		Name: "aoc2024-10", Title: "Hoof It, Part 2", KnownAs: []string{"Advent of Code 2024 day 10 part 2"}, Aliases: []string{"Advent of Code 2024 day 10", "aoc2024-10-2", "Hoof It"},
		Family: advent, Values: digits, Example: "01234; 12345; 09876",
		text:  "from value 0; to value 9; moves four; rise 1..1; count",
		judge: judge.Advent(2, judge.Limits{SmallestSide: 4, LargestSide: 60, Most: 9, Promises: judge.Square}),
	}),
	searching(Entry{
		Name: "aoc2024-16", Title: "Reindeer Maze", KnownAs: []string{"Advent of Code 2024 day 16 part 1"}, Aliases: []string{"Advent of Code 2024 day 16"},
		Family: advent, Layout: puzzle.Symbols, Values: symbolsOf(".#SE", ". for an open cell, # for a wall, S for the start and E for the end"), Example: "#####; #..E#; #.#.#; #S..#; #####",
		text:   "from value S; to value E; moves four; walls #; turn 1000; facing right; min moves",
		sketch: generate.Maze('S', 'E'),
		judge: judge.Advent(1, judge.Limits{
			SmallestSide: 4, LargestSide: 141, Least: judge.Floor, Most: judge.Floor,
			Promises: judge.WalledIn | judge.HasPath,
		}),
	}),
}

var crucible = searching(Entry{
	Name: "aoc2023-17", Title: "Clumsy Crucible", KnownAs: []string{"Advent of Code 2023 day 17 part 1"},
	Aliases: []string{"Advent of Code 2023 day 17"}, Family: advent, Values: digits, Example: "111111; 999191; 999111",
	text: "moves four; straight 1..3; skip first; min sum",
	// On a smaller grid part 2 has no path, which would stop a program that solves both.
	judge: judge.Advent(1, judge.Limits{SmallestSide: 5, LargestSide: 141, Least: 1, Most: 9, Promises: judge.HasPath}),
})
