// Package gateway keeps the bot connected to Discord's event stream.
//
// discordgo speaks the protocol. Around it, a link screens each connection, a
// shard decides whether to resume, start afresh or give up, and a budget limits
// the fresh starts.
package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"example.com/goldpath/bot/internal/backoff"
	"example.com/goldpath/bot/internal/rest"
	"example.com/goldpath/store"
)

// Config is what a Gateway needs. Every field is required.
type Config struct {
	Token     string
	REST      *rest.Client
	Transport *http.Transport
	Store     *store.Store
	Now       func() time.Time
	Log       zerolog.Logger
	Timings   Timings
	// Handle gets each shard's events in order. The shard waits for it.
	Handle func(Event)
	// OnReconnect is told of each lost or failed connection.
	OnReconnect func(resuming bool)
}

// Timings are the waits of a Gateway.
type Timings struct {
	Handshake   time.Duration // from dialling to READY or RESUMED
	Backoff     time.Duration // the first wait between failures
	IdentifyGap time.Duration // between any two identifies
}

// Shard is one of Count shares of the servers.
type Shard struct {
	Index, Count int
}

// Event is a dispatch, not yet decoded.
type Event struct {
	Shard Shard
	Name  string
	Data  json.RawMessage
}

// Gateway is all of the bot's shards.
type Gateway struct {
	Config
	budget *budget
	shards atomic.Pointer[[]*shard]
}

// New makes a Gateway. It does not connect until Run.
func New(config Config) *Gateway {
	return &Gateway{Config: config, budget: &budget{Config: &config, turn: make(chan struct{}, 1)}}
}

// Run keeps as many shards connected as Discord recommends. It returns an error
// from AsFatal or, when ctx ends, the context's.
func (g *Gateway) Run(ctx context.Context) error {
	for failures := 1; ; failures++ {
		err := g.runShards(ctx)
		if !errors.Is(err, errOutgrown) {
			return err
		}
		g.Log.Warn().Err(err).Msg("opening all shards again")
		if err := backoff.Sleep(ctx, backoff.Delay(g.Timings.Backoff, failures)); err != nil {
			return err
		}
	}
}

func (g *Gateway) runShards(ctx context.Context) error {
	count, err := g.recommendedShards(ctx)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	shards := make([]*shard, count)
	for i := range shards {
		shards[i] = &shard{Gateway: g, id: Shard{i, count}, log: g.Log.With().Int("shard", i).Logger()}
		group.Go(func() error { return shards[i].run(ctx) })
	}
	g.shards.Store(&shards)
	return group.Wait()
}

// Up reports whether every shard has a working session.
func (g *Gateway) Up() bool {
	shards := g.shards.Load()
	return shards != nil && !slices.ContainsFunc(*shards, func(s *shard) bool { return !s.up() })
}

// AnyUp reports whether some shard has.
func (g *Gateway) AnyUp() bool {
	shards := g.shards.Load()
	return shards != nil && slices.ContainsFunc(*shards, (*shard).up)
}

// Down lists the shards that have not.
func (g *Gateway) Down() (down []Shard) {
	if shards := g.shards.Load(); shards != nil {
		for _, s := range *shards {
			if !s.up() {
				down = append(down, s.id)
			}
		}
	}
	return down
}

func (g *Gateway) recommendedShards(ctx context.Context) (int, error) {
	for failures := 1; ; failures++ {
		gateway, err := g.REST.Gateway(ctx)
		if err == nil {
			return max(gateway.Shards, 1), nil
		}
		if stop := cmp.Or(ctx.Err(), AsFatal(err)); stop != nil {
			return 0, stop
		}
		g.Log.Warn().Err(err).Msg("cannot reach Discord")
		if err := backoff.Sleep(ctx, backoff.Delay(g.Timings.Backoff, failures)); err != nil {
			return 0, err
		}
	}
}
