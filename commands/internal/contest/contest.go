// Package contest is /contest: a puzzle that a manager puts to their server, with a
// public card, a deadline and standings. docs/contests.md states the rules.
package contest

import (
	"context"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/job"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/commands/internal/practice"
	"example.com/goldpath/commands/internal/ruleform"
	"example.com/goldpath/store"
)

const (
	errNoServer = chat.UserError("Contests are held in servers. Here, `/practice` gives a code that a friend can play.")
	errGone     = chat.UserError("I no longer have that contest: it was cancelled, or it closed long ago.")
)

// Contests runs every server's contests.
type Contests struct {
	*play.Host
}

// Command is /contest.
func (h *Contests) Command() chat.Command {
	return chat.Command{
		Definition: chat.Definition{
			Name: "contest", Description: "Put your own puzzle, or a fresh one, to this server", Reach: chat.Managers,
			Options: []chat.Option{
				job.InputOption, job.FileOption,
				{Name: "puzzle", Description: "Your grid's puzzle or, alone, a game to deal afresh", Suggests: true},
				ruleform.Option,
				{Name: "code", Description: "A practice code, in place of a grid"},
				lengthOption,
				practice.DifficultyOption("How hard a fresh deal is, from 1 to 7"),
				job.StartOption,
			},
		},
		Run:     h.Days.Visiting(errNoServer, h.start),
		Suggest: suggest,
		Routes: chat.Routes{
			"contest-ask":        h.Days.Visiting(errNoServer, askLength),
			"contest-set":        h.Days.Visiting(errNoServer, h.setSolved),
			"contest-play":       h.onContest(h.enter),
			"contest-move":       chat.InPlace(h.onContest(h.move)),
			"contest-type":       h.onContest(h.askAnswer),
			"contest-answer":     chat.InPlace(h.onContest(h.answer)),
			"contest-result":     h.onContest(h.result),
			"contest-solution":   h.onContest(h.solution),
			"contest-manage":     h.onContest(managing(h.controls)),
			"contest-keep":       chat.InPlace(h.onContest(managing(h.controls))),
			"contest-close":      chat.InPlace(h.onContest(managing(h.closeEarly))),
			"contest-ask-cancel": chat.InPlace(h.onContest(managing(askToCancel))),
			"contest-cancel":     chat.InPlace(h.onContest(managing(h.cancel))),
			"contest-csv":        h.onContest(managing(h.download)),
		},
	}
}

// contest is one that is stored, with its puzzle ready to be played.
type contest struct {
	store.Contest
	puzzle
}

func (c contest) title() string { return "Contest · " + c.Name }

func (c contest) button(label, word string, style chat.Style) chat.Button {
	return chat.Button{Label: label, Route: chat.Route(word, c.Code), Style: style}
}

func (h *Contests) find(ctx context.Context, server store.ServerID, code string) (contest, error) {
	stored, err := h.Store.Contest(ctx, server, code)
	if err != nil {
		return contest{}, chat.IfNotFound(err, errGone)
	}
	p, err := readPuzzle(stored.Puzzle)
	return contest{stored, p}, err
}

type handler func(context.Context, *chat.Request, contest) (chat.Reply, error)

// onContest gives a handler the contest that a route names. A press on the card also
// tells which message that is, in case Discord's word of it was lost.
func (h *Contests) onContest(handle handler) chat.Handler {
	return h.Days.Visiting(errNoServer, func(ctx context.Context, request *chat.Request) (chat.Reply, error) {
		c, err := h.find(ctx, request.Server, chat.Arg(request, 0))
		if err == nil && request.Pressed != 0 {
			err = h.follow(ctx, c, request.Channel, request.Pressed)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(ctx, request, c)
	})
}

func (h *Contests) follow(ctx context.Context, c contest, channel store.ChannelID, id store.MessageID) error {
	card := store.LiveMessage{Server: c.Server, Contest: c.Code, Channel: channel, ID: id}
	return h.Store.Follow(ctx, card, h.Now(), c.Expires)
}
