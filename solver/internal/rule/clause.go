package rule

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// Clause is a condition on paths, or a cost, beyond where they start, end and
// move. Each has one file, which says all that is known about it.
//
// The engine learns what a clause does from its Traits and from the interfaces
// in this file, and refuses one that has none of them. Those in extras.go are optional.
type Clause interface {
	// String is the canonical spelling.
	String() string
	// Describe is a plain sentence without its full stop, or empty if another clause says it.
	Describe(*Rule) string
	Traits() Traits
}

// Traits is what a clause does to a search. The zero value promises nothing.
type Traits struct {
	ReadsLastMove bool // so a state keeps it
	ReadsSymbols  bool
	OpensWalls    bool // the clause decides when a path may stand on a wall
	ForbidsReturn bool // no cell comes twice
	NeedsPath     bool // no state short of the whole path will do
	HasDoors      bool // the clause shuts some cells, as if they were walls
	LongMoves     bool // a move can take several steps
	// Advances is set on a Limit whose memory grows at every step, so that paths have an end.
	Advances bool
	// Spends is set on a Limit whose memory counts what is used up, so that less is
	// better and a loop never helps.
	Spends bool
	// Slope is 1 if every step must climb, and -1 if every step must fall.
	Slope int
	// LeastRun is how many equal moves a path must make together, if that is more than one.
	LeastRun int
}

// Traits is what the clauses do to a search between them.
func (r *Rule) Traits() (all Traits) {
	for _, c := range r.Clauses {
		t := c.Traits()
		all.ReadsLastMove = all.ReadsLastMove || t.ReadsLastMove
		all.ReadsSymbols = all.ReadsSymbols || t.ReadsSymbols
		all.OpensWalls = all.OpensWalls || t.OpensWalls
		all.ForbidsReturn = all.ForbidsReturn || t.ForbidsReturn
		all.NeedsPath = all.NeedsPath || t.NeedsPath
		all.HasDoors = all.HasDoors || t.HasDoors
		all.LongMoves = all.LongMoves || t.LongMoves
		all.Advances = all.Advances || t.Advances
		all.Slope += t.Slope
		all.LeastRun = max(all.LeastRun, t.LeastRun)
	}
	return all
}

// Limit is a clause that remembers something of the path so far.
type Limit interface {
	Clause
	On(*Rule, *grid.Grid) Automaton
}

// Automaton is a Limit on one grid. Only Memories and Step are required.
type Automaton struct {
	// Memories counts what it can remember. A path of no cells has memory 0.
	Memories int
	// Class is all that it needs to know of a cell, as a number below Classes.
	Class   func(grid.Cell) int
	Classes int
	Step    func(memory int, s Step) (next int, ok bool)
	MayEnd  func(memory, class int) bool
	// MidMove reports whether the next step is still part of the last move.
	MidMove func(memory int) bool
	// Say puts a memory into words that follow a cell, such as "with 1 wall broken".
	Say func(memory int, last grid.Move) string
	// Idle is set where it rules out nothing that a search would try.
	Idle bool
}

// Step is a step onto a cell.
type Step struct {
	Move  grid.Move // the zero Move at the start
	Last  grid.Move // the one before, if there is one and the clause reads it
	Class int       // of the cell
}

// Filter is a clause that judges a step by how much it changes the number.
type Filter interface {
	Clause
	// Changes is those that it allows. As a range, a search can test it without a call.
	Changes() Range
}

// Changes is the changes of number that all the filters allow a step.
func (r *Rule) Changes() Range {
	all := Range{-Unbounded, Unbounded}
	for _, f := range All[Filter](r) {
		all = Range{max(all.Least, f.Changes().Least), min(all.Most, f.Changes().Most)}
	}
	return all
}

// Toll is a clause that adds a cost of 0 or more to a move.
type Toll interface {
	Clause
	// Cost is that of one move after another, which is the zero Move at first.
	Cost(r *Rule, last, move grid.Move) int64
	// Noun is what is paid for.
	Noun() string
}

// Grouper is a clause under which a path may stand on just one cell of each group.
type Grouper interface {
	Clause
	Group(r *Rule, value int32) int32
}

// Demand is a clause under which a path must stand on all the cells that hold
// some values. It forbids return.
type Demand interface {
	Clause
	Demands(r *Rule, value int32) bool
}

// Question is a clause that changes what is asked about the legal paths. The engine
// refuses one that it does not answer itself, so whoever does must take it out first.
type Question interface {
	Clause
	// Ask rewords the goal's question. Neither has a full stop.
	Ask(r *Rule, usual string) string
}

// All lists a rule's clauses of one type.
func All[T any](r *Rule) (found []T) {
	for _, c := range r.Clauses {
		if t, ok := c.(T); ok {
			found = append(found, t)
		}
	}
	return found
}

// Find is a rule's first clause of some type.
func Find[T any](r *Rule) (t T, ok bool) {
	for i := 0; i < len(r.Clauses) && !ok; i++ {
		t, ok = r.Clauses[i].(T)
	}
	return t, ok
}

// Has reports whether a rule has a clause of some type.
func Has[T any](r *Rule) bool { return slices.ContainsFunc(r.Clauses, is[T]) }
