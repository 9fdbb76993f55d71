package solver

import (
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

	// scores is what a whole legal path comes to: its total, then any other number
	// that may be given with it.
	scores []string
}

// Check judges an answer or a path as somebody typed it: columns, cells or
// moves. Text that is none of these gives a *Refusal.
func (s *Solution) Check(typed string) (Verdict, error) {
	text := tidyAttempt(typed)
	if answer, ok := readAnswer(text); ok {
		return s.checkAnswer(answer), nil
	}
	verdict, err := s.checkPath(text)
	// "1,400" is an answer unless it is a path.
	if answer, ok := readAnswer(strings.ReplaceAll(text, ",", "")); ok && groupedDigits.MatchString(text) && (answer == s.Answer || verdict.Grade < Wrong) {
		return s.checkAnswer(answer), nil
	}
	return verdict, err
}

// checkPath is Check for text that cannot be a bare answer, so that "212" is
// three columns.
func (s *Solution) checkPath(typed string) (Verdict, error) {
	stated := statedClaim(tidyAttempt(typed))
	verdict, err := s.checkReadings(stated.path)
	switch {
	case verdict.Grade >= NotBest && stated.total != "" && !slices.Contains(verdict.scores, stated.total):
		verdict.Grade, verdict.Headline = Wrong, fmt.Sprintf("Legal, but that path comes to %s, not %s", verdict.scores[0], stated.total)
	case verdict.Grade < NotBest && stated.total == "":
		// A spare number is a total only if the rest is a path that comes to it.
		for _, c := range possibleClaims(stated.path) {
			if other, _ := s.checkReadings(c.path); other.Grade >= NotBest && slices.Contains(other.scores, c.total) {
				return other, nil
			}
		}
	}
	return verdict, err
}

// checkReadings judges the first reading of a text that is a whole legal path,
// or else the likeliest, unless that is wrong from the start and another is not.
func (s *Solution) checkReadings(text string) (verdict Verdict, _ error) {
	game := s.Case.Puzzle.game
	if _, digits := readAnswer(text); digits && s.Case.grid().Cols <= 10 {
		text = strings.Join(strings.Split(text, ""), " ")
	}
	paths, err := game.notation(s.Case).readings(strings.TrimSpace(text))
	for n, path := range slices.CompactFunc(paths, slices.Equal) {
		other := game.checkPath(s, path)
		if other.Grade >= NotBest {
			return other, nil
		}
		if n == 0 || len(verdict.Path) == 0 && len(other.Path) > 1 {
			verdict = other
		}
	}
	return verdict, err
}

func (s *Solution) checkAnswer(answer string) Verdict {
	// Each mistake costs a solve or more. This covers every judge's largest input.
	const mostDiagnosed = 1 << 20
	verdict := s.Case.Puzzle.game.checkAnswer(s, answer)
	if verdict.Grade == Right {
		return verdict
	}
	hint := "This puzzle is too large for me to try the known mistakes on."
	if len(s.Case.grids)*len(s.Case.grid().Cells) <= mostDiagnosed {
		if account := s.Case.diagnose(answer); account != "" {
			verdict.Notes = append(verdict.Notes, account)
			return verdict
		}
		hint = "None of the mistakes that I know gives that here."
	}
	if verdict.Grade == Wrong { // any other verdict has drawn a walk already
		verdict.Notes = append(verdict.Notes, hint+" Send your path, with spaces between its steps, and I will check it step by step.")
	}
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
