package store

import (
	"context"
	"errors"
	"time"
)

// Challenge is one day of a server's game. It is never altered.
type Challenge struct {
	Server        ServerID
	Day           Day
	Opens, Closes time.Time
}

const (
	selectChallenges = `SELECT server_id, day, opens_at, closes_at FROM challenges `
	selectLatest     = selectChallenges + `WHERE server_id = ? ORDER BY day DESC LIMIT 1`
)

func (c *Challenge) fields() []any {
	return []any{&c.Server, &c.Day, instant{&c.Opens}, instant{&c.Closes}}
}

// NextChallenge plans the challenge after last. For a server's first, last is
// the zero Challenge.
type NextChallenge func(server Server, last Challenge, now time.Time) Challenge

// OpenChallenge finds the challenge that is open now. If the latest one has
// closed, it first adds every challenge since, so that missed days are on record.
func (s *Store) OpenChallenge(ctx context.Context, id ServerID, now time.Time, next NextChallenge) (Challenge, error) {
	open, err := s.LatestChallenge(ctx, id)
	if err != nil || now.Before(open.Closes) {
		return open, err
	}
	err = s.write(ctx, "open challenge", func(tx *batch) { open = catchUp(tx, ensureServer(tx, id), now, next) })
	return open, err
}

func catchUp(tx *batch, server Server, now time.Time, next NextChallenge) Challenge {
	c := oneIn(tx, (*Challenge).fields, selectLatest, server.ID)
	for tx.err == nil && !now.Before(c.Closes) {
		c = next(server, c, now)
		tx.exec(`INSERT INTO challenges (server_id, day, opens_at, closes_at) VALUES (?, ?, ?, ?)`,
			c.Server, c.Day, c.Opens.UnixMilli(), c.Closes.UnixMilli())
	}
	return c
}

// LatestChallenge finds a server's latest challenge, open or not. It gives the
// zero Challenge for a server that has had none.
func (s *Store) LatestChallenge(ctx context.Context, id ServerID) (Challenge, error) {
	c, err := one(ctx, s.readers, (*Challenge).fields, selectLatest, id)
	if errors.Is(err, ErrNotFound) {
		return c, nil
	}
	return c, err
}

// Challenge finds a server's challenge of a day.
func (s *Store) Challenge(ctx context.Context, server ServerID, day Day) (Challenge, error) {
	return one(ctx, s.readers, (*Challenge).fields, selectChallenges+`WHERE server_id = ? AND day = ?`, server, day)
}

// ChallengeBefore finds the challenge that closed as c opened, if there was one.
func (s *Store) ChallengeBefore(ctx context.Context, c Challenge) (before Challenge, found bool, err error) {
	before, err = one(ctx, s.readers, (*Challenge).fields,
		selectChallenges+`WHERE server_id = ? AND day < ? ORDER BY day DESC LIMIT 1`, c.Server, c.Day)
	if errors.Is(err, ErrNotFound) {
		return before, false, nil
	}
	return before, err == nil, err
}
