package catalog

import (
	"cmp"
	"strings"

	"example.com/goldpath/solver/internal/figure"
	"example.com/goldpath/solver/internal/game"
	"example.com/goldpath/solver/internal/present"
)

// What the games of Broken Blocks have in common.
const (
	stepping = "Press a column's letter to start in the top row. Then step down with ↙, ↓ or ↘, never onto wood.\n"
	coins    = "Collect the most coins. You stop at the bottom, or when stuck. Undo as you like, and then submit.\n"
	marking  = "After a miss, the stones that you stood on are marked right or wrong."
	repeats  = "holds a number that you already have"
)

var (
	plainWording = game.Wording{
		Briefing: stepping + coins + marking,
		Reminder: "Pick a column and step down for the most coins.",
	}
	plankWording = game.Wording{
		Briefing: stepping + plank + "\n" + coins + marking,
		Reminder: "Pick a column and step down for the most coins. Your plank crosses one piece of wood.",
	}
	zigzagWording = game.Wording{
		Briefing:  stepping + zigzag + "\n" + coins + marking,
		Reminder:  "Pick a column and step down for the most coins, never with the same step twice in a row.",
		Objection: "makes the same step twice in a row",
	}
	fullSetWording = game.Wording{
		Briefing: stepping + fullSet + " Only one path does, and it wins as soon as it gets there. " +
			"A dead end spends a try, so look ahead, and undo before you reach one.\n" + marking,
		Reminder:  "Pick a column and step down to the bottom with each number just once. A dead end spends a try.",
		Objection: repeats,
	}
	submittedSetWording = game.Wording{
		Briefing:  stepping + fullSet + " Only one path does. Undo as you like, and then submit.\n" + marking,
		Reminder:  "Pick a column and step down to the bottom with each number just once.",
		Objection: repeats,
	}
)

// asText keeps the symbols that a rule names from becoming Markdown.
var asText = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`")

// wordingOf says a rule for a board.
func wordingOf(e *Entry, s *present.Search) game.Wording {
	wall := "a wall"
	if s.Look.Wall == figure.StonesAndWood.Wall {
		wall = s.Look.Wall
	}
	text := cmp.Or(e.briefing, asText.Replace(s.Rule.DescribeOnBoard(wall)))
	return game.Wording{Briefing: text, Reminder: text}
}
