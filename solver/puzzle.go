// Package solver reads, solves, explains and generates grid-path puzzles. It is
// pure: the same input, and the same source of randomness, give the same result.
//
// [Read] takes a puzzle as text, and [Puzzle.Solve] as numbers. [Find] gives a
// puzzle of the catalog, and [Stated] one with a rule of your own.
//
// This package is the public face. Each feature has a package under internal, and
// internal/catalog joins them up for each puzzle.
package solver

import (
	"slices"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/grid"
)

// Cell is a position. Rows and columns count from 0 at the top left.
//
//	Row int
//	Col int
//	String() string // such as "(0,2)"
//	To(Cell) Move   // the way to another cell, in the fields Rows and Cols
//	Step(Move) Cell // where such a move leads
type Cell = grid.Cell

// Puzzle is one entry in the catalog, or a rule that a user has stated.
type Puzzle struct {
	Name    string // as typed in the puzzle option
	Title   string
	KnownAs []string
	Family  string // a heading under which menus group it
	Rules   string
	Example string // an input on one line

	entry *catalog.Entry
}

// puzzleOf has one Puzzle for each entry, so that puzzles compare by pointer.
var puzzleOf = func() map[*catalog.Entry]*Puzzle {
	puzzles := map[*catalog.Entry]*Puzzle{}
	for _, e := range slices.Concat(catalog.All, catalog.Twists) {
		puzzles[e] = newPuzzle(e)
	}
	return puzzles
}()

func newPuzzle(e *catalog.Entry) *Puzzle {
	return &Puzzle{Name: e.Name, Title: e.Title, KnownAs: e.KnownAs, Family: e.Family, Rules: e.Rules,
		Example: e.Example, entry: e}
}

func puzzlesOf(entries []*catalog.Entry) []*Puzzle {
	return convert(entries, func(e *catalog.Entry) *Puzzle { return puzzleOf[e] })
}

// convert makes one thing of each item. It gives nil for none.
func convert[From, To any](items []From, to func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, to(item))
	}
	return converted
}

// OtherPart is the other puzzle of the same day of Advent of Code, or nil.
func (p *Puzzle) OtherPart() *Puzzle { return puzzleOf[p.entry.OtherPart] }

// Puzzles lists the catalog.
func Puzzles() []*Puzzle { return puzzlesOf(catalog.All) }

// Find looks a puzzle up by any name that people know it by: "two-ways",
// "leetcode 64", "Euler #81", its address. The error is a *Refusal.
func Find(name string) (*Puzzle, error) {
	entry, fault := catalog.Find(name)
	if fault != nil {
		return nil, &Refusal{Problem: fault.Problem, Fix: fault.Fix, NeedsRule: true}
	}
	return puzzleOf[entry], nil
}

// Search lists the puzzles whose names have words that begin as typed, or else
// those that come close.
func Search(typed string) []*Puzzle { return puzzlesOf(catalog.Search(typed)) }
