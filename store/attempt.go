package store

import (
	"context"
	"time"
)

// Player is a user in one server.
type Player struct {
	Server ServerID
	User   UserID
}

// Attempt is a player's one go at a challenge.
type Attempt struct {
	Rounds []Round // those begun so far, in order
	Voided bool
	Shared bool // its result card was posted
	Erased bool // it was made, and then the player erased it
	Barred bool // the player is barred, whether or not they made it
}

// Attempt finds how a player stands with a day's challenge, begun or not.
func (s *Store) Attempt(ctx context.Context, p Player, day Day) (Attempt, error) {
	attempt, err := one(ctx, s.readers, func(a *Attempt) []any { return []any{&a.Voided, &a.Shared, &a.Erased, &a.Barred} }, `SELECT
		EXISTS (SELECT 1 FROM attempts WHERE server_id = ?1 AND user_id = ?2 AND day = ?3 AND voided),
		EXISTS (SELECT 1 FROM attempts WHERE server_id = ?1 AND user_id = ?2 AND day = ?3 AND shared),
		EXISTS (SELECT 1 FROM markers WHERE server_id = ?1 AND user_id = ?2 AND day = ?3),
		EXISTS (SELECT 1 FROM bars WHERE server_id = ?1 AND user_id = ?2)`, p.Server, p.User, day)
	if err == nil {
		attempt.Rounds, err = all(ctx, s.readers, (*Round).fields,
			`SELECT `+roundColumns+` FROM rounds WHERE server_id = ? AND user_id = ? AND day = ? ORDER BY round`, p.Server, p.User, day)
	}
	return attempt, err
}

// BeginRound starts a round of a challenge. It does nothing if the round is
// begun already, or if the player has erased an attempt at that challenge.
func (s *Store) BeginRound(ctx context.Context, p Player, name string, day Day, round int, now time.Time) error {
	return s.write(ctx, "begin round", func(tx *batch) {
		const erased = `SELECT count(*) FROM markers WHERE server_id = ? AND user_id = ? AND day = ?`
		if oneIn(tx, column[bool], erased, p.Server, p.User, day) {
			return
		}
		tx.run([]any{p.Server, p.User, day, round, now.UnixMilli(), name},
			`INSERT OR IGNORE INTO players (server_id, user_id, name) VALUES (?1, ?2, ?6)`,
			`INSERT OR IGNORE INTO attempts (server_id, user_id, day) VALUES (?1, ?2, ?3)`,
			`INSERT OR IGNORE INTO rounds (server_id, user_id, day, round, began_at) VALUES (?1, ?2, ?3, ?4, ?5)`)
	})
}

// SaveRound stores a change to a round, and the totals with it if it ends the
// round. It reports false if the round has changed or ended since it was read.
func (s *Store) SaveRound(ctx context.Context, p Player, day Day, round int, r Round) (saved bool, err error) {
	return s.update(ctx, "save round", func(tx *batch) bool {
		saved := tx.exec(`UPDATE rounds `+setRound+`AND ended_at IS NULL
			AND server_id = ? AND user_id = ? AND day = ? AND round = ?`,
			r.values(p.Server, p.User, day, round)...)
		if saved && !r.Ended.IsZero() {
			s.retotalDay(tx, p, day)
		}
		return saved
	})
}

// MarkShared notes that an attempt's result card is posted, and reports whether
// this is the first time.
func (s *Store) MarkShared(ctx context.Context, p Player, day Day) (first bool, err error) {
	const mark = `UPDATE attempts SET shared = 1 WHERE server_id = ? AND user_id = ? AND day = ? AND NOT shared`
	return s.update(ctx, "share result", func(tx *batch) bool { return tx.exec(mark, p.Server, p.User, day) })
}

// CountScoring counts those who have ended a round of a challenge, and those of them
// who scored at least so many points. Like the boards, it leaves out voids and bars.
func (s *Store) CountScoring(ctx context.Context, c Challenge, round, least int) (scoring, ended int, err error) {
	counts, err := one(ctx, s.readers, func(n *[2]int) []any { return []any{&n[0], &n[1]} }, `
		SELECT count(*) FILTER (WHERE points >= ?), count(*)
		FROM attempts a INDEXED BY attempts_by_day CROSS JOIN rounds USING (server_id, user_id, day)
		WHERE server_id = ? AND day = ? AND round = ? AND ended_at IS NOT NULL AND NOT voided
		AND NOT EXISTS (SELECT 1 FROM bars b WHERE b.server_id = a.server_id AND b.user_id = a.user_id)`, least, c.Server, c.Day, round)
	return counts[0], counts[1], err
}

// AnyRoundUnended reports whether somebody is in the middle of a challenge's round.
func (s *Store) AnyRoundUnended(ctx context.Context, c Challenge) (bool, error) {
	return one(ctx, s.readers, column[bool],
		`SELECT EXISTS (SELECT 1 FROM rounds INDEXED BY rounds_unended WHERE server_id = ? AND day = ? AND ended_at IS NULL)`, c.Server, c.Day)
}

// Rename keeps a player's display name up to date. Of somebody who has not
// played in the server it stores nothing.
func (s *Store) Rename(ctx context.Context, p Player, name string) error {
	const outdated = ` WHERE server_id = ?1 AND user_id = ?2 AND name != ?3`
	differs, err := one(ctx, s.readers, column[bool], `SELECT count(*) FROM players`+outdated, p.Server, p.User, name)
	if !differs {
		return err
	}
	return s.exec(ctx, "rename player", `UPDATE players SET name = ?3`+outdated, p.Server, p.User, name)
}
