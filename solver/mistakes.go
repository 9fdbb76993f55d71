package solver

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
)

// mistake is something that programs get wrong. In a list, the likelier ones
// come first.
type mistake struct {
	name  string // of the test that exposes it
	story string // follows "12 is what you get if"
	// forms are the usual ways to make it, each giving the answer that it leads to.
	forms []form
	// example is a judge's input that exposes it. Without one, one is searched for.
	example string
}

type form func(*Case) string

// What a form gives in place of an answer.
const (
	neverEnds = "(hang)"
	crashes   = "(crash)"
)

func newMistake(name, story string, forms ...form) mistake {
	return mistake{name: name, story: story, forms: forms}
}

func (m mistake) shownBy(example string) mistake {
	m.example = example
	return m
}

// gives reports whether some form of the mistake leads to an answer.
func (m mistake) gives(c *Case, answer string) bool {
	return slices.ContainsFunc(m.forms, func(f form) bool { return f(c) == answer })
}

// accountFor is the sentence that blames an answer on the mistake.
func (m mistake) accountFor(answer string) string {
	if answer == neverEnds {
		answer = "A hang"
	}
	return answer + " is what you get if " + m.story + "."
}

var (
	blocksMistakes = []mistake{
		overflow.shownBy("2000000000 7; 5 2000000000; 2000000000 -1"),
		newMistake("zero-taken-for-wood", "0 is taken for wood", changedCells(func(value int32) int32 { return cmp.Or(value, grid.Wood) })).
			shownBy("0 -1 -1; 3 -1 -1; -1 0 -1; -1 -1 4"),
		greedy.shownBy("1 5 1 1; 4 1 2 1; 1 1 1 9"),
		newMistake("last-row-required", "only paths that reach the last row count", bentRule(func(r *engine.Rule) { r.EndsWhenStuck = false })).
			shownBy("5 -1 -1 1; 4 -1 -1 1; -1 -1 -1 1"),
		newMistake("unreachable-start", "a cell that no path reaches is used as a start", startAnywhere).
			shownBy("1 -1 -1 -1; 2 -1 -1 8; 3 -1 -1 9"),
		newMistake("coins-beyond-wood", "wood is stepped on for 0 coins, so that the coins beyond it count", changedCells(func(value int32) int32 { return max(value, 0) })).
			shownBy("2 3 1; -1 -1 -1; 5 9 4"),
		newMistake("wood-as-minus-one", "wood is stepped on and counted as -1", bentRule(func(r *engine.Rule) { r.Walls, r.EndsWhenStuck = nil, false })).
			shownBy("4 6 2; 3 1 5; -1 -1 -1"),
		firstStartOnly.shownBy("1 2 7; 1 3 5; 2 1 6"),
	}
	sumMistakes = []mistake{
		overflow,
		greedy,
		newMistake("min-and-max-swapped", "the largest and the smallest sum are mixed up", bentRule(func(r *engine.Rule) { r.Largest = !r.Largest })),
		firstCellLeftOut,
		firstStartOnly,
	}
	searchMistakes = []mistake{overflow, rightAndDownOnly, greedy, firstCellLeftOut, firstStartOnly}
	mazeMistakes   = []mistake{
		newMistake("cells-counted", "cells are counted, not moves", bentRule(func(r *engine.Rule) { r.Measure = engine.Steps(1) })),
		newMistake("diagonal-moves", "diagonal moves are allowed", bentRule(func(r *engine.Rule) { r.Moves = eightWays })),
		rightAndDownOnly,
		wallsIgnored,
	}
	binaryMazeMistakes = []mistake{
		newMistake("moves-counted", "moves are counted, not cells", bentRule(func(r *engine.Rule) { r.Measure = engine.Steps(0) })),
		newMistake("no-diagonal-moves", "diagonal moves are left out", bentRule(func(r *engine.Rule) { r.Moves = fourWays })),
		newMistake("blocked-start", "a blocked first cell goes unnoticed", openFirstCell),
		rightAndDownOnly,
		wallsIgnored,
	}
)

// The mistakes that several puzzles share.
var (
	overflow         = newMistake("32-bit-sum", "the sum is kept in 32 bits and overflows", narrowedAnswer, narrowedTable)
	greedy           = newMistake("greedy-steps", "each step greedily takes the best next cell", greedyFromBestStart, greedyFromEachStart)
	firstCellLeftOut = newMistake("first-cell-left-out", "the first cell is left out of the sum", withoutFirstCell)
	firstStartOnly   = newMistake("first-start-only", "only the top left cell is tried as a start", fromTopLeft)
	wallsIgnored     = newMistake("walls-ignored", "walls are ignored", bentRule(func(r *engine.Rule) { r.Walls = nil }))
	rightAndDownOnly = newMistake("never-up-or-left", "a path never goes up or left", bentRule(func(r *engine.Rule) {
		r.Moves = slices.DeleteFunc(slices.Clone(r.Moves), func(m grid.Move) bool { return m.Rows < 0 || m.Cols < 0 })
	}))
)
