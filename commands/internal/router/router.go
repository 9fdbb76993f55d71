// Package router takes a request to its handler. It limits each user's pace, turns
// errors and panics into replies, and logs and times every call.
package router

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/random"
)

// Router finds and runs the handler of each request. Once its commands and routes
// are added, it is safe for concurrent use.
type Router struct {
	commands []chat.Command
	routes   chat.Routes
	onChat   chat.Handler

	now       func() time.Time
	seeds     *random.Source
	pace      pace
	durations *prometheus.HistogramVec
}

// New makes a Router that gives chat messages to onChat. metrics may be nil.
func New(onChat chat.Handler, now func() time.Time, seeds *random.Source, metrics prometheus.Registerer) *Router {
	return &Router{
		routes: chat.Routes{}, onChat: onChat, now: now, seeds: seeds,
		durations: promauto.With(metrics).NewHistogramVec(prometheus.HistogramOpts{
			Name: "goldpath_command_seconds", Help: "Time to work out a reply.", Buckets: []float64{.005, .025, .1, .5, 3, 30},
		}, []string{"command", "outcome"}),
	}
}

// Add adds commands with their routes.
func (r *Router) Add(commands ...chat.Command) {
	r.commands = append(r.commands, commands...)
	for _, c := range commands {
		r.AddRoutes(c.Routes)
	}
}

// AddRoutes adds routes that belong to no one command. It panics if a word is taken.
func (r *Router) AddRoutes(routes chat.Routes) {
	for word, handle := range routes {
		if r.routes[word] != nil {
			panic("two handlers for the route " + word)
		}
		r.routes[word] = handle
	}
}

// Words lists the first words of the routes.
func (r *Router) Words() []string { return slices.Sorted(maps.Keys(r.routes)) }

// Definitions lists the commands, in the order that they were added.
func (r *Router) Definitions() []chat.Definition {
	return chat.Each(r.commands, func(c chat.Command) chat.Definition { return c.Definition })
}

// Handle answers a request, and logs one line to the context's logger.
func (r *Router) Handle(ctx context.Context, request chat.Request) chat.Reply {
	name, handle := r.find(&request)
	c := call{r, &request, name, time.Now()}
	return c.run(ctx, func(ctx context.Context) (chat.Reply, error) {
		if err := r.pace.take(request.Caller, r.now()); err != nil {
			return chat.Reply{}, err
		}
		return handle(ctx, &request)
	})
}

// find gives a request's handler, and a name for it that no user wrote.
func (r *Router) find(request *chat.Request) (string, chat.Handler) {
	switch request.Trigger {
	case chat.ChatMessage:
		return "chat", r.onChat
	case chat.Press, chat.FormSubmit:
		if word := chat.RouteWord(request); r.routes[word] != nil {
			return word, r.routes[word]
		}
	case chat.SlashCommand, chat.MessageMenu, chat.Autocomplete:
		i := slices.IndexFunc(r.commands, func(c chat.Command) bool { return c.Name == request.Name })
		if i >= 0 && request.Trigger == chat.Autocomplete {
			return "suggest", complete(r.commands[i])
		} else if i >= 0 {
			return request.Name, r.commands[i].Run
		}
	}
	return "unknown", func(context.Context, *chat.Request) (chat.Reply, error) { return chat.Reply{}, chat.ErrUnknownRoute }
}

// complete answers Autocomplete for a command.
func complete(c chat.Command) chat.Handler {
	return func(ctx context.Context, request *chat.Request) (chat.Reply, error) {
		if c.Suggest == nil {
			return chat.Reply{}, nil
		}
		choices, err := c.Suggest(ctx, request, request.Options[request.Focused])
		return chat.Reply{Suggestions: choices[:min(len(choices), chat.MaxChoices)]}, err
	}
}
