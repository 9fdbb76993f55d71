package bot

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/rs/zerolog"
)

// noticeTime is how long a cancelled job has to tell its user.
const noticeTime = 2 * time.Second

// slots bounds how many jobs of a kind run at once.
type slots chan struct{}

// jobs runs work in the background, and waits for it at shutdown.
type jobs struct {
	log zerolog.Logger
	// workCtx ends when the App must stop, and sendCtx a little later.
	workCtx, sendCtx       context.Context
	cancelWork, cancelSend context.CancelFunc

	mu      sync.Mutex
	stopped bool
	running sync.WaitGroup
}

func newJobs(log zerolog.Logger) *jobs {
	j := &jobs{log: log}
	j.workCtx, j.cancelWork = context.WithCancel(context.Background())
	j.sendCtx, j.cancelSend = context.WithCancel(context.Background())
	return j
}

// start runs job if one of the slots is free, and reports whether it did.
func (j *jobs) start(in slots, job func()) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.stopped {
		return false
	}
	select {
	case in <- struct{}{}:
	default:
		return false
	}
	j.running.Go(func() {
		defer func() { <-in }()
		growStack()
		catchPanic(&j.log, job)
	})
	return true
}

// stop takes no more jobs, and returns when those under way have ended.
// After grace they are cancelled.
func (j *jobs) stop(grace time.Duration) {
	j.mu.Lock()
	j.stopped = true
	j.mu.Unlock()

	defer j.cancelWork()
	defer j.cancelSend()
	defer time.AfterFunc(grace, j.cancelWork).Stop()
	defer time.AfterFunc(grace+noticeTime, j.cancelSend).Stop()
	j.running.Wait()
}

// growStack gives a new goroutine the stack that a request needs, while it has no
// frames to move. Growing by steps, deep in a handler, costs ten times as much.
//
//go:noinline
func growStack() {
	var room [24 << 10]byte
	runtime.KeepAlive(&room)
}

// catchPanic runs work, and logs a panic instead of letting it end the process.
func catchPanic(log *zerolog.Logger, work func()) {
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
