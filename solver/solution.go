package solver

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/engine"
)

// Ending is why a path stops where it does.
type Ending string

// The endings of a solution.
const (
	Arrived Ending = "arrived"  // at the goal
	DeadEnd Ending = "dead-end" // stuck short of the last row, with the total so far
	NoPath  Ending = "no-path"  // there is no legal path at all
)

// Solution is a solved case. Text, picture and JSON are all views of it.
type Solution struct {
	Case   *Case
	Answer string
	Path   []Cell
	Ending Ending

	total int64         // of Path, or the index of the winning map
	walks []engine.Walk // one for each map of a dungeon
}

// Headline is the answer in a few words, such as "14 coins".
func (s *Solution) Headline() string { return s.Case.Puzzle.game.headline(s) }

// Notes says how the answer comes about, a line at a time.
func (s *Solution) Notes() []string { return s.Case.Puzzle.game.notes(s) }

// Figures shows the path, or every walk if all of them fail.
func (s *Solution) Figures() []Figure { return s.Case.Puzzle.game.figures(s) }

// JudgeOutput is what the puzzle's online judge expects, without the last newline.
func (s *Solution) JudgeOutput() string {
	if judge := s.Case.Puzzle.judge; judge != nil && judge.output != nil {
		return judge.output(s)
	}
	return s.Answer
}

// MarshalJSON writes the solution as one line.
func (s *Solution) MarshalJSON() ([]byte, error) {
	// A path can have millions of cells, too many to go through reflection.
	path := []byte{'['}
	for i, c := range s.Path {
		if i > 0 {
			path = append(path, ',')
		}
		path = append(strconv.AppendInt(append(path, '['), int64(c.Row), 10), ',')
		path = append(strconv.AppendInt(path, int64(c.Col), 10), ']')
	}
	return json.Marshal(struct {
		Puzzle  string          `json:"puzzle"`
		Answer  string          `json:"answer"`
		Path    json.RawMessage `json:"path"`
		Ending  Ending          `json:"ending"`
		Rows    int             `json:"rows"`
		Columns int             `json:"columns"`
	}{s.Case.Puzzle.Name, s.Answer, append(path, ']'), s.Ending, s.Case.grid().Rows, s.Case.grid().Cols})
}

// abridged joins n items, leaving out the middle of a long list.
func abridged(n int, item func(i int) string, separator string) string {
	const most, head, tail = 24, 8, 3
	var parts []string
	for i := 0; i < n; i++ {
		if n > most && i == head {
			parts = append(parts, fmt.Sprintf("... %d more ...", n-head-tail))
			i = n - tail
		}
		parts = append(parts, item(i))
	}
	return strings.Join(parts, separator)
}

func listCells(path []Cell) string {
	return abridged(len(path), func(i int) string { return path[i].String() }, " ")
}
