package check

import (
	"regexp"
	"strings"

	"example.com/goldpath/solver/internal/answer"
	"example.com/goldpath/solver/internal/check/notation"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/puzzle"
)

// Answers checks attempts at a puzzle that has no path to lay. The figure goes with
// each verdict, and so must not show the answer.
func Answers(result *puzzle.Result, plain figure.Figure) Checker {
	return showing(result, func() figure.Figure { return plain })
}

func showing(result *puzzle.Result, plain func() figure.Figure) Checker {
	return Checker{result: result, answer: func(given string) Verdict {
		verdict := bareVerdict(result, given)
		verdict.Figures = []figure.Figure{plain()}
		return verdict
	}}
}

var (
	// wrapping is the Markdown and the talk round a list, whose own case and signs matter.
	wrapping = regexp.MustCompile("```[a-z]*\n|`|\\|\\||" + `^(?i:[a-z ']*(?:[:=]|\b(?:is|got)\b))`)
	// plainList is several routes, or a total and a count. It is a path only if it is a legal one.
	plainList = regexp.MustCompile(`^(?:[UDLR]{2,}(?:[\s,]+[UDLR]{2,})+|-?\d+(?:[\s,]+\d+)?)$`)
)

// Alone judges a text that may only be an answer, and spells it as a result would.
// Whether it can be read never depends on whether it is right.
func (c Checker) Alone(typed string) (given string, right bool, _ *puzzle.Fault) {
	given, ok := c.bare(typed)
	if !ok && c.result.Kind == puzzle.Scalar {
		given, ok = notation.PrintedAnswer(notation.Tidy(typed))
	}
	if !ok {
		return "", false, c.unreadable()
	}
	return given, c.answer(given).Grade == Right, nil
}

// bare reads a text as an answer of the result's kind, with no path to it.
func (c Checker) bare(typed string) (string, bool) {
	tidy := notation.Tidy(typed)
	switch c.result.Kind {
	case puzzle.Scalar:
		if grouped, ok := notation.GroupedAnswer(tidy); ok {
			return grouped, true
		}
		return notation.Answer(tidy)
	case puzzle.YesOrNo:
		return answer.Read(c.result, strings.TrimLeft(tidy, "= "))
	default:
		return c.bareList(typed, tidy)
	}
}

func (c Checker) bareList(typed, tidy string) (string, bool) {
	text := strings.TrimSpace(wrapping.ReplaceAllString(strings.TrimSpace(typed), ""))
	switch {
	case text == "":
		return "", false
	case tidy == "none":
		text = "[]"
	case strings.HasSuffix(text, "]."):
		text = strings.TrimSuffix(text, ".")
	}
	return answer.Read(c.result, strings.ReplaceAll(text, `\n`, "\n"))
}

// answerOrPath judges an attempt where the answer is no number, or there is no path to lay.
func (c Checker) answerOrPath(typed string, diagnose func(string) string) (Verdict, *puzzle.Fault) {
	given, isAnswer := c.bare(typed)
	mayBePath := c.rules != nil && c.result.Kind != puzzle.Table
	if isAnswer && (!mayBePath || c.result.Kind == puzzle.YesOrNo || strings.Contains(typed, "[") ||
		given == "[]" || answer.IsRight(c.result, given)) {
		return c.checkAnswer(given, diagnose), nil
	}
	if mayBePath {
		verdict, fault := c.Path(typed)
		isList := isAnswer && verdict.Grade < Wrong && plainList.MatchString(strings.TrimSpace(typed))
		if fault == nil && !isList {
			return verdict, nil
		}
	}
	if isAnswer {
		return c.checkAnswer(given, diagnose), nil
	}
	return Verdict{}, c.unreadable()
}

func (c Checker) unreadable() *puzzle.Fault {
	return &puzzle.Fault{Problem: "I can't read that as an answer to this puzzle.", Fix: c.howToAnswer()}
}

func (c Checker) howToAnswer() string {
	hasWords := strings.Contains(c.result.Answer, `"`)
	switch kind := c.result.Kind; {
	case kind == puzzle.Scalar:
		return "Give a number."
	case kind == puzzle.YesOrNo:
		return "Give true or false."
	case kind == puzzle.Table && hasWords:
		return `Give the whole grid, as in [["X","O"],["X","X"]], or a row to a line.`
	case kind == puzzle.Table:
		return "Give the whole grid, as in [[0,1],[1,2]], or a row to a line."
	case strings.HasPrefix(c.result.Answer, "[["):
		return "Give a list of cells, as in [[0,4],[1,3]]."
	}
	return "Give a list in square brackets, with commas between its items."
}
