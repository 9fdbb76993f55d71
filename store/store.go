// Package store keeps Goldpath's data in one SQLite file.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"

	_ "github.com/mattn/go-sqlite3" // the "sqlite3" driver
)

// ErrNotFound means that the thing asked for never existed or is gone.
var ErrNotFound = errors.New("not found")

// ErrNotSaved is wrapped by the error of a write that the database could not
// make, as on a full disk.
var ErrNotSaved = errors.New("not saved")

const (
	readerCount = 4
	privateMode = 0o600
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	writer  pool // one connection, as SQLite allows one writer at a time
	readers readPool
	queue   *queue
	files   *files
	lock    *sql.DB // nil unless it was opened exclusively

	bestDays BestDays
}

// Open opens the database at path, creating or upgrading it as needed.
// A database from a newer Goldpath is refused and left as it is.
func Open(ctx context.Context, path string) (*Store, error) {
	if err := createIfMissing(path); err != nil {
		return nil, fmt.Errorf("open database: %w", err)
	}
	// Settings go in the DSN: a PRAGMA sent through a pool reaches one connection.
	const (
		writing  = "mode=rw&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_secure_delete=on&_txlock=immediate"
		prepared = "&_stmt_cache_size=128"
	)
	upgrader := connect(path, 1, writing)
	defer upgrader.Close()
	if err := migrate(ctx, path, upgrader.DB); err != nil {
		return nil, fmt.Errorf("open database %s: %w", path, err)
	}

	s := &Store{queue: &queue{turn: make(chan struct{}, 1)}, bestDays: defaultBestDays}
	// The writer must not wait for the lock inside SQLite, with others queued behind it.
	s.writer = connect(path, 1, writing+prepared+"&_busy_timeout=0")
	// A first read opens the -wal and -shm files, and they last as long as the connection.
	_, err := s.writer.ExecContext(ctx, `PRAGMA schema_version`)
	if err == nil {
		s.files, err = findFiles(path)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open database %s: %w", path, err), s.writer.Close())
	}
	s.readers.pool = connect(path, readerCount, "mode=ro"+prepared)
	s.readers.damage = s.writer.damage
	return s, nil
}

// Close waits for queries under way and closes the file.
func (s *Store) Close() error {
	err := s.readers.Close()
	if errors.Is(s.files.check(), ErrLost) {
		// SQLite would leave the log behind, and later apply it to whatever file has
		// taken the name. This puts it in the file that it belongs to.
		err = errors.Join(err, s.emptyLog(context.Background()))
	}
	err = errors.Join(err, s.writer.Close(), s.files.close())
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}

// createIfMissing makes a file that only its owner can read. SQLite gives the
// -wal and -shm files the same mode.
func createIfMissing(path string) error {
	// Closing any descriptor of a file drops the process's POSIX locks on it,
	// so an existing database must not be opened here.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, privateMode)
	if err == nil {
		return file.Close()
	}
	if info, statErr := os.Stat(path); statErr != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file", path)
	}
	return nil
}

// connect prepares a pool, in which the first of two like settings wins.
// The file is not touched until the first query.
func connect(path string, connections int, settings string) pool {
	dsn := "file:" + url.PathEscape(path) + "?" + settings + "&_busy_timeout=5000"
	db, _ := sql.Open("sqlite3", dsn) // which only looks the driver up
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return pool{db, new(damage)}
}
