package bot

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"example.com/goldpath/bot/internal/gateway"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

const defaultAPI = "https://discord.com/api/v10"

// App is what the bot puts on Discord. *commands.App is one.
type App interface {
	Definitions() []commands.Definition
	Handle(context.Context, commands.Request) commands.Reply
}

// Schedule supplies the daily posts, and is told which servers have the bot.
// *commands.App is one, and documents the methods. If it also has App's Refresh
// or ShardDown, those are called as often as Tick.
type Schedule interface {
	Tick(context.Context) error
	ClaimPosts(ctx context.Context, limit int) ([]commands.Post, error)
	SettlePost(context.Context, commands.Post, commands.Delivery) error

	ServerJoined(context.Context, store.ServerID) error
	ServerLeft(context.Context, store.ServerID) error
	SyncServers(ctx context.Context, present []store.ServerID, inShard func(store.ServerID) bool) error
}

// Config is what a Bot needs. Token, App and Store are required.
type Config struct {
	// Token may have a "Bot " prefix and space around it.
	Token string
	App   App
	// Store keeps the count of gateway sessions across restarts.
	Store *store.Store
	// Schedule drives the daily posts. Without one, the bot only answers.
	Schedule Schedule

	// API is the base URL of every REST call. The default is Discord's own.
	API string
	Log zerolog.Logger
	// Metrics, if set, is given the bot's collectors. It can serve only one Bot.
	Metrics prometheus.Registerer
	// TickEvery is how often Schedule is consulted. The default is 5 seconds.
	TickEvery time.Duration
	// Now dates the sessions counted in Store. The default is time.Now.
	// Timeouts always run on real time.
	Now func() time.Time
	// Dial makes every connection. The default is a net.Dialer's.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)

	tuning tuning
}

// tuning holds the waits and bounds that only tests have reason to change.
type tuning struct {
	gateway.Timings
	// DeferAfter is how long an answer may take before it is deferred. It leaves
	// half of Discord's 3 s for the network.
	DeferAfter time.Duration
	Work       time.Duration // for the App to answer one request
	Download   time.Duration // for one attachment
	Drain      time.Duration // for work under way at shutdown

	Interactions int // handled at once
	Chats        int // likewise
}

var defaultTuning = tuning{
	Timings: gateway.Timings{
		Handshake:   30 * time.Second,
		Backoff:     time.Second,
		IdentifyGap: 5500 * time.Millisecond, // Discord allows one in 5 s
	},
	DeferAfter: 1500 * time.Millisecond,
	Work:       2 * time.Minute,
	Download:   30 * time.Second,
	Drain:      10 * time.Second,

	Interactions: 512,
	Chats:        64,
}

// withDefaults fills in what was left out and tidies what was pasted.
func (c Config) withDefaults() Config {
	c.Token = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(c.Token), "Bot "))
	c.API = strings.TrimRight(cmp.Or(c.API, defaultAPI), "/")
	c.TickEvery = cmp.Or(c.TickEvery, 5*time.Second)
	c.tuning = cmp.Or(c.tuning, defaultTuning)
	if c.Now == nil {
		c.Now = time.Now
	}
	if c.Dial == nil {
		c.Dial = (&net.Dialer{Timeout: 10 * time.Second}).DialContext
	}
	return c
}

func checkToken(token string) error {
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fmt.Errorf("%w: the token is missing or garbled: copy it from the Bot page of Discord's developer portal into DISCORD_TOKEN", ErrSetup)
	}
	return nil
}

func parseAPI(base string) (*url.URL, error) {
	api, err := url.Parse(base)
	if err != nil || api.Host == "" || api.Scheme != "http" && api.Scheme != "https" {
		return nil, fmt.Errorf("%w: GOLDPATH_DISCORD_API must be a URL such as %s", ErrSetup, defaultAPI)
	}
	return api, nil
}
