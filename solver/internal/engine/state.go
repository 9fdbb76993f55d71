package engine

import (
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// State is a cell, with all that the clauses remember of the way there. Unless the
// rule forbids return, paths in the same state can go on in the same ways.
type State struct {
	Cell   grid.Cell
	Memory int
}

// memory makes one number of its parts' memories, with a digit for each.
type memory struct {
	moves []grid.Move
	parts []*part
	last  *part // the one that keeps the last move, or nil
}

type part struct {
	rule.Automaton
	clause rule.Clause // that it is kept for
	unit   int         // of its digit
}

func (p *part) digit(memory int) int { return memory / p.unit % p.Memories }

func (p *part) classOf(c grid.Cell) int {
	if p.Class == nil {
		return 0
	}
	return p.Class(c)
}

func newMemory(s *Search) (memory, *Refusal) {
	r := s.Rule
	if r.Moves.Count(s.Grid.Cols) > maxMoves {
		return memory{}, &Refusal{Reason: TooManyStates}
	}
	m := memory{moves: r.Moves.List(s.Grid.Cols)}
	keepLast := func(c rule.Clause) {
		if m.last == nil {
			m.last = &part{Automaton: lastMove(m.moves, s.SweepsTwice()), clause: c}
			m.parts = append(m.parts, m.last)
		}
	}
	clauses := r.Clauses
	if i := slices.IndexFunc(clauses, func(c rule.Clause) bool { return c.Traits().Advances }); i > 0 {
		clauses = slices.Concat(clauses[i:i+1], clauses[:i], clauses[i+1:]) // for orderByMemory
	}
	for _, c := range clauses {
		if c.Traits().ReadsLastMove {
			keepLast(c)
		}
		if limit, ok := c.(rule.Limit); ok {
			m.parts = append(m.parts, &part{Automaton: limit.On(r, s.Grid), clause: c})
		}
	}
	if s.SweepsTwice() {
		keepLast(r.Tracker()) // to forbid turning right round
	}
	unit := 1
	for _, p := range slices.Backward(m.parts) {
		if p.Memories > 1<<62/unit {
			return m, &Refusal{Reason: TooManyStates, Clause: m.costliest()}
		}
		p.unit, unit = unit, unit*p.Memories
	}
	return m, nil
}

// lastMove remembers the number of a move, counting from 1.
func lastMove(moves []grid.Move, noReversal bool) rule.Automaton {
	numbers := map[grid.Move]int{}
	for i, move := range moves {
		numbers[move] = i + 1
	}
	return rule.Automaton{Memories: len(moves) + 1, Step: func(last int, s rule.Step) (int, bool) {
		return numbers[s.Move], !noReversal || last == 0 || s.Move != grid.Reversed(s.Last)
	}}
}

// lastMove is the zero Move if there is none yet, or it is not kept.
func (m *memory) lastMove(memory int) grid.Move {
	if m.last == nil || m.last.digit(memory) == 0 {
		return grid.Move{}
	}
	return m.moves[m.last.digit(memory)-1]
}

// step is the memory after a move onto a cell, or else the clause that forbids it.
func (m *memory) step(before int, move grid.Move, to grid.Cell) (after int, forbidden rule.Clause) {
	last := m.lastMove(before)
	for _, p := range m.parts {
		digit, ok := p.Step(p.digit(before), rule.Step{Move: move, Last: last, Class: p.classOf(to)})
		if !ok {
			return 0, p.clause
		}
		after += digit * p.unit
	}
	return after, nil
}

// lacks is the clause that keeps a path from ending in a state, or nil.
func (m *memory) lacks(s State) rule.Clause {
	for _, p := range m.parts {
		if p.MayEnd != nil && !p.MayEnd(p.digit(s.Memory), p.classOf(s.Cell)) {
			return p.clause
		}
	}
	return nil
}

// midMove reports whether a move is under way, so that the next step is part of it.
func (m *memory) midMove(memory int) bool {
	return slices.ContainsFunc(m.parts, func(p *part) bool { return p.MidMove != nil && p.MidMove(p.digit(memory)) })
}

// searched leaves out the idle parts, whose digits then stay 0.
func (m memory) searched() memory {
	m.parts = slices.DeleteFunc(slices.Clone(m.parts), func(p *part) bool { return p.Idle })
	return m
}

// costliest is the clause with the most memories, or nil if none has several.
func (m *memory) costliest() (clause rule.Clause) {
	most := 1
	for _, p := range m.parts {
		if p.Memories > most && !p.Idle && !p.clause.Traits().ForbidsReturn {
			clause, most = p.clause, p.Memories
		}
	}
	return clause
}

// Say names a state: "(1,2) with 1 wall broken after 2 moves right".
func (s *Search) Say(state State) string {
	m := s.memory.searched()
	said, last := []string{state.Cell.String()}, m.lastMove(state.Memory)
	hasSaidLast := last == grid.Move{}
	for _, p := range m.parts {
		if p.Say == nil {
			continue
		}
		if text := p.Say(p.digit(state.Memory), last); text != "" {
			said, hasSaidLast = append(said, text), hasSaidLast || p.clause.Traits().ReadsLastMove
		}
	}
	if !hasSaidLast {
		said = append(said, "after moving "+last.String())
	}
	return strings.Join(said, " ")
}

// Toll is what the clauses charge for the step from one state to another.
func (s *Search) Toll(from, to State) int64 {
	return s.toll(s.memory.lastMove(from.Memory), from.Cell.To(to.Cell))
}

func (s *Search) toll(last, move grid.Move) (cost int64) {
	for _, toll := range s.tolls {
		cost += toll.Cost(s.Rule, last, move)
	}
	return cost
}
