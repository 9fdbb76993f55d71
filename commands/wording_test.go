package commands

import (
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"example.com/goldpath/store"
)

func TestADisplayNameDisturbsNothingAroundIt(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë":            "Zoë",
		" \u202e\n":      "Somebody",
		"a\n# b":         "a # b",
		"ليلى":           "\u2068ليلى\u2069",
		"\u2069דנה_":     "\u2068דנה\\_\u2069",
		"<t:0> :smile: ": `\<t\:0\> \:smile\:`,
	} {
		if got := displayName(name); got != want {
			t.Errorf("%+q became %+q; want %+q", name, got, want)
		}
	}
}

func TestTheFullestBoardFitsAMessage(t *testing.T) {
	row := store.Standing{Rank: 999_999, Name: "ד" + strings.Repeat("_", 100), Total: store.Total{Points: 999_999, Days: 9999, Played: 9999 * time.Hour}}
	board := store.Board{Players: 999_999, Own: new(row)}
	for row.Position = 10; len(board.Rows) < rowsPerPage; row.Position++ {
		board.Rows = append(board.Rows, row)
	}
	period := store.Month.Around(20_000)
	text := lines(boardText(board, period, store.Challenge{}, " ← you"), boardTerms(board, period))
	if length := len(utf16.Encode([]rune(text))); length > maxText {
		t.Errorf("%d characters:\n%s", length, text)
	}
}
