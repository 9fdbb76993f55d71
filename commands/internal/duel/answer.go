package duel

import (
	"context"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

// redraw answers a press on a card with the card as it now is.
func (h *Duels) redraw(ctx context.Context, d store.Duel) (chat.Reply, error) {
	message, err := h.card(ctx, d)
	return h.Redraw(store.LiveMessage{Server: d.Server, Duel: d.Code}, message), err
}

// answer is update for a press on a card, which it then redraws.
func (h *Duels) answer(
	ctx context.Context, d store.Duel, change func(store.DuelTx, *store.Duel) error,
) (chat.Reply, error) {
	d, err := h.update(ctx, d, change)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.redraw(ctx, d)
}

func (h *Duels) accept(ctx context.Context, request *chat.Request, d store.Duel) (chat.Reply, error) {
	return h.answer(ctx, d, func(tx store.DuelTx, d *store.Duel) error {
		switch own, _ := SideOf(d, request.Caller); {
		case d.State == store.DuelAccepted && own != nil:
			return nil
		case d.Sides[challenger].User == request.Caller:
			return chat.UserError("That is your own challenge, so somebody else must accept it. **Play first** lets you play now.")
		case d.Named && own == nil:
			return notYours(*d)
		case d.State == store.DuelAccepted:
			return chat.UserErrorf("**%s** accepted first. `/duel` starts one of your own.", nameOf(d.Sides[opponent]))
		}
		if err := refuseBarred(ctx, tx, request.Caller, errBarred); err != nil {
			return err
		}
		return h.join(ctx, tx, d, request)
	})
}

func notYours(d store.Duel) error {
	return chat.UserErrorf("That challenge is for <@%d> to answer. `/duel` starts one of your own.", d.Sides[opponent].User)
}

// join makes the caller the opponent, and gives both a day to play.
func (h *Duels) join(ctx context.Context, tx store.DuelTx, d *store.Duel, request *chat.Request) (err error) {
	d.Sides[opponent] = duelistOf(request)
	d.State, d.Accepted, d.Closes = store.DuelAccepted, h.Now(), h.Now().Add(day)
	if d.Rated, err = mayBeRated(ctx, tx, *d); err != nil {
		return err
	}
	return tx.Save(ctx, d)
}

func (h *Duels) decline(ctx context.Context, request *chat.Request, d store.Duel) (chat.Reply, error) {
	return h.answer(ctx, d, func(tx store.DuelTx, d *store.Duel) error {
		switch {
		case d.State != store.DuelOffered || !d.Named:
			return nil
		case d.Sides[opponent].User != request.Caller:
			return notYours(*d)
		}
		d.State = store.DuelDeclined
		return tx.Save(ctx, d)
	})
}

func (h *Duels) withdraw(ctx context.Context, request *chat.Request, d store.Duel) (chat.Reply, error) {
	return h.answer(ctx, d, func(tx store.DuelTx, d *store.Duel) error {
		switch maker := d.Sides[challenger]; {
		case d.State != store.DuelOffered:
			return nil
		case maker.User != request.Caller:
			return chat.UserErrorf("Only **%s** can withdraw that challenge.", nameOf(maker))
		case opened(maker): // or a poor round could always be taken back
			return chat.UserError("You have seen the puzzle, so the challenge stands.")
		}
		d.State = store.DuelWithdrawn
		return tx.Save(ctx, d)
	})
}

// mute declines a challenge, and all that might follow from anybody.
func (h *Duels) mute(ctx context.Context, request *chat.Request, d store.Duel) (chat.Reply, error) {
	if _, err := h.decline(ctx, request, d); err != nil {
		return chat.Reply{}, err
	}
	return h.refuse(ctx, request.Caller, true)
}

func (h *Duels) setRefusing(ctx context.Context, request *chat.Request) (chat.Reply, error) {
	return h.refuse(ctx, request.Caller, chat.BoolArg(request, 0))
}

func (h *Duels) refuse(ctx context.Context, user store.UserID, refuses bool) (chat.Reply, error) {
	reply := chat.Privately("People can challenge you by name again.", Switch(refuses))
	if refuses {
		reply.Text = "Nobody can challenge you by name now, in any server. You can still start duels and accept open ones. `/stats` has the switch."
	}
	return reply, h.Store.SetRefusesDuels(ctx, user, refuses)
}

// Switch is the button by which a user stops challenges by name, or allows them again.
func Switch(refuses bool) chat.Button {
	if refuses {
		return chat.Button{Label: "Allow challenges", Route: chat.Route("duel-refuse", false)}
	}
	return chat.Button{Label: muteLabel, Route: chat.Route("duel-refuse", true)}
}
