package budget

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

const (
	errTooMany = chat.UserError("I'm still working on your earlier requests. Please try again when they are answered.")
	errBusy    = chat.UserError("I'm busy with other large puzzles. Please send yours again in a minute.")
)

// lane runs a few pieces of work at once. Only the front of each user's queue
// competes for a place, so users are served in rotation.
type lane struct {
	places  *semaphore.Weighted
	perUser int
	// running, if set, bounds all the work under way. What takes long then gives up its place.
	running *semaphore.Weighted

	mu     sync.Mutex
	queues map[store.UserID]*queue // of those who have work here
}

// queue is one user's work.
type queue struct {
	front  *semaphore.Weighted
	length int
}

func newLane(width int64, perUser int) *lane {
	return &lane{places: semaphore.NewWeighted(width), perUser: perUser, queues: map[store.UserID]*queue{}}
}

// enter waits for a place, or refuses at once if the user's queue is full.
func (l *lane) enter(ctx context.Context, user store.UserID, deadline time.Time) (leave func(), err error) {
	q, ok := l.join(user)
	if !ok {
		return nil, errTooMany
	}
	if acquire(ctx, q.front, deadline) {
		if release := l.take(ctx, deadline); release != nil {
			return func() {
				release()
				l.quit(user).front.Release(1)
			}, nil
		}
		q.front.Release(1)
	}
	l.quit(user)
	return nil, errBusy
}

// take waits for a place, and gives nil if none came.
func (l *lane) take(ctx context.Context, deadline time.Time) (release func()) {
	if !acquire(ctx, l.places, deadline) {
		return nil
	}
	giveUpPlace := sync.OnceFunc(func() { l.places.Release(1) })
	if l.running == nil {
		return giveUpPlace
	}
	if !acquire(ctx, l.running, deadline) {
		giveUpPlace()
		return nil
	}
	time.AfterFunc(overtimeAfter, giveUpPlace)
	return func() {
		giveUpPlace()
		l.running.Release(1)
	}
}

func (l *lane) join(user store.UserID) (q *queue, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if q = l.queues[user]; q == nil {
		q = &queue{front: semaphore.NewWeighted(1)}
		l.queues[user] = q
	}
	if q.length == l.perUser {
		return nil, false
	}
	q.length++
	return q, true
}

func (l *lane) quit(user store.UserID) *queue {
	l.mu.Lock()
	defer l.mu.Unlock()
	q := l.queues[user]
	if q.length--; q.length == 0 {
		delete(l.queues, user)
	}
	return q
}

func acquire(ctx context.Context, place *semaphore.Weighted, deadline time.Time) bool {
	if ctx.Err() == nil && place.TryAcquire(1) {
		return true // a free place is taken even after the deadline
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	return place.Acquire(ctx, 1) == nil
}
