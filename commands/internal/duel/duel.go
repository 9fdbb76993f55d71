// Package duel is /duel: two players, one fresh puzzle, a public card and a rating.
// docs/duels.md states the rules.
package duel

import (
	"context"
	"time"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

const (
	day  = 24 * time.Hour
	week = 7 * day

	codeLength = 6
)

const (
	errNoServer = chat.UserError("Duels are played in servers, and each has its own ratings. Here, `/practice` gives a code that a friend can play too.")
	errGone     = chat.UserError("I no longer have that duel. `/duel` starts another.")
	errBarred   = chat.UserError("This server's moderators have barred you from its duels. You can still play `/practice`.")
)

// Duels runs every server's duels.
type Duels struct {
	*play.Host
}

// Command is /duel.
func (h *Duels) Command() chat.Command {
	return chat.Command{
		Definition: chat.Definition{
			Name: "duel", Description: "Challenge somebody to the same puzzle: points decide, then time",
			Options: []chat.Option{{Name: "user", Description: "Whom, if not the first to accept", Type: chat.UserOption}},
		},
		Run: h.Days.Visiting(errNoServer, h.start),
		Routes: chat.Routes{
			"duel":          h.Days.Visiting(errNoServer, h.start),
			"duel-accept":   h.onDuel(h.accept),
			"duel-decline":  h.onDuel(h.decline),
			"duel-withdraw": h.onDuel(h.withdraw),
			"duel-mute":     h.onDuel(h.mute),
			"duel-play":     h.onDuel(h.open),
			"duel-move":     chat.InPlace(h.Days.Visiting(errNoServer, h.move)),
			"duel-solution": h.onDuel(h.solution),
			"duel-rematch":  h.onDuel(h.rematch),
			"duel-refuse":   h.setRefusing,
		},
	}
}

// onDuel gives a handler the duel that a route names. A press also tells which
// message is the duel's card, in case Discord's answer was lost when that was sent.
func (h *Duels) onDuel(handle func(context.Context, *chat.Request, store.Duel) (chat.Reply, error)) chat.Handler {
	return h.Days.Visiting(errNoServer, func(ctx context.Context, request *chat.Request) (chat.Reply, error) {
		d, err := h.find(ctx, request.Server, chat.Arg(request, 0))
		if err == nil && request.Pressed != 0 && d.Live() {
			err = h.follow(ctx, d, request.Channel, request.Pressed)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(ctx, request, d)
	})
}

// follow keeps a message up to date as a duel's card.
func (h *Duels) follow(ctx context.Context, d store.Duel, channel store.ChannelID, id store.MessageID) error {
	card := store.LiveMessage{Server: d.Server, Duel: d.Code, Channel: channel, ID: id}
	return h.Store.Follow(ctx, card, h.Now(), d.Expires)
}

// find reads a duel, and ends it if its time is up.
func (h *Duels) find(ctx context.Context, server store.ServerID, code string) (store.Duel, error) {
	d, err := h.Store.Duel(ctx, server, code)
	if err == nil && d.Live() && !h.inPlay(d) {
		return h.update(ctx, d, nil)
	}
	return d, chat.IfNotFound(err, errGone)
}

func (h *Duels) inPlay(d store.Duel) bool { return d.Live() && h.Now().Before(d.Closes) }

// update reads a duel afresh within a transaction, and gives it to change if it is
// still in play. So of two presses at once, the second sees what the first did.
func (h *Duels) update(ctx context.Context, d store.Duel, change func(store.DuelTx, *store.Duel) error) (store.Duel, error) {
	err := h.Store.UpdateDuels(ctx, d.Server, func(tx store.DuelTx) (err error) {
		switch d, err = tx.Duel(ctx, d.Code); {
		case err != nil || !d.Live():
			return err
		case !h.inPlay(d):
			return timeOut(ctx, tx, &d)
		case change == nil:
			return nil
		}
		return change(tx, &d)
	})
	return d, err
}

// EndOverdue ends the duels whose time is up, and reports false if it stopped
// after a share of a large backlog.
func (h *Duels) EndOverdue(ctx context.Context) (finished bool, err error) {
	const most = 50
	overdue, err := h.Store.OverdueDuels(ctx, h.Now(), most)
	for i := 0; i < len(overdue) && err == nil; i++ {
		_, err = h.update(ctx, overdue[i], nil)
	}
	return len(overdue) < most, err
}

// The sides of a duel.
const (
	challenger = iota
	opponent
)

// SideOf finds a user's own side of a duel and the other. Both are nil for an onlooker.
func SideOf(d *store.Duel, user store.UserID) (own, other *store.Duelist) {
	for side := range d.Sides {
		if d.Sides[side].User == user {
			return &d.Sides[side], &d.Sides[1-side]
		}
	}
	return nil, nil
}

func opened(p store.Duelist) bool { return !p.Round.Began.IsZero() }
func ended(p store.Duelist) bool  { return !p.Round.Ended.IsZero() }
