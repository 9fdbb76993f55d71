package solvertest

import (
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/scan"
)

// Entry is the puzzle with some name, or else that of a rule.
func Entry(t testing.TB, nameOrRule string) *catalog.Entry {
	t.Helper()
	if strings.Contains(nameOrRule, ";") {
		return catalog.Stated(rule.MustParse(nameOrRule))
	}
	e, fault := catalog.Find(nameOrRule)
	if fault != nil {
		t.Fatal(fault.Problem)
	}
	return e
}

// Input reads a clean text for a puzzle's name or a rule.
func Input(t testing.TB, nameOrRule, text string) (*catalog.Entry, puzzle.Input) {
	t.Helper()
	e := Entry(t, nameOrRule)
	options := scan.Options{Digits: e.Values.SingleDigits(), Parameters: e.Parameters}
	switch {
	case e.Layout == puzzle.Triangle:
		options.Layout = puzzle.Triangle
	case e.Layout == puzzle.Symbols, e.Layout != puzzle.Maze && e.Rule != nil && e.Rule.UsesSymbols():
		options.Layout = puzzle.Symbols
	case e.Layout == puzzle.Rectangles:
		options.Layout = puzzle.Rectangles
	}
	read, fault := scan.Read([]byte(text), options)
	if fault != nil {
		t.Fatalf("%q was refused: %s", text, fault.Problem)
	}
	c := read.Cases[0]
	return e, puzzle.Input{Grids: c.Grids, Start: c.Start, Arguments: c.Arguments}
}
