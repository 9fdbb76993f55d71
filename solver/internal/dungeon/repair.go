package dungeon

import (
	"fmt"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/words"
)

// Repair shows the fewest arrows to turn so that the walk reaches the treasure,
// or says that none would do.
func (m Map) Repair() figure.Page {
	path, turns := fewestTurns(m.cells(), m.solution.Start)
	if len(path) == 0 {
		return figure.Page{
			Title:   fmt.Sprintf("Map %d cannot be repaired", m.Index),
			Text:    "No turning of arrows would do: no chain of arrows joins the start to a T.",
			Figures: []figure.Figure{m.Figure()},
		}
	}
	f := m.WithPath(path)
	text := figure.DescribeTurns(f.Path, figure.TurnArrows(&f), "It already leads to the treasure.")
	return figure.Page{
		Title:   fmt.Sprintf("Map %d needs %s turned", m.Index, words.Count(turns, "arrow")),
		Text:    fmt.Sprintf("%s The walk then has length %d.", text, len(path)),
		Figures: []figure.Figure{f},
	}
}

// fewestTurns finds a way from the start to a treasure that turns the fewest arrows.
// Only arrows can be turned, so walls and empty squares alike bar the way.
func fewestTurns(g *grid.Grid, start grid.Cell) (path []grid.Cell, turns int64) {
	signs := grid.New(g.Rows, g.Cols)
	for i, symbol := range g.Cells {
		if signs.Cells[i] = grid.SignOf(grid.Points(symbol)); symbol == grid.Treasure {
			signs.Cells[i] = -1
		}
	}
	r := rule.MustParse(fmt.Sprintf("from %s; to value -1; moves four; walls 0; min changes", start))
	s, refusal := engine.Compile(r, &signs, &engine.Budget{})
	if refusal != nil { // the map has no treasure
		return nil, 0
	}
	if result := s.Solve(); len(result.Paths) > 0 {
		return result.Paths[0], result.Total
	}
	return nil, 0
}
