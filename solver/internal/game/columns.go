package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/words"
)

// columnBoard is a board whose path can be typed, as its column in each row.
type columnBoard struct{ pathBoard }

const columnsExample = "C B C D C"

func columnsOf(path []grid.Cell) string {
	return strings.Join(words.Each(path, func(c grid.Cell) string { return letter(c.Col) }), " ")
}

func (b columnBoard) prompt(draft []int) Prompt {
	return Prompt{Label: "The column's letter in each row, from the top", Example: columnsExample,
		Draft: columnsOf(b.walk(draft).Path)}
}

func (b columnBoard) read(typed string) (draft []int, _ *puzzle.Fault) {
	refuse := func(problem string) ([]int, *puzzle.Fault) {
		return nil, &puzzle.Fault{Problem: problem,
			Fix: fmt.Sprintf("Give a letter from A to %s for each row, such as %s.",
				letter(b.search.Grid.Cols-1), columnsExample)}
	}
	w := b.search.Engine.Walk(0)
	for _, r := range strings.ToUpper(typed) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		c := grid.Cell{Row: len(draft), Col: int(r - 'A')}
		switch {
		case c.Col < 0 || c.Col >= b.search.Grid.Cols:
			return refuse(words.Quoted(string(r)) + " is not a column.")
		case c.Row == b.search.Grid.Rows:
			return refuse(fmt.Sprintf("There are only %d rows.", b.search.Grid.Rows))
		case !slices.Contains(w.Next(), c):
			return refuse(fmt.Sprintf("Letter %d, %c, %s.", c.Row+1, r, b.objection(w.Forbids(c))))
		}
		w.Push(c)
		draft = append(draft, b.search.Grid.Index(c))
	}
	if len(draft) == 0 {
		return refuse("That names no column.")
	}
	return draft, nil
}

func (b columnBoard) objection(o engine.Objection) string {
	switch {
	case o.Kind == engine.OnAWall, o.Clause != nil && o.Clause.Traits().OpensWalls:
		return "is " + b.search.Look.Wall + " there"
	case o.Clause != nil:
		return cmp.Or(b.wording.Objection, "breaks the rule")
	}
	return "is not a step from the one before"
}
