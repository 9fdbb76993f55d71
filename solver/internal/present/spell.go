package present

import (
	"fmt"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// Spell shows how a legal path, or one for each walker, comes to its total.
func (s *Search) Spell(paths ...[]grid.Cell) string {
	path := paths[0]
	var text string
	switch goal := s.Rule.Goal; {
	case goal.IsSum():
		text = s.spellSum(paths)
	case goal.IsBottleneck():
		text = s.spellBottleneck(path)
	case goal == rule.MinHealth:
		text = s.spellHealth(path)
	case len(path) == 1:
		text = "The start is the end."
	case goal == rule.MinChanges:
		text = s.spellChanges(path)
	case s.Rule.TollNoun() != "":
		moves := int64(len(s.Engine.Stops(path)) - 1)
		total := s.Engine.Total(path)
		text = fmt.Sprintf("%s + %d for %ss = %d", words.Count(moves, "move"), total-moves, s.Rule.TollNoun(), total)
	default:
		text = s.spellRoute(path)
	}
	for _, noter := range rule.All[rule.Noter](s.Rule) {
		if note := noter.Note(s.Rule, s.Grid, paths...); note != "" {
			text += "\n" + note
		}
	}
	return text
}

func (s *Search) numberAt(c grid.Cell) int64 { return int64(s.Engine.Number(s.Grid.At(c))) }

// spellRoute gives moves where letters can say them, and otherwise cells.
func (s *Search) spellRoute(path []grid.Cell) string {
	path = s.Engine.Stops(path)
	if !s.Rule.Moves.Within(rule.Eight) || len(path) == 1 {
		return words.Sequence(path)
	}
	moves := words.Abridged(len(path)-1, func(i int) string { return path[i].To(path[i+1]).Letters() }, " ")
	if !s.Rule.From[0].IsOneCell() || !s.HasOneStart() {
		return fmt.Sprintf("Moves from %s: %s", path[0], moves)
	}
	return "Moves: " + moves
}

func (s *Search) spellSum(paths [][]grid.Cell) string {
	cells, total := s.Engine.Counted(paths...), s.Engine.Total(paths...)
	var sum int64
	for _, c := range cells {
		sum += s.numberAt(c)
	}
	text := words.Abridged(len(cells), func(i int) string { return words.Term(s.numberAt(cells[i]), i == 0) }, " + ")
	switch {
	case len(cells) == 0:
		return "The start is the end, and does not count."
	case sum != total:
		text += fmt.Sprintf(" + %d for %ss", total-sum, s.Rule.TollNoun())
	case len(cells) == 1:
		return fmt.Sprint(total, " at ", cells[0])
	}
	return fmt.Sprint(text, " = ", total)
}

// Deciding is the index of the first cell at which a bottleneck path reaches its
// total. For an effort, that is the cell after the deciding step.
func (s *Search) Deciding(path []grid.Cell) int {
	total := s.Engine.Total(path)
	for i, c := range path {
		number := s.numberAt(c)
		if s.Rule.Goal == rule.MinEffort && i > 0 {
			number = max(number-s.numberAt(path[i-1]), s.numberAt(path[i-1])-number)
		}
		if number == total && (i > 0 || s.Rule.Goal != rule.MinEffort) {
			return i
		}
	}
	return 0
}

func (s *Search) spellBottleneck(path []grid.Cell) string {
	i := s.Deciding(path)
	switch {
	case s.Rule.Goal == rule.MinPeak:
		return fmt.Sprintf("The path's largest value is the %d at %s.", s.numberAt(path[i]), path[i])
	case s.Rule.Goal == rule.MaxFloor:
		return fmt.Sprintf("The path's smallest value is the %d at %s.", s.numberAt(path[i]), path[i])
	case i == 0:
		return "The start is the end."
	}
	return fmt.Sprintf("Its steepest step is from the %d at %s to the %d at %s.",
		s.numberAt(path[i-1]), path[i-1], s.numberAt(path[i]), path[i])
}

// Health is what is left after each cell of a path, from the least that will do.
func (s *Search) Health(path []grid.Cell) []int64 {
	health, left := make([]int64, len(path)), s.Engine.Total(path)
	for i, c := range path {
		left += s.numberAt(c)
		health[i] = left
	}
	return health
}

// spellHealth keeps a running total, as a path can have millions of cells.
func (s *Search) spellHealth(path []grid.Cell) string {
	start := s.Engine.Total(path)
	health, passed := start, 0
	return fmt.Sprintf("Start with %d. Health after each cell: ", start) +
		words.Abridged(len(path), func(i int) string {
			for ; passed <= i; passed++ {
				health += s.numberAt(path[passed])
			}
			return fmt.Sprint(health)
		}, ", ")
}

func (s *Search) spellChanges(path []grid.Cell) string {
	var changed []int32 // a path can have millions
	for i, c := range path[:len(path)-1] {
		if grid.Sign(s.Engine.Number(s.Grid.At(c))) != c.To(path[i+1]) {
			changed = append(changed, int32(i))
		}
	}
	return figure.DescribeTurns(path, changed, "No sign needs changing.")
}
