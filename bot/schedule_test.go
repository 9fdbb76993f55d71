package bot_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/goldpath/bot"
	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

// schedule is a Schedule that offers what a test gives it, and takes notes.
type schedule struct {
	ticks   atomic.Int64
	panics  atomic.Bool
	down    atomic.Value // the shard last reported, as "1 of 2"
	settled chan settlement

	mu      sync.Mutex
	due     []commands.Post
	servers map[store.ServerID]bool
}

type settlement struct {
	Channel  store.ChannelID
	Delivery commands.Delivery
}

func newSchedule() *schedule {
	return &schedule{settled: make(chan settlement, 1000), servers: map[store.ServerID]bool{}}
}

func (s *schedule) option(config *bot.Config) { config.Schedule = s }

func (s *schedule) with(change func()) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	return nil
}

func (s *schedule) offer(posts ...commands.Post) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.due = append(s.due, posts...)
}

func (s *schedule) state() (due int, servers []store.ServerID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.due), slices.Sorted(maps.Keys(s.servers))
}

func (s *schedule) Tick(context.Context) error {
	s.ticks.Add(1)
	if s.panics.Load() {
		panic("tick")
	}
	return nil
}

func (s *schedule) ShardDown(_ context.Context, shard, shards int) error {
	s.down.Store(fmt.Sprint(shard, " of ", shards))
	return nil
}

func (s *schedule) ClaimPosts(_ context.Context, limit int) (posts []commands.Post, err error) {
	err = s.with(func() {
		n := min(limit, len(s.due))
		posts, s.due = s.due[:n], s.due[n:]
	})
	return posts, err
}

func (s *schedule) SettlePost(_ context.Context, post commands.Post, delivery commands.Delivery) error {
	s.settled <- settlement{post.Channel, delivery}
	return nil
}

func (s *schedule) ServerJoined(_ context.Context, id store.ServerID) error {
	return s.with(func() { s.servers[id] = true })
}

func (s *schedule) ServerLeft(_ context.Context, id store.ServerID) error {
	return s.with(func() { delete(s.servers, id) })
}

func (s *schedule) SyncServers(_ context.Context, present []store.ServerID, inShard func(store.ServerID) bool) error {
	return s.with(func() {
		maps.DeleteFunc(s.servers, func(id store.ServerID, _ bool) bool { return inShard(id) && !slices.Contains(present, id) })
	})
}

func dailyPost(server *discordtest.Server, day int) commands.Post {
	marker := fmt.Sprint("play/", day)
	return commands.Post{
		Message: commands.Message{Text: fmt.Sprint("day ", day), Rows: []commands.Row{{Buttons: []commands.Button{{Label: "Play", Route: marker}}}}},
		Server:  server.ID, Channel: server.General.ID, Day: day, Nonce: fmt.Sprint(server.ID, "-", day), Marker: marker,
	}
}

func posting(t testing.TB, config discordtest.Config) (*world, *schedule, *run) {
	t.Helper()
	w, s := newWorld(t, config), newSchedule()
	return w, s, w.start(always(say("hi")), s.option)
}

func TestPostOutcomes(t *testing.T) {
	t.Parallel()
	failing := func(status, code int) func(*world) {
		return func(w *world) {
			w.Inject(discordtest.Fault{Route: discordtest.RoutePost, Status: status, Code: code, HTML: code == 0, Times: 3})
		}
	}
	for name, test := range map[string]struct {
		trouble func(*world)
		want    commands.Delivery
		tries   int
	}{
		"none":         {func(*world) {}, commands.Delivered, 1},
		"deleted":      {func(w *world) { w.server.General.Delete() }, commands.ChannelGone, 1},
		"hidden":       {func(w *world) { w.server.General.Deny(discordtest.ViewChannel) }, commands.NotAllowed, 1},
		"muted":        {func(w *world) { w.server.General.Deny(discordtest.SendMessages) }, commands.NotAllowed, 1},
		"AutoMod":      {failing(http.StatusBadRequest, 200000), commands.NotAllowed, 1},
		"outage":       {failing(http.StatusBadGateway, 0), commands.TryLater, 3},
		"a proxy's no": {failing(http.StatusForbidden, 0), commands.TryLater, 1},
	} {
		t.Run(name, func(t *testing.T) {
			w, s, _ := posting(t, discordtest.Config{})
			test.trouble(w)
			s.offer(dailyPost(w.server, 1))

			equal(t, "delivery", (<-s.settled).Delivery, test.want)
			equal(t, "tries", w.requests(discordtest.RoutePost), test.tries)
			equal(t, "posted", len(w.server.General.BotMessages()) == 1, test.want == commands.Delivered)
		})
	}
}

func TestSecondTryLooksForTheFirst(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		day     int // of the post that got through
		between func(*world)
		want    []string
		outcome commands.Delivery
	}{
		"found":          {2, func(*world) {}, []string{"day 2"}, commands.Delivered},
		"absent":         {1, func(*world) {}, []string{"day 1", "day 2"}, commands.Delivered},
		"history barred": {2, func(w *world) { w.server.General.Deny(discordtest.ReadHistory) }, []string{"day 2", "day 2"}, commands.Delivered},
		"history down": {2, func(w *world) {
			w.Inject(discordtest.Fault{Route: discordtest.RouteHistory, Status: http.StatusBadGateway, Times: 3})
		}, []string{"day 2"}, commands.TryLater},
	} {
		t.Run(name, func(t *testing.T) {
			var hours atomic.Int64
			now := func() time.Time { return time.Date(2026, 3, 1, int(hours.Load()), 0, 0, 0, time.UTC) }
			w, s, _ := posting(t, discordtest.Config{Now: now, Novelties: true})
			retry := dailyPost(w.server, 2)
			retry.FirstTried = now().Add(time.Minute) // our clock is a little ahead
			chatter := func() {
				for range 120 {
					w.ann.Say("chatter")
				}
			}

			chatter()
			s.offer(dailyPost(w.server, test.day))
			<-s.settled
			chatter()
			hours.Add(1) // far beyond the nonce's window
			test.between(w)
			s.offer(retry)

			equal(t, "delivery", (<-s.settled).Delivery, test.outcome)
			equal(t, "channel", texts(w.server.General), test.want)
		})
	}
}

func TestSlowPostDelaysNoOtherAndIsNotSentTwice(t *testing.T) {
	w, s, running := posting(t, discordtest.Config{})
	other, release := w.NewServer(), make(chan struct{})
	w.Inject(discordtest.Fault{Route: discordtest.RoutePost, Channel: w.server.General, Hold: release})

	s.offer(dailyPost(w.server, 1), dailyPost(w.server, 1), dailyPost(other, 1))
	equal(t, "first settled", <-s.settled, settlement{other.General.ID, commands.Delivered})
	running.cancel() // a shutdown waits for it too
	close(release)
	equal(t, "Run", running.wait(), nil)
	equal(t, "then", <-s.settled, settlement{w.server.General.ID, commands.Delivered})
	equal(t, "posts", w.requests(discordtest.RoutePost), 2)
}

func TestManyPostsArePacedAndGiveWayToChat(t *testing.T) {
	w, s, _ := posting(t, discordtest.Config{})
	servers := make([]*discordtest.Server, 160)
	posts := make([]commands.Post, len(servers))
	for i := range servers {
		servers[i] = w.NewServer()
		posts[i] = dailyPost(servers[i], 1)
	}
	s.offer(posts...)

	w.awaitRequests(discordtest.RoutePost, 5)
	answer, ticks := w.ann.Say(w.Mention()).Answer(), s.ticks.Load()
	for range servers {
		equal(t, "delivery", (<-s.settled).Delivery, commands.Delivered)
	}
	behind := 0
	for _, server := range servers {
		posted := server.General.BotMessages()
		equal(t, "posts in a channel", len(posted), 1)
		if posted[0].ID > answer.ID {
			behind++
		}
	}
	// Waiting its turn, the answer would have had over a hundred ahead of it.
	equal(t, "the answer overtook the queue", behind > 50, true)
	equal(t, "ticks went on", s.ticks.Load() > ticks, true)
	// A stall of this machine can bunch a few. Unpaced, there are dozens.
	if limited := w.Stats().RateLimited; limited > 20 {
		t.Errorf("%d requests were over the limit", limited)
	}
}

func TestScheduleRestsWhileTheGatewayIsDown(t *testing.T) {
	w, s := newWorld(t, discordtest.Config{}), newSchedule()
	w.Disturb(discordtest.InsteadOfReady, discordtest.Silence)
	s.offer(dailyPost(w.server, 1))
	s.panics.Store(true)
	running := w.start(always(say("hi")), s.option)

	w.Await("an identify", func() bool { return w.Stats().Identifies == 1 })
	w.Await("the scheduler", running.SchedulerAlive)
	due, _ := s.state()
	equal(t, "ticks and unclaimed posts", []int{int(s.ticks.Load()), due}, []int{0, 1})

	w.Disturb(discordtest.Now, discordtest.Drop)
	equal(t, "delivery", (<-s.settled).Delivery, commands.Delivered)
	w.Await("ticks after a panic", func() bool { return s.ticks.Load() > 1 })
	equal(t, "Run", running.stop(), nil)
	equal(t, "alive after Run", running.SchedulerAlive(), false)
}

func TestServersComeAndGo(t *testing.T) {
	w, s, running := posting(t, discordtest.Config{Shards: 2})
	await := func(want ...store.ServerID) {
		t.Helper()
		w.Await(fmt.Sprint("servers ", want), func() bool { _, got := s.state(); return slices.Equal(got, want) })
	}
	kickedLater, kicked, unlucky := w.NewServer(), w.NewServer(), w.NewServer()
	await(w.server.ID, kickedLater.ID, kicked.ID, unlucky.ID)

	unlucky.Outage()
	kicked.RemoveBot()
	await(w.server.ID, kickedLater.ID, unlucky.ID)

	// The server in an outage gets no GUILD_CREATE, so nothing would bring it back
	// if the other shard's list were taken to cover it.
	equal(t, "Run", running.stop(), nil)
	kickedLater.RemoveBot()
	late := w.NewServer()
	w.start(always(say("hi")), s.option)
	await(w.server.ID, unlucky.ID, late.ID)
}
