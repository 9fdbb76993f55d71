package bot

import (
	"context"
	"sync/atomic"

	"github.com/rs/zerolog"

	"example.com/goldpath/commands"
)

// task is one request that the App is handling.
type task struct {
	jobs *jobs
	log  *zerolog.Logger
	// abandon stops the App, once its reply can no longer be sent.
	abandon context.CancelFunc
	// plan is the reply of Handle, once it has returned one with work to finish.
	plan atomic.Pointer[commands.Reply]
	// answered is closed when there is an answer: the App's, or that time is up.
	answered <-chan struct{}
	result   atomic.Pointer[commands.Reply]
	taken    bool // whether reply has given out the result
	// returned is closed when the App returns, which may be later.
	returned chan struct{}
}

// begin hands a request to the App.
func (b *Bot) begin(log *zerolog.Logger, request commands.Request) *task {
	ctx, cancel := context.WithTimeout(log.WithContext(b.jobs.workCtx), b.config.tuning.Work)
	t := &task{jobs: b.jobs, log: log, abandon: cancel, answered: ctx.Done(), returned: make(chan struct{})}
	go func() {
		defer close(t.returned)
		defer cancel()
		growStack()
		reply := notice(textPanicked)
		catchPanic(log, func() { reply = t.run(ctx, b.config.App, request) })
		t.result.Store(&reply)
	}()
	return t
}

func (t *task) run(ctx context.Context, app App, request commands.Request) commands.Reply {
	plan := app.Handle(ctx, request)
	if plan.Finish == nil {
		return plan
	}
	t.plan.Store(&plan)
	reply := plan.Finish(ctx)
	// A deferral fixes these two by the plan. Do the same without one, so that who
	// sees a reply does not depend on how quick it was.
	reply.Private = reply.Private || plan.Private
	reply.InPlace = reply.InPlace && plan.InPlace
	return reply
}

// reply waits for the App's answer, or for its time to run out.
func (t *task) reply() commands.Reply {
	<-t.answered
	switch result := t.result.Load(); {
	case result != nil:
		t.taken = true
		return *result
	case t.jobs.workCtx.Err() != nil:
		return notice(textStopping)
	default:
		return notice(textTooSlow)
	}
}

// join waits for the App to return, so that work which runs past its deadline
// still takes up a slot. It gives up at shutdown. A reply that came too late is
// settled as not sent.
func (t *task) join() {
	select {
	case <-t.returned:
		if !t.taken {
			settle(t.log, *t.result.Load(), false)
		}
	case <-t.jobs.workCtx.Done():
	}
}
