package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
)

// querier lets one lower-case query serve both a pool and a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	note(err error) error
}

// all returns a T for each row. fields lists where in a T each column goes.
func all[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, fmt.Errorf("query %T: %w", *new(T), db.note(err))
	}
	defer rows.Close()
	var found []T
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, fmt.Errorf("scan %T: %w", row, err)
		}
		found = append(found, row)
	}
	return found, db.note(rows.Err())
}

// one is all for a query with at most one row. Without a row it gives ErrNotFound.
func one[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) (T, error) {
	return only(all(ctx, db, fields, query, args...))
}

// only picks the one row that a query found.
func only[T any](found []T, err error) (row T, _ error) {
	if err != nil || len(found) == 0 {
		return row, cmp.Or(err, ErrNotFound)
	}
	return found[0], nil
}

// column is the fields of a query with one column.
func column[T any](value *T) []any { return []any{value} }
