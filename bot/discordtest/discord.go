// Package discordtest is a strict Discord on loopback: gateway, REST API and CDN.
// It follows Discord's documentation, and fails the test when a bot breaks a rule.
//
// Point a bot at it, in this process or another, and then play the users:
//
//	discord := discordtest.New(t, discordtest.Config{})
//	// Start a bot with discordtest.Token, discord.API() and discordtest.Dial.
//	ann := discord.NewUser("ann").In(discord.NewServer().General)
//	board := ann.Slash("daily", nil)
//	board = ann.Press(board, "Undo")
//
// Each action waits for the bot to be connected, and then for its answer. All
// methods are safe for concurrent use.
//
// If GOLDPATH_TESTDATA names a folder with Discord's OpenAPI spec in it, as
// discord-openapi.json, request bodies are validated against that too.
package discordtest

import (
	"cmp"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"example.com/goldpath/bot/discordtest/internal/rules"
)

// Token is the only bot token that is accepted.
const Token = "local.bot.token"

// The bot's account and its application differ, as they do for older apps.
const (
	botID         = 700_000_000_000_000_001
	applicationID = 700_000_000_000_000_002
)

// maxWait bounds the waits for which Discord has no limit.
const maxWait = 60 * time.Second

// Config sets a Discord up. The zero Config is a good one.
type Config struct {
	// Now dates messages and runs the nonce window and the 15 minutes of an
	// interaction. The default is time.Now. The 3 s and rate limits are real time.
	Now func() time.Time
	// Shards is how many are recommended, and required. The default is 1.
	Shards int
	// Heartbeat is the gateway's interval. The default is Discord's 41.25 s.
	Heartbeat time.Duration
	// IdentifyGap is the least time between identifies. Discord's is 5 s; the
	// default is none, so that a test can restart its bot at once.
	IdentifyGap time.Duration
	// ChannelWindow, if set, is the time in which a channel takes five posts.
	// Discord's is about 5 s.
	ChannelWindow time.Duration
	// Keep is how many messages a channel remembers. The default is 1000.
	Keep int

	// MayMiss lets an interaction go unanswered, as when the bot is killed or
	// overloaded: the result is then Missed, and the test does not fail.
	MayMiss bool
	// OldRelease takes the identify and the commands that the first two releases
	// send, which stray from the documentation, so that one can be measured.
	OldRelease bool
	// RowForms submits forms in the deprecated shape, with rows for labels.
	RowForms bool
	// Novelties adds components of unknown types to messages and forms, and gives
	// fields of a message that a bot has no use for a shape that is not documented.
	Novelties bool
}

// Discord is the stand-in. It outlives any number of restarts of the bot.
type Discord struct {
	t      testing.TB
	config Config
	spec   rules.Spec
	server *httptest.Server
	closed chan struct{}

	mu           sync.Mutex // guards the rest, and all that can be reached from it
	lastID       int64
	servers      map[string]*Server
	commands     []rules.Command // nil until registered
	portal       object          // changes to the application
	channels     map[string]*Channel
	interactions recent[*interaction]
	uploads      recent[[]byte]
	forms        recent[*Form] // by user and custom ID
	lastGuild    int64         // where the latest action was
	repeatLast   func()
	traffic      traffic
	hub          hub
}

// object is a JSON object.
type object = map[string]any

var loadSpec = sync.OnceValues(func() (rules.Spec, error) {
	folder := os.Getenv("GOLDPATH_TESTDATA")
	if folder == "" {
		return nil, nil
	}
	return rules.LoadSpec(filepath.Join(folder, "discord-openapi.json"))
})

// New starts a Discord that lasts until the test ends.
func New(t testing.TB, config Config) *Discord {
	t.Helper()
	spec, err := loadSpec()
	if err != nil {
		t.Fatal(err)
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	config.Shards = cmp.Or(config.Shards, 1)
	config.Heartbeat = cmp.Or(config.Heartbeat, 41250*time.Millisecond)
	config.Keep = cmp.Or(config.Keep, 1000)

	d := &Discord{
		t: t, config: config, spec: spec, closed: make(chan struct{}),
		servers:  map[string]*Server{},
		channels: map[string]*Channel{},
		traffic: traffic{
			stats: Stats{Requests: map[Route]int{}}, blocked: map[string]time.Time{}, posts: map[string]window{},
		},
		hub: hub{sessions: map[string]*session{}, conns: map[*conn]bool{}, disturbances: map[Moment][]Disturbance{}},
	}
	d.server = httptest.NewUnstartedServer(d.routes())
	d.server.Start() // only now, as the handlers read d.server
	t.Cleanup(d.close)
	return d
}

func (d *Discord) close() {
	close(d.closed)
	d.server.Close()
	d.mu.Lock()
	defer d.mu.Unlock()
	for c := range d.hub.conns {
		c.detach()
		c.socket.Close()
	}
}

// API is the base URL to give the bot.
func (d *Discord) API() string {
	return d.server.URL + apiPrefix
}

// Mention is what a user types to mention the bot.
func (d *Discord) Mention() string {
	return "<@" + decimal(botID) + ">"
}

// Dispatch sends an event that no other method makes, to the first shard.
func (d *Discord) Dispatch(name string, data any) {
	d.t.Helper()
	d.awaitListener(0)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.hub.dispatch(event{name: name, data: data})
}

// Repeat delivers the latest interaction or user's message a second time.
func (d *Discord) Repeat() {
	d.t.Helper()
	d.awaitListener(locked(d, func() int64 { return d.lastGuild }))
	d.mu.Lock()
	defer d.mu.Unlock()
	d.repeatLast()
}

// Await waits until a condition holds, and ends the test if that takes a minute.
func (d *Discord) Await(what string, holds func() bool) {
	d.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > maxWait {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// awaitState is Await for a condition that needs the lock.
func (d *Discord) awaitState(what string, holds func() bool) {
	d.t.Helper()
	d.Await(what, func() bool { return locked(d, holds) })
}

func (d *Discord) awaitListener(guild int64) {
	d.t.Helper()
	d.awaitState("the bot to connect", func() bool { return d.hub.listening(guild) })
}

func (d *Discord) violate(format string, args ...any) {
	d.t.Errorf("the bot broke a rule of Discord: "+format, args...)
}

// newID makes a snowflake. They rise even if the clock does not.
func (d *Discord) newID() int64 {
	const epoch = 1420070400000
	d.lastID = max(d.lastID+1, (d.config.Now().UnixMilli()-epoch)<<22)
	return d.lastID
}

func locked[T any](d *Discord, get func() T) T {
	d.mu.Lock()
	defer d.mu.Unlock()
	return get()
}

func decimal[N ~int64 | ~int](n N) string {
	return strconv.FormatInt(int64(n), 10)
}

// find gives the first item that matches, or nil.
func find[T any](items []*T, matches func(*T) bool) *T {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i]
	}
	return nil
}

func without[T comparable](items []T, gone T) []T {
	return slices.DeleteFunc(items, func(item T) bool { return item == gone })
}
