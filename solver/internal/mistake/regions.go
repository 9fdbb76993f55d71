package mistake

import (
	"cmp"
	"fmt"
	"strconv"

	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/region"
	"example.com/goldpath/solver/internal/rule"
)

// mapper stands for somebody's solution to a puzzle about regions.
type mapper struct{ region.Puzzle }

// OfRegions derives the mistakes that can be made in finding regions.
func OfRegions(p region.Puzzle) []Mistake {
	f := mapper{p}
	return possible(f.inMoves(), f.inCells(), f.inBounds(), f.atTheEdge(), f.inTheAnswer(), []Mistake{f.tooDeep()})
}

// solved is a form that starts from the right solution.
func (f mapper) solved(answer func(*region.Solution) string) Form {
	return func(in puzzle.Input) string {
		if s, fault := f.Solve(in); fault == nil {
			return answer(s)
		}
		return ""
	}
}

// total is solved for an answer that is a number.
func (f mapper) total(number func(*region.Solution) int64) Form {
	return f.solved(func(s *region.Solution) string { return strconv.FormatInt(number(s), 10) })
}

func (f mapper) answer(in puzzle.Input) string {
	return f.solved(func(s *region.Solution) string { return s.Answer })(in)
}

// misread fills the right way under a wrong rule, whose moves need not lead both ways.
func (f mapper) misread(change func(*rule.Rule)) Form {
	return func(in puzzle.Input) string {
		other, r := f, *f.Rule.Bound(in.Arguments)
		change(&r)
		other.Rule = &r
		return other.answer(in)
	}
}

// asking answers another goal than the puzzle's.
func (f mapper) asking(goal rule.Goal) Form {
	f.Asks = nil
	return f.misread(func(r *rule.Rule) { r.Goal = goal })
}

func (f mapper) inMoves() []Mistake {
	moves := f.Rule.Moves
	only := func(others rule.Moves) Form { return f.misread(func(r *rule.Rule) { r.Moves = others }) }
	all := []Mistake{
		when(moves == rule.Four,
			newMistake("diagonals-joined", "cells that meet only at a corner are joined", only(rule.Eight)).foremost()),
		when(moves == rule.Eight,
			newMistake("diagonals-apart", "cells that meet only at a corner are not joined", only(rule.Four))),
		when(moves.Has(rule.Four), newMistake("never-up-or-left", "a fill never goes up or left",
			only(moves&(rule.Down|rule.DownRight|rule.Rightward)))),
	}
	for move := rule.UpLeft; move <= rule.DownRight; move <<= 1 {
		all = append(all, when(moves.Has(move), newMistake(fmt.Sprint("no-", move, "-move"),
			fmt.Sprint("the move ", move, " is missing"), only(moves&^move))))
	}
	for _, clause := range rule.All[rule.Misread](f.Rule) {
		for _, reading := range clause.Misreadings(f.Rule) {
			r := *f.Rule
			reading.Change(&r)
			all = append(all, when(r.String() != f.Rule.String(),
				newMistake(reading.Name, reading.Story, f.misread(reading.Change))))
		}
	}
	return all
}

// inCells has the ways to misread a grid of 0s and 1s.
func (f mapper) inCells() []Mistake {
	walls := f.Rule.Walls
	if len(walls) != 1 || walls[0] != 0 && walls[0] != 1 || f.Rule.UsesValues() {
		return nil
	}
	all := func(value rule.Value) Form { return changedCells(f.answer, func(int32) int32 { return int32(value) }) }
	swapped := f.misread(func(r *rule.Rule) { r.Walls = []rule.Value{1 - walls[0]} })
	return []Mistake{
		when(f.Strings, newMistake("number-for-string",
			`a cell is compared with the number 1 or 0, though it holds the string "1" or "0"`,
			all(walls[0]), all(1-walls[0])).foremost()),
		when(!f.Strings && f.Water, newMistake("string-for-number",
			`a cell is compared with the string "1" or "0", though it holds a number`, all(walls[0]))),
		newMistake("values-swapped", "0 and 1 are taken the wrong way round", swapped),
	}
}

// tooDeep crashes where a region has about as many cells as Python allows calls, of
// which a program may make two or three for each cell.
func (f mapper) tooDeep() Mistake {
	whole := f
	whole.Asks, whole.Rule = nil, new(*f.Rule)
	whole.Rule.Goal = rule.MaxRegionCells
	whole.Rule.Remove(func(c rule.Clause) bool { return c.String() == rule.InlandKind.String() })
	past := func(cells int64) Form {
		return func(in puzzle.Input) string {
			if s, fault := whole.Solve(in); fault == nil && s.Total >= cells {
				return Crashes
			}
			return f.answer(in)
		}
	}
	m := newMistake("recursion-too-deep", "the fill is recursive, and one large "+cmp.Or(f.Noun, "region")+
		" takes it deeper than the language allows", past(1000), past(300))
	m.Side = 32
	return m
}
