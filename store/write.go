package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// write runs change in one transaction, which is on disk when it returns nil.
func (s *Store) write(ctx context.Context, what string, change func(*sql.Tx) error) error {
	err := transact(ctx, s.writer, change)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return fmt.Errorf("%s: %w: %w", what, ErrNotSaved, err)
	}
	return err
}

// exec is write for a single statement.
func (s *Store) exec(ctx context.Context, what, statement string, args ...any) error {
	return s.write(ctx, what, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statement, args...)
		return err
	})
}

// update is exec for a statement that may find nothing to change.
func (s *Store) update(ctx context.Context, what, statement string, args ...any) (changed bool, err error) {
	err = s.write(ctx, what, func(tx *sql.Tx) (err error) {
		changed, err = changes(ctx, tx, statement, args...)
		return err
	})
	return changed && err == nil, err
}

// run makes changes that all take the same arguments, as ?1, ?2 and so on.
func run(ctx context.Context, tx *sql.Tx, args []any, statements ...string) error {
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// changes runs a statement and reports whether it touched any row.
func changes(ctx context.Context, tx *sql.Tx, statement string, args ...any) (bool, error) {
	result, err := tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
