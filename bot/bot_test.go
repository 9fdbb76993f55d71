package bot_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"example.com/goldpath/bot"
	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

var _ bot.App = (*commands.App)(nil)

func TestPastedTokenIsTidied(t *testing.T) {
	w := serving(t, always(say("hi")), func(c *bot.Config) { c.Token, c.API = " Bot "+c.Token+"\n", c.API+"/" })
	equal(t, "answer", w.ann.Slash("daily", nil).Text, "hi")
}

func TestBadSettingsAreRefused(t *testing.T) {
	for _, test := range []struct{ token, api, advice string }{
		{" ", "", "DISCORD_TOKEN"},
		{"two\nlines", "", "DISCORD_TOKEN"},
		{"token", "localhost:8080", "GOLDPATH_DISCORD_API"},
	} {
		_, err := bot.New(bot.Config{Token: test.token, API: test.api, App: always(say("hi")), Store: &store.Store{}})
		wantSetupError(t, err, test.advice)
	}
}

func TestRefusedTokenEndsTheRun(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	err := w.start(always(say("hi")), func(c *bot.Config) { c.Token = "wrong" }).wait()
	wantSetupError(t, err, "Discord refused the token")
	equal(t, "tries", w.requests(discordtest.RouteGateway), 1)
}

func TestRefusedCommandsEndTheRun(t *testing.T) {
	t.Parallel()
	for field, advice := range map[string]string{
		"0.integration_types.1": "User Install",
		"2.description":         `upgrade Goldpath, or report this line (command 2 is "daily")`,
	} {
		t.Run(field, func(t *testing.T) {
			w := newWorld(t, discordtest.Config{})
			w.Inject(discordtest.Fault{Route: discordtest.RouteCommands, Status: http.StatusBadRequest, Code: 50035, Field: field})
			err := w.start(always(say("hi"))).wait()
			wantSetupError(t, err, advice)
			contains(t, err, field+" BASE_TYPE_INVALID")
		})
	}
}

func TestShutdownFinishesWorkUnderWay(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	started, release := make(chan struct{}), make(chan struct{})
	running := w.start(func(ctx context.Context, _ commands.Request) commands.Reply {
		close(started)
		<-release
		if ctx.Err() != nil {
			return private(say("cancelled"))
		}
		return private(say("done"))
	})
	answer := inBackground(func() string { return w.ann.Slash("daily", nil).Text })
	<-started

	running.cancel()
	w.Await("the gateway to close", func() bool { return !running.GatewayUp() })
	close(release)
	equal(t, "Run", running.wait(), nil)
	equal(t, "answer", answer(), "done")
}

func TestShutdownHasADeadline(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	running := w.start(stuck(t), deferAtOnce, tuned(func(t *bot.Tuning) { t.Drain = 50 * time.Millisecond }))
	answer := inBackground(func() string { return w.ann.Slash("daily", nil).Text })
	w.awaitRequests(discordtest.RouteCallback, 1)

	equal(t, "Run", running.stop(), nil)
	contains(t, answer(), "I'm restarting")
}

func TestShutdownInterruptsTheGateway(t *testing.T) {
	t.Parallel()
	for name, trouble := range map[string]discordtest.Disturbance{"in a handshake": discordtest.Silence, "in a back-off": discordtest.Drop} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, discordtest.Config{})
			w.Disturb(discordtest.InsteadOfHello, discordtest.Drop, trouble)
			running := w.start(always(say("hi")), tuned(func(t *bot.Tuning) { t.Backoff, t.Handshake = time.Hour, time.Hour }))
			w.Await("two connections", func() bool { return w.Stats().Connections == 2 })

			equal(t, "Run", running.stop(), nil)
			equal(t, "gateway up", running.GatewayUp(), false)
		})
	}
}

func TestButtonsOutliveARestart(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	first := w.start(always(private(board)))
	shown := w.ann.Slash("daily", nil)
	equal(t, "Run", first.stop(), nil)

	w.start(always(inPlace(say("moved"))))
	equal(t, "answer", w.ann.Press(shown, "Left").String(), "(private)\nmoved")
}
