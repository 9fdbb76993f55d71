// Package challenge holds what every feature must know of a server's daily
// challenge: which is open, its level and perfect score, and who may see its
// puzzles when.
package challenge

import (
	"context"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

// ErrNoServer refuses, outside a server, what only a server has.
const ErrNoServer = chat.UserError("The daily challenge lives in servers: each has its own puzzles and boards. " +
	"Use `/daily` in a server that has me. Here you can play `/practice`.")

// PlayButton opens whichever challenge is today's.
var PlayButton = chat.Button{Label: "Play", Route: "play", Style: chat.Primary}

// Days finds servers' challenges.
type Days struct {
	Store *store.Store
	Now   func() time.Time
}

// Handler is a handler that is given the server's open challenge.
type Handler func(ctx context.Context, request *chat.Request, today store.Challenge) (chat.Reply, error)

// InServer brings the server's days and the caller's name up to date first.
func (d Days) InServer(handle Handler) chat.Handler { return d.inServer(ErrNoServer, handle) }

func (d Days) inServer(outside error, handle Handler) chat.Handler {
	return func(ctx context.Context, request *chat.Request) (chat.Reply, error) {
		if request.Server == 0 {
			return chat.Reply{}, outside
		}
		today, err := d.Store.OpenChallenge(ctx, request.Server, d.Now(), calendar.Next)
		if err != nil {
			return chat.Reply{}, err
		}
		// A server can install the commands without the bot, and is then in no
		// list of the bot's servers. Its data must last for as long as it plays.
		if request.Trigger == chat.SlashCommand {
			if err := d.Store.PutOffRemoval(ctx, request.Server, d.Now()); err != nil {
				return chat.Reply{}, err
			}
		}
		if name := request.Names[request.Caller]; name != "" {
			if err := d.Store.Rename(ctx, chat.PlayerOf(request), name); err != nil {
				return chat.Reply{}, err
			}
		}
		return handle(ctx, request, today)
	}
}

// Visiting is InServer for a handler that needs no challenge, and has its own
// refusal for a request from outside a server.
func (d Days) Visiting(outside error, handle chat.Handler) chat.Handler {
	return d.inServer(outside, func(ctx context.Context, request *chat.Request, _ store.Challenge) (chat.Reply, error) {
		return handle(ctx, request)
	})
}
