package store

import (
	"cmp"
	"context"
	"errors"
	"time"
)

// queue lets writes that arrive together share one transaction, and so one sync.
// The first opens a group, makes its change and goes to the back of the queue.
// Those ahead of it add their changes, and when its turn comes again it commits.
type queue struct {
	turn chan struct{} // sending takes the turn, in order of arrival; it guards the rest

	open        *group
	lockedSince time.Time // zero unless another process had the lock at the last try
}

// group is the writes of one transaction.
type group struct {
	transaction
	done chan struct{} // closed once it is on disk, or err says why not
	err  error
}

// lockedError means that a change was not begun, and can be tried again.
type lockedError struct{ since time.Time }

func (lockedError) Error() string { return "another process holds the database's write lock" }

var errPanicked = errors.New("the change panicked")

// commit makes a change as part of a group, and waits for the group's end.
func (s *Store) commit(ctx context.Context, change func(transaction) error) error {
	g, first, err := s.join(ctx, change)
	if g == nil {
		return err
	}
	if first {
		s.finish(ctx, g)
	}
	// Even a refusal waits, as it may rest on a change that is then lost.
	<-g.done
	return cmp.Or(g.err, err)
}

// join makes a change in the open group, or in a new one. It gives no group if
// there is nothing to wait for.
func (s *Store) join(ctx context.Context, change func(transaction) error) (g *group, first bool, err error) {
	q := s.queue
	select {
	case q.turn <- struct{}{}:
		defer func() { <-q.turn }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return nil, false, err
	}
	if q.open != nil {
		return q.open, false, q.open.add(ctx, change)
	}

	t, err := s.begin(ctx)
	if err != nil {
		return nil, false, err
	}
	defer func() {
		if q.open == nil {
			t.rollback(ctx)
		}
	}()
	if err := change(t); err != nil {
		return nil, false, err
	}
	q.open = &group{transaction: t, done: make(chan struct{})}
	return q.open, true, nil
}

func (s *Store) begin(ctx context.Context) (transaction, error) {
	if err := s.files.check(); err != nil {
		return transaction{}, err
	}
	t, err := s.writer.begin(ctx, `BEGIN IMMEDIATE`)
	if !says(err, "database is locked") {
		s.queue.lockedSince = time.Time{}
		return t, err
	}
	if s.queue.lockedSince.IsZero() {
		s.queue.lockedSince = time.Now()
	}
	return t, lockedError{s.queue.lockedSince}
}

// add makes a change that can fail without undoing the others.
func (g *group) add(ctx context.Context, change func(transaction) error) (err error) {
	if g.err == nil {
		_, g.err = g.ExecContext(ctx, `SAVEPOINT change`)
	}
	if g.err != nil {
		return g.err
	}
	err = errPanicked
	defer func() {
		end := `RELEASE change`
		if err != nil {
			end = `ROLLBACK TO change; ` + end
		}
		// After a fault such as a full disk, SQLite may have undone the whole group.
		if _, lost := g.ExecContext(ctx, end); lost != nil {
			g.err = cmp.Or(err, lost)
		}
	}()
	return change(g.transaction)
}

func (s *Store) finish(ctx context.Context, g *group) {
	s.queue.turn <- struct{}{}
	defer func() { <-s.queue.turn }()
	defer close(g.done)
	s.queue.open = nil
	if g.err != nil {
		g.rollback(ctx)
	} else if g.err = g.commit(ctx); g.err == nil {
		// A commit to a file that has lost its name succeeds, and is gone at the next start.
		g.err = s.files.check()
	}
}
