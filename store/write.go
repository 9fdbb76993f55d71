package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// How long another process may have held the write lock before a write gives up.
// The time counts from when the lock was first met, so waits do not add up.
const (
	usualPatience = 5 * time.Second
	inputPatience = 500 * time.Millisecond // an answer is worth more than its buttons
	lockRetry     = 20 * time.Millisecond
)

// write makes all of change or none of it. It is on disk when write returns nil.
func (s *Store) write(ctx context.Context, what string, change func(*batch)) error {
	return s.writeWithin(ctx, usualPatience, what, change)
}

func (s *Store) writeWithin(ctx context.Context, patience time.Duration, what string, change func(*batch)) error {
	apply := func(t transaction) error {
		b := &batch{transaction: t, ctx: ctx}
		change(b)
		return b.err
	}
	for {
		err := s.writer.note(s.commit(ctx, apply))
		if locked, ok := errors.AsType[lockedError](err); ok && time.Since(locked.since) < patience {
			time.Sleep(lockRetry)
			continue
		}
		if err != nil && !errors.Is(err, ErrNotFound) {
			return fmt.Errorf("%s: %w: %w", what, ErrNotSaved, err)
		}
		return err
	}
}

// exec is write for a single statement.
func (s *Store) exec(ctx context.Context, what, statement string, args ...any) error {
	return s.write(ctx, what, func(tx *batch) { tx.exec(statement, args...) })
}

// update is write for a change that reports whether it found anything to change.
func (s *Store) update(ctx context.Context, what string, change func(*batch) bool) (changed bool, err error) {
	err = s.write(ctx, what, func(tx *batch) { changed = change(tx) })
	return changed && err == nil, err
}
