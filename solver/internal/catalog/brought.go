package catalog

import (
	"cmp"
	"strings"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/game"
	"example.com/goldpath/solver/internal/present"
)

// brought makes a game of a solved input that no generator made, or gives nil.
func brought(e *Entry, best *present.Solution) game.Game {
	if !game.CanWalk(best.Search.Rule) {
		return nil
	}
	return game.Brought(best, wordingOf(e, best.Search))
}

// asText keeps the symbols that a rule names from becoming Markdown.
var asText = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`")

// wordingOf says a rule for a board.
func wordingOf(e *Entry, s *present.Search) game.Wording {
	wall := "a wall"
	if s.Look.Wall == figure.StonesAndWood.Wall {
		wall = s.Look.Wall
	}
	text := cmp.Or(recipes[e.Name].briefing, asText.Replace(s.Rule.DescribeOnBoard(wall)))
	return game.Wording{Briefing: text, Reminder: text}
}
