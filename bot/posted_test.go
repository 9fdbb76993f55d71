package bot_test

import (
	"context"
	"testing"

	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

func TestAPublicReplyPingsOnceAndLearnsItsIDHoweverItIsSent(t *testing.T) {
	t.Parallel()
	for name, size := range map[string]int{"at once": 1, "deferred": 1 << 20} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, discordtest.Config{})
			bob, ids := w.NewUser("bob"), make(chan store.MessageID, 2)
			w.start(always(commands.Reply{
				Message: commands.Message{
					Text: "Over to " + bob.Mention(), PingUser: bob.ID,
					Attachments: []commands.Attachment{{Name: "board.png", Data: make([]byte, size)}},
				},
				Posted: func(_ context.Context, id store.MessageID) error {
					ids <- id
					return nil
				},
			}))
			card := w.ann.Slash("daily", nil)
			equal(t, "deferred", card.Deferred, name == "deferred")
			w.Await("the ID", func() bool { return len(ids) > 0 })
			equal(t, "the ID", <-ids, store.MessageID(card.ID))
			var pinged []string
			for _, message := range w.server.General.BotMessages() {
				pinged = append(pinged, message.Pinged...)
			}
			equal(t, "those pinged", pinged, []string{bob.Mention()})
		})
	}
}
