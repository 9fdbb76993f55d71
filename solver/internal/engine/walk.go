package engine

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// Walk is one path, laid a cell at a time as a player does. It says why a step is
// forbidden, where the algorithms only leave that step out.
type Walk struct {
	From rule.Place
	Path []grid.Cell

	search  *Search
	history []progress // before the path, and after each of its cells
	used    map[any]bool
}

// progress is a path's total and memory, and how many of the demanded cells it has.
type progress struct {
	Tally
	memory, demanded int
}

// Objection is why a path cannot go on to a cell, or cannot end.
type Objection struct {
	Kind   ObjectionKind
	Clause rule.Clause // of ByClause
}

// ObjectionKind is a kind of objection.
type ObjectionKind uint8

// The kinds of objection.
const (
	Legal ObjectionKind = iota
	NotAStart
	NotAMove
	OnAWall
	ComesBack
	NotAnEnd
	ByClause
)

func objectionBy(c rule.Clause) Objection {
	if c == nil {
		return Objection{}
	}
	return Objection{ByClause, c}
}

// Walk starts a walker's path, and follows some cells, which must be legal.
func (s *Search) Walk(walker int, path ...grid.Cell) *Walk {
	w := &Walk{From: s.Rule.From[walker], search: s, history: []progress{{Tally: s.Measure.NewTally()}}}
	if s.Rule.Traits().ForbidsReturn {
		w.used = map[any]bool{}
	}
	for _, c := range path {
		w.Push(c)
	}
	return w
}

func (w *Walk) now() progress   { return w.history[len(w.Path)] }
func (w *Walk) last() grid.Cell { return w.Path[len(w.Path)-1] }

// State is that of a path which has begun.
func (w *Walk) State() State { return State{w.last(), w.now().memory} }

// Repeats reports whether a path which has begun has been in its state before.
func (w *Walk) Repeats() bool {
	for i, c := range w.Path[:len(w.Path)-1] {
		if (State{c, w.history[i+1].memory}) == w.State() {
			return true
		}
	}
	return false
}

// moveTo is the zero Move at the start.
func (w *Walk) moveTo(c grid.Cell) grid.Move {
	if len(w.Path) == 0 {
		return grid.Move{}
	}
	return w.last().To(c)
}

// Allows reports whether the path may go on to a cell.
func (w *Walk) Allows(c grid.Cell) bool { return w.Forbids(c).Kind == Legal }

// Forbids is what keeps the path from going on to a cell.
func (w *Walk) Forbids(c grid.Cell) Objection {
	switch s := w.search; {
	case len(w.Path) == 0 && !w.From.Has(s.Grid, c):
		return Objection{Kind: NotAStart}
	case len(w.Path) > 0 && (!s.Grid.Has(c) || !slices.Contains(s.memory.moves, w.moveTo(c))):
		return Objection{Kind: NotAMove}
	}
	return w.forbidsMove(c)
}

// forbidsMove is Forbids for a cell that is a start, or one move away.
func (w *Walk) forbidsMove(c grid.Cell) Objection {
	s, value := w.search, w.search.Grid.At(c)
	switch {
	case s.Rule.IsWall(value) && !s.Rule.Traits().OpensWalls:
		return Objection{Kind: OnAWall}
	case w.used != nil && w.used[c]:
		return Objection{Kind: ComesBack}
	case s.grouper != nil && w.used[s.grouper.Group(s.Rule, value)]:
		return objectionBy(s.grouper)
	}
	for _, filter := range s.filters {
		if len(w.Path) > 0 && !filter.Changes().HasChange(s.Number(s.Grid.At(w.last())), s.Number(value)) {
			return objectionBy(filter)
		}
	}
	_, forbidden := s.memory.step(w.now().memory, w.moveTo(c), c)
	return objectionBy(forbidden)
}

// Next lists the cells that may come next, in order of preference.
func (w *Walk) Next() []grid.Cell {
	var next []grid.Cell
	g := w.search.Grid
	if len(w.Path) == 0 {
		next = slices.Collect(w.From.Cells(g))
	} else {
		for _, move := range w.search.memory.moves {
			next = append(next, w.last().Step(move))
		}
	}
	return slices.DeleteFunc(next, func(c grid.Cell) bool { return !g.Has(c) || w.forbidsMove(c).Kind != Legal })
}

// Push goes on to a cell that nothing forbids.
func (w *Walk) Push(c grid.Cell) {
	s, now, move := w.search, w.now(), w.moveTo(c)
	w.Path = append(w.Path, c)
	now.Tally = s.Measure.Extended(now.Tally, s.costOfLast(w.Path, now.memory))
	now.memory, _ = s.memory.step(now.memory, move, c)
	if s.demands(s.Grid.At(c)) {
		now.demanded++
	}
	w.history = append(w.history, now)
	w.use(c, true)
}

// Onward is the cell that must come next, if a move is under way.
func (w *Walk) Onward() (grid.Cell, bool) {
	if !w.search.memory.midMove(w.now().memory) {
		return grid.Cell{}, false
	}
	return w.last().Step(w.Path[len(w.Path)-2].To(w.last())), true
}

// Move is Push, and goes on to the end of the move for as long as that is legal.
func (w *Walk) Move(c grid.Cell) {
	for ok := true; ok && w.Allows(c); c, ok = w.Onward() {
		w.Push(c)
	}
}

// Pop takes the last step back.
func (w *Walk) Pop() {
	w.use(w.last(), false)
	w.Path, w.history = w.Path[:len(w.Path)-1], w.history[:len(w.Path)]
}

// use marks a cell and its group, or frees them.
func (w *Walk) use(c grid.Cell, used bool) {
	if w.used != nil {
		w.used[c] = used
	}
	if s := w.search; s.grouper != nil {
		w.used[s.grouper.Group(s.Rule, s.Grid.At(c))] = used
	}
}

// MayEnd reports whether the path is a whole legal one.
func (w *Walk) MayEnd() bool { return w.Lacks().Kind == Legal }

// Lacks is what keeps the path from ending where it is.
func (w *Walk) Lacks() Objection {
	switch s := w.search; {
	case len(w.Path) == 0:
		return Objection{Kind: NotAStart}
	case !s.Rule.To.Has(s.Grid, w.last()) && (!s.Rule.OrStuck || len(w.Next()) > 0):
		return Objection{Kind: NotAnEnd}
	case w.now().demanded < s.demanded:
		return objectionBy(s.demand)
	}
	return objectionBy(w.search.memory.lacks(w.State()))
}

// Total measures the path so far, as the goal speaks of it.
func (w *Walk) Total() int64 {
	if len(w.Path) == 0 {
		return 0
	}
	return w.search.Measure.Answer(w.now().Total)
}

// Cost is the sum of the steps' costs so far, of which less is better whatever the goal.
func (w *Walk) Cost() int64 { return w.now().sum }
