package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/goldpath/bot/discordtest"
)

func repeatedGrid(rows, cols int, cell string) string {
	return fmt.Sprintf("1\n%d %d\n", rows, cols) + strings.Repeat(strings.Repeat(cell+" ", cols)+"\n", rows)
}

// The local Discord fails the test at any message that is past one of its limits.
func TestAwkwardShapesKeepToDiscordsLimitsOnEveryPage(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ann := w.player("ann")
	var triangle strings.Builder
	for row := range 24 {
		triangle.WriteString(strings.Repeat("-2147483648 ", row+1) + "\n")
	}
	for _, tc := range []struct{ puzzle, input string }{
		{"blocks", repeatedGrid(24, 3, "2147483647")},
		{"blocks", repeatedGrid(3, 24, "-1")},
		{"gold-mine", repeatedGrid(1, 24, "-2147483648")},
		{"triangle-min", triangle.String()},
		{"four-ways", repeatedGrid(12, 13, "2147483647")},
		{"arrow-repair", repeatedGrid(1, 25, "2")},
		{"maze", "A" + strings.Repeat(".", 2000) + "B"},
		{"dungeon", "19 19\n9 9\n9\n" + strings.Repeat(strings.Repeat(">", 19)+"\n", 9*19)},
	} {
		given := options{"puzzle": tc.puzzle, "file": file("awkward.txt", tc.input)}
		page := ann.Press(ann.Slash("solve", given), "Explain")
		for !isDisabled(page, "Next") {
			w.wait(time.Minute)
			page = ann.Press(page, "Next")
			whispers(t, page, "Page ", "```")
		}
		given["answer"] = "(0,0) " + strings.Repeat("R", 30)
		whispers(t, ann.Slash("check", given), "I read your path as")
	}
}

func isDisabled(m *discordtest.Message, label string) bool {
	for _, button := range m.Buttons {
		if button.Label == label {
			return button.Disabled
		}
	}
	return false
}
