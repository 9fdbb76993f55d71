package present

import (
	"fmt"
	"slices"
	"strings"

	"example.com/goldpath/solver/internal/engine"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/rule"
)

// Solution is a solved search.
type Solution struct {
	puzzle.Result
	Search *Search
	// OnBest is the cells on any best path, if they are asked for.
	OnBest []grid.Cell
	// A spread has these in place of a path, and package spread puts it into words.
	Field   *engine.Field
	Summary engine.Summary
	// Suffices is set where a path need not be the best. It says whether a total will do, and why.
	Suffices func(total int64) (ok bool, headline string)

	headline string // if it is not the usual one
}

// noAnswer is the usual answer where there is no path.
const noAnswer = "none"

// longCount is the most digits that a headline shows.
const longCount = 40

// Paths has the path of each walker.
func (s *Solution) Paths() [][]grid.Cell {
	if s.Second != nil {
		return [][]grid.Cell{s.Path, s.Second}
	}
	return [][]grid.Cell{s.Path}
}

// Headline is the answer in a few words.
func (s *Solution) Headline() string {
	switch r := s.Search.Rule; {
	case s.headline != "":
		return s.headline
	case r.Goal == rule.Count:
		return s.countHeadline()
	case s.Search.unit != "":
		return s.Search.Amount(s.Total)
	case s.Ending == puzzle.NoPath && s.Answer == noAnswer:
		return "There is no legal path"
	case s.Ending == puzzle.NoPath:
		return s.Answer + ": there is no way through"
	case r.Goal.Wording().Noun != "" && !rule.Has[rule.Toll](r):
		return s.Search.Amount(s.Total)
	}
	return s.Answer + " is the " + s.Search.Best()
}

func (s *Solution) countHeadline() string {
	switch mod := s.Search.Rule.Mod; {
	case len(s.Answer) > longCount:
		return fmt.Sprintf("The number of paths has %d digits", len(s.Answer))
	case mod > 0 && s.Ending != puzzle.NoPath:
		return fmt.Sprintf("%s is the number of paths, modulo %d", s.Answer, mod)
	case s.Answer == "1":
		return "1 path"
	}
	return s.Answer + " paths"
}

// Notes says how the answer comes about.
func (s *Solution) Notes() []string {
	if s.Ending == puzzle.NoPath {
		return []string{s.Search.whyNoPath()}
	}
	notes := []string{s.Search.Spell(s.Paths()...)}
	switch r := s.Search.Rule; {
	case r.Goal.Counts():
		notes[0] = "The path that is drawn is one of them."
	case rule.Has[rule.Ties](r):
		notes[0] = "The one that is drawn has " + s.Search.Amount(s.Total) + ".\n" + notes[0]
	}
	if len(s.Answer) > longCount && s.Kind == puzzle.Scalar {
		notes = append(notes, s.Answer)
	}
	if s.Ending == puzzle.DeadEnd {
		why := "no move from there is legal"
		r := s.Search.Rule
		if onlyWallsLimit(r) && last(s.Path).Row < s.Grid().Rows-1 &&
			r.Moves.Within(rule.DownLeft|rule.Down|rule.DownRight) {
			why = "every step from there is " + s.Search.Look.Wall
		}
		notes = append(notes, fmt.Sprintf("The game ends early at %s: %s.", last(s.Path), why))
	}
	return notes
}

func (s *Search) whyNoPath() string {
	r := s.Rule
	for walker, from := range r.From {
		if s.isAllWall(from) && len(s.Engine.Walk(walker).Next()) == 0 {
			place := strings.Replace(from.Name(), "any cell", "every cell", 1)
			return fmt.Sprintf("There is nowhere to start: %s is %s.", place, s.Look.Wall)
		}
	}
	switch {
	case !r.To.IsIn(s.Grid):
		return fmt.Sprintf("There is nowhere to end: no cell holds %s.", r.To.Value)
	case !onlyWallsLimit(r) || len(r.From) > 1 || r.Moves.Has(rule.NextRow):
		return fmt.Sprintf("No path to %s keeps to the rule.", r.To.Name())
	case s.movesLeadToAnEnd():
		return fmt.Sprintf("Every way from %s to %s is blocked.", r.From[0].Name(), r.To.Name())
	}
	return fmt.Sprintf("Even with no walls, these moves do not lead from %s to %s.", r.From[0].Name(), r.To.Name())
}

// movesLeadToAnEnd reports whether there would be a path if there were no walls.
func (s *Search) movesLeadToAnEnd() bool {
	r, g := s.Rule, s.Grid
	if rule.Four.Within(r.Moves) {
		return true
	}
	moves, seen := r.Moves.List(g.Cols), make([]bool, len(g.Cells))
	for start := range r.From[0].Cells(g) {
		for waiting := []grid.Cell{start}; len(waiting) > 0; {
			c := last(waiting)
			if r.To.Has(g, c) {
				return true
			}
			waiting = waiting[:len(waiting)-1]
			for _, move := range moves {
				if next := c.Step(move); g.Has(next) && !seen[g.Index(next)] {
					seen[g.Index(next)], waiting = true, append(waiting, next)
				}
			}
		}
	}
	return false
}

func (s *Search) isAllWall(p rule.Place) bool {
	for c := range p.Cells(s.Grid) {
		if !s.Rule.IsWall(s.Grid.At(c)) {
			return false
		}
	}
	return true
}

// onlyWallsLimit reports whether there are walls, and nothing else can bar a step.
func onlyWallsLimit(r *rule.Rule) bool {
	return len(r.Walls) > 0 && !slices.ContainsFunc(r.Clauses, func(c rule.Clause) bool {
		_, isToll := c.(rule.Toll)
		return !isToll && !c.Traits().OpensWalls
	})
}
