package bot

import (
	"context"
	"sync"

	"github.com/rs/zerolog"

	"example.com/goldpath/bot/internal/gateway"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/store"
)

// roster tells the Schedule which servers have the bot. A new session names
// thousands at once, so the news is queued, in order, to keep the shard free.
type roster struct {
	schedule Schedule
	log      zerolog.Logger
	wake     chan struct{}

	mu   sync.Mutex
	news []func(context.Context) error
}

func newRoster(schedule Schedule, log zerolog.Logger) *roster {
	return &roster{schedule: schedule, log: log, wake: make(chan struct{}, 1)}
}

func (r *roster) listed(shard gateway.Shard, guilds []wire.Guild) {
	present := each(guilds, func(guild wire.Guild) store.ServerID { return store.ServerID(guild.ID) })
	inShard := func(id store.ServerID) bool { return wire.ID(id).Shard(shard.Count) == shard.Index }
	r.queue(func(ctx context.Context) error { return r.schedule.SyncServers(ctx, present, inShard) })
}

func (r *roster) joined(server wire.ID) {
	r.queue(func(ctx context.Context) error { return r.schedule.ServerJoined(ctx, store.ServerID(server)) })
}

func (r *roster) left(server wire.ID) {
	r.queue(func(ctx context.Context) error { return r.schedule.ServerLeft(ctx, store.ServerID(server)) })
}

func (r *roster) queue(tell func(context.Context) error) {
	if r.schedule == nil {
		return
	}
	r.mu.Lock()
	r.news = append(r.news, tell)
	r.mu.Unlock()
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// run passes the news on until ctx ends. What is lost to a failure or a shutdown
// is made good by the next session, which lists every server again.
func (r *roster) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-r.wake:
		}
		r.mu.Lock()
		news := r.news
		r.news = nil
		r.mu.Unlock()
		for _, tell := range news {
			attempt(ctx, &r.log, "servers not recorded", tell)
		}
	}
}
