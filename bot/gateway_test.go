package bot_test

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"example.com/goldpath/bot"
	"example.com/goldpath/bot/discordtest"
)

type disturbances = []discordtest.Disturbance

func (w *world) sessions() string {
	stats := w.Stats()
	return fmt.Sprintf("%d identifies, %d resumes", stats.Identifies, stats.Resumes)
}

func TestResumeReplaysWhatWasMissed(t *testing.T) {
	t.Parallel()
	for name, disturbance := range map[string]discordtest.Disturbance{
		"drop":           discordtest.Drop,
		"op 7":           discordtest.Reconnect,
		"resumable op 9": discordtest.InvalidateResumably,
		"close 4000":     discordtest.CloseWith(4000),
		"close 4008":     discordtest.CloseWith(4008),
	} {
		t.Run(name, func(t *testing.T) {
			w := serving(t, always(say("hi")))
			w.Disturb(discordtest.InsteadOfEvent, disturbance)
			equal(t, "answer", w.ann.Say(w.Mention()).Answer().Text, "hi")
			equal(t, "sessions", w.sessions(), "1 identifies, 1 resumes")
			equal(t, "resumes at the first URL", w.Stats().StrayResumes, 0)
		})
	}
}

func TestADeadResumeURLIsGivenUpForTheFirst(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	w.Await("the gateway", w.start(always(say("hi"))).GatewayUp)
	w.Disturb(discordtest.InsteadOfHello, discordtest.Drop)
	w.Disturb(discordtest.InsteadOfEvent, discordtest.Drop)
	equal(t, "answer", w.ann.Say(w.Mention()).Answer().Text, "hi")
	equal(t, "sessions", w.sessions(), "1 identifies, 1 resumes")
	equal(t, "resumes at the first URL", w.Stats().StrayResumes, 1)
}

func TestSilentConnectionIsResumed(t *testing.T) {
	w := newWorld(t, discordtest.Config{Heartbeat: time.Second})
	w.Await("the gateway", w.start(always(say("hi"))).GatewayUp)
	identifies := w.Stats().Identifies // a slow handshake may have cost a second one
	w.Disturb(discordtest.InsteadOfEvent, discordtest.Silence)

	equal(t, "answer", w.ann.Say(w.Mention()).Answer().Text, "hi")
	equal(t, "identifies", w.Stats().Identifies, identifies)
	contains(t, &w.log, "heartbeat not acknowledged")
}

func TestLostSessionIsStartedAfresh(t *testing.T) {
	t.Parallel()
	for name, disturbance := range map[string]discordtest.Disturbance{
		"op 9":       discordtest.Invalidate,
		"close 4007": discordtest.CloseWith(4007),
		"close 4009": discordtest.CloseWith(4009),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, discordtest.Config{})
			w.Disturb(discordtest.AfterReady, disturbance)
			w.start(always(say("hi")))

			w.Await("a second session", func() bool { return w.Stats().Identifies == 2 })
			equal(t, "answer", w.ann.Slash("daily", nil).Text, "hi")
			equal(t, "sessions", w.sessions(), "2 identifies, 0 resumes")
			w.everyIdentifyWasRecorded()
		})
	}
}

func (w *world) everyIdentifyWasRecorded() {
	w.t.Helper()
	recorded, err := w.store.RecentIdentifies(w.t.Context(), time.Now())
	if sent := w.Stats().Identifies; err != nil || recorded.Count < sent {
		w.t.Errorf("%d identifies were sent and %d recorded (%v)", sent, recorded.Count, err)
	}
}

func TestHandshakeSurvivesAnything(t *testing.T) {
	t.Parallel()
	everything := disturbances{
		discordtest.Reconnect, discordtest.Drop, discordtest.Silence, discordtest.InvalidateResumably,
		discordtest.CloseWith(4000), discordtest.Invalidate, discordtest.Invalidate,
	}
	for name, moment := range map[string]discordtest.Moment{"hello": discordtest.InsteadOfHello, "ready": discordtest.InsteadOfReady} {
		for _, resuming := range []bool{false, true} {
			t.Run(fmt.Sprint(name, " resuming=", resuming), func(t *testing.T) {
				w := newWorld(t, discordtest.Config{})
				disturb := func() { w.Disturb(moment, append(slices.Clone(everything), discordtest.StrayACK)...) }
				if !resuming {
					disturb()
				}
				running := w.start(always(say("hi")), tuned(func(t *bot.Tuning) { t.Handshake = 2 * time.Second }))
				if resuming {
					w.Await("the gateway", running.GatewayUp)
					disturb()
					w.Disturb(discordtest.Now, discordtest.Drop)
				}

				w.Await("recovery", func() bool { return w.Stats().Connections > len(everything) && running.GatewayUp() })
				equal(t, "answer", w.ann.Slash("daily", nil).Text, "hi")
				w.everyIdentifyWasRecorded()
			})
		}
	}
}

func TestHeartbeatRequestDuringHandshake(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	w.Disturb(discordtest.InsteadOfReady, discordtest.AskHeartbeat)
	w.start(always(say("hi")))

	equal(t, "answer", w.ann.Slash("daily", nil).Text, "hi")
	equal(t, "sessions", w.sessions(), "1 identifies, 0 resumes")
}

func TestFatalCloseCodesEndTheRun(t *testing.T) {
	t.Parallel()
	advice := map[int]string{4004: "DISCORD_TOKEN", 4010: "shard", 4012: "upgrade", 4013: "upgrade", 4014: "intent"}
	for code, want := range advice {
		for _, moment := range []discordtest.Moment{discordtest.InsteadOfReady, discordtest.AfterReady} {
			t.Run(fmt.Sprint(code, " at ", moment), func(t *testing.T) {
				w := newWorld(t, discordtest.Config{})
				w.Disturb(moment, discordtest.CloseWith(code))
				wantSetupError(t, w.start(always(say("hi"))).wait(), want)
				equal(t, "connections", w.Stats().Connections, 1)
			})
		}
	}
}

func TestOutgrownShardsAreOpenedAgain(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	w.Disturb(discordtest.InsteadOfReady, discordtest.CloseWith(4011))
	w.start(always(say("hi")))
	w.awaitLog("outgrown")
	equal(t, "answer", w.ann.Slash("daily", nil).Text, "hi")
}

func TestOneDeadShardIsReportedAndStopsNeitherPostsNorTicks(t *testing.T) {
	w, s := newWorld(t, discordtest.Config{Shards: 2}), newSchedule()
	w.Disturb(discordtest.InsteadOfHello, discordtest.Silence)
	running := w.start(always(say("hi")), s.option, tuned(func(t *bot.Tuning) { t.Handshake = time.Hour }))
	s.offer(dailyPost(w.server, 1))
	w.Await("a post and a tick", func() bool { return len(s.settled) > 0 && s.ticks.Load() > 0 })
	equal(t, "every shard up", running.GatewayUp(), false)
	contains(t, s.down.Load(), " of 2")
}

func wantSetupError(t *testing.T, err error, advice string) {
	t.Helper()
	if !errors.Is(err, bot.ErrSetup) {
		t.Errorf("got %v, want ErrSetup", err)
	}
	contains(t, err, advice)
}

func TestOutageAtStartIsWaitedOut(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	for _, route := range []discordtest.Route{discordtest.RouteGateway, discordtest.RouteCommands} {
		w.Inject(discordtest.Fault{Route: route, Status: http.StatusServiceUnavailable, HTML: true, Times: 4})
	}
	w.start(always(say("hi")))
	equal(t, "answer", w.ann.Slash("daily", nil).Text, "hi")
}

func TestEveryRecommendedShardIsOpened(t *testing.T) {
	w := newWorld(t, discordtest.Config{Shards: 3})
	running := w.start(always(say("hi")))

	for range 3 {
		equal(t, "answer", w.ann.In(w.NewServer().General).Slash("daily", nil).Text, "hi")
	}
	w.Await("the gateway", running.GatewayUp)
	equal(t, "sessions", w.sessions(), "3 identifies, 0 resumes")
}

func TestCrashLoopIsRationed(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	for range 199 {
		if err := w.store.RecordIdentify(t.Context(), time.Now()); err != nil {
			t.Fatal(err)
		}
	}
	last := w.start(always(say("hi")))
	w.Await("the last free session", last.GatewayUp)
	equal(t, "Run", last.stop(), nil)

	rationed := w.start(always(say("hi")))
	w.awaitLog("waiting to protect the daily identify budget")
	equal(t, "Run", rationed.stop(), nil)
	equal(t, "identifies", w.Stats().Identifies, 1)

	later := w.start(always(say("hi")), func(c *bot.Config) { c.Now = func() time.Time { return time.Now().Add(2 * time.Minute) } })
	w.Await("a session two minutes later", later.GatewayUp)
}

func TestDiscordsOwnCountIsHeeded(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	w.LimitSessions(0, time.Hour) // an identify before then fails the test
	waiting := w.start(always(say("hi")))
	w.awaitLog("waiting to protect the daily identify budget")
	equal(t, "Run", waiting.stop(), nil)

	w.LimitSessions(0, 100*time.Millisecond)
	w.start(always(say("hi")))
	equal(t, "answer", w.ann.Slash("daily", nil).Text, "hi")
}

func TestBrokenDatabaseDoesNotKeepTheBotOffline(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	w.store.Close()
	w.start(always(say("hi")))
	equal(t, "answer", w.ann.Slash("daily", nil).Text, "hi")
	contains(t, &w.log, "identify not recorded")
}
