package store

import (
	"context"
)

// FirstRating is a player's rating before any rated duel. After that it is this
// plus the changes of those that stand, so a void undoes one duel and no other.
const FirstRating = 1000

// DuelRecord sums up a player's rated duels.
type DuelRecord struct{ Rating, Won, Lost, Drew int }

const ratedDuels = ` FROM duelists CROSS JOIN duels USING (code) WHERE server_id = ?1 AND ` +
	`user_id = ?2 AND state = 'decided' AND rated AND NOT voided `

// DuelRecord finds a player's.
func (s *Store) DuelRecord(ctx context.Context, p Player) (DuelRecord, error) {
	return duelRecord(ctx, s.readers, p)
}

func duelRecord(ctx context.Context, db querier, p Player) (DuelRecord, error) {
	return one(ctx, db, func(r *DuelRecord) []any { return []any{&r.Rating, &r.Won, &r.Lost, &r.Drew} }, `
		SELECT ?3 + coalesce(sum(change), 0),
			count(*) FILTER (WHERE outcome = 'won'), count(*) FILTER (WHERE outcome = 'lost'), count(*) FILTER (WHERE outcome = 'drew')`+ratedDuels,
		p.Server, p.User, FirstRating)
}

// Series is how the duels between two players have gone, rated or not.
type Series struct {
	Won  [2]int // by side
	Drew int
}

// Series sums up the results between a duel's two sides, up to and with its own.
func (s *Store) Series(ctx context.Context, d Duel) (Series, error) {
	return one(ctx, s.readers, func(s *Series) []any { return []any{&s.Won[0], &s.Won[1], &s.Drew} }, `
		SELECT count(*) FILTER (WHERE a.outcome = 'won'), count(*) FILTER (WHERE a.outcome = 'lost'),
			count(*) FILTER (WHERE a.outcome = 'drew')
		FROM duelists a CROSS JOIN duelists b USING (code) CROSS JOIN duels USING (code)
		WHERE a.user_id = ? AND +b.user_id = ? AND server_id = ?
			AND state = 'decided' AND NOT voided AND closes_at <= ?`,
		d.Sides[0].User, d.Sides[1].User, d.Server, d.Closes.UnixMilli())
}

// rerate rewrites a player's row on the board of duels.
func rerate(tx *batch, p Player) {
	tx.run([]any{p.Server, p.User, Duels, FirstRating},
		`DELETE FROM totals WHERE server_id = ?1 AND user_id = ?2 AND span = ?3`,
		`INSERT INTO totals (server_id, user_id, span, first_day, points, days, play_ms, finished_at)
		SELECT ?1, ?2, ?3, 0, ?4 + sum(change), count(*), 0, max(closes_at)`+ratedDuels+`
			AND NOT EXISTS (SELECT 1 FROM bars WHERE server_id = ?1 AND user_id = ?2)
			AND EXISTS (SELECT 1 FROM players WHERE server_id = ?1 AND user_id = ?2)
		HAVING count(*) > 0`)
}

// VoidDuel takes a duel out of both players' ratings, or puts it back.
func (s *Store) VoidDuel(ctx context.Context, d Duel, voided bool) error {
	return s.write(ctx, "void duel", func(tx *batch) {
		tx.run([]any{d.Server, d.Code, voided},
			`UPDATE duels SET voided = ?3 WHERE code = ?2`, outdate+`server_id = ?1 AND duel = ?2`)
		for _, side := range d.Sides {
			rerate(tx, Player{d.Server, side.User})
		}
	})
}
