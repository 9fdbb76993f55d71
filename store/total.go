package store

import (
	"context"
	"time"
)

// Total is what a player has towards one board.
type Total struct {
	Points int
	Days   int // those that count
	Played time.Duration
	// Guesses is the tries and digs of the rounds that scored. Between equal points, fewer rank higher.
	Guesses int
}

// tallied is a Total, and the instant at which it was reached.
type tallied struct {
	Total
	finished int64
}

// BestDays is how many of a player's best days count towards a total. 0 means all.
type BestDays struct{ Week, Month int }

// defaultBestDays never changes: programs that give no rule rely on it.
var defaultBestDays = BestDays{Week: 5, Month: 20}

// In is the number for a span.
func (b BestDays) In(span Span) int {
	switch span {
	case Week:
		return b.Week
	case Month:
		return b.Month
	default:
		return 0
	}
}

// WithBestDays gives a handle on the same database that counts totals by the
// caller's rule. Closing either handle closes both.
func (s *Store) WithBestDays(bestDays BestDays) *Store {
	if s == nil { // an App that only lists its commands has no Store
		return nil
	}
	with := *s
	with.bestDays = bestDays
	return &with
}

// tally works a player's totals out from their attempts.
func (s *Store) tally(tx *batch, p Player) map[Period]tallied {
	type result struct {
		day Day
		tallied
	}
	fields := func(r *result) []any { return []any{&r.day, &r.Points, &r.Guesses, millis{&r.Played}, &r.finished} }
	bestFirst := allIn(tx, fields, `
		SELECT day, sum(points) AS points, sum(iif(ranks_guesses = 0, 0, `+rankedGuesses+`)) AS guesses,
			sum(max(ended_at - began_at, 0)), max(ended_at)
		FROM rounds JOIN attempts USING (server_id, user_id, day) LEFT JOIN puzzles USING (server_id, day, round)
		WHERE server_id = ?1 AND user_id = ?2 AND ended_at IS NOT NULL AND NOT voided
			AND NOT EXISTS (SELECT 1 FROM bars WHERE server_id = ?1 AND user_id = ?2)
		GROUP BY day ORDER BY points DESC, guesses, day`, p.Server, p.User)
	totals := map[Period]tallied{}
	for _, r := range bestFirst {
		for _, span := range spans {
			period := span.Around(r.day)
			if t, most := totals[period], s.bestDays.In(span); most == 0 || t.Days < most {
				sum := Total{t.Points + r.Points, t.Days + 1, t.Played + r.Played, t.Guesses + r.Guesses}
				totals[period] = tallied{sum, max(t.finished, r.finished)}
			}
		}
	}
	return totals
}

// retotalDay rewrites the totals that one of a player's days goes into.
func (s *Store) retotalDay(tx *batch, p Player, day Day) {
	totals := s.tally(tx, p)
	for _, span := range spans {
		period := span.Around(day)
		if total, counts := totals[period]; counts {
			saveTotal(tx, p, period, total)
		} else {
			tx.exec(`DELETE FROM totals WHERE server_id = ? AND user_id = ? AND span = ? AND first_day = ?`,
				p.Server, p.User, span, period.First)
		}
	}
	boardsChanged(tx, p.Server, day)
}

// retotal rewrites all of a player's totals.
func (s *Store) retotal(tx *batch, p Player) {
	tx.exec(`DELETE FROM totals WHERE server_id = ? AND user_id = ?`, p.Server, p.User)
	for period, total := range s.tally(tx, p) {
		saveTotal(tx, p, period, total)
	}
	rerate(tx, p)
	boardsChanged(tx, p.Server, 0)
}

func saveTotal(tx *batch, p Player, period Period, t tallied) {
	tx.exec(`
		INSERT OR REPLACE INTO totals (server_id, user_id, span, first_day, points, guesses, days, play_ms, finished_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		p.Server, p.User, period.Span, period.First, t.Points, t.Guesses, t.Days, t.Played.Milliseconds(), t.finished)
}

// RebuildTotals works a server's boards out afresh from its attempts and duels. It takes
// a player at a time, so play goes on meanwhile.
func (s *Store) RebuildTotals(ctx context.Context, server ServerID) error {
	users, err := all(ctx, s.readers, column[UserID], `SELECT user_id FROM players WHERE server_id = ?`, server)
	for i := 0; i < len(users) && err == nil; i++ {
		err = s.write(ctx, "rebuild totals", func(tx *batch) { s.retotal(tx, Player{server, users[i]}) })
	}
	return err
}
