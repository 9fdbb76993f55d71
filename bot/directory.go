package bot

import (
	"slices"
	"sync"

	"example.com/goldpath/bot/internal/wire"
)

// directory is what the gateway has said of the bot and its servers.
type directory struct {
	// known is closed by the first READY. After that, the IDs may be read.
	known       chan struct{}
	once        sync.Once
	user        wire.ID
	application wire.ID

	mu      sync.Mutex
	servers map[wire.ID]listing
}

// listing is a server as it stood at one moment.
type listing struct {
	role wire.ID // the one that bears the bot's name, or zero
	// channels is nil unless the server is available. Only the gateway tells of
	// those that the bot may not view: the REST list leaves them out without a sign.
	channels []wire.ID
}

func (d *directory) learn(ready *wire.Ready) {
	d.once.Do(func() {
		d.user, d.application = ready.User.ID, ready.Application.ID
		close(d.known)
	})
}

func (d *directory) server(id wire.ID) listing {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.servers[id]
}

func (d *directory) serverCreated(guild *wire.Guild) {
	d.mu.Lock()
	defer d.mu.Unlock()
	server := d.servers[guild.ID]
	for _, role := range guild.Roles {
		if role.Tags.BotID == d.user {
			server.role = role.ID
		}
	}
	if !guild.Unavailable {
		server.channels = each(guild.Channels, func(channel wire.Ref) wire.ID { return channel.ID })
	}
	d.servers[guild.ID] = server
}

func (d *directory) serverDeleted(guild *wire.Guild) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if guild.Unavailable {
		d.servers[guild.ID] = listing{role: d.servers[guild.ID].role}
	} else {
		delete(d.servers, guild.ID)
	}
}

func (d *directory) setChannel(channel *wire.ChannelEvent, exists bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	server := d.servers[channel.GuildID]
	if server.channels == nil {
		return
	}
	server.channels = without(server.channels, channel.ID)
	if exists {
		server.channels = append(server.channels, channel.ID)
	}
	d.servers[channel.GuildID] = server
}

// without leaves ids as they are, since a listing may be in use.
func without(ids []wire.ID, gone wire.ID) []wire.ID {
	return slices.DeleteFunc(slices.Clone(ids), func(id wire.ID) bool { return id == gone })
}
