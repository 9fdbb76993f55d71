// Package bot puts an App on Discord. It turns gateway events into requests,
// delivers the replies within Discord's deadlines, and sends the daily posts.
// It knows nothing of puzzles or of the challenge's rules.
package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/goldpath/bot/internal/cdn"
	"example.com/goldpath/bot/internal/gateway"
	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/commands"
)

// ErrSetup is wrapped by an error that will recur until the operator does what
// its message says. A supervisor should not restart the bot after one.
var ErrSetup = errors.New("cannot run as set up")

// Bot is one run of the Discord bot.
type Bot struct {
	config    Config
	metrics   *metrics
	transport *http.Transport
	rest      *rest.Client
	cdn       *cdn.Client
	gateway   *gateway.Gateway

	directory *directory
	seen      *recentIDs
	denied    *denials
	servers   *serverUpdates
	scheduler *scheduler

	jobs *jobs
	// Each kind of work has its own bound, so that none can crowd out another.
	interactions, chats, refusals slots
}

// New checks config and makes a Bot. It does not connect until Run.
func New(config Config) (*Bot, error) {
	config = config.withDefaults()
	if config.App == nil || config.Store == nil {
		return nil, errors.New("a bot needs an App and a Store")
	}
	if err := checkToken(config.Token); err != nil {
		return nil, err
	}
	api, err := parseAPI(config.API)
	if err != nil {
		return nil, err
	}

	b := &Bot{
		config:       config,
		transport:    newTransport(config),
		directory:    &directory{known: make(chan struct{}), servers: map[wire.ID]listing{}},
		seen:         &recentIDs{},
		denied:       &denials{latest: map[speech]denial{}},
		servers:      &serverUpdates{schedule: config.Schedule, pending: make(chan []update, 1)},
		jobs:         newJobs(config.Log),
		interactions: make(slots, config.tuning.Interactions),
		chats:        make(slots, config.tuning.Chats),
		refusals:     make(slots, maxRefusals),
	}
	b.metrics = newMetrics(config.Metrics, b.GatewayUp)
	b.rest = rest.New(config.API, config.Token, b.transport, b.metrics.responded)
	b.cdn = cdn.New(api, b.transport, config.tuning.Download, commands.MaxFileSize+1)
	b.scheduler = newScheduler(b)
	b.gateway = gateway.New(gateway.Config{
		Token:       config.Token,
		REST:        b.rest,
		Transport:   b.transport,
		Store:       config.Store,
		Now:         config.Now,
		Log:         config.Log,
		Timings:     config.tuning.Timings,
		Handle:      b.receive,
		OnReconnect: b.metrics.reconnecting,
	})
	return b, nil
}

// Run serves until ctx ends, then gives the work under way 10 seconds to finish
// and returns nil. It recovers from every fault except those that wrap ErrSetup,
// which end it at once. Call it only once.
func (b *Bot) Run(ctx context.Context) error {
	defer b.transport.CloseIdleConnections()

	group, running := errgroup.WithContext(b.config.Log.WithContext(ctx))
	group.Go(func() error { return b.gateway.Run(running) })
	group.Go(func() error { return b.register(running) })
	var loops sync.WaitGroup
	if b.config.Schedule != nil {
		loops.Go(func() { b.servers.run(running) })
		loops.Go(func() { b.scheduler.tick(running) })
		loops.Go(func() { b.scheduler.post(running) })
		loops.Go(func() { b.scheduler.refresh(running) })
	}
	err := group.Wait()
	loops.Wait()

	if ctx.Err() != nil {
		b.jobs.stop(b.config.tuning.Drain)
		return nil
	}
	b.jobs.stop(0)
	return fmt.Errorf("%w: %w", ErrSetup, err)
}

// GatewayUp reports whether every shard has a session and is hearing from Discord.
func (b *Bot) GatewayUp() bool {
	return b.gateway.Up()
}

// SchedulerAlive reports whether days are being turned and posts claimed, or
// would be if the gateway were up. It is false without a Schedule.
func (b *Bot) SchedulerAlive() bool {
	return b.scheduler.alive()
}

func newTransport(config Config) *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         config.Dial,
		TLSHandshakeTimeout: 10 * time.Second,
		MaxIdleConnsPerHost: 64,
		WriteBufferSize:     64 << 10, // a reply with its picture, in one write
		IdleConnTimeout:     90 * time.Second,
		ForceAttemptHTTP2:   true,
		// HTTP/2 puts every request on one connection, so find out when it dies.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}
}
