package store

import (
	"context"
	"time"
)

// mostPerUser is how many inputs, and how many practice puzzles, are kept for one
// user. With expiry alone, a script could fill the disk in days.
const mostPerUser = 1000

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

// SaveInput keeps an input until it expires, or its user has sent 1000 more.
func (s *Store) SaveInput(ctx context.Context, in Input) error {
	return s.writeWithin(ctx, inputPatience, "save input", func(tx *batch) {
		tx.run([]any{in.User, mostPerUser, in.Key, in.Body, in.Expires.UnixMilli()},
			`INSERT INTO inputs (user_id, key, body, expires_at) VALUES (?1, ?3, ?4, ?5)`,
			`DELETE FROM inputs WHERE rowid IN (SELECT rowid FROM inputs WHERE user_id = ?1 ORDER BY rowid DESC LIMIT -1 OFFSET ?2)`)
	})
}

// Input finds a saved input. One that has expired gives ErrNotFound.
func (s *Store) Input(ctx context.Context, key string, now time.Time) (Input, error) {
	return one(ctx, s.readers, (*Input).fields, selectInputs+`WHERE key = ? AND expires_at > ?`, key, now.UnixMilli())
}
