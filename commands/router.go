package commands

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/rs/zerolog"
)

// handler answers a request. An error is the user's to fix if it is a userError
// or a *solver.Refusal, and otherwise ours.
type handler func(context.Context, *Request) (Reply, error)

// command is a definition with everything that answers for it.
type command struct {
	Definition
	run handler
	// suggest completes the option that is being typed.
	suggest func(ctx context.Context, request *Request, typed string) ([]Choice, error)
	// routes are its buttons, menus and forms, by the first word of their route.
	// Posted buttons live for ever, so a word is never dropped or given a new sense.
	routes map[string]handler
}

// Handle answers a request, and logs one line to the context's logger.
func (a *App) Handle(ctx context.Context, request Request) Reply {
	name, handle := a.find(&request)
	c := call{a, &request, name, time.Now()}
	return c.attempt(ctx, func(ctx context.Context) (Reply, error) {
		if err := a.pace.take(request.Caller, a.now()); err != nil {
			return Reply{}, err
		}
		return handle(ctx, &request)
	})
}

// find gives a request's handler, and a name for it that no user wrote.
func (a *App) find(request *Request) (string, handler) {
	switch request.Trigger {
	case ChatMessage:
		return "chat", a.solveChat
	case Press, FormSubmit:
		if word := request.routeWord(); a.routes[word] != nil {
			return word, a.routes[word]
		}
	case SlashCommand, MessageMenu, Autocomplete:
		i := slices.IndexFunc(a.commands, func(c command) bool { return c.Name == request.Name })
		if i >= 0 && request.Trigger == Autocomplete {
			return "suggest", a.commands[i].complete
		} else if i >= 0 {
			return request.Name, a.commands[i].run
		}
	}
	return "unknown", func(context.Context, *Request) (Reply, error) { return Reply{}, errUnknownRoute }
}

func (c command) complete(ctx context.Context, request *Request) (Reply, error) {
	if c.suggest == nil {
		return Reply{}, nil
	}
	choices, err := c.suggest(ctx, request, request.Options[request.Focused])
	return Reply{Suggestions: choices[:min(len(choices), maxChoices)]}, err
}

// call is one request on its way to a reply.
type call struct {
	app     *App
	request *Request
	name    string
	began   time.Time
}

// attempt runs a handler or its slow part. Whichever ends the call reports it.
func (c call) attempt(ctx context.Context, work func(context.Context) (Reply, error)) Reply {
	reply, err := survive(ctx, work)
	if rest := reply.rest; err == nil && rest != nil {
		reply.Finish = func(ctx context.Context) Reply { return c.attempt(ctx, rest) }
		return reply
	}

	outcome, line := "answered", zerolog.Ctx(ctx).Info
	var reference string
	if refused, ok := refusalOf(err); ok {
		outcome, reply = "refused", refused
	} else if err != nil {
		reference = c.app.code(6)
		outcome, line, reply = "failed", zerolog.Ctx(ctx).Error, apology(err, reference)
	} else if c.request.Trigger == Autocomplete || reply.Text == "" && reply.Form == nil {
		line = zerolog.Ctx(ctx).Debug // keystrokes and chatter are not commands
	}

	took := time.Since(c.began)
	c.app.durations.WithLabelValues(c.name, outcome).Observe(took.Seconds())
	event := line().Str("command", c.name).Str("outcome", outcome).
		Int64("user", int64(c.request.Caller)).Int64("server", int64(c.request.Server)).Dur("ms", took)
	if reference != "" { // a refusal is not logged, as it quotes the puzzle
		event = event.Str("reference", reference).Err(err)
	}
	event.Msg("command")
	return reply
}

// survive makes a panic cost one reply.
func survive(ctx context.Context, work func(context.Context) (Reply, error)) (reply Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(ctx)
}
