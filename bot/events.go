package bot

import (
	"encoding/json"
	"sync"
	"time"

	"example.com/goldpath/bot/internal/gateway"
	"example.com/goldpath/bot/internal/wire"
)

// receive routes a gateway event. It must not block, as the shard waits for it.
func (b *Bot) receive(event gateway.Event) {
	var err error
	catchPanic(&b.config.Log, func() {
		switch event.Name {
		case "READY":
			err = decode(event, func(ready *wire.Ready) {
				b.directory.learn(ready)
				b.servers.listed(event.Shard, ready.Guilds)
			})
		case "GUILD_CREATE":
			err = decode(event, b.guildCreated)
		case "GUILD_DELETE":
			err = decode(event, b.guildDeleted)
		case "CHANNEL_CREATE", "CHANNEL_DELETE":
			exists := event.Name == "CHANNEL_CREATE"
			err = decode(event, func(channel *wire.ChannelEvent) { b.directory.setChannel(channel, exists) })
		case "INTERACTION_CREATE":
			received := time.Now()
			err = decode(event, func(in *wire.Interaction) { b.interactionCreated(in, received) })
		case "MESSAGE_CREATE":
			err = decode(event, b.messageCreated)
		}
	})
	if err != nil {
		b.config.Log.Error().Err(err).Str("event", event.Name).Msg("event not understood")
	}
}

func decode[T any](event gateway.Event, handle func(*T)) error {
	var payload T
	if err := json.Unmarshal(event.Data, &payload); err != nil {
		return err
	}
	handle(&payload)
	return nil
}

func (b *Bot) guildCreated(guild *wire.Guild) {
	b.directory.serverCreated(guild)
	b.servers.joined(guild.ID)
}

func (b *Bot) guildDeleted(guild *wire.Guild) {
	b.directory.serverDeleted(guild)
	if !guild.Unavailable {
		b.servers.left(guild.ID)
	}
}

// remembered is the least number of IDs that recentIDs keeps: over a
// minute's worth at 200 a second.
const remembered = 1 << 14

// recentIDs spots events that Discord delivers twice, in bounded memory.
type recentIDs struct {
	mu           sync.Mutex
	newer, older map[wire.ID]bool
}

// repeats notes id, and reports whether it was noted before.
func (r *recentIDs) repeats(id wire.ID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer[id] || r.older[id] {
		return true
	}
	if len(r.newer)%remembered == 0 {
		r.older, r.newer = r.newer, map[wire.ID]bool{}
	}
	r.newer[id] = true
	return false
}
