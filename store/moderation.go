package store

import (
	"context"
	"time"
)

// SetVoided strikes a player's attempt off the boards, or puts it back.
func (s *Store) SetVoided(ctx context.Context, p Player, day Day, voided bool) error {
	return s.write(ctx, "void attempt", func(tx *batch) {
		tx.exec(`UPDATE attempts SET voided = ? WHERE server_id = ? AND user_id = ? AND day = ?`,
			voided, p.Server, p.User, day)
		s.retotalDay(tx, p, day)
	})
}

// SetBarred takes a player off every board of a server, or puts them back.
// Their results are kept either way, and a bar calls their live duels off.
func (s *Store) SetBarred(ctx context.Context, p Player, barred bool) error {
	return s.write(ctx, "bar player", func(tx *batch) {
		addServer(tx, p.Server)
		if barred {
			tx.exec(`INSERT OR IGNORE INTO bars (user_id, server_id) VALUES (?, ?)`, p.User, p.Server)
			callOffDuels(tx, duelsOfPlayer, p.Server, p.User)
		} else {
			tx.exec(`DELETE FROM bars WHERE user_id = ? AND server_id = ?`, p.User, p.Server)
		}
		tx.exec(outdateContests(`server_id = ?2 AND `+enteredBy), p.User, p.Server)
		s.retotal(tx, p)
	})
}

// DayResult is what a player scored on one day, and how long they took.
type DayResult struct {
	Day    Day
	User   UserID
	Name   string
	Points int
	Played time.Duration
}

// FastestResults lists a server's results from a day on, the fastest first: up to limit
// that scored and as many that did not, which would otherwise crowd those out.
func (s *Store) FastestResults(ctx context.Context, server ServerID, from Day, limit int) ([]DayResult, error) {
	fields := func(r *DayResult) []any { return []any{&r.Day, &r.User, &r.Name, &r.Points, millis{&r.Played}} }
	return all(ctx, s.readers, fields, `
		SELECT first_day, user_id, name, points, play_ms FROM (
			SELECT *, row_number() OVER (PARTITION BY points > 0 ORDER BY play_ms, finished_at) AS place
			FROM totals INDEXED BY totals_by_rank WHERE server_id = ? AND span = 'day' AND first_day >= ?
		) CROSS JOIN players USING (server_id, user_id)
		WHERE place <= ? ORDER BY play_ms, finished_at`, server, from, limit)
}
