package bot

import (
	"context"
	"sync"

	"github.com/rs/zerolog"

	"example.com/goldpath/bot/internal/gateway"
	"example.com/goldpath/bot/internal/wire"
	"example.com/goldpath/store"
)

// serverUpdates tells the Schedule which servers have the bot. A new session
// names thousands at once, so the updates are queued, in order, and the
// shard need not wait.
type serverUpdates struct {
	schedule Schedule
	pending  chan []update // holds one batch, or none
	mu       sync.Mutex    // held while the batch is out to be added to
}

type update = func(context.Context) error

func (s *serverUpdates) listed(shard gateway.Shard, guilds []wire.Ref) {
	present := each(guilds, func(guild wire.Ref) store.ServerID { return store.ServerID(guild.ID) })
	inShard := func(id store.ServerID) bool { return wire.ID(id).Shard(shard.Count) == shard.Index }
	s.queue(func(ctx context.Context) error { return s.schedule.SyncServers(ctx, present, inShard) })
}

func (s *serverUpdates) joined(server wire.ID) {
	s.queue(func(ctx context.Context) error { return s.schedule.ServerJoined(ctx, store.ServerID(server)) })
}

func (s *serverUpdates) left(server wire.ID) {
	s.queue(func(ctx context.Context) error { return s.schedule.ServerLeft(ctx, store.ServerID(server)) })
}

func (s *serverUpdates) queue(next update) {
	if s.schedule == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var batch []update
	select {
	case batch = <-s.pending:
	default:
	}
	s.pending <- append(batch, next)
}

// run applies the updates until ctx ends. Any that a failure or a shutdown loses
// is corrected by the next session, which lists every server again.
func (s *serverUpdates) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case batch := <-s.pending:
			for _, next := range batch {
				attempt(ctx, zerolog.Ctx(ctx), "servers not recorded", next)
			}
		}
	}
}
