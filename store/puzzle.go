package store

import (
	"context"
	"time"
)

// Puzzle is a generated puzzle, whole.
type Puzzle struct {
	Kind        string // its name in the solver's catalog
	Description string
}

func (p *Puzzle) fields() []any { return []any{&p.Kind, &p.Description} }

// Dealt is a puzzle for a round, with the fingerprints by which LiveRounds is to
// know it.
type Dealt struct {
	Puzzle
	Fingerprints []int64
}

// Deal gives a challenge its puzzles, unless it has them already. They are live
// until the given time.
func (s *Store) Deal(ctx context.Context, c Challenge, liveUntil time.Time, rounds []Dealt) error {
	return s.write(ctx, "deal puzzles", func(tx *batch) {
		for round, dealt := range rounds {
			first := tx.exec(`
				INSERT OR IGNORE INTO puzzles (server_id, day, round, kind, description, ranks_guesses)
				VALUES (?, ?, ?, ?, ?, 1)`,
				c.Server, c.Day, round, dealt.Kind, dealt.Description)
			if !first {
				return
			}
			tx.exec(`
				INSERT OR IGNORE INTO fingerprints (fingerprint, server_id, day, round, expires_at)
				SELECT value, ?, ?, ?, ? FROM json_each(?)`,
				c.Server, c.Day, round, liveUntil.UnixMilli(), jsonList(dealt.Fingerprints))
		}
	})
}

// Puzzles lists a challenge's puzzles by round. It has none until they are dealt.
func (s *Store) Puzzles(ctx context.Context, c Challenge) ([]Puzzle, error) {
	return all(ctx, s.readers, (*Puzzle).fields,
		`SELECT kind, description FROM puzzles WHERE server_id = ? AND day = ? ORDER BY round`, c.Server, c.Day)
}

// PastDays lists the closed challenges that have puzzles, the latest first.
func (s *Store) PastDays(ctx context.Context, server ServerID, now time.Time) ([]Day, error) {
	return all(ctx, s.readers, column[Day], `
		SELECT day FROM puzzles JOIN challenges USING (server_id, day)
		WHERE server_id = ? AND round = 0 AND closes_at <= ? ORDER BY day DESC`, server, now.UnixMilli())
}

// LiveRound is a round whose puzzle somebody has brought up.
type LiveRound struct {
	Challenge
	Ended bool // by the user who asks
}

// LiveRounds finds the live rounds, in any server, with one of the fingerprints.
func (s *Store) LiveRounds(ctx context.Context, user UserID, fingerprints []int64, now time.Time) ([]LiveRound, error) {
	return all(ctx, s.readers, func(r *LiveRound) []any { return append(r.fields(), &r.Ended) }, `
		SELECT DISTINCT c.server_id, c.day, c.opens_at, c.closes_at, r.ended_at IS NOT NULL
		FROM json_each(?2) CROSS JOIN fingerprints f INDEXED BY fingerprints_by_value ON f.fingerprint = value
		JOIN challenges c USING (server_id, day)
		LEFT JOIN rounds r ON (r.server_id, r.user_id, r.day, r.round) = (f.server_id, ?1, f.day, f.round)
		WHERE f.expires_at > ?3`,
		user, jsonList(fingerprints), now.UnixMilli())
}
