package daily

import (
	"context"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

// YesterdaysSolutions is the button to them, or none if nobody saw the puzzles.
func YesterdaysSolutions(ctx context.Context, db *store.Store, today store.Challenge) ([]chat.Button, error) {
	yesterday, found, err := db.ChallengeBefore(ctx, today)
	if !found {
		return nil, err
	}
	if puzzles, err := db.Puzzles(ctx, yesterday); len(puzzles) == 0 {
		return nil, err
	}
	return []chat.Button{{Label: "Yesterday's solutions", Route: chat.Route("solutions", int(yesterday.Day))}}, nil
}

// solutions shows one round of a closed challenge, with buttons to the others.
func (h *handlers) solutions(ctx context.Context, request *chat.Request, _ store.Challenge) (chat.Reply, error) {
	day := chat.DayArg(request, 0)
	puzzles, err := h.Days.PastPuzzles(ctx, request.Server, day)
	if err != nil {
		return chat.Reply{}, err
	}
	shown := min(max(chat.NumberArg(request, 1), 0), len(puzzles)-1)
	c, err := h.Solution(ctx, request, puzzles[shown])
	if err != nil {
		return chat.Reply{}, err
	}
	c.Title = chat.ShortDate(day) + " · " + c.Title
	var others []chat.Button
	for round, puzzle := range puzzles {
		if round != shown {
			others = append(others, chat.Button{Label: "Show " + play.Title(puzzle.Kind), Route: chat.Route("solution", int(day), round)})
		}
	}
	c.Rows = append(c.Rows, chat.ButtonRows(others...)...)
	return chat.Reply{Private: true, Message: c.Message()}, nil
}
