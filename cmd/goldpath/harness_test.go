package main

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"example.com/goldpath/bot"
	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

// world is the real bot, with its commands and database, on a local Discord and
// under a clock that the test moves.
type world struct {
	*discordtest.Discord
	t      testing.TB
	server *discordtest.Server
	dbPath string
	log    logBuffer
	clock  atomic.Pointer[time.Time]
	stop   func() // the bot; nil while it is down
}

// newWorld starts on a Monday at noon, UTC.
func newWorld(t testing.TB) *world { return newWorldOn(t, discordtest.Config{Novelties: true}) }

func newWorldOn(t testing.TB, config discordtest.Config) *world {
	w := &world{t: t, dbPath: filepath.Join(t.TempDir(), "goldpath.db")}
	w.setTime(time.Date(2027, time.March, 8, 12, 0, 0, 0, time.UTC))
	config.Now = w.now
	w.Discord = discordtest.New(t, config)
	w.server = w.NewServer()
	must(t, os.WriteFile(w.dbPath, emptyDatabase(t), 0o600))
	w.start()
	t.Cleanup(func() {
		if w.stop != nil {
			w.stop()
		}
		if t.Failed() {
			t.Log("the bot's log:\n", w.log.String())
		}
	})
	return w
}

var migrated struct {
	sync.Mutex
	file []byte
}

// emptyDatabase is a file with the whole schema, made just once as migrating costs more than most tests.
func emptyDatabase(t testing.TB) []byte {
	migrated.Lock()
	defer migrated.Unlock()
	if migrated.file == nil {
		path := filepath.Join(t.TempDir(), "empty.db")
		db, err := store.Open(t.Context(), path)
		must(t, err)
		must(t, db.Close())
		migrated.file, err = os.ReadFile(path)
		must(t, err)
	}
	return migrated.file
}

func (w *world) now() time.Time          { return *w.clock.Load() }
func (w *world) setTime(to time.Time)    { w.clock.Store(&to) }
func (w *world) wait(span time.Duration) { w.setTime(w.now().Add(span)) }

// player is a new member of the world's server.
func (w *world) player(name string) *discordtest.User { return w.NewUser(name).In(w.server.General) }

func (w *world) start() {
	db, err := store.OpenExclusive(context.Background(), w.dbPath)
	must(w.t, err)
	app := commands.New(commands.Config{Store: db, Now: w.now})
	running, err := bot.New(bot.Config{
		Token: discordtest.Token, API: w.API(), Dial: discordtest.Dial, App: app, Schedule: app, Store: db,
		Now: w.now, TickEvery: 20 * time.Millisecond, Log: zerolog.New(&w.log).Level(zerolog.InfoLevel),
	})
	must(w.t, err)

	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- running.Run(ctx) }()
	w.stop = func() {
		cancel()
		must(w.t, <-done)
		must(w.t, db.Close())
		w.stop = nil
	}
	w.Await("the bot to connect", running.GatewayUp)
}

// restart takes a minute by the clock.
func (w *world) restart() {
	w.stop()
	w.wait(time.Minute)
	w.start()
}

// shows fails the test unless a message's text has all of some parts.
func shows(t testing.TB, m *discordtest.Message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(m.Text, part) {
			t.Errorf("want %q in:\n%s", part, m)
		}
	}
}

// hides fails the test if a message's text has any of some parts.
func hides(t testing.TB, m *discordtest.Message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(m.Text, part) {
			t.Errorf("want no %q in:\n%s", part, m)
		}
	}
}

// whispers is shows for a message that must be private.
func whispers(t testing.TB, m *discordtest.Message, parts ...string) {
	t.Helper()
	if !m.Private {
		t.Errorf("everyone can see:\n%s", m)
	}
	shows(t, m, parts...)
}

// announces is shows for a message that must be public.
func announces(t testing.TB, m *discordtest.Message, parts ...string) {
	t.Helper()
	if m.Private {
		t.Errorf("only the caller can see:\n%s", m)
	}
	shows(t, m, parts...)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// logBuffer can be read while the bot writes to it.
type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(line)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
