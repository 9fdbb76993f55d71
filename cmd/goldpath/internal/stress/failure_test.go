package stress_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/goldpath/cmd/goldpath/internal/process"
	"example.com/goldpath/cmd/goldpath/internal/stress"
)

// when is a right program for blocks, but for what it does on some grids.
func when(applies func(m [][]int) bool, misbehave func(*console)) learner {
	return eachMatrix(func(c *console, m [][]int) int {
		if applies(m) {
			misbehave(c)
		}
		return blocksTable{}.answer(c, m)
	})
}

func forEver(do func(*console)) func(*console) {
	return func(c *console) {
		for {
			do(c)
		}
	}
}

func TestOtherFailuresAreShrunk(t *testing.T) {
	wide := func(m [][]int) bool { return len(m[0]) > len(m) }
	crash := func(*console) { panic(errors.New("index \x1b[2J out of range")) }
	chatter := func(c *console) { c.println(strings.Repeat("again ", 100)) }
	tests := map[string]struct {
		puzzle  string
		program learner
		cells   int
		says    []string
	}{
		"crash": {"blocks", when(wide, crash), 2,
			[]string{"Found a crash", "crashed (exit status 2)", `index \x1b[2J out of range`}},
		"hang": {"blocks", when(wide, forEver((*console).step)), 2,
			[]string{"Found a hang", "still running after 5s"}},
		"endless output": {"blocks", when(wide, forEver(chatter)), 2,
			[]string{"Found endless output", "more lines ...", "ag..."}},
		"a stray line":    {"blocks", when(wide, chatter), 2, []string{"expects 1 line, and your program printed 2"}},
		"no output":       {"blocks", func(*console) {}, 1, []string{"printed nothing"}},
		"a route back":    {"maze", mazeSearch("UDLR", func([]byte) {}), 4, []string{"The route"}},
		"a crash at once": {"maze", crash, 2, []string{"Check that the command runs"}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := search(t, config(t, test.puzzle, test.program))
			mustSay(t, report, test.says...)
			if cells := cellsShown(t, test.puzzle, report); cells != test.cells {
				t.Errorf("got %d cells, want %d:\n%s", cells, test.cells, report)
			}
		})
	}
}

func TestLongInputIsSavedNotShown(t *testing.T) {
	report, err := stress.Search(t.Context(), config(t, "two-ways", eachMatrix(twoWaysInASmallTable)))
	if err != nil {
		t.Fatal(err)
	}
	text := report.Text(func(input string) string { return fmt.Sprint(strings.Count(input, "\n"), " lines saved") })
	mustSay(t, text, "Found a crash", "Input:\n83 lines saved\n", "81 rows x 1 column")
}

func twoWaysInASmallTable(_ *console, m [][]int) int {
	table := make([][]int, 80)
	for row, values := range m {
		for col, value := range values {
			switch {
			case row > 0 && col > 0:
				value += min(table[row-1][col], table[row][col-1])
			case row > 0:
				value += table[row-1][col]
			case col > 0:
				value += table[row][col-1]
			}
			table[row] = append(table[row], value)
		}
	}
	return table[len(m)-1][len(m[0])-1]
}

func TestNoMistakeIsNamedOnOneCoincidence(t *testing.T) {
	// On a grid of one cell, this is also what leaving out the first cell gives.
	report := search(t, config(t, "two-ways", eachMatrix(func(*console, [][]int) int { return 0 })))
	if mustSay(t, report, "Input:\n1\n1 1\n1\n"); strings.Contains(report, "is what you get if") {
		t.Errorf("a mistake is named:\n%s", report)
	}
}

// onRun is a right program for dungeons, but for its nth run.
func onRun(n int, misbehave func(*console)) learner {
	return func(c *console) {
		if n--; n == 0 {
			misbehave(c)
		}
		dungeonWalker{}.run(c)
	}
}

func TestFailureThatDoesNotComeAgain(t *testing.T) {
	mustSay(t, search(t, config(t, "dungeon", onRun(3, func(c *console) {
		c.println(7)
	}))), "Found a wrong answer", "does not come every time")
	mustSay(t, search(t, config(t, "dungeon", onRun(3, forEver((*console).step)))), "Found a hang",
		"does not come every time")
}

func TestSlowStartIsNoHang(t *testing.T) {
	sluggish := learner(func(c *console) {
		c.stepsLeft -= int(timeLimit / 2 / stepTime)
		dungeonWalker{}.run(c)
	})
	mustSay(t, search(t, config(t, "dungeon", sluggish)), "Nothing found")
}

// starved is a program on a machine that gives it a tenth of a core.
type starved struct{ learner }

func (s starved) Run(ctx context.Context, job process.Job) (process.Result, error) {
	job.TimeLimit /= 10
	result, err := s.learner.Run(ctx, job)
	result.Took *= 10
	return result, err
}

// taking is a right program for blocks that takes some time over the largest grids.
func taking(cpu time.Duration) learner {
	return when(func(m [][]int) bool { return len(m) > 500 }, func(c *console) {
		for range cpu / stepTime {
			c.step()
		}
	})
}

func TestSlownessGoesByCPUTime(t *testing.T) {
	t.Parallel()
	mustSay(t, search(t, config(t, "blocks", starved{taking(timeLimit * 4 / 5)})), "Nothing found")
	report := search(t, config(t, "blocks", starved{taking(timeLimit * 11 / 10)}))
	mustSay(t, report, "Too slow", "raise --time-limit")
	if strings.Contains(report, "no memo") {
		t.Error("a program that is quick on a small grid is said to try every path")
	}
}

func TestABusyMachineChangesNoReport(t *testing.T) {
	program := learner(func(c *console) {
		c.stepsLeft -= int(timeLimit / 10 / stepTime)
		eachMatrix(blocksGreedy)(c)
	})
	idle, busy := search(t, config(t, "blocks", program)), search(t, config(t, "blocks", starved{program}))
	if mustSay(t, busy, "greedily"); busy != idle {
		t.Errorf("got\n%s\nand on an idle machine\n%s", busy, idle)
	}
}

func TestCasesThatAreEachSlowAreNotCalledUnreset(t *testing.T) {
	program := when(func([][]int) bool { return true }, func(c *console) {
		for range timeLimit * 2 / 5 / stepTime {
			c.step()
		}
	})
	report := search(t, config(t, "blocks", program))
	if !strings.Contains(report, "Found a hang") || strings.Contains(report, "not reset") {
		t.Errorf("want a hang with no cause, got:\n%s", report)
	}
}

// limited counts the runs that wait out the whole time limit, and fails after some number of runs.
type limited struct {
	learner
	runsLeft, fullWaits int
}

func (l *limited) Run(ctx context.Context, job process.Job) (process.Result, error) {
	if l.runsLeft--; l.runsLeft < 0 {
		return process.Result{}, context.Canceled
	}
	result, err := l.learner.Run(ctx, job)
	if result.Ending == process.TimedOut && job.TimeLimit == timeLimit {
		l.fullWaits++
	}
	return result, err
}

func TestShrinkingAHangDoesNotWaitOutTheLimit(t *testing.T) {
	program := &limited{learner: dungeonWalker{watchesOnlyStart: true}.run, runsLeft: 100}
	if mustSay(t, search(t, config(t, "dungeon", program)), "Found a hang"); program.fullWaits != 2 {
		t.Errorf("the limit was waited out %d times", program.fullWaits)
	}
}

func TestErrorEndsTheSearchAtOnce(t *testing.T) {
	for runs := range 8 {
		program := &limited{learner: dungeonWalker{wraps: true}.run, runsLeft: runs}
		if _, err := stress.Search(t.Context(), config(t, "dungeon", program)); !errors.Is(err, context.Canceled) ||
			program.runsLeft != -1 {
			t.Errorf("after %d runs: got %v, and %d runs more", runs, err, -1-program.runsLeft)
		}
	}
}

// The report knows a named cause by its wording, which this holds to the solver's.
func TestANamedCauseIsNotDoubtedForFailingTheFirstExample(t *testing.T) {
	c := config(t, "lc417", learner(func(c *console) { c.println("None") }))
	c.Judge, c.Program.Call = c.Judge.ForFunction(), "pacificAtlantic(heights)"
	report := search(t, c)
	mustSay(t, report, "the function ends without a return")
	if strings.Contains(report, "very first plain example") {
		t.Errorf("the cause is doubted:\n%s", report)
	}
}
