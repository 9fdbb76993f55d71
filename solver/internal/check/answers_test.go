package check_test

import (
	"strings"
	"testing"

	"example.com/goldpath/solver/internal/check"
	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/grid"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/solvertest"
)

func TestAnswersOfEveryKindAreChecked(t *testing.T) {
	const unread check.Grade = 0
	for _, c := range []struct {
		kind     puzzle.AnswerKind
		answer   string
		attempts []string
		want     check.Grade
		says     string
	}{
		{puzzle.Scalar, "1400", []string{"1400", "I got 1,400."}, check.Right, "the answer is 1400"},
		{puzzle.Scalar, "3", []string{"R D"}, unread, "Give a number"},
		{puzzle.YesOrNo, "true", []string{"True", "the answer is yes!", "||true||"}, check.Right, "the answer is true"},
		{puzzle.YesOrNo, "true", []string{"no"}, check.Wrong, "false is not"},
		{puzzle.YesOrNo, "true", []string{"7"}, unread, "true or false"},
		{puzzle.Unordered, `["eat","oath"]`, []string{"Output: `['oath', 'eat']`.", "oath eat", "I got [oath, eat]"},
			check.Right, "that is the answer"},
		{puzzle.Unordered, `["eat","oath"]`, []string{"eat"}, check.Wrong, "It lacks 1 item."},
		{puzzle.Unordered, `[]`, []string{"[]", "none"}, check.Right, "that is the answer"},
		{puzzle.Table, "[[0,1],[1,2]]", []string{"```\n0 1\n1 2\n```", `0 1\n1 2`, "0 1; 1 2"}, check.Right, "Right"},
		{puzzle.Table, "[[0,1],[1,2]]", []string{"[[0,1],[1,1]]"}, check.Wrong, "Only (1,1) is wrong."},
		{puzzle.Table, "[[0,1],[1,2]]", []string{"true", "``"}, unread, "Give the whole grid"},
	} {
		result := &puzzle.Result{Input: puzzle.InputOf(grid.New(2, 2)), Kind: c.kind, Answer: c.answer}
		checker := check.Answers(result, figure.Figure{})
		for _, attempt := range c.attempts {
			verdict, fault := checker.Attempt(attempt, func(string) string { return "" })
			said := verdict.Headline + "\n" + strings.Join(verdict.Notes, "\n")
			if fault != nil {
				said = fault.Fix
			}
			if verdict.Grade != c.want || !strings.Contains(said, c.says) || strings.Contains(said, "your path") {
				t.Errorf("%q against %s: grade %d, %q", attempt, c.answer, verdict.Grade, said)
			}
		}
	}
}

func TestAListOrAPath(t *testing.T) {
	const list, ties = "moves right down; list", "moves right down; min sum; count best"
	for _, c := range []struct{ rule, attempt, says string }{
		{list, "DRR RDR RRD", "Right: that is the answer"},
		{list, "DRR RDR", "That is not the answer"},
		{list, "D R R", "Legal"},
		{ties, "5 2", "Right: that is the answer"},
		{ties, "5 1", "That is not the answer"},
		{ties, "[[0,0],[0,1],[1,1],[1,2]]", "no path does better"},
	} {
		e, in := solvertest.Input(t, c.rule, "1 2 9; 2 1 1")
		verdict, fault := e.Solve(in).Checker.Attempt(c.attempt, func(string) string { return "" })
		if fault != nil || !strings.Contains(verdict.Headline, c.says) {
			t.Errorf("%q under %s: %q, %v", c.attempt, c.rule, verdict.Headline, fault)
		}
	}
}

func TestAPathIsJudgedByWhatItsPuzzleAsks(t *testing.T) {
	const score, walk = `["E23","2X2","12S"]`, "grid = [[0,1],[0,1]], health = "
	for _, c := range []struct{ puzzle, input, attempt, want string }{
		{"max-score-paths", score, "UULL", "Right: a sum of 7, and no path does better"},
		{"max-score-paths", score, "UULL = 7", "Right: a sum of 7, and no path does better"},
		{"max-score-paths", score, "UULL = 4", "Legal, but not the best: a sum of 4"},
		{"max-score-paths", score, "U UL L", "Legal, but not the best: a sum of 4"},
		{"min-cost-path", "[[1,9],[9,1]]", "D R", "Legal, but not the best: a sum of 11"},
		{"safe-walk", walk + "3", "RD", "Right: that path costs 2, and the health is 3"},
		{"safe-walk", walk + "1", "DR", "Not safe: that path costs 1, and the health is 1"},
	} {
		verdict, err := solvertest.Solve(t, c.puzzle, c.input).Check(c.attempt)
		if err != nil || verdict.Headline != c.want {
			t.Errorf("%q on %s: %q, %v; want %q", c.attempt, c.input, verdict.Headline, err, c.want)
		}
	}
}

func TestNoIslandsAtAllIsBlamedOnAComparison(t *testing.T) {
	verdict, err := solvertest.Solve(t, "islands", "11000; 11000; 00100; 00011").Check("0")
	if said := strings.Join(verdict.Notes, " "); err != nil || !strings.Contains(said, "compared with the number") {
		t.Errorf("%q, %v", said, err)
	}
}
