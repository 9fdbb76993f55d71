package solver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Grade is how an attempt at a puzzle fares.
type Grade int

// The grades, from worst to best.
const (
	Illegal    Grade = iota + 1 // a path that breaks a rule
	Unfinished                  // a path that is legal so far but stops too soon
	Wrong                       // an answer or total that is not right
	NotBest                     // a legal path that another beats
	Right
)

// Verdict judges an attempt without giving the solution away.
type Verdict struct {
	Grade    Grade
	Headline string
	Notes    []string
	// Path is the attempt as far as it is legal.
	Path    []Cell
	Figures []Figure

	total string // of a whole legal path
}

// Check judges an answer or a path as somebody typed it: columns, cells or
// moves. Text that is none of these gives a *Refusal.
func (s *Solution) Check(typed string) (Verdict, error) {
	text := tidyAttempt(typed)
	if answer, ok := readAnswer(text); ok {
		return s.checkAnswer(answer), nil
	}
	return s.CheckPath(text)
}

// CheckPath is Check for text that cannot be a bare answer, so that "212" is
// three columns.
func (s *Solution) CheckPath(typed string) (Verdict, error) {
	game := s.Case.Puzzle.game
	text, claimed := splitClaim(tidyAttempt(typed))
	if _, digits := readAnswer(text); digits && s.Case.grid().Cols <= 10 {
		text = strings.Join(strings.Split(text, ""), " ")
	}
	paths, err := game.notation(s.Case).readings(text)
	if err != nil {
		return Verdict{}, err
	}
	// The first reading that is a whole legal path stands, or else the likeliest.
	verdict := game.checkPath(s, paths[0])
	for _, path := range paths[1:] {
		if other := game.checkPath(s, path); verdict.Grade < NotBest && other.Grade >= NotBest {
			verdict = other
		}
	}
	if claimed, _ = readAnswer(claimed); verdict.Grade >= NotBest && claimed != "" && claimed != verdict.total {
		verdict.Grade, verdict.Headline = Wrong, fmt.Sprintf("Legal, but that path comes to %s, not %s", verdict.total, claimed)
	}
	return verdict, nil
}

func (s *Solution) checkAnswer(answer string) Verdict {
	verdict := s.Case.Puzzle.game.checkAnswer(s, answer)
	if verdict.Grade == Right {
		return verdict
	}
	hint := "None of the mistakes that I know gives that here. Send your path, and I will check it step by step."
	verdict.Notes = append(verdict.Notes, cmp.Or(s.Case.diagnose(answer), hint))
	return verdict
}

// diagnose names a known mistake, or another puzzle's rule, that gives an answer.
func (c *Case) diagnose(answer string) string {
	mistakes := c.Puzzle.mistakes
	if i := slices.IndexFunc(mistakes, func(m mistake) bool { return m.gives(c, answer) }); i >= 0 {
		return mistakes[i].accountFor(answer)
	}
	for _, p := range c.Alternatives() {
		if other := (&Case{Puzzle: p, grids: c.grids}); other.Solve().Answer == answer {
			return fmt.Sprintf("%s is the answer under another rule, %s (%s).", answer, p.Title, p.Name)
		}
	}
	return ""
}

func bareVerdict(s *Solution, answer string) Verdict {
	if answer == s.Answer {
		return Verdict{Grade: Right, Headline: "Right: the answer is " + answer}
	}
	return Verdict{Grade: Wrong, Headline: answer + " is not the answer"}
}

// illegalAt is the verdict on a path whose cell at some step breaks a rule.
// The figure shows the path up to there.
func illegalAt(path []Cell, step int, reason string, figure Figure) Verdict {
	if c := path[step]; c.Row >= 0 && c.Row < figure.Rows && c.Col >= 0 && c.Col < figure.Width(c.Row) {
		figure.Marks[c], figure.Focus = Misstep, c
	} else if step > 0 {
		figure.Focus = path[step-1]
	}
	return Verdict{
		Grade: Illegal, Headline: fmt.Sprint("Illegal at step ", step+1),
		Notes: []string{reason, yourPath(path)}, Path: path[:step], Figures: []Figure{figure},
	}
}

func yourPath(path []Cell) string { return "I read your path as " + listCells(path) + "." }
