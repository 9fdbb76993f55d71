package stress_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/goldpath/cmd/goldpath/internal/process"
	"example.com/goldpath/cmd/goldpath/internal/solution"
	"example.com/goldpath/cmd/goldpath/internal/stress"
	"example.com/goldpath/solver"
)

const timeLimit = 5 * time.Second

var rightBlocks = eachMatrix(blocksTable{}.answer)

func judgeOf(t *testing.T, name string) *solver.Judge {
	puzzle, err := solver.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	judge, err := puzzle.Judge()
	if err != nil {
		t.Fatal(err)
	}
	return judge
}

func config(t *testing.T, puzzle string, program solution.Runner) stress.Config {
	return stress.Config{Judge: judgeOf(t, puzzle), Program: &solution.Program{Command: program},
		Seed: 1, TimeLimit: timeLimit, Progress: func(string) {}}
}

// search gives the report's text, with any input shown in full.
func search(t *testing.T, config stress.Config) string {
	t.Helper()
	report, err := stress.Search(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	text := report.Text(func(input string) string { return input })
	if report.Failed() == strings.HasPrefix(text, "Nothing found") {
		t.Errorf("Failed is %t for:\n%s", report.Failed(), text)
	}
	return text
}

func mustSay(t *testing.T, report string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(report, phrase) {
			t.Errorf("no %q in:\n%s", phrase, report)
		}
	}
}

// failedEdgeCases names the tests of the pack that a program fails.
func failedEdgeCases(t *testing.T, puzzle string, program learner) (names []string) {
	for _, trial := range judgeOf(t, puzzle).EdgeCases() {
		result, _ := program.Run(t.Context(),
			process.Job{Input: trial.Input(), TimeLimit: timeLimit, MaxOutput: 1 << 10})
		if result.Ending != process.Finished || !trial.Accepts(result.Stdout) {
			names = append(names, trial.Name)
		}
	}
	return names
}

// cellsShown counts the cells of a report's input, over all cases and maps.
func cellsShown(t *testing.T, puzzle, report string) (cells int) {
	t.Helper()
	_, text, _ := strings.Cut(report, "Input:\n")
	text, _, _ = strings.Cut(text, "\n\n")
	input, err := solver.Read(solver.Options{Puzzle: puzzle}, solver.Text{Body: []byte(text)})
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, report)
	}
	for _, c := range input.Cases {
		figure := c.Solve().Figures()[0]
		cells += figure.Rows * figure.Cols * max(c.Maps(), 1)
	}
	return cells
}

func TestKnownMistakesAreCaughtShrunkAndNamed(t *testing.T) {
	allButOneCell := func(width, height int) int { return width*height - 1 }
	tests := []struct {
		puzzle, edgeCase string
		program          learner
		fewestCells      int // on which the mistake can show
		says             string
	}{
		{"blocks", "32-bit-sum", eachMatrix(blocksIn32Bits), 2, "kept in 32 bits"},
		{"blocks", "coins-beyond-wood", eachMatrix(blocksTable{throughWood: true}.answer), 2,
			"the coins beyond it count"},
		{"blocks", "unreachable-start", eachMatrix(blocksTable{startsAnywhere: true}.answer), 2,
			"no path reaches is used as a start"},
		{"blocks", "greedy-steps", eachMatrix(blocksGreedy), 6, "greedily"},
		{"blocks", "greedy-steps", eachMatrix(blocksGreedyFromEachStart), 9, "greedily"},
		{"blocks", "zero-taken-for-wood", eachMatrix(blocksTable{zeroIsWood: true}.answer), 2, "0 is taken for wood"},
		{"blocks", "last-row-required", eachMatrix(blocksTable{lastRowOnly: true}.answer), 2, "reach the last row"},
		{"blocks", "memo-not-reset", blocksWithOneMemo, 2, "not reset between cases"},
		{"dungeon", "width-and-height-swapped", dungeonWalker{swapsSides: true}.run, 12,
			"width and height are swapped"},
		{"dungeon", "loop-away-from-start", dungeonWalker{watchesOnlyStart: true}.run, 9,
			"A hang is what you get if only loops through the start"},
		{"dungeon", "start-on-treasure", dungeonWalker{movesBeforeLooking: true}.run, 9, "a start on T"},
		{"dungeon", "start-on-empty-square", dungeonWalker{trustsStart: true}.run, 9, "a start on an empty square"},
		{"dungeon", "edge-wraps-round", dungeonWalker{wraps: true}.run, 9, "wraps round"},
		{"dungeon", "negative-index", dungeonWalker{indexesLikePython: true}.run, 9, "an index of -1"},
		{"dungeon", "failed-walk-wins", dungeonWalker{firstOfBestLength: true}.run, 18,
			"a failed walk as long as the best"},
		{"dungeon", "failed-walk-wins", dungeonWalker{lastOfBestLength: true}.run, 18,
			"a failed walk as long as the best"},
		{"dungeon", "step-budget-too-short", dungeonWalker{stepBudget: allButOneCell}.run, 9,
			"step budget is too short"},
		{"maze", "never-up-or-left", mazeSearch("DR", slices.Reverse), 2, "never goes up or left"},
	}
	for _, test := range tests {
		t.Run(test.puzzle+"/"+test.edgeCase, func(t *testing.T) {
			t.Parallel()
			if failed := failedEdgeCases(t, test.puzzle, test.program); !slices.Contains(failed, test.edgeCase) {
				t.Errorf("of the pack it fails only %v", failed)
			}
			report := search(t, config(t, test.puzzle, test.program))
			mustSay(t, report, test.says)
			if cells := cellsShown(t, test.puzzle, report); cells != test.fewestCells {
				t.Errorf("got %d cells, want %d:\n%s", cells, test.fewestCells, report)
			}
		})
	}
}

func TestRightProgramsPass(t *testing.T) {
	for puzzle, program := range map[string]learner{
		"blocks": rightBlocks, "dungeon": dungeonWalker{}.run, "maze": mazeSearch("RLDU", slices.Reverse),
	} {
		t.Run(puzzle, func(t *testing.T) {
			t.Parallel()
			if failed := failedEdgeCases(t, puzzle, program); failed != nil {
				t.Errorf("of the pack it fails %v", failed)
			}
			mustSay(t, search(t, config(t, puzzle, program)), "Nothing found")
		})
	}
}

func TestSlowProgramIsToldJustThat(t *testing.T) {
	program := eachMatrix(blocksWithoutMemo)
	if failed := failedEdgeCases(t, "blocks", program); !slices.Equal(failed,
		[]string{"recursion-too-slow", "zero-for-unset"}) {
		t.Errorf("of the pack it fails %v", failed)
	}
	report := search(t, config(t, "blocks", program))
	mustSay(t, report, "Too slow", "within 5s", "1000 rows x 1000 columns")
	mustSay(t, report, "every path is tried")
}
