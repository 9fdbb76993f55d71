package daily

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"example.com/goldpath/commands/internal/challenge"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/play"
	"example.com/goldpath/store"
)

const errShared = chat.UserError("You have already shared that result.")

// resultCard names the one public card of an attempt.
type resultCard struct {
	store.Player
	day store.Day
}

// shareResult posts a resultCard: scores and how each try went, with no path or map.
func (h *handlers) shareResult(ctx context.Context, _ *chat.Request, a *attempt) (chat.Reply, error) {
	if err := a.reload(ctx); err != nil {
		return chat.Reply{}, err
	}
	if !a.shareable() {
		return chat.Reply{}, chat.UserError("You have no result to share for that day.")
	}
	rounds, points, err := a.ended(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	standing, err := a.standing(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	scores := chat.Each(rounds, play.Round.Score)
	settle, err := h.claim(ctx, resultCard{a.player, a.Day})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Settle: settle, Message: chat.Message{
		Text: chat.Lines(fmt.Sprintf("**%s · %s**", chat.DisplayName(a.name), a.headline(points)), strings.Join(scores, "\n"), standing),
		Rows: chat.ButtonRows(challenge.PlayButton),
	}}, nil
}

// claim makes two presses post one card. The claim is only in memory, so that a
// crash cannot leave a card that nobody saw counted as shared.
func (h *handlers) claim(ctx context.Context, card resultCard) (settle func(context.Context, bool) error, err error) {
	if _, onItsWay := h.sharing.LoadOrStore(card, nil); onItsWay {
		return nil, errShared
	}
	// Read only now, as an earlier press may have been settled a moment ago.
	if stored, err := h.Store.Attempt(ctx, card.Player, card.day); stored.Shared || err != nil {
		h.sharing.Delete(card)
		return nil, cmp.Or[error](err, errShared)
	}
	return func(ctx context.Context, sent bool) error {
		if sent {
			if _, err := h.Store.MarkShared(ctx, card.Player, card.day); err != nil {
				return err // the claim stands in for the mark
			}
		}
		h.sharing.Delete(card)
		return nil
	}, nil
}
