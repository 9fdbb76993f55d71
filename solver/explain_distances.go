package solver

import (
	"fmt"
	"slices"

	"example.com/goldpath/solver/internal/grid"
)

// explainDistances spreads distances out from the start and traces the path back.
func explainDistances(s *search, solution *Solution) []Page {
	const mostWaves = 4
	l := newLesson(s, solution)
	pages := []Page{{
		Title: "The idea",
		Text: "A path can turn back here, so no table can be filled in order. Instead, spread out from the start, always settling the nearest cell " +
			"that is not settled yet. No step costs less than nothing, so no later way to that cell can be shorter.",
		Figures: []Figure{l.figure(l.g, nil)},
	}}

	var farthest Cell
	var reach int64 = -1
	for c := range l.g.All() {
		if distance, ok := l.totals(c); ok && distance > reach {
			farthest, reach = c, distance
		}
	}
	landmarks := solution.Path
	if len(landmarks) == 0 && reach >= 0 {
		landmarks = []Cell{farthest}
	}
	var shown int64 = -1
	for wave := 1; wave <= mostWaves && len(landmarks) > 0; wave++ {
		step := (len(landmarks) - 1) * wave / mostWaves
		c := landmarks[step]
		limit, _ := l.totals(c)
		if limit == shown {
			continue
		}
		shown = limit
		figure := l.table(func(c Cell) bool { distance, _ := l.totals(c); return distance <= limit })
		figure.Focus = c
		text := "Each number is the " + s.total.least + " on a path from the start to that cell."
		if step > 0 {
			before, _ := l.totals(landmarks[step-1])
			figure.Path = landmarks[step-1 : step+1]
			text += fmt.Sprintf(" %s is best reached from %s: %d + %d = %d.", c, landmarks[step-1], before, limit-before, limit)
		}
		pages = append(pages, Page{Title: fmt.Sprint("Distances up to ", limit), Text: text, Figures: []Figure{figure}})
	}
	return append(pages, l.tracePage(fmt.Sprintf("The search stops once it settles %s. Going back the way that each cell was reached leads to the start.", s.goalName(l.g))))
}

func (s *search) goalName(g *grid.Grid) string {
	if len(slices.Collect(s.rule.To.Cells(g))) > 1 {
		return "a cell of " + s.rule.To.Name
	}
	return s.rule.To.Name
}
