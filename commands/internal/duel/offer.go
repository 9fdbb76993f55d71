package duel

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

// How many offers that nobody has accepted a player may have made, and have been
// named in, within a day.
const (
	mostMade     = 5
	mostReceived = 3
)

func (h *Duels) start(_ context.Context, request *chat.Request) (chat.Reply, error) {
	named := chat.IDOption[store.UserID](request, "user")
	switch {
	case named == request.Caller:
		return chat.Reply{}, chat.UserError("You can't duel yourself. Name somebody else, " +
			"or leave `user` out to take on anyone.")
	case request.Bots[named]:
		return chat.Reply{}, chat.UserError("Bots don't duel. Name a person, or leave `user` out to take on anyone.")
	}
	// However slow the rest is, the card must be public.
	return chat.Later(chat.Reply{}, func(ctx context.Context) (chat.Reply, error) {
		return h.offer(ctx, request, named)
	}), nil
}

func (h *Duels) rematch(ctx context.Context, request *chat.Request, d store.Duel) (chat.Reply, error) {
	switch own, other := SideOf(&d, request.Caller); {
	case own == nil || d.Accepted.IsZero():
		return chat.Reply{}, chat.UserError("A rematch is for the two who played. `/duel` starts one of your own.")
	case other.User == 0:
		return chat.Reply{}, chat.UserError("Your opponent has erased their data. `/duel` starts a new one.")
	default:
		return h.offer(ctx, request, other.User)
	}
}

// offer posts a card that names somebody or, given 0, is open to all. If they have
// challenged the caller already, it accepts that instead.
func (h *Duels) offer(ctx context.Context, request *chat.Request, named store.UserID) (chat.Reply, error) {
	refuses, err := h.Store.RefusesDuels(ctx, named)
	if err != nil {
		return chat.Reply{}, err
	}
	dealt, err := h.deal()
	if err != nil {
		return chat.Reply{}, err
	}
	now := h.Now()
	d := store.Duel{
		Puzzle: dealt.Puzzle, State: store.DuelOffered, Named: named != 0, Offered: now, Closes: now.Add(day),
		Expires: now.Add(week),
		Sides:   [2]store.Duelist{duelistOf(request), {User: named}},
	}
	err = h.Store.UpdateDuels(ctx, request.Server, func(tx store.DuelTx) error {
		if err := refuseBarred(ctx, tx, request.Caller, errBarred); err != nil {
			return err
		}
		recent, err := tx.Since(ctx, request.Caller, now.Add(-2*day)) // a day to accept, and one to play
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(recent, func(r store.Duel) bool {
			return h.inPlay(r) && r.State == store.DuelOffered && r.Sides[challenger].User == named
		}); i >= 0 {
			d = recent[i]
			return h.join(ctx, tx, &d, request)
		}
		if err := h.checkChallenger(recent, request.Caller, named); err != nil {
			return err
		}
		if d.Named {
			if err := h.checkNamed(ctx, tx, request.Caller, named, refuses); err != nil {
				return err
			}
		}
		if err := tx.Add(ctx, &d, dealt.Fingerprints, func() string { return h.Random.Code(codeLength) }); err != nil {
			return err
		}
		d, err = tx.Duel(ctx, d.Code) // for the name of an opponent who has played before
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if d.State == store.DuelAccepted { // it has its card, and a second would go out of date
		news := fmt.Sprintf("⚔️ **%s** had already challenged you, so the duel is on.", nameOf(d.Sides[challenger]))
		return chat.Privately(chat.Lines(news, clockNote(d)), playButton(d, "Play")), nil
	}
	message, err := h.card(ctx, d)
	follow := func(ctx context.Context, id store.MessageID) error { return h.follow(ctx, d, request.Channel, id) }
	return chat.Reply{Message: message, Posted: follow}, err
}

func duelistOf(request *chat.Request) store.Duelist {
	return store.Duelist{User: request.Caller, Name: cmp.Or(request.Names[request.Caller], "Somebody")}
}

func refuseBarred(ctx context.Context, tx store.DuelTx, user store.UserID, refusal error) error {
	if barred, err := tx.Barred(ctx, user); !barred {
		return err
	}
	return refusal
}

// ignored reports whether a duel was offered within a day, and not accepted.
func (h *Duels) ignored(d store.Duel) bool {
	return d.Accepted.IsZero() && h.Now().Sub(d.Offered) < day
}

// checkChallenger keeps one player from filling the channel with cards. As nobody
// tells a challenger of an acceptance, it also leads them to a duel that waits.
func (h *Duels) checkChallenger(recent []store.Duel, caller, named store.UserID) error {
	made := 0
	for _, d := range recent {
		own, other := SideOf(&d, caller)
		switch accepted := d.State == store.DuelAccepted; {
		case !h.inPlay(d):
		case accepted && !ended(*own) && (named == 0 || named == other.User):
			return chat.WithFixes(chat.UserErrorf("You have a duel with **%s** to play first. It ends %s.",
				nameOf(*other), deadline(d)), playButton(d, "Play"))
		case accepted && named == other.User:
			return chat.UserErrorf("**%s** has yet to finish your last duel, which ends %s.", nameOf(*other),
				deadline(d))
		case !accepted && named == other.User:
			waiting := chat.UserErrorf("Your last challenge is still waiting to be accepted. It ends %s.", deadline(d))
			if ended(*own) {
				return waiting
			}
			return chat.WithFixes(waiting, playButton(d, "Play first"))
		}
		if h.ignored(d) && d.Sides[challenger].User == caller {
			if made++; made == mostMade {
				return chat.UserErrorf("Nobody has accepted %d of your challenges today. You can make another %s.",
					mostMade, dayAfter(d))
			}
		}
	}
	return nil
}

// checkNamed keeps anybody from being pestered. It goes by their own side of each
// duel, which a challenger cannot erase.
func (h *Duels) checkNamed(ctx context.Context, tx store.DuelTx, caller, named store.UserID, refuses bool) error {
	// One sentence for a wish and a bar, so that it gives neither away.
	unavailable := chat.UserErrorf("<@%d> is not taking challenges. Leave `user` out to take on anyone.", named)
	if refuses {
		return unavailable
	}
	if err := refuseBarred(ctx, tx, named, unavailable); err != nil {
		return err
	}
	theirs, err := tx.Since(ctx, named, h.Now().Add(-day))
	received := 0
	for _, d := range theirs {
		if !h.ignored(d) || d.Sides[opponent].User != named {
			continue
		}
		if d.Sides[challenger].User == caller {
			return chat.UserErrorf("You have challenged <@%d> once today, and they did not accept. You can again %s, "+
				"or they can challenge you.", named, dayAfter(d))
		}
		if received++; received == mostReceived {
			return chat.UserErrorf("<@%d> has had enough challenges for today. You can try again %s.", named,
				dayAfter(d))
		}
	}
	return err
}

func dayAfter(d store.Duel) string { return chat.Timestamp(d.Offered.Add(day), 'R') }
