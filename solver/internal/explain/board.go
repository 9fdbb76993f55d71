package explain

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	cellName = regexp.MustCompile(`\((\d+),(\d+)\)`)
	// plankWords is how the game with a plank speaks of "break 1".
	plankWords = strings.NewReplacer(
		"with 0 walls broken", "with the plank in hand", "with 1 wall broken", "with the plank used",
		"the walls broken so far", "whether the plank is used", "A broken wall", "Wood under the plank",
		"It breaks 1 wall:", "The plank lies on", "(breaks + 1)", "2",
	)
)

// OnBoard retells a lesson for the player of a board whose columns have letters.
// The cell (1,3) becomes D1.
func OnBoard(l Lesson) Lesson {
	l.onBoard, l.cost = true, l.inBoardsWords(l.cost)
	return l
}

func (l Lesson) inBoardsWords(text string) string {
	if l.onWood {
		text = plankWords.Replace(text)
	}
	return cellName.ReplaceAllStringFunc(text, func(cell string) string {
		parts := cellName.FindStringSubmatch(cell)
		col, _ := strconv.Atoi(parts[2])
		return string(rune('A'+col)) + parts[1]
	})
}
