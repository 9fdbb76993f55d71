package bot_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
)

const limited = http.StatusTooManyRequests

// heavy is a reply that is always deferred, and so goes by an edit.
var heavy = commands.Reply{Message: commands.Message{
	Text: "heavy", Attachments: []commands.Attachment{{Name: "a.txt", Data: make([]byte, 300<<10)}},
}}

func TestOneFaultCostsNoReplyAndDoublesNone(t *testing.T) {
	t.Parallel()
	faults := map[string]discordtest.Fault{
		"500":          {Status: http.StatusInternalServerError},
		"502 too late": {Status: http.StatusBadGateway, HTML: true, TakesEffect: true},
		"hangup":       {Hangup: true, TakesEffect: true},
		"429":          {Status: limited, RetryAfter: 400 * time.Millisecond},
	}
	for _, route := range []discordtest.Route{discordtest.RouteCallback, discordtest.RouteEdit, discordtest.RoutePost} {
		for name, fault := range faults {
			t.Run(string(route)+" "+name, func(t *testing.T) {
				w := newWorld(t, discordtest.Config{})
				running := w.start(always(heavy))
				fault.Route = route
				w.Inject(fault)

				if route == discordtest.RoutePost {
					w.ann.Say(w.Mention()).Answer()
				} else {
					w.ann.Slash("daily", nil)
				}
				equal(t, "Run", running.stop(), nil)
				equal(t, "channel", texts(w.server.General), []string{"heavy"})
				equal(t, "tries", w.requests(route), 2)
				equal(t, "tries too soon", w.Stats().RateLimited, 0)
			})
		}
	}
}

func TestAReplyOutlastsMoreThanThreeFailures(t *testing.T) {
	w := serving(t, always(heavy))
	for _, route := range []discordtest.Route{discordtest.RouteCallback, discordtest.RouteEdit, discordtest.RoutePost} {
		w.Inject(discordtest.Fault{Route: route, Status: http.StatusServiceUnavailable, Times: 4})
	}
	question := w.ann.Say(w.Mention())
	equal(t, "answers", w.ann.Slash("daily", nil).Text+question.Answer().Text, "heavyheavy")
}

func TestABurstInOneChannelKeepsWithinItsBucket(t *testing.T) {
	w := newWorld(t, discordtest.Config{ChannelWindow: time.Second})
	w.start(always(say("hi")))
	release := make(chan struct{})
	w.Inject(discordtest.Fault{Route: discordtest.RoutePost, Hold: release, Times: 15})
	for range 15 {
		w.ann.Say(w.Mention())
	}
	time.AfterFunc(400*time.Millisecond, func() { close(release) }) // a slow line
	w.Await("every answer", func() bool { return len(texts(w.server.General)) == 15 })
	equal(t, "tries too soon", w.Stats().RateLimited, 0)
}

func TestFollowUpThatMayHaveArrivedIsNotRepeated(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	running := w.start(func(context.Context, commands.Request) commands.Reply {
		return commands.Reply{Finish: func(context.Context) commands.Reply {
			w.awaitRequests(discordtest.RouteCallback, 1)
			return private(say("no"))
		}}
	})
	w.Inject(discordtest.Fault{Route: discordtest.RouteFollowUp, Status: http.StatusBadGateway, TakesEffect: true})

	equal(t, "answer", w.ann.Slash("daily", nil).Text, "no")
	equal(t, "Run", running.stop(), nil)
	equal(t, "follow-ups", w.requests(discordtest.RouteFollowUp), 1)
}

func TestInteractionsDoNotWaitForEachOther(t *testing.T) {
	w := serving(t, always(heavy))
	release := make(chan struct{})
	w.Inject(discordtest.Fault{Route: discordtest.RouteEdit, Hold: release})
	held := inBackground(func() string { return w.ann.Slash("daily", nil).Text })
	w.awaitRequests(discordtest.RouteEdit, 1)

	equal(t, "the later answer", w.ann.Slash("daily", nil).Text, "heavy")
	equal(t, "edits", w.requests(discordtest.RouteEdit), 2)
	close(release)
	equal(t, "the earlier answer", held(), "heavy")
}

func TestGlobalLimitPausesEveryChannel(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{"JSON": {Global: true}, "Cloudflare": {HTML: true}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, discordtest.Config{})
			registry := newRegistry(w)
			w.start(always(say("hi")), registry.option)
			w.awaitLog("commands registered")
			fault.Route, fault.Status, fault.RetryAfter = discordtest.RoutePost, limited, 2*time.Second
			w.Inject(fault)

			first := w.ann.Say(w.Mention())
			registry.await(`goldpath_rest_responses_total{route="post",status="429"} 1`)
			second := w.NewUser("bob").Say("hello")
			equal(t, "answers", first.Answer().Text+second.Answer().Text, "hihi")
			equal(t, "tries too soon", w.Stats().RateLimited, 0)
		})
	}
}

func TestLongGlobalLimitSparesInteractions(t *testing.T) {
	w := serving(t, always(heavy))
	w.awaitLog("commands registered")
	w.Inject(discordtest.Fault{Route: discordtest.RoutePost, Status: limited, Global: true, RetryAfter: time.Hour})

	w.ann.Say(w.Mention())
	w.awaitLog("reply not delivered")
	equal(t, "answer", w.ann.Slash("daily", nil).Text, "heavy")
}

func TestEmptyBucketIsWaitedOut(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	registry := newRegistry(w)
	w.start(always(say("hi")), registry.option)
	w.Inject(discordtest.Fault{Route: discordtest.RoutePost, RetryAfter: time.Second})

	w.ann.Say(w.Mention()).Answer()
	registry.await(`goldpath_rest_responses_total{route="post",status="200"} 1`)
	w.ann.Say(w.Mention()).Answer()
	equal(t, "tries too soon", w.Stats().RateLimited, 0)
}
