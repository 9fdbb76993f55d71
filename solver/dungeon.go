package solver

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/scan"
)

// trapAnswer is a dungeon's answer when no map leads to the treasure.
const trapAnswer = "TRAP"

// arrowWalk is the game of finding the map whose arrows lead to T soonest.
type arrowWalk struct{}

func (arrowWalk) solve(c *Case) *Solution {
	s := &Solution{Case: c, Answer: trapAnswer, Ending: NoPath}
	for n := range c.grids {
		s.walks = append(s.walks, engine.Follow(&c.grids[n], c.start))
	}
	if best := shortestWalks(s.walks); len(best) > 0 {
		s.Answer, s.total, s.Ending = strconv.Itoa(best[0]), int64(best[0]), Arrived
		s.Path = s.walks[best[0]].Cells(&c.grids[best[0]], c.start)
	}
	return s
}

// shortestWalks lists the maps that tie for the shortest walk to the treasure.
func shortestWalks(walks []engine.Walk) []int {
	var best []int
	for n, walk := range walks {
		switch {
		case walk.Ending != engine.AtTreasure:
		case len(best) == 0 || walk.Length < walks[best[0]].Length:
			best = []int{n}
		case walk.Length == walks[best[0]].Length:
			best = append(best, n)
		}
	}
	return best
}

func (arrowWalk) headline(s *Solution) string {
	if s.Ending == NoPath {
		return trapAnswer + ": no map leads to the treasure"
	}
	return fmt.Sprintf("Map %s wins, with length %d", s.Answer, len(s.Path))
}

func (arrowWalk) notes(s *Solution) []string {
	notes := s.tieNote()
	for n := range s.walks {
		notes = append(notes, fmt.Sprintf("Map %d: %s", n, s.Map(n).Outcome()))
	}
	return notes
}

// tieNote is a sentence if several maps are the shortest, or else nothing.
func (s *Solution) tieNote() []string {
	tied := shortestWalks(s.walks)
	if len(tied) < 2 {
		return nil
	}
	names := abridged(len(tied), func(i int) string { return strconv.Itoa(tied[i]) }, ", ")
	return []string{fmt.Sprintf("Maps %s tie, and the lowest index wins.", names)}
}

func (arrowWalk) figures(s *Solution) []Figure {
	if s.Ending != NoPath {
		return []Figure{s.Map(int(s.total)).figure(s.Path)}
	}
	figures := make([]Figure, len(s.walks))
	for n := range figures {
		figures[n] = s.Map(n).Figure()
	}
	return figures
}

func (arrowWalk) explain(s *Solution) []Page {
	pages := make([]Page, 0, len(s.walks)+1)
	for n := range s.walks {
		m := s.Map(n)
		figure := m.Figure()
		pages = append(pages, Page{Title: figure.Caption, Text: m.narrate(figure.Path), Figures: []Figure{figure}})
	}
	verdict := "No walk ends on T, so the answer is TRAP."
	if s.Ending != NoPath {
		sentences := append([]string{"Only walks that end on T count, and the shortest of them wins."}, s.tieNote()...)
		verdict = fmt.Sprintf("%s That is map %s, with length %d.", strings.Join(sentences, " "), s.Answer, len(s.Path))
	}
	return append(pages, Page{Title: "The answer", Text: verdict, Figures: s.Figures()[:1]})
}

// Map is one map of a solved dungeon.
type Map struct {
	solution *Solution
	index    int
}

// Map picks one of a dungeon's maps, counting from 0. It must exist.
func (s *Solution) Map(index int) Map { return Map{s, index} }

func (m Map) walk() engine.Walk { return m.solution.walks[m.index] }

// IsTrap reports whether the walk fails to reach the treasure.
func (m Map) IsTrap() bool { return m.walk().Ending != engine.AtTreasure }

// Outcome gives the walk's length, or why and where it is a trap.
func (m Map) Outcome() string {
	walk := m.walk()
	if !m.IsTrap() {
		return fmt.Sprint("length ", walk.Length)
	}
	return "trap, " + map[engine.Ending]string{
		engine.AtWall: "wall at ", engine.AtFloor: "empty square at ", engine.OffMap: "off the map from ", engine.InLoop: "loop closes at ",
	}[walk.Ending] + walk.Last.String()
}

// Figure shows the map with its walk.
func (m Map) Figure() Figure {
	c := m.solution.Case
	return m.figure(m.walk().Cells(&c.grids[m.index], c.start))
}

func (m Map) figure(path []Cell) Figure {
	f := m.solution.Case.mapFigure(m.index, path)
	if m.IsTrap() {
		f.Marks[m.walk().Last] = Trap
	}
	return f
}

func (c *Case) mapFigure(index int, path []Cell) Figure {
	f := mapSymbols.figure(&c.grids[index], path)
	f.Caption, f.Marks[c.start], f.Focus = fmt.Sprint("Map ", index), Start, c.start
	return f
}

func (m Map) narrate(path []Cell) string {
	walk := m.walk()
	text := fmt.Sprintf("The walk goes %s. ", listCells(path))
	if len(path) == 1 {
		text = fmt.Sprintf("The walk starts at %s. ", path[0])
	}
	switch walk.Ending {
	case engine.AtTreasure:
		return text + fmt.Sprintf("That is T, after %s. T counts too, so the length is %d.", scan.Count(walk.Length-1, "arrow"), walk.Length)
	case engine.AtWall:
		return text + "That is a wall, so this map is a trap."
	case engine.AtFloor:
		return text + "That is an empty square with no arrow to follow, so this map is a trap."
	case engine.OffMap:
		return text + "The arrow there points off the map, so this map is a trap."
	default:
		return text + fmt.Sprintf("The arrow there leads back to %s. A cell seen twice means a loop without end, so this map is a trap.", walk.Last)
	}
}

// Repair shows the fewest arrows to turn so that the walk reaches the treasure,
// or says that none would do.
func (m Map) Repair() Page {
	c := m.solution.Case
	route := engine.Repair(&c.grids[m.index], c.start)
	if len(route.Cells) == 0 {
		return Page{
			Title:   fmt.Sprintf("Map %d cannot be repaired", m.index),
			Text:    "No turning of arrows would do: no chain of arrows joins the start to a T.",
			Figures: []Figure{m.Figure()},
		}
	}
	figure := c.mapFigure(m.index, route.Cells)
	text := describeTurns(&figure, "It already leads to the treasure.")
	return Page{
		Title:   fmt.Sprintf("Map %d needs %s turned", m.index, scan.Count(route.Total, "arrow")),
		Text:    fmt.Sprintf("%s The walk then has length %d.", text, len(route.Cells)),
		Figures: []Figure{figure},
	}
}
