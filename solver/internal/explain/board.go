package explain

import (
	"regexp"
	"strconv"
	"strings"

	"example.com/goldpath/solver/internal/figure"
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
	pages := make([]page, len(l.pages))
	for n, original := range l.pages {
		pages[n] = func() figure.Page {
			p := original()
			p.Title, p.Text = l.inBoardsWords(p.Title), l.inBoardsWords(p.Text)
			for i := range p.Figures {
				figure.BoardOf(&p.Figures[i]).Columns = true
			}
			return p
		}
	}
	l.pages, l.cost = pages, l.inBoardsWords(l.cost)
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
