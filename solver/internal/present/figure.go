package present

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
	"example.com/goldpath/solver/internal/worksheet"
)

// largestTable is the most rows or columns of a table that goes with an answer.
// A larger one could not be read, and a count would be taken again to fill it.
const largestTable = 20

// Figures shows the path, and the numbers that explain the answer if those are
// not the grid's own.
func (s *Solution) Figures() []figure.Figure {
	f := s.Search.Figure(s.Path)
	f.Second = s.Second
	MarkWhole(&f)
	s.markOtherBest(&f)
	s.Search.markDeciding(&f)
	switch goal := s.Search.Rule.Goal; {
	case max(f.Rows, f.Cols) > largestTable:
	case goal == rule.Count:
		return s.Search.withWays(f)
	case goal == rule.MinHealth && len(s.Path) > 0:
		f.Caption = "Grid"
		return []figure.Figure{f, s.Search.healthTable(s.Path)}
	}
	return []figure.Figure{f}
}

// withWays adds the number of ways into each cell to the figure of a count.
func (s *Search) withWays(f figure.Figure) []figure.Figure {
	if !s.Engine.Algorithm.IsTable() {
		return []figure.Figure{f}
	}
	sheet := worksheet.Fill(s.Engine, false)
	ways := func(c grid.Cell) string { return cmp.Or(sheet.Entry(c), "0") }
	if !s.Rule.UsesValues() && !s.Rule.Traits().ReadsSymbols {
		// The table has the walls, and so all that matters of the grid.
		return []figure.Figure{s.table("Ways into each cell", f.Path, ways)}
	}
	f.Caption = "Grid"
	return []figure.Figure{f, s.table("Ways in", nil, ways)}
}

// Figure shows any legal path, or the start of one, with the signs that it turns and what the rule marks.
func (s *Search) Figure(path []grid.Cell) figure.Figure {
	f := s.Look.Figure(s.Grid, path)
	figure.TurnArrows(&f)
	s.markEnds(&f)
	s.markByClauses(&f)
	return f
}

// markDeciding singles out the cell or the step that a bottleneck's answer comes from.
func (s *Search) markDeciding(f *figure.Figure) {
	if !s.Rule.Goal.IsBottleneck() || len(f.Path) < 2 {
		return
	}
	i := s.Deciding(f.Path)
	f.Marks[f.Path[i]], f.Focus = figure.Deciding, f.Path[i]
	if s.Rule.Goal == rule.MinEffort {
		f.Marks[f.Path[i-1]], f.Focus = figure.Deciding, f.Path[i-1]
	}
}

// healthTable has what is left after each cell of a path, and marks where that is least.
func (s *Search) healthTable(path []grid.Cell) figure.Figure {
	health := s.Health(path)
	f := s.table("Health left", path, func(c grid.Cell) string {
		if i := slices.Index(path, c); i >= 0 {
			return strconv.FormatInt(health[i], 10)
		}
		return ""
	})
	if i := slices.Index(health, 1); i >= 0 {
		f.Marks[path[i]] = figure.Deciding
	}
	return f
}

// table is the grid with other text in its cells. One with none is a wall or bare floor.
func (s *Search) table(caption string, path []grid.Cell, text func(grid.Cell) string) figure.Figure {
	f := s.Look.Figure(s.Grid, path)
	f.Caption, f.Tile = caption, func(c grid.Cell) figure.Tile {
		value, written := s.Grid.At(c), text(c)
		switch {
		case s.Rule.IsWall(value) && (written == "" || written == "0"):
			return s.Look.Tile(value)
		case written == "":
			return figure.Tile{Kind: figure.Floor, Text: "."}
		}
		return figure.Tile{Kind: figure.Stone, Text: written}
	}
	MarkWhole(&f)
	return f
}

// tile is how a value looks under the rule.
func (s *Search) tile(value int32) figure.Tile {
	r, text := s.Rule, s.Grid.Text(value)
	_, isSymbol := s.Grid.SymbolIn(value)
	isEnd := r.To == rule.Place{Kind: rule.Holding, Value: rule.Value(value)}
	isStart := r.From[0] == rule.Place{Kind: rule.Holding, Value: rule.Value(value)}
	switch sign := grid.Sign(s.Engine.Number(value)); {
	case r.IsWall(value) && isSymbol:
		return figure.Tile{Kind: figure.Wall, Text: text}
	case r.IsWall(value):
		return figure.Tile{Kind: figure.Wall, Text: "#"}
	case r.Goal == rule.MinChanges && r.Moves.Within(rule.Four) && sign != grid.Move{}:
		return figure.Tile{Kind: figure.Arrow, Text: string(sign.Arrow())}
	case isEnd && isSymbol:
		return figure.Tile{Kind: figure.Goal, Text: text}
	case text == ".", value == 0 && !r.UsesValues() && !rule.Has[rule.Grouper](r) && !isStart && !isEnd:
		return figure.Tile{Kind: figure.Floor, Text: "."}
	}
	return figure.Tile{Kind: figure.Stone, Text: text}
}
