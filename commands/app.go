// Package commands is everything that a user can do with Goldpath. A front end
// turns what happened into a Request and delivers the Reply; handlers send
// nothing themselves.
package commands

import (
	"context"
	"time"

	"example.com/goldpath/store"
)

// MaxFileSize is the most that a front end should download for one File.
const MaxFileSize = 32 << 20

// Config is what an App needs.
type Config struct {
	Store *store.Store
	// Now is the clock. The default is time.Now.
	Now func() time.Time
}

// App answers requests. It is safe for concurrent use.
type App struct {
	config   Config
	commands []Definition
}

// New makes an App.
func New(config Config) *App {
	return &App{config: config}
}

// Definitions lists the commands.
func (a *App) Definitions() []Definition {
	return a.commands
}

// Handle answers a request, and logs one line to the context's logger.
func (a *App) Handle(_ context.Context, request Request) Reply {
	if request.Trigger == ChatMessage {
		return Reply{}
	}
	return Reply{Private: true, Message: Message{Text: "I don't know that command."}}
}
