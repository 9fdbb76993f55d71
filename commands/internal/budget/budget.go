// Package budget makes solver work take turns, so that no user can stall the others
// and memory stays bounded.
//
// Work starts in the quick lane, and moves to the slow lane if it proves costly. A
// large file comes there by way of the download lane. Play enters no lane.
package budget

import (
	"context"
	"runtime/debug"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

// How much work each lane runs at once, and how much one user may have in it,
// running or waiting.
const (
	quickWidth, quickPerUser = 16, 32 // wider than the cores, as quick work also waits for the disk
	slowWidth, slowPerUser   = 1, 5   // the costliest work takes about 400 MiB
	downloadWidth            = 2      // so that one can stall; each holds up to 32 MiB
)

// overtimeAfter is how long one piece of slow work can keep others waiting. A search cannot
// be paused, so the next starts beside it, and two can run at once.
const overtimeAfter = 2 * time.Second

// Budget hands out turns. It is safe for concurrent use.
type Budget struct {
	quick, download, slow *lane
	patience              time.Duration
}

// New makes a Budget in which a piece of work waits no longer than patience in all.
func New(patience time.Duration) *Budget {
	slow := newLane(slowWidth, slowPerUser)
	slow.running = semaphore.NewWeighted(slowWidth + 1)
	return &Budget{
		quick:    newLane(quickWidth, quickPerUser),
		download: newLane(downloadWidth, slowPerUser),
		slow:     slow,
		patience: patience,
	}
}

// Do runs work in the quick lane. It never starts work whose context has ended.
func (b *Budget) Do(ctx context.Context, user store.UserID, work func(*Turn) (chat.Reply, error)) (chat.Reply, error) {
	t := &Turn{budget: b, user: user, deadline: time.Now().Add(b.patience)}
	if err := t.enter(ctx, b.quick); err != nil {
		return chat.Reply{}, err
	}
	defer t.leave()
	return work(t)
}

// Turn is the place of one piece of work in a lane.
type Turn struct {
	budget   *Budget
	user     store.UserID
	deadline time.Time // of waiting, not of working
	lane     *lane     // nil between lanes
	release  func()    // its place there
}

// IsSlow reports whether the work is in the slow lane.
func (t *Turn) IsSlow() bool { return t.lane == t.budget.slow }

// MoveToSlow gives up the place in the quick lane, and waits for the slow one.
// After an error the work must stop.
func (t *Turn) MoveToSlow(ctx context.Context) error {
	t.leave()
	return t.enter(ctx, t.budget.slow)
}

// DownloadToSlow is MoveToSlow for work that must first fetch much. The slow lane never
// waits for the network, and only a few downloads wait in memory for the slow lane.
func (t *Turn) DownloadToSlow(ctx context.Context, download func() error) error {
	t.leave()
	leave, err := t.budget.download.enter(ctx, t.user, t.deadline)
	if err != nil {
		return err
	}
	defer leave()
	if err := download(); err != nil {
		return err
	}
	return t.enter(ctx, t.budget.slow)
}

func (t *Turn) enter(ctx context.Context, l *lane) error {
	release, err := l.enter(ctx, t.user, t.deadline)
	if err == nil {
		t.lane, t.release = l, release
	}
	return err
}

func (t *Turn) leave() {
	if t.IsSlow() {
		// Otherwise the next piece would grow the heap on top of this one's garbage.
		debug.FreeOSMemory()
	}
	if t.lane != nil {
		t.release()
		t.lane = nil
	}
}
