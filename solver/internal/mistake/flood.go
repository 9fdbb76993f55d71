package mistake

import (
	"cmp"
	"slices"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/present"
	"example.com/goldpath/solver/internal/rule"
)

// flood is a program that gives a cell its distance when it first comes to it. It is
// right if it has no slip set.
type flood struct {
	stacks    bool // it takes the newest cell, not the oldest
	inTurn    bool // a start's search ends before the next one's begins
	firstOnly bool // of the starts
	byCells   bool // its clock goes on for each cell that leaves the queue
}

// floods reports whether a spread is plain enough to be acted out.
func (p program) floods() bool {
	r := p.Rule
	return r.Goal == rule.MinMoves && r.EndingAt(grid.Cell{}).Within(rule.WallsKind) && !r.Moves.Has(rule.NextRow)
}

func (p program) inFloods() []Mistake {
	if !p.floods() {
		return nil
	}
	r := p.Rule
	start, moves := cmp.Or(p.Spread.Start, "start"), r.Moves.List(1)
	then, _ := rule.Find[rule.Then](r)
	return []Mistake{
		newMistake("first-start-only", "the spread begins from just the first "+start+", not from all of them at once",
			p.actedOut(flood{firstOnly: true}, moves)),
		newMistake("starts-in-turn", "each "+start+" spreads in its turn, not all at once, "+
			"and a cell keeps the first distance that it gets",
			p.actedOut(flood{inTurn: true}, moves)),
		newMistake("stack-for-queue", "the search is depth first, as with a stack for a queue: pop() for popleft()",
			p.inEachOrder(flood{stacks: true})...),
		when(then == rule.ThenMax && p.Unit != "", newMistake("spreads-twice-a-"+p.Unit,
			"the grid is changed as it is scanned, so that a cell passes on what it got in the very same "+p.Unit,
			p.actedOut(scans{}, moves))),
	}
}

func (f flood) answer(_ program, s *present.Search, moves []grid.Move) string {
	d, starts := startOn(s)
	batches := [][]grid.Cell{starts}
	if f.inTurn || f.firstOnly {
		batches = slices.Collect(slices.Chunk(starts, 1))
	}
	if f.firstOnly {
		batches = batches[:min(1, len(batches))]
	}
	var taken int64
	for _, queue := range batches {
		for len(queue) > 0 {
			at := queue[0]
			if last := len(queue) - 1; f.stacks {
				at, queue = queue[last], queue[:last]
			} else {
				queue = queue[1:]
			}
			taken++
			now := d[at] + 1
			if f.byCells {
				now = taken
			}
			for _, move := range moves {
				if next := at.Step(move); d.isNew(s, next) {
					d[next], queue = now, append(queue, next)
				}
			}
		}
	}
	return d.answer(s)
}

// scans is a program that goes over the grid again and again, and counts the scans that change it.
type scans struct{}

func (scans) answer(_ program, s *present.Search, moves []grid.Move) string {
	d, _ := startOn(s)
	for scan, before := int64(1), 0; len(d) > before; scan++ {
		before = len(d)
		for at := range s.Grid.All() {
			_, reached := d[at]
			for _, move := range moves {
				if reached && d.isNew(s, at.Step(move)) {
					d[at.Step(move)] = scan
				}
			}
		}
	}
	return d.answer(s)
}

// distances has the cells that a spread has reached.
type distances map[grid.Cell]int64

func startOn(s *present.Search) (d distances, starts []grid.Cell) {
	d, starts = distances{}, s.Engine.Walk(0).Next()
	for _, c := range starts {
		d[c] = 0
	}
	return d, starts
}

func (d distances) isNew(s *present.Search, c grid.Cell) bool {
	_, reached := d[c]
	return !reached && s.Grid.Has(c) && !s.Rule.IsWall(s.Grid.At(c))
}

func (d distances) answer(s *present.Search) string {
	return s.SolutionOf(s.Engine.FieldOf(func(c grid.Cell) (int64, bool) {
		distance, reached := d[c]
		return distance, reached
	})).Answer
}
