package bot

import (
	"sync"

	"example.com/goldpath/bot/internal/wire"
)

// identity is who Discord says that the bot is.
type identity struct {
	// known is closed by the first READY. After that, the IDs may be read.
	known       chan struct{}
	once        sync.Once
	user        wire.ID
	application wire.ID

	mu    sync.Mutex
	roles map[wire.ID]wire.ID // by server: the role that bears the bot's name
}

func newIdentity() *identity {
	return &identity{known: make(chan struct{}), roles: map[wire.ID]wire.ID{}}
}

func (i *identity) learn(ready *wire.Ready) {
	i.once.Do(func() {
		i.user, i.application = ready.User.ID, ready.Application.ID
		close(i.known)
	})
}

func (i *identity) learnRole(guild *wire.Guild) {
	i.mu.Lock()
	defer i.mu.Unlock()
	for _, role := range guild.Roles {
		if role.Tags.BotID == i.user {
			i.roles[guild.ID] = role.ID
		}
	}
}

func (i *identity) forgetRole(server wire.ID) {
	i.mu.Lock()
	defer i.mu.Unlock()
	delete(i.roles, server)
}

// role is the bot's own role in a server, or zero.
func (i *identity) role(server wire.ID) wire.ID {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.roles[server]
}
