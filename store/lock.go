package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
)

var errInUse = errors.New("another goldpath serve is using it")

// OpenExclusive is Open for the one process that may serve from a database.
// Backups and other readers are not shut out.
func OpenExclusive(ctx context.Context, path string) (*Store, error) {
	if err := createIfMissing(path); err != nil {
		return nil, fmt.Errorf("open database: %w", err)
	}
	lock, err := takeLock(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("open database %s: %w", path, err)
	}
	s, err := Open(ctx, path)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	s.lock = lock
	if err := s.files.watchHeader(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// takeLock holds a transaction on an empty database beside the real one. That
// is a file lock on every system, and the kernel drops it when a process dies.
func takeLock(ctx context.Context, path string) (*sql.DB, error) {
	path, err := filepath.EvalSymlinks(path)
	if err == nil {
		path += ".lock"
		err = createIfMissing(path)
	}
	if err != nil {
		return nil, err
	}
	lock := connect(path, 1, "_busy_timeout=500&_journal_mode=MEMORY")
	if _, err = lock.ExecContext(ctx, `BEGIN EXCLUSIVE`); err == nil {
		return lock.DB, nil
	}
	if says(err, "database is locked") {
		err = errInUse
	}
	return nil, errors.Join(err, lock.Close())
}
