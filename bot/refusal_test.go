package bot_test

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
)

func TestLimitedUploadsCostOnlyTheFiles(t *testing.T) {
	w := serving(t, always(board))
	w.Inject(discordtest.Fault{Route: discordtest.RouteCallback, Status: http.StatusForbidden, Code: 400001})
	contains(t, w.ann.Slash("daily", nil), "board\n-# Discord has paused uploads")
}

func TestAChannelThatRefusesIsRemembered(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	running := w.start(always(board))
	w.server.General.Deny(discordtest.SendMessages)
	w.ann.Say(w.Mention())
	w.awaitLog("reply not delivered")
	for range 5 {
		w.ann.Say(w.Mention())
	}
	w.ann.In(w.server.NewChannel()).Say(w.Mention()).Answer()
	equal(t, "Run", running.stop(), nil)
	equal(t, "posts: with files, without, and elsewhere", w.requests(discordtest.RoutePost), 3)
}

func TestAChannelThatRefusesFilesIsRemembered(t *testing.T) {
	w := serving(t, always(board))
	w.server.General.Deny(discordtest.AttachFiles)
	for range 3 {
		contains(t, w.ann.Say(w.Mention()).Answer(), "Attach Files")
	}
	equal(t, "posts", w.requests(discordtest.RoutePost), 1+3)
}

func TestInvalidFieldsAreLoggedWithoutTheirText(t *testing.T) {
	w := serving(t, always(say(puzzleText)))
	w.Inject(discordtest.Fault{Route: discordtest.RouteCallback, Status: http.StatusBadRequest, Code: 50035, Field: "data.content", Quote: puzzleText})
	w.ann.Slash("daily", nil)
	contains(t, &w.log, "data.content BASE_TYPE_INVALID")
}

func TestWorkStopsWhenItsFirstResponseIsLost(t *testing.T) {
	var undone atomic.Bool
	w := newWorld(t, discordtest.Config{MayMiss: true})
	w.start(func(ctx context.Context, _ commands.Request) commands.Reply {
		<-ctx.Done()
		return commands.Reply{Settle: func(_ context.Context, sent bool) error { undone.Store(!sent); return nil }}
	}, deferAtOnce)
	w.Inject(discordtest.Fault{Route: discordtest.RouteCallback, Status: http.StatusNotFound, Code: 10062})
	w.ann.Slash("daily", nil)
	equal(t, "stopped and taken back", undone.Load(), true)
	equal(t, "logged", strings.Contains(w.log.String(), "deferral not confirmed"), true)
}
