package practice

import (
	"context"
	"strings"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

// Find gives the puzzle of a code that somebody has typed.
func Find(ctx context.Context, host *play.Host, typed string) (store.Puzzle, error) {
	puzzle, err := host.Store.PracticePuzzle(ctx, tidyCode(typed), host.Now())
	return puzzle, chat.IfNotFound(err, unknownCode(tidyCode(typed)))
}

func tidyCode(typed string) string { return strings.ToUpper(strings.Trim(typed, " `.")) }

func unknownCode(code string) error {
	return chat.UserErrorf("I have no puzzle with the code **%s**. A code has %d letters and digits, "+
		"and lasts 30 days from when it was last opened.", chat.Escape(chat.Clip(code, 20)), practiceCodeLength)
}
