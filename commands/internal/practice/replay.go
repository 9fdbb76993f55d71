package practice

import (
	"context"
	"strings"

	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/solver"
	"example.com/goldpath/store"
)

// replay opens a past challenge's puzzle of a kind, or else asks which.
func (h *handlers) replay(ctx context.Context, request *chat.Request, date, kind string) (chat.Reply, error) {
	if request.Server == 0 {
		return chat.Reply{}, chat.UserError("Past challenges belong to a server, so use `day` there. The code that you get works anywhere.")
	}
	day, err := h.Days.Find(ctx, request.Server, date)
	if err != nil {
		return chat.Reply{}, err
	}
	puzzles, err := h.Days.PastPuzzles(ctx, request.Server, day)
	if err != nil {
		return chat.Reply{}, err
	}
	var buttons []chat.Button
	for _, puzzle := range puzzles {
		if isOfKind(puzzle, kind) {
			return h.addPractice(ctx, request, puzzle, challenge.DifficultyOf(day))
		}
		buttons = append(buttons, chat.Button{Label: play.Title(puzzle.Kind), Route: chat.Route("replay", day, puzzle.Kind), Style: chat.Primary})
	}
	question := chat.Lines("**Replay "+chat.ShortDate(day)+"**", "Which round? It counts for no board.")
	return chat.Privately(question, buttons...), nil
}

// isOfKind reports whether a name is a puzzle's own, or that of what it is a twist on.
func isOfKind(puzzle store.Puzzle, name string) bool {
	game, err := solver.FindGame(name)
	return err == nil && strings.HasPrefix(play.Title(puzzle.Kind), game.Title)
}

func (h *handlers) replayRound(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	return h.replay(ctx, request, chat.Arg(request, 0), chat.Arg(request, 1))
}
