// Package daily is /daily: it deals a day's rounds, and takes a player through them
// to a result.
package daily

import (
	"context"
	"sync"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

type handlers struct {
	*play.Host

	sharing sync.Map // of each resultCard that is on its way
}

// Command is /daily.
func Command(host *play.Host) chat.Command {
	h := &handlers{Host: host}
	return chat.Command{
		Definition: chat.Definition{Name: "daily", Description: "Play today's two puzzles, and see how you rank"},
		Run:        h.Days.InServer(h.start),
		Routes: chat.Routes{
			"play":       h.Days.InServer(h.start),
			"play-today": chat.InPlace(h.Days.InServer(h.playToday)),
			"next-round": chat.InPlace(h.onAttempt(h.nextRound)),
			"move":       chat.InPlace(h.onAttempt(h.move)),
			"share":      h.onAttempt(h.shareResult),
			"solutions":  h.Days.InServer(h.solutions),
			"solution":   chat.InPlace(h.Days.InServer(h.solutions)),
		},
	}
}

// start opens today's challenge, unless a round of yesterday's can still be finished.
func (h *handlers) start(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	yesterday, found, err := h.Store.ChallengeBefore(ctx, today)
	if err != nil {
		return chat.Reply{}, err
	}
	if !found || !h.Now().Before(yesterday.Closes.Add(calendar.Grace)) {
		return h.playToday(ctx, request, today)
	}
	a := h.attemptAt(request, yesterday)
	if err := a.reload(ctx); err != nil {
		return chat.Reply{}, err
	}
	if !a.playing() {
		return h.playToday(ctx, request, today)
	}
	reply, err := play.Present(ctx, a)
	if last := len(reply.Rows) - 1; last >= 0 { // a cave leaves no room for another row
		skip := chat.Button{Label: "Skip to today's", Route: "play-today"}
		reply.Rows = append(reply.Rows[:last], chat.ButtonRows(append(reply.Rows[last].Buttons, skip)...)...)
	}
	return reply, err
}

func (h *handlers) playToday(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	return h.attemptAt(request, today).resume(ctx, 0)
}

func (h *handlers) nextRound(ctx context.Context, request *chat.Request, a *attempt) (chat.Reply, error) {
	return a.resume(ctx, chat.NumberArg(request, 1))
}

func (h *handlers) move(ctx context.Context, request *chat.Request, a *attempt) (chat.Reply, error) {
	return h.Move(ctx, request, a)
}
