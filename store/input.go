package store

import (
	"context"
	"time"
)

// Input is a puzzle as somebody sent it, kept for the buttons under the reply.
type Input struct {
	Key     string
	User    UserID
	Body    []byte
	Expires time.Time
}

const selectInputs = `SELECT key, user_id, body, expires_at FROM inputs `

func (in *Input) fields() []any {
	return []any{&in.Key, &in.User, &in.Body, instant{&in.Expires}}
}

// SaveInput keeps an input until it expires.
func (s *Store) SaveInput(ctx context.Context, in Input) error {
	return s.exec(ctx, "save input",
		`INSERT INTO inputs (key, user_id, body, expires_at) VALUES (?, ?, ?, ?)`,
		in.Key, in.User, in.Body, in.Expires.UnixMilli())
}

// Input finds a saved input. One that has expired gives ErrNotFound.
func (s *Store) Input(ctx context.Context, key string, now time.Time) (Input, error) {
	return one(ctx, s.readers, (*Input).fields, selectInputs+`WHERE key = ? AND expires_at > ?`, key, now.UnixMilli())
}
