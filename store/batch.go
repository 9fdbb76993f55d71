package store

import (
	"cmp"
	"context"
)

// batch is statements that stand or fall together, in a transaction. Once one has
// failed, the rest change nothing and find nothing, so the error is checked only at
// the end, by write or view. A loop that waits for a statement to succeed must look too.
type batch struct {
	transaction
	ctx context.Context
	err error
}

// fail makes an error the batch's, unless it has one. nil does nothing.
func (b *batch) fail(err error) { b.err = cmp.Or(b.err, err) }

// exec runs a statement and reports whether it touched any row.
func (b *batch) exec(statement string, args ...any) bool {
	if b.err != nil {
		return false
	}
	result, err := b.ExecContext(b.ctx, statement, args...)
	var rows int64
	if err == nil {
		rows, err = result.RowsAffected()
	}
	b.fail(err)
	return rows > 0
}

// run is exec for statements that all take the same arguments, as ?1, ?2 and so on.
func (b *batch) run(args []any, statements ...string) {
	for _, statement := range statements {
		b.exec(statement, args...)
	}
}

// allIn is all within a batch.
func allIn[T any](b *batch, fields func(*T) []any, query string, args ...any) (found []T) {
	if b.err == nil {
		found, b.err = all(b.ctx, b.transaction, fields, query, args...)
	}
	return found
}

// oneIn is one within a batch. Without a row it gives the zero T.
func oneIn[T any](b *batch, fields func(*T) []any, query string, args ...any) (row T) {
	if found := allIn(b, fields, query, args...); len(found) > 0 {
		return found[0]
	}
	return row
}

// view reads all that it does from one moment.
func (s *Store) view(ctx context.Context, read func(*batch)) error {
	t, err := s.readers.begin(ctx, `BEGIN`)
	if err != nil {
		return err
	}
	defer t.rollback(ctx)
	b := &batch{transaction: t, ctx: ctx}
	read(b)
	return b.err
}
