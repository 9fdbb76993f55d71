package engine

import (
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// Walk is one path, laid a cell at a time as a player does. It says which clause
// forbids a step, where the algorithms only leave that step out.
type Walk struct {
	*Search
	From rule.Place
	Path []grid.Cell

	moves   []grid.Move
	history []standing // before the path, and after each of its cells
	visited map[grid.Cell]bool
	held    map[int32]bool
}

// standing is what a path has come to.
type standing struct {
	tally
	move         grid.Move
	run          int64
	broken, open int
}

// Walk starts a walker's path, and follows some cells, which must be legal.
func (s *Search) Walk(walker int, path ...grid.Cell) *Walk {
	w := &Walk{
		Search: s, From: s.Rule.From[walker], moves: s.Rule.Moves.List(s.Grid.Cols),
		history: []standing{{tally: s.measure.newTally()}}, visited: map[grid.Cell]bool{}, held: map[int32]bool{},
	}
	for _, c := range path {
		w.Push(c)
	}
	return w
}

func (w *Walk) now() standing   { return w.history[len(w.Path)] }
func (w *Walk) last() grid.Cell { return w.Path[len(w.Path)-1] }

// Forbids is the clause that keeps the path from going on to a cell, or 0.
func (w *Walk) Forbids(c grid.Cell) rule.Clause {
	switch {
	case len(w.Path) == 0 && !w.From.Has(w.Grid, c):
		return rule.FromClause
	case len(w.Path) > 0 && (!w.Grid.Has(c) || !slices.Contains(w.moves, w.last().To(c))):
		return rule.MovesClause
	}
	return w.forbidsMove(c)
}

// forbidsMove is Forbids for a cell that is a start, or one move away.
func (w *Walk) forbidsMove(c grid.Cell) rule.Clause {
	r, now, value := w.Rule, w.now(), w.Grid.At(c)
	switch {
	case r.IsWall(value) && now.broken >= r.Breaks:
		return rule.WallsClause
	case len(w.Path) == 0:
		return 0
	case w.visited[c]:
		return rule.OnceClause
	case w.held[w.identity(value)]:
		return rule.DistinctClause
	case r.Rise != nil && !r.Rise.Has(int64(w.Number(value))-int64(w.Number(w.Grid.At(w.last())))):
		return rule.RiseClause
	case r.Straight == nil || now.run == 0:
		return 0
	}
	if move := w.last().To(c); move == now.move && now.run >= r.Straight.Most || move != now.move && now.run < r.Straight.Least || move == grid.Reversed(now.move) {
		return rule.StraightClause
	}
	return 0
}

// Next lists the cells that may come next, in order of preference.
func (w *Walk) Next() []grid.Cell {
	var next []grid.Cell
	if len(w.Path) == 0 {
		next = slices.Collect(w.From.Cells(w.Grid))
	} else {
		for _, move := range w.moves {
			next = append(next, w.last().Step(move))
		}
	}
	return slices.DeleteFunc(next, func(c grid.Cell) bool { return !w.Grid.Has(c) || w.forbidsMove(c) != 0 })
}

// Push goes on to a cell that nothing forbids.
func (w *Walk) Push(c grid.Cell) {
	now := w.now()
	if len(w.Path) > 0 {
		if now.run++; w.last().To(c) != now.move {
			now.move, now.run = w.last().To(c), 1
		}
	}
	w.Path = append(w.Path, c)
	if now.tally = w.measure.extended(now.tally, w.costOfLast(w.Path)); w.Rule.IsWall(w.Grid.At(c)) {
		now.broken++
	} else {
		now.open++
	}
	w.history = append(w.history, now)
	w.remember(c, true)
}

// Pop takes the last step back.
func (w *Walk) Pop() {
	w.remember(w.last(), false)
	w.Path, w.history = w.Path[:len(w.Path)-1], w.history[:len(w.Path)]
}

func (w *Walk) remember(c grid.Cell, onPath bool) {
	if w.Rule.ForbidsReturn() {
		w.visited[c] = onPath
	}
	if w.Rule.Distinct {
		w.held[w.identity(w.Grid.At(c))] = onPath
	}
}

// Lacks is the clause that keeps the path from ending where it is, or 0.
func (w *Walk) Lacks() rule.Clause {
	r, now := w.Rule, w.now()
	switch {
	case len(w.Path) == 0:
		return rule.FromClause
	case !r.To.Has(w.Grid, w.last()) && (!r.OrStuck || len(w.Next()) > 0):
		return rule.ToClause
	case r.Straight != nil && now.run > 0 && now.run < r.Straight.Least:
		return rule.StraightClause
	case r.Cover && now.open < openCells(w.Search):
		return rule.CoverClause
	}
	return 0
}

// Total measures the path so far, as the goal speaks of it.
func (w *Walk) Total() int64 {
	if len(w.Path) == 0 {
		return 0
	}
	return w.measure.answer(w.now().total)
}
