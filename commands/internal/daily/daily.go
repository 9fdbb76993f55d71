// Package daily is /daily: it deals a day's rounds, and takes a player through them
// to a result.
package daily

import (
	"context"
	"sync"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/commands/internal/random"
	"example.com/goldpath/store"
)

type handlers struct {
	store *store.Store
	now   func() time.Time
	seeds *random.Source
	days  challenge.Days
	jobs  *job.Runner

	sharing sync.Map // of each resultCard that is on its way
}

// Command is /daily.
func Command(db *store.Store, now func() time.Time, seeds *random.Source, days challenge.Days, jobs *job.Runner) chat.Command {
	h := &handlers{store: db, now: now, seeds: seeds, days: days, jobs: jobs}
	return chat.Command{
		Definition: chat.Definition{Name: "daily", Description: "Play today's challenge: two rounds, one attempt"},
		Run:        days.InServer(h.start),
		Routes: chat.Routes{
			"play":       days.InServer(h.start),
			"play-today": chat.InPlace(days.InServer(h.playToday)),
			"next-round": chat.InPlace(days.InServer(h.nextRound)),
			"move":       chat.InPlace(days.InServer(h.move)),
			"share":      days.InServer(h.shareResult),
			"solutions":  days.InServer(h.solutions),
			"solution":   chat.InPlace(days.InServer(h.solutions)),
		},
	}
}

// start opens today's challenge, unless a round of yesterday's can still be finished.
func (h *handlers) start(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	yesterday, found, err := h.store.ChallengeBefore(ctx, today)
	if err != nil {
		return chat.Reply{}, err
	}
	if !found || !h.now().Before(yesterday.Closes.Add(calendar.Grace)) {
		return h.playToday(ctx, request, today)
	}
	a, err := h.attemptAt(ctx, request, yesterday)
	if err != nil {
		return chat.Reply{}, err
	}
	if !a.playing() {
		return h.playToday(ctx, request, today)
	}
	reply, err := a.Present(ctx, "")
	reply.Rows = append(reply.Rows, chat.ButtonRows(chat.Button{Label: "Skip to today's", Route: "play-today"})...)
	return reply, err
}

func (h *handlers) playToday(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	a, err := h.attemptAt(ctx, request, today)
	if err != nil {
		return chat.Reply{}, err
	}
	return a.resume(ctx, 0)
}

func (h *handlers) nextRound(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	a, err := h.attemptNamed(ctx, request, today)
	if err != nil {
		return chat.Reply{}, err
	}
	return a.resume(ctx, chat.NumberArg(request, 1))
}

func (h *handlers) move(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error) {
	a, err := h.attemptNamed(ctx, request, today)
	if err != nil {
		return chat.Reply{}, err
	}
	if round := chat.NumberArg(request, 1); !a.playing() || round != len(a.Rounds)-1 {
		return a.Present(ctx, play.StaleNotice)
	}
	r, err := a.round(ctx, len(a.Rounds)-1)
	if err != nil {
		return chat.Reply{}, err
	}
	return play.Move(ctx, request, a, r, h.now())
}
