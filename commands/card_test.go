package commands

import (
	"context"
	"strings"
	"testing"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

// publicCard is a message in a channel, which reads as it was last written.
type publicCard struct{ Message }

func (c *publicCard) Edit(_ context.Context, _ store.ChannelID, _ store.MessageID, message Message) Delivery {
	c.Message = message
	return Delivered
}

// code is that of the duel or the contest.
func (c *publicCard) code() string { return chat.Arg(&Request{Name: c.Rows[0].Buttons[0].Route}, 0) }

// pressOn presses a card's first button, and gives a reply that is yet to reach the channel.
func (b *testApp) pressOn(card *publicCard, user store.UserID) Reply {
	route := card.Rows[0].Buttons[0].Route
	return b.finished(Request{Trigger: Press, Name: route, Caller: user, Server: 1, Channel: 1, Pressed: 1})
}

// deliverLate has a reply reach its card only after the edit for a later change, which
// says something. The card must come to say that again.
func (b *testApp) deliverLate(reply Reply, card *publicCard, later string) {
	b.t.Helper()
	refresh := func(when string) {
		b.must(b.Refresh(b.t.Context(), card, nil))
		if !strings.Contains(card.Text, later) {
			b.t.Fatalf("%s the reply, want %q in:\n%s", when, later, card.Text)
		}
	}
	refresh("before")
	if !reply.InPlace || strings.Contains(reply.Text, later) {
		b.t.Fatalf("the reply undoes nothing:\n%s", reply.Text)
	}
	card.Message = reply.Message
	if reply.Settle != nil {
		b.must(reply.Settle(b.t.Context(), true))
	}
	refresh("after")
}

func TestALateReplyDoesNotLeaveADuelsCardOutOfDate(t *testing.T) {
	b := newTestApp(t, Config{})
	card := &publicCard{b.finished(Request{Trigger: SlashCommand, Name: "duel", Caller: 1, Server: 1}).Message}
	accepted := b.pressOn(card, 2)
	code := card.code()
	b.press("clock is running", "duel-play", code)
	b.press("yet to finish", "duel-move", code, 0, 0, "give-up")
	b.deliverLate(accepted, card, "· finished")
}

func TestALateReplyDoesNotBringACancelledContestBack(t *testing.T) {
	b := newTestApp(t, Config{})
	set := Request{Trigger: SlashCommand, Name: "contest", Caller: 1, Server: 1}
	set.Options = map[string]string{"puzzle": "blocks"}
	card := &publicCard{b.finished(set).Message}
	code := card.code()
	b.press("has closed", "contest-close", code)
	closed := b.pressOn(card, 2)
	b.press("cancelled", "contest-cancel", code)
	b.deliverLate(closed, card, "was cancelled")
}
