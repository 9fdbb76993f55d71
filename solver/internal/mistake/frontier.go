package mistake

import (
	"slices"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// frontier is a program that searches outward from the start. It is right if it
// takes the cheapest path first and has no slip set.
type frontier struct {
	takes      turn
	marksEarly bool // a state is visited once it is queued
	cellOnly   bool // visited knows nothing but the cell
	sharesRows bool // visited has one list for all rows
	shutsStart bool // no path comes back to where it began
	passesEnd  bool // a long move ends on any end that it passes
}

// turn is which of the waiting paths goes on next.
type turn uint8

const (
	cheapest turn = iota
	oldest
	newest
)

type waiting struct {
	state engine.State
	path  []grid.Cell
	total int64
}

func (p program) searches() bool {
	return (p.asksTotal() || p.Rule.Goal == rule.Exists) && !p.algorithm().IsTable() &&
		p.algorithm() != engine.Backtracking && p.Rule.Moves.Within(rule.Eight|rule.Knight)
}

func (p program) inSearches() []Mistake {
	if p.backtracks() {
		return []Mistake{newMistake("never-unmarked", "a cell stays marked as visited when the search backs out of it",
			p.inEachOrder(descent{keepsMarks: true},
				descent{keepsMarks: true, acrossStarts: true, sparesEnd: p.Rule.To.IsOneCell()})...)}
	}
	if !p.searches() {
		return nil
	}
	r, usual := p.Rule, cheapest
	// People take a long move as a whole, so that moves differ in the cells that they count.
	slides := r.Traits().LongMoves
	breadthFirst := p.algorithm() == engine.BFS && (!slides || r.Goal != rule.MinCells)
	moves := r.Moves.List(1)
	if breadthFirst {
		usual = oldest
	}
	return []Mistake{
		when(r.Remembers() && !slides, newMistake("visited-without-state",
			"visited holds only the cell, and not "+p.stateInWords(),
			p.inEachOrder(frontier{takes: usual, cellOnly: true, marksEarly: breadthFirst},
				frontier{takes: usual, cellOnly: true, marksEarly: !breadthFirst})...)),
		when(!breadthFirst, newMistake("visited-too-early",
			"a cell is marked visited as it goes into the queue, not as it comes out",
			p.actedOut(frontier{marksEarly: true}, moves))),
		when(r.Traits().HasDoors && r.From[0].Kind == rule.Holding, newMistake("start-shut",
			"the start is taken for a wall, though a path may have to cross it again",
			p.actedOut(frontier{shutsStart: true}, moves))),
		when(slides, newMistake("end-passed-over",
			"a slide that only passes over the end is taken to arrive", p.actedOut(frontier{passesEnd: true}, moves))),
		when(!breadthFirst, newMistake("queue-for-heap",
			"a plain queue visits each cell once, so that the first way there wins over a better one",
			p.inEachOrder(frontier{takes: oldest, marksEarly: true}, frontier{takes: oldest})...)),
		newMistake("stack-for-queue", "the search is depth first, as with a stack for a queue: pop() for popleft()",
			p.inEachOrder(frontier{takes: newest, marksEarly: true}, frontier{takes: newest})...),
		newMistake("rows-shared", "the rows of visited are all one list, "+
			"as [[False] * cols] * rows makes them in Python",
			p.inEachOrder(frontier{takes: usual, sharesRows: true, marksEarly: breadthFirst})...),
	}
}

func (p program) stateInWords() string {
	lessons := p.Rule.Lessons(p.Rule.Traits().ReadsLastMove)
	return words.List(words.Each(lessons, func(l rule.Lesson) string { return l.Kept }), "and")
}

func (f frontier) answer(p program, s *present.Search, moves []grid.Move) string {
	const mostPaths, stepsPerOffer = 4 * mostSimulated, 16
	w, visited := s.Engine.Walk(0), map[engine.State]bool{}
	var queue []waiting
	isPassed := func() bool { return f.passesEnd && s.Rule.To.Has(s.Grid, w.State().Cell) }
	offer := func(next grid.Cell) {
		defer retrace(w, w.Path)
		for goesOn := true; goesOn && w.Allows(next); {
			w.Push(next)
			next, goesOn = w.Onward()
			goesOn = goesOn && !isPassed()
		}
		if key := f.key(w.State()); !visited[key] {
			visited[key] = f.marksEarly
			queue = append(queue, waiting{w.State(), slices.Clone(w.Path), w.Total()})
		}
	}
	for _, start := range w.Next() {
		offer(start)
	}
	for paths := 0; len(queue) > 0; paths++ {
		if paths > mostPaths {
			return ""
		}
		p.Meter.Add(len(queue) + len(moves)*stepsPerOffer)
		i := f.next(queue, s.Engine)
		now := queue[i]
		queue = slices.Delete(queue, i, i+1)
		if !f.marksEarly && visited[f.key(now.state)] {
			continue
		}
		visited[f.key(now.state)] = true
		retrace(w, now.path)
		if w.MayEnd() || isPassed() {
			return p.arrives(now.total)
		}
		for _, move := range moves {
			if next := now.state.Cell.Step(move); w.Allows(next) && (!f.shutsStart || next != now.path[0]) {
				offer(next)
			}
		}
	}
	return p.noPath()
}

// key is as much of a state as the program tells apart.
func (f frontier) key(s engine.State) engine.State {
	if f.sharesRows {
		s.Cell.Row = 0
	}
	if f.cellOnly {
		s.Memory = 0
	}
	return s
}

// next breaks ties as a heap of (total, row, column) does.
func (f frontier) next(queue []waiting, s *engine.Search) (best int) {
	if f.takes == newest {
		return len(queue) - 1
	}
	for i := 1; f.takes == cheapest && i < len(queue); i++ {
		a, b := queue[i], queue[best]
		if s.Better(a.total, b.total) || a.total == b.total && s.Grid.Index(a.state.Cell) < s.Grid.Index(b.state.Cell) {
			best = i
		}
	}
	return best
}

// retrace takes a walk back to where it parts from a path, and on along that.
func retrace(w *engine.Walk, path []grid.Cell) {
	shared := grid.Shared(path, w.Path)
	for len(w.Path) > shared {
		w.Pop()
	}
	for _, c := range path[shared:] {
		w.Push(c)
	}
}
