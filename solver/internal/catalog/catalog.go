// Package catalog lists the puzzles, finds them by name, and joins each to the
// code that solves, explains, checks, judges and plays it.
package catalog

import (
	"math/rand/v2"
	"slices"

	"example.com/goldpath/solver/internal/check"
	"example.com/goldpath/solver/internal/code"
	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/explain"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/game"
	"example.com/goldpath/solver/internal/generate"
	"example.com/goldpath/solver/internal/judge"
	"example.com/goldpath/solver/internal/mistake"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Entry is one puzzle.
type Entry struct {
	Name    string // as typed in the puzzle option
	Title   string
	KnownAs []string
	// Aliases are further titles and addresses, which are understood but not shown.
	Aliases []string
	Family  string
	Rules   string
	Example string // an input on one line

	Layout puzzle.Layout
	// Parameters must come with each grid, in the order that the judge gives them.
	Parameters []puzzle.Parameter
	// Renamed has the present name of each parameter that the judge once called otherwise.
	Renamed map[string]string
	Values  *Range // nil allows any
	// Shown is the symbols that its diagrams show for some numbers, and that may be typed for them.
	Shown map[rune]int32

	// Rule is nil if the puzzle is not a rule.
	Rule *rule.Rule
	// Prepare makes an input ready to be solved, or says why it cannot be.
	Prepare  func(puzzle.Input, *engine.Budget) (solve func() Solution, _ *puzzle.Fault)
	Mistakes func() []mistake.Mistake
	Judge    *judge.Judge
	// Generate is nil if the puzzle is not played.
	Generate func(*rand.Rand, generate.Difficulty) string

	Puzzle present.Puzzle // if it is a rule
	// OtherPart is the other puzzle of the same day of Advent of Code, or nil.
	OtherPart *Entry
	part      int // of that day, if it has both

	// searching completes a puzzle that is a rule from these. All but the text are optional.
	text   string
	none   string // the judge's answer where there is no path
	unit   string
	look   figure.Look
	meter  *engine.Meter
	spread present.Spread
	// mayLackEnd makes a grid with no end one with no path, and not a fault.
	mayLackEnd bool
	// finish changes the answer, if the rule's is only the start.
	finish    func(*present.Solution)
	judge     judge.Maker
	generator func(present.Puzzle, *rand.Rand, generate.Difficulty) string
	game      func(*present.Solution) game.Game
	sketch    generate.Sketch // of its walked game, unless that has cells of 1 to 9
	briefing  string          // of any game, unless the rule's own description will do
}

// Solution is a result, and all that can be done with it.
type Solution struct {
	*puzzle.Result
	puzzle.View
	Parts   []puzzle.Part
	Lesson  func(backward bool) explain.Lesson
	Code    func(backward bool) code.Program
	Checker check.Checker
	Game    game.Game // nil if the puzzle is not played
	// Brought makes a game of any input, or gives nil. It is nil if the puzzle has no one path.
	Brought func() game.Game
}

// Solve solves an input that was made for the puzzle.
func (e *Entry) Solve(in puzzle.Input) Solution {
	solve, fault := e.Prepare(in, &engine.Budget{})
	if fault != nil {
		panic(e.Name + " refused its own input: " + fault.Problem)
	}
	return solve()
}

// Work is how many of the engine's steps an input takes.
func (e *Entry) Work(in puzzle.Input) int {
	var budget engine.Budget
	e.Prepare(in, &budget)
	return engine.MaxSteps - budget.Left()
}

// Alternatives lists the other puzzles whose input this could be.
func (e *Entry) Alternatives(in puzzle.Input) []*Entry {
	return Where(func(other *Entry) bool {
		return other != e && other.Layout.Part == e.Layout.Part && other.Layout.Suits(in) &&
			other.Values.FirstOutside(in.Grid()) < 0 && other.Fits(in)
	})
}

// Fits reports whether an input has the arguments and the places that the puzzle needs.
func (e *Entry) Fits(in puzzle.Input) bool {
	isMissing := func(p rule.Place) bool { return !p.IsIn(in.Grid()) }
	return in.Arguments.Missing(e.Parameters) == nil &&
		(e.Rule == nil || !slices.ContainsFunc(e.Rule.Bound(in.Arguments).Places(), isMissing))
}

// Takes reports whether each grid must come with a value of some name.
func (e *Entry) Takes(name string) bool {
	return slices.ContainsFunc(e.Parameters, func(p puzzle.Parameter) bool { return p.Name == name })
}

// SmallBudget is for trying one of many rules on the chance that it is the one meant.
func SmallBudget() *engine.Budget { return engine.BudgetOf(1 << 21) }

// Where lists the entries that pass a test.
func Where(wanted func(*Entry) bool) []*Entry {
	return slices.DeleteFunc(slices.Clone(All), func(e *Entry) bool { return !wanted(e) })
}
