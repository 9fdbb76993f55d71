package solver

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/puzzle"
)

// Ending is why a path stops where it does.
type Ending = puzzle.Ending

// The endings of a solution.
const (
	Arrived Ending = puzzle.Arrived // at the goal
	DeadEnd Ending = puzzle.DeadEnd // stuck short of the last row, with the total so far
	NoPath  Ending = puzzle.NoPath  // there is no legal path at all
)

// Solution is a solved case. Text, picture and JSON are all views of it.
type Solution struct {
	Case *Case
	// Answer is a number, a word such as TRAP, true or false, or a list in JSON with
	// no spaces. A grid is a list of rows.
	Answer string
	Path   []Cell
	Ending Ending

	solved catalog.Solution
}

// Number is Answer as a number. It reports false for a word, such as TRAP or true, for a
// list, and for a count past 64 bits. Some judges want 0 or -1 where there is no path: see Ending.
func (s *Solution) Number() (int64, bool) {
	number, err := strconv.ParseInt(s.Answer, 10, 64)
	if err != nil {
		return 0, false
	}
	return number, true
}

// IsList reports whether Answer is a list or a grid, which Headline and Notes leave out.
func (s *Solution) IsList() bool { return answer.IsList(s.Answer) }

// Headline is the answer in a few words, such as "14 coins".
func (s *Solution) Headline() string { return s.solved.Headline() }

// Notes says how the answer comes about, a line at a time.
func (s *Solution) Notes() []string { return s.solved.Notes() }

// Figures shows the path, or every walk if all of them fail.
func (s *Solution) Figures() []Figure { return s.solved.Figures() }

// JudgeOutput is what the puzzle's online judge expects, without the last newline.
func (s *Solution) JudgeOutput() string {
	return s.Case.Puzzle.entry.Judge.Layout.Output(s.solved.Result)
}

// MarshalJSON writes the solution as one line. A stated rule has its text in
// "rule", and a second walker its path in "second_path". An answer that is true or
// false, a list or a grid is also in "value", as that and not as a string.
func (s *Solution) MarshalJSON() ([]byte, error) {
	var line bytes.Buffer
	err := s.WriteJSON(&line)
	return line.Bytes(), err
}

// WriteJSON writes what MarshalJSON gives, without a copy in memory of a huge answer.
func (s *Solution) WriteJSON(w io.Writer) error {
	line := struct {
		Puzzle  string          `json:"puzzle"`
		Rule    string          `json:"rule,omitempty"`
		Answer  string          `json:"answer"`
		Path    json.RawMessage `json:"path"`
		Second  json.RawMessage `json:"second_path,omitempty"`
		Ending  Ending          `json:"ending"`
		Rows    int             `json:"rows"`
		Columns int             `json:"columns"`
	}{
		Puzzle: s.Case.Puzzle.Name, Path: pathJSON(s.Path), Ending: s.Ending,
		Rows: s.solved.PathGrid().Rows, Columns: s.solved.PathGrid().Cols,
	}
	if line.Puzzle == catalog.StatedName {
		line.Rule = s.Case.Rule()
	}
	if s.solved.Second != nil {
		line.Second = pathJSON(s.solved.Second)
	}
	text, err := json.Marshal(line)
	if err != nil {
		return err
	}
	// The answer is put in afterwards, since a huge one would be copied several times over.
	const key = `"answer":"`
	at := bytes.Index(text, []byte(key+`",`)) + len(key)
	out := bufio.NewWriter(w) // which keeps any error for Flush
	_, _ = out.Write(text[:at])
	_, _ = escapeJSON.WriteString(out, s.Answer)
	if s.solved.Kind != puzzle.Scalar {
		_, _ = out.WriteString(`","value":`)
		_, _ = out.WriteString(s.Answer)
		at++ // past the quote
	}
	_, _ = out.Write(text[at:])
	return out.Flush()
}

// escapeJSON is enough for an answer, which has no control characters.
var escapeJSON = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// pathJSON avoids reflection, since a path can have millions of cells.
func pathJSON(path []Cell) json.RawMessage {
	text := []byte{'['}
	for i, c := range path {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(strconv.AppendInt(append(text, '['), int64(c.Row), 10), ',')
		text = append(strconv.AppendInt(text, int64(c.Col), 10), ']')
	}
	return append(text, ']')
}
