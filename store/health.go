package store

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
)

// Check makes sure that the database is still in place, has shown no damage, and
// takes a write.
func (s *Store) Check(ctx context.Context) error {
	if err := s.Fault(); err != nil {
		return err
	}
	// Nothing reads this number, but setting it goes all the way to the disk.
	return s.exec(ctx, "check database", `PRAGMA user_version = 0`)
}

// Fault is Check without the write, and cheap enough to call often. It gives
// ErrLost, or the first damage that a query or Scan has met.
func (s *Store) Fault() error {
	if err := s.files.check(); err != nil {
		return err
	}
	if err := s.readers.first.Load(); err != nil {
		return fmt.Errorf("the database is damaged: %w", *err)
	}
	return nil
}

// Scan reads the whole file, to find damage before a player does.
func (s *Store) Scan(ctx context.Context) error {
	// A new connection has no sound copy of a damaged page in its cache.
	db := connect(s.files.path, 1, "mode=ro")
	defer db.Close()
	found, err := one(ctx, db, column[string], `PRAGMA quick_check(1)`)
	if err == nil && found != "ok" {
		err = fmt.Errorf("%s: %s", malformed, found)
	}
	return s.readers.note(err)
}

const malformed = "database disk image is malformed"

// damage remembers corruption, as most queries go on working in spite of it.
type damage struct{ first atomic.Pointer[error] }

// note passes an error on.
func (d *damage) note(err error) error {
	if says(err, malformed) || says(err, "file is not a database") {
		d.first.CompareAndSwap(nil, new(err))
	}
	return err
}

// says tells SQLite's errors apart by their text, as the driver's error type does
// not exist in a build without cgo.
func says(err error, text string) bool { return err != nil && strings.Contains(err.Error(), text) }
