package present

import (
	"slices"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/rule"
)

// markEnds marks where a path starts and ends or, before it has, where it must.
func (s *Search) markEnds(f *figure.Figure) {
	r, about := s.Rule, figure.BoardOf(f)
	about.Costs = r.Goal == rule.MinSum || r.Goal == rule.MinPeak || r.Goal == rule.MinEffort
	if len(f.Path) == 0 {
		for _, from := range r.From {
			for _, start := range s.onlyCell(from) {
				f.Marks[start], f.Focus = figure.Start, start
			}
		}
	}
	if len(f.Path) > 1 && r.To.Kind != rule.Any && r.To.Has(s.Grid, last(f.Path)) {
		about.Ends = []grid.Cell{last(f.Path)}
	} else {
		about.Ends = s.onlyCell(r.To)
	}
}

// onlyCell is the cell of a place that has just one, or else nothing.
func (s *Search) onlyCell(p rule.Place) []grid.Cell {
	if cells := p.First(s.Grid, 2); len(cells) == 1 {
		return cells
	}
	return nil
}

// HasOneStart reports whether the grid has just one cell where the first walker may start.
func (s *Search) HasOneStart() bool { return s.onlyCell(s.Rule.From[0]) != nil }

// MarkWhole marks the last cells of a figure's paths, which are known to be whole.
func MarkWhole(f *figure.Figure) {
	var ends []grid.Cell
	for _, path := range [][]grid.Cell{f.Path, f.Second} {
		if len(path) > 0 {
			ends = append(ends, last(path))
		}
	}
	if ends != nil {
		figure.BoardOf(f).Ends = ends
	}
}

// markByClauses lets each clause single out cells of the path.
func (s *Search) markByClauses(f *figure.Figure) {
	markers := rule.All[rule.Marker](s.Rule)
	if len(markers) == 0 || len(f.Path) == 0 {
		return
	}
	about, stops := figure.BoardOf(f), s.Engine.Stops(f.Path)
	// A slide is early in a rule, and where it stops says less than what it finds there.
	for _, marker := range slices.Backward(markers) {
		if cells, legend := marker.Marks(s.Rule, s.Grid, f.Path, stops); len(cells) > 0 {
			about.Highlights = append(about.Highlights, figure.Highlight{Legend: legend, Cells: cells})
		}
	}
}

// markOtherBest shows the cells of the best paths that are not on the one that is drawn.
func (s *Solution) markOtherBest(f *figure.Figure) {
	if len(s.OnBest) == 0 {
		return
	}
	g, about := s.Grid(), figure.BoardOf(f)
	drawn := make([]bool, len(g.Cells))
	for _, c := range s.Path {
		drawn[g.Index(c)] = true
	}
	others := slices.DeleteFunc(slices.Clone(s.OnBest), func(c grid.Cell) bool { return drawn[g.Index(c)] })
	about.Highlights = slices.Insert(about.Highlights, 0,
		figure.Highlight{Legend: "on another best path", Cells: others})
}
