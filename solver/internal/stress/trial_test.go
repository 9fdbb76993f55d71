package stress_test

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"example.com/goldpath/solver"
	"example.com/goldpath/solver/internal/catalog"
	"example.com/goldpath/solver/internal/puzzle"
	"example.com/goldpath/solver/internal/stress"
)

// judges has one for each puzzle, as it remembers its search for edge cases.
var judges sync.Map

func judgeNamed(t *testing.T, name string) *solver.Judge {
	t.Helper()
	puzzle, err := solver.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	judge, err := puzzle.Judge()
	if err != nil {
		t.Fatal(err)
	}
	shared, _ := judges.LoadOrStore(puzzle.Name, judge)
	return shared.(*solver.Judge)
}

// forEachJudge runs a subtest for every puzzle, or under -short for one of each layout.
func forEachJudge(t *testing.T, test func(*testing.T, *solver.Judge)) {
	layouts := map[string]bool{}
	for _, puzzle := range solver.Puzzles() {
		judge := judgeNamed(t, puzzle.Name)
		if (testing.Short() || os.Getenv("CI") == "") && layouts[judge.Layout()] {
			continue
		}
		layouts[judge.Layout()] = true
		t.Run(puzzle.Name, func(t *testing.T) {
			t.Parallel()
			test(t, judge)
		})
	}
}

func firstTrials(stage solver.Stage, n int) (trials []*solver.Trial) {
	for trial := range stage.Trials {
		if trials = append(trials, trial); len(trials) == n {
			break
		}
	}
	return trials
}

func casesIn(t *testing.T, puzzle, text string) []*solver.Case {
	t.Helper()
	input, err := solver.Read(solver.Options{Puzzle: puzzle}, solver.Text{Body: []byte(text)})
	if err != nil {
		t.Fatalf("%v\nin %.300q", err, text)
	}
	return input.Cases
}

// trialFrom is a judge's trial that holds the given cases.
func trialFrom(t *testing.T, puzzle, text string) *solver.Trial {
	t.Helper()
	trial := judgeNamed(t, puzzle).EdgeCases()[0]
	trial.Cases = casesIn(t, puzzle, text)
	return trial
}

// mustSuitJudge reads an input back as anybody's paste, and holds it to what
// its judge promises.
func mustSuitJudge(t *testing.T, trial *solver.Trial) {
	t.Helper()
	text, puzzle, again := trial.Input(), trial.Cases[0].Puzzle.Name, *trial
	if again.Cases = casesIn(t, puzzle, trial.JudgeInput()); again.Input() != text {
		t.Fatalf("%.300q does not read back as itself", trial.JudgeInput())
	}
	if puzzle == "break-walls" { // only LeetCode's form of its k is one that people paste
		return
	}
	if again.Cases = casesIn(t, puzzle, text); again.Input() != text || !trial.Accepts(again.Output()) {
		t.Fatalf("%.300q does not read back as itself", text)
	}
	for _, c := range trial.Cases {
		rows, cols, _ := strings.Cut(c.Shape(), "x")
		if rows != cols && slices.Contains([]string{"falling-min", "three-ways", "four-ways", "binary-maze"}, puzzle) {
			t.Fatalf("the judge of %s sends only squares:\n%.300s", puzzle, text)
		}
	}
	if puzzle != "dungeon" {
		return
	}
	var width, height, row, col, maps int
	if _, err := fmt.Sscan(text, &width, &height, &row, &col, &maps); err != nil ||
		min(width, height) <= 2 || max(width, height) >= 20 || maps >= 10 {
		t.Fatalf("out of the judge's bounds:\n%s", text)
	}
	if notes := strings.Join(trial.Cases[0].Solve().Notes(), " "); strings.Contains(notes, "tie") {
		t.Fatalf("%s\n%s", notes, text)
	}
}

func TestTrialsSuitTheirJudge(t *testing.T) {
	forEachJudge(t, func(t *testing.T, judge *solver.Judge) {
		trials := judge.EdgeCases()
		for _, stage := range judge.Stages(7) {
			if stage.TestsSpeed {
				trials = append(trials, firstTrials(stage, 1)...)
			} else {
				trials = append(trials, firstTrials(stage, 2)...)
			}
		}
		for _, trial := range trials {
			mustSuitJudge(t, trial)
		}
	})
}

func TestHugeCoinsComeLast(t *testing.T) {
	var largest []int // of each stage
	for _, stage := range judgeNamed(t, "blocks").Stages(1) {
		var most int
		for _, trial := range firstTrials(stage, 1+len(largest)) {
			for word := range strings.FieldsSeq(trial.Input()) {
				value, _ := strconv.Atoi(word)
				most = max(most, value)
			}
		}
		largest = append(largest, most)
	}
	usual, last := largest[:len(largest)-2], largest[len(largest)-2:]
	if slices.Max(usual) != 1000 || slices.Min(last) < 1e9 || slices.Max(last) > 2e9 {
		t.Errorf("the largest numbers of the stages are %v", largest)
	}
}

func TestSeedDecidesTheRandomTrials(t *testing.T) {
	forEachJudge(t, func(t *testing.T, judge *solver.Judge) {
		inputs := func(seed uint64) string { return firstTrials(judge.Stages(seed)[3], 1)[0].Input() }
		if first, again, other := inputs(1), inputs(1), inputs(2); first != again || first == other {
			t.Errorf("seed 1 gives\n%s\nthen\n%s\nand seed 2\n%s", first, again, other)
		}
	})
}

func TestEdgeCasesMakeASmallPack(t *testing.T) {
	fileName := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)+$`)
	forEachJudge(t, func(t *testing.T, judge *solver.Judge) {
		seen := map[string]bool{}
		for _, trial := range judge.EdgeCases() {
			mostBytes := 2500
			if strings.HasSuffix(trial.Mistake, "far too slow") { // work that is only squared takes room to show
				mostBytes = 256 << 10
			}
			if !fileName.MatchString(trial.Name) || seen[trial.Name] || trial.Mistake == "" ||
				len(trial.Input()) > mostBytes {
				t.Errorf("%q exposes %q in %d bytes", trial.Name, trial.Mistake, len(trial.Input()))
			}
			seen[trial.Name] = true
		}
	})
}

func TestAcceptsAndDiagnose(t *testing.T) {
	const grids, maze = "2\n1 1\n5\n2 1\n3\n4\n", "2 3\nA.#\n..B\n"
	tests := []struct {
		puzzle, input, output string
		says                  string // "right", or what the diagnosis holds
	}{
		{"blocks", grids, "5\n7\n", "right"},
		{"blocks", grids, "5 \r\n7\t\r\n\r\n", "right"},
		{"blocks", grids, "5\n7", "right"},
		{"blocks", grids, "5\n12\n", "not reset between cases"},
		{"blocks", grids, "57", "expects 2 lines, and your program printed 1"},
		{"blocks", grids, "5\n7\n7\n", "standard error"},
		{"blocks", "[[0],[3]]", "0", "0 is what you get if 0 is taken for wood"},
		{"blocks", "[[2000000000],[2000000000]]", "0", "does not fit in 32 bits"},
		{"aoc2021-15", "19\n11", "Day 15, part 1: 2 (3 ms)\nDay 15, part 2: 70", "right"},
		{"aoc2021-15", "19\n11", "Answer 1:\n2\nAnswer 2:\n70\nTook 0.01s", "right"},
		{"aoc2021-15", "19\n11", "2 70", "right"},
		{"aoc2021-15", "19\n11", "[2,700]", "right"},
		{"aoc2021-15", "19\n11", "Lowest risk = 2.", "right"},
		{"aoc2021-15", "19\n11", "Part One: 3\nPart Two: 2", "3 is what you get if the first cell is added"},
		{"aoc2021-15", "19\n11", "3\n70", "3 is what you get if the first cell is added"},
		{"aoc2021-15", "19\n11", "Part 2: 70\nin 2 ms", ""},
		{"aoc2024-10", "0123456789", "p1=7 p2=1", "right"},
		{"aoc2024-10", "0123456789", "Part 1: 1\nPart 2: 2", ""},
		{"maze", maze, "YES\n3\nRDR\n", "right"},
		{"maze", maze, "YES\r\n3\r\nDRR\r\n", "right"},
		{"maze", maze, "YES\n3\nRRD\n", "fails at move 2: (0,2) is a wall"},
		{"maze", maze, "YES\n3\nURD\n", "fails at move 1: (-1,0) is off the grid"},
		{"maze", maze, "YES\n3\nDRL\n", "ends at (1,0)"},
		{"maze", maze, "YES\n3\ndrr\n", "Move 1 of the route is not"},
		{"maze", maze, "YES\n3\nRLDRR\n", "length of the route is 5"},
		{"maze", maze, "YES\n5\nRLDRR\n", ""},
		{"maze", maze, "YES\n3\n", "expects 3 lines"},
		{"maze", maze, "yes\n3\nRDR\n", ""},
		{"maze", maze, "3\n", ""},
		{"maze", maze, "NO\n", ""},
		{"maze", "1 3\nA#B", "NO\n", "right"},
		{"maze", "1 3\nA#B", "YES\n2\nRR\n", "is a wall"},
	}
	for _, test := range tests {
		trial := trialFrom(t, test.puzzle, test.input)
		if right := trial.Accepts(test.output); right != (test.says == "right") {
			t.Errorf("%q for %q: accepted is %t", test.output, test.input, right)
		} else if says := (solver.Response{Trial: trial, Output: test.output}).Diagnose(nil); !right &&
			!strings.Contains(says, test.says) {
			t.Errorf("%q for %q: got %q, want %q", test.output, test.input, says, test.says)
		}
	}
}

func TestEveryMoveHasAnEdgeCase(t *testing.T) {
	names := map[string]bool{}
	for _, trial := range judgeNamed(t, "lc1091").EdgeCases() {
		names[trial.Name] = true
	}
	for move := range strings.FieldsSeq("up down left right up-left up-right down-left down-right") {
		if !names["no-"+move+"-move"] {
			t.Errorf("no edge case needs the move %s", move)
		}
	}
}

func TestManyWordsHaveNoTestForAMemo(t *testing.T) {
	var slow []string
	for _, trial := range judgeNamed(t, "lc212").EdgeCases() {
		if strings.HasSuffix(trial.Mistake, "too slow") {
			slow = append(slow, trial.Name)
		}
	}
	if !slices.Equal(slow, []string{"word-by-word"}) {
		t.Errorf("the tests of speed are %v", slow)
	}
}

func largestOf(t *testing.T, puzzle string) (cases []*solver.Case) {
	for trial := range judgeNamed(t, puzzle).Stages(1)[2].Trials {
		cases = append(cases, trial.Cases...)
	}
	return cases
}

func TestAtTheLargestSomeBestPathsKeepToTheFirstAndLastRow(t *testing.T) {
	for puzzle, last := range map[string]int{"gold-mine": 499, "lc2684": 315} {
		ends := map[solver.Cell]bool{}
		for _, c := range largestOf(t, puzzle) {
			if path := c.Solve().Path; len(path) > 0 {
				ends[path[len(path)-1]] = true
			}
		}
		if !ends[solver.Cell{Col: last}] || !ends[solver.Cell{Row: last, Col: last}] || len(ends) < 3 {
			t.Errorf("the best paths of %s end at %v", puzzle, ends)
		}
	}
}

func TestTheLargestGoldHasASolidBlock(t *testing.T) {
	block := regexp.MustCompile(`(?:(?:0 )+(?:[1-9]\d* ){5}[0 ]+\n){5}`)
	for trial := range judgeNamed(t, "lc1219").Stages(1)[2].Trials {
		if block.MatchString(trial.Input()) {
			return
		}
	}
	t.Error("no input has 5 x 5 of gold")
}

// The program is right on every input but one, where it happens to give what some mistake does.
func TestProbesRefuteAChanceMatch(t *testing.T) {
	failed := solver.Response{Trial: trialFrom(t, "lc1219", "1 1 1 1; 1 1 0 0; 1 1 1 1"), Output: "8"}
	if says := failed.Diagnose(nil); !strings.Contains(says, "stays marked") {
		t.Fatalf("without probes, got %q", says)
	}
	var others []solver.Response
	for _, probe := range failed.Probes(nil) {
		others = append(others, solver.Response{Trial: probe, Output: probe.Output()})
	}
	if says := failed.Diagnose(others); says != "" {
		t.Errorf("after %d probes, got %q", len(others), says)
	}
}

// BenchmarkLargest solves each of the largest inputs of each puzzle's judge.
func BenchmarkLargest(b *testing.B) {
	for _, e := range catalog.All {
		tester, _ := stress.New(stress.Subject{Judge: e.Judge, Rule: e.Rule,
			Solve: func(in puzzle.Input) *puzzle.Result { return e.Solve(in).Result }})
		b.Run(e.Name, func(b *testing.B) {
			for trial := range tester.Largest(1, e.Judge.LargestSide, math.MaxInt) {
				b.Run(e.Layout.Shape(trial.Cases[0])+" "+trial.Content, func(b *testing.B) {
					for b.Loop() {
						e.Solve(trial.Cases[0])
					}
				})
			}
		})
	}
}
