package bot_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rs/zerolog"

	"example.com/goldpath/bot"
	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

// puzzleText stands for what a user sends. It must never reach a log.
const puzzleText = "31 41 59 26"

// stdLog is where discordgo would write.
var stdLog logBuffer

func TestMain(m *testing.M) {
	// These tests mostly wait, so more of them than there are cores can run at once.
	if err := flag.Set("test.parallel", "12"); err != nil {
		log.Fatal(err)
	}
	log.SetOutput(&stdLog)
	os.Exit(m.Run())
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// handler is an App with fixed commands and scripted replies.
type handler func(context.Context, commands.Request) commands.Reply

func (h handler) Handle(ctx context.Context, request commands.Request) commands.Reply {
	return h(ctx, request)
}

func (handler) Definitions() []commands.Definition {
	option := func(name string, kind commands.OptionType) commands.Option {
		return commands.Option{Name: name, Description: name, Type: kind}
	}
	return []commands.Definition{
		{Name: "solve", Description: "Solve", Reach: commands.Anywhere, Options: []commands.Option{
			option("input", commands.TextOption),
			option("file", commands.FileOption),
			option("private", commands.BoolOption),
			{Name: "puzzle", Description: "Puzzle", Choices: []commands.Choice{{Label: "Blocks", Value: "blocks"}}},
		}},
		{Name: "Solve puzzle", Description: "Not for Discord", OnMessage: true, Reach: commands.Anywhere},
		{Name: "daily", Description: "Play"},
		{Name: "setup", Description: "Set up", Reach: commands.Managers, Options: []commands.Option{
			option("user", commands.UserOption),
			option("channel", commands.ChannelOption),
			option("role", commands.RoleOption),
			{Name: "zone", Description: "Zone", Suggests: true},
		}},
	}
}

func say(text string) commands.Reply {
	return commands.Reply{Message: commands.Message{Text: text}}
}

func always(reply commands.Reply) handler {
	return func(context.Context, commands.Request) commands.Reply { return reply }
}

// recording gives an App that passes on each request and answers with reply.
func recording(reply commands.Reply) (handler, <-chan commands.Request) {
	requests := make(chan commands.Request, 100)
	return func(_ context.Context, request commands.Request) commands.Reply {
		requests <- request
		return reply
	}, requests
}

// world is a Discord with one server and one user in it, and a database.
type world struct {
	*discordtest.Discord
	t      testing.TB
	store  *store.Store
	server *discordtest.Server
	ann    *discordtest.User
	log    logBuffer
}

// newWorld makes a test parallel. Once it ends, the logs are searched for secrets.
func newWorld(t testing.TB, config discordtest.Config) *world {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	w := &world{Discord: discordtest.New(t, config), t: t, store: db}
	w.server = w.NewServer()
	w.ann = w.NewUser("ann").In(w.server.General)
	t.Cleanup(func() {
		db.Close()
		logs := w.log.String() + stdLog.String()
		for _, secret := range []string{discordtest.Token, "interaction.", "hm=", puzzleText, "[DG"} {
			if strings.Contains(logs, secret) {
				t.Errorf("the log holds %q", secret)
			}
		}
		if t.Failed() {
			t.Log(logs)
		}
	})
	return w
}

// serving is newWorld with a bot started.
func serving(t testing.TB, app handler, changes ...func(*bot.Config)) *world {
	t.Helper()
	w := newWorld(t, discordtest.Config{})
	w.start(app, changes...)
	return w
}

func tuned(change func(*bot.Tuning)) func(*bot.Config) {
	return func(config *bot.Config) { config.Tune(change) }
}

// run is a running bot.
type run struct {
	*bot.Bot
	cancel context.CancelFunc
	wait   func() error
}

func (r *run) stop() error {
	r.cancel()
	return r.wait()
}

func (w *world) start(app handler, changes ...func(*bot.Config)) *run {
	w.t.Helper()
	config := bot.Config{
		Token: discordtest.Token, API: w.API(), Dial: discordtest.Dial,
		App: app, Store: w.store, Log: zerolog.New(&w.log), TickEvery: 10 * time.Millisecond,
	}
	config.Tune(func(t *bot.Tuning) { t.Backoff, t.IdentifyGap = 5*time.Millisecond, 0 })
	for _, change := range changes {
		change(&config)
	}
	b, err := bot.New(config)
	if err != nil {
		w.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	r := &run{Bot: b, cancel: cancel, wait: inBackground(func() error { return b.Run(ctx) })}
	w.t.Cleanup(func() { _ = r.stop() }) // the tests of Run's result ask for it themselves
	return r
}

// inBackground starts work, and gives a function that waits for its result.
func inBackground[T any](work func() T) func() T {
	var result T
	var done sync.WaitGroup
	done.Go(func() { result = work() })
	return func() T {
		done.Wait()
		return result
	}
}

func (w *world) awaitLog(text string) {
	w.t.Helper()
	w.Await("a log line with "+text, func() bool { return strings.Contains(w.log.String(), text) })
}

func (w *world) requests(route discordtest.Route) int {
	return w.Stats().Requests[route]
}

func (w *world) awaitRequests(route discordtest.Route, n int) {
	w.t.Helper()
	w.Await("a request to "+string(route), func() bool { return w.requests(route) >= n })
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(discordtest.File{}), cmpopts.IgnoreFields(commands.File{}, "Open"),
		cmpopts.IgnoreFields(commands.Request{}, "Roles"))
	if diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contains(t testing.TB, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); !strings.Contains(text, want) {
		t.Errorf("got %q, want it to contain %q", text, want)
	}
}

// byTrigger answers one trigger with reply, and leaves the others to rest.
func byTrigger(trigger commands.Trigger, reply commands.Reply, rest handler) handler {
	return func(ctx context.Context, request commands.Request) commands.Reply {
		if request.Trigger == trigger {
			return reply
		}
		return rest(ctx, request)
	}
}
