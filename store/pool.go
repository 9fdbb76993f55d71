package store

import (
	"context"
	"database/sql"
	"strings"
)

// pool is some connections to one file.
type pool struct {
	*sql.DB
	*damage
}

// readPool is the pool for the short queries that answer users.
type readPool struct{ pool }

// QueryContext runs a query to its end once it has begun. To watch the context
// takes a goroutine, which costs more than most queries.
func (p readPool) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return p.DB.QueryContext(context.WithoutCancel(ctx), plannedOnce(query), args...)
}

// plannedOnce hides a statement's parameters from SQLite's planner. Once that has
// looked at a value, as it does for a limit and for most tests of equality, it compiles
// the statement anew on every run.
func plannedOnce(statement string) string { return strings.ReplaceAll(statement, "?", "+?") }

// transaction runs each statement to its end, even if its context is cancelled.
// SQLite answers an interruption by undoing the whole transaction, which may
// hold others' writes. It is no sql.Tx, as that takes a goroutine for each query.
type transaction struct {
	conn *sql.Conn
	*damage
}

func (p pool) begin(ctx context.Context, statement string) (transaction, error) {
	conn, err := p.Conn(context.WithoutCancel(ctx))
	if err != nil {
		return transaction{}, err
	}
	t := transaction{conn, p.damage}
	if _, err = t.ExecContext(ctx, statement); err != nil {
		conn.Close()
	}
	return t, err
}

func (t transaction) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return t.conn.QueryContext(context.WithoutCancel(ctx), plannedOnce(query), args...)
}

func (t transaction) ExecContext(ctx context.Context, statement string, args ...any) (sql.Result, error) {
	return t.conn.ExecContext(context.WithoutCancel(ctx), plannedOnce(statement), args...)
}

func (t transaction) commit(ctx context.Context) error {
	if _, err := t.ExecContext(ctx, `COMMIT`); err != nil {
		t.rollback(ctx)
		return err
	}
	return t.conn.Close()
}

// rollback does nothing if the transaction has ended, or SQLite has undone it.
func (t transaction) rollback(ctx context.Context) {
	_, _ = t.ExecContext(ctx, `ROLLBACK`) // it only matters when another error is on its way out
	t.conn.Close()
}
