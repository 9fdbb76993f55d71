package commands

import (
	"context"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/store"
)

func (a *App) dailyCommand() command {
	return command{
		Definition: Definition{Name: "daily", Description: "Play today's challenge: two rounds, one attempt"},
		run:        a.inServer(a.daily),
		routes: map[string]handler{
			"play":       a.inServer(a.daily),
			"play-today": inPlace(a.inServer(a.playToday)),
			"next-round": inPlace(a.inServer(a.nextRound)),
			"move":       inPlace(a.inServer(a.dailyMove)),
			"share":      a.inServer(a.shareResult),
			"solutions":  a.inServer(a.solutions),
			"solution":   inPlace(a.inServer(a.solutions)),
		},
	}
}

// daily opens today's challenge, unless a round of yesterday's can still be finished.
func (a *App) daily(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	yesterday, found, err := a.store.ChallengeBefore(ctx, today)
	if err != nil {
		return Reply{}, err
	}
	if !found || !a.now().Before(yesterday.Closes.Add(calendar.Grace)) {
		return a.playToday(ctx, request, today)
	}
	s, err := a.sit(ctx, request, yesterday)
	if err != nil {
		return Reply{}, err
	}
	if !s.playing() {
		return a.playToday(ctx, request, today)
	}
	reply, err := s.present(ctx, "")
	reply.Rows = append(reply.Rows, buttonRows(Button{Label: "Skip to today's", Route: "play-today"})...)
	return reply, err
}

func (a *App) playToday(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	s, err := a.sit(ctx, request, today)
	if err != nil {
		return Reply{}, err
	}
	return s.resume(ctx, 0)
}

func (a *App) nextRound(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	s, err := a.sitAt(ctx, request, today)
	if err != nil {
		return Reply{}, err
	}
	return s.resume(ctx, request.numberArg(1))
}

func (a *App) dailyMove(ctx context.Context, request *Request, today store.Challenge) (Reply, error) {
	s, err := a.sitAt(ctx, request, today)
	if err != nil {
		return Reply{}, err
	}
	if round := request.numberArg(1); !s.playing() || round != len(s.Rounds)-1 {
		return s.present(ctx, staleNotice)
	}
	m, err := s.match(len(s.Rounds) - 1)
	if err != nil {
		return Reply{}, err
	}
	return a.move(ctx, request, s, m)
}
