package bot

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/rs/zerolog"
)

// lastWords is how long jobs that are cut short get to tell their users so.
const lastWords = 2 * time.Second

// slots bounds how many jobs of a kind run at once.
type slots chan struct{}

// crew runs jobs in the background and sees them out at shutdown.
type crew struct {
	log zerolog.Logger
	// working ends when the App must stop, and sending a little later.
	working, sending         context.Context
	stopWorking, stopSending context.CancelFunc

	mu        sync.Mutex
	dismissed bool
	jobs      sync.WaitGroup
}

func newCrew(log zerolog.Logger) *crew {
	c := &crew{log: log}
	c.working, c.stopWorking = context.WithCancel(context.Background())
	c.sending, c.stopSending = context.WithCancel(context.Background())
	return c
}

// start runs job if one of the slots is free, and reports whether it did.
func (c *crew) start(in slots, job func()) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.dismissed {
		return false
	}
	select {
	case in <- struct{}{}:
	default:
		return false
	}
	c.jobs.Go(func() {
		defer func() { <-in }()
		survive(&c.log, job)
	})
	return true
}

// dismiss takes no more jobs, and returns when those under way have ended.
// After grace they are cut short.
func (c *crew) dismiss(grace time.Duration) {
	c.mu.Lock()
	c.dismissed = true
	c.mu.Unlock()

	defer c.stopWorking()
	defer c.stopSending()
	defer time.AfterFunc(grace, c.stopWorking).Stop()
	defer time.AfterFunc(grace+lastWords, c.stopSending).Stop()
	c.jobs.Wait()
}

// survive runs work, and logs a panic instead of letting it end the process.
func survive(log *zerolog.Logger, work func()) {
	defer func() {
		if reason := recover(); reason != nil {
			log.Error().Type("panic", reason).Str("cause", safeCause(reason)).Bytes("stack", debug.Stack()).Msg("recovered")
		}
	}()
	work()
}

// safeCause gives the text of a panic only if the runtime wrote it. Any other
// might quote a user, and the stack shows where it came from.
func safeCause(reason any) string {
	if err, ok := reason.(runtime.Error); ok {
		return err.Error()
	}
	return ""
}
