package store

import (
	"context"
	"time"
)

// DuelTx reads and changes one server's duels with nothing else in between.
type DuelTx struct {
	tx     transaction
	server ServerID
}

// UpdateDuels runs change in one transaction, which an error undoes.
func (s *Store) UpdateDuels(ctx context.Context, server ServerID, change func(DuelTx) error) error {
	return s.write(ctx, "update duels", func(tx transaction) error { return change(DuelTx{tx, server}) })
}

// Duel finds a duel.
func (t DuelTx) Duel(ctx context.Context, code string) (Duel, error) {
	return onlyDuel(findDuels(ctx, t.tx, duelByCode, code, t.server))
}

// Since lists a user's duels that were offered after a time, the latest first.
func (t DuelTx) Since(ctx context.Context, user UserID, after time.Time) ([]Duel, error) {
	return findDuels(ctx, t.tx, duelsOfPlayer+` AND offered_at > ?3 ORDER BY offered_at DESC`, t.server, user, after.UnixMilli())
}

// Barred reports whether the server's moderators have barred a user.
func (t DuelTx) Barred(ctx context.Context, user UserID) (bool, error) {
	return one(ctx, t.tx, column[bool], `SELECT count(*) FROM bars WHERE server_id = ? AND user_id = ?`, t.server, user)
}

// Rating is a user's rating now.
func (t DuelTx) Rating(ctx context.Context, user UserID) (int, error) {
	record, err := duelRecord(ctx, t.tx, Player{t.server, user})
	return record.Rating, err
}

// Add stores a new duel under the first code from newCode that is free.
// LiveDuels will know it by the fingerprints.
func (t DuelTx) Add(ctx context.Context, d *Duel, fingerprints []int64, newCode func() string) (err error) {
	d.Server = t.server
	for added := false; !added; {
		d.Code = newCode()
		added, err = changes(ctx, t.tx, `
			INSERT INTO duels (code, server_id, kind, description, state, named, offered_at, closes_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (code) DO NOTHING`,
			d.Code, d.Server, d.Kind, d.Description, d.State, d.Named, d.Offered.UnixMilli(), d.Closes.UnixMilli())
		if err != nil {
			return err
		}
	}
	err = run(ctx, t.tx, []any{d.Code, jsonList(fingerprints)},
		`INSERT OR IGNORE INTO duel_fingerprints (code, fingerprint) SELECT ?1, value FROM json_each(?2)`)
	if err != nil {
		return err
	}
	return t.Save(ctx, d)
}

// Save stores how a duel stands, with the ratings that follow, and notes that its
// card is out of date. Of a round it stores only when that began.
func (t DuelTx) Save(ctx context.Context, d *Duel) error {
	err := run(ctx, t.tx, []any{d.Code, d.Server, d.State, d.Rated, orNull(d.Accepted), d.Closes.UnixMilli(), orNull(d.Expires), d.Live()},
		`UPDATE duels SET state = ?3, rated = ?4, accepted_at = ?5, closes_at = ?6, expires_at = ?7 WHERE code = ?1`,
		`DELETE FROM duel_fingerprints WHERE code = ?1 AND NOT ?8`,
		outdate+`server_id = ?2 AND duel = ?1`)
	for side, p := range d.Sides {
		if err != nil || p.User == 0 {
			continue
		}
		err = run(ctx, t.tx, []any{d.Code, side, p.User, orNull(p.Round.Began), p.Outcome, p.Rating, p.Change, d.Server, p.Name},
			`INSERT INTO duelists (code, side, user_id, began_at, outcome, rating, change) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
			ON CONFLICT DO UPDATE SET began_at = ?4, outcome = ?5, rating = ?6, change = ?7`,
			// Somebody who has only been named has no name here, and is no player yet.
			`INSERT OR IGNORE INTO players (server_id, user_id, name) SELECT ?8, ?3, ?9 WHERE ?9 != ''`)
		if err == nil && d.State == DuelDecided {
			err = rerate(ctx, t.tx, Player{d.Server, p.User})
		}
	}
	return err
}

// SaveRound stores a change to a duelist's round. It reports false if the round
// has changed or ended since it was read.
func (t DuelTx) SaveRound(ctx context.Context, code string, user UserID, r Round) (bool, error) {
	return changes(ctx, t.tx, `UPDATE duelists `+setRound+`AND ended_at IS NULL AND code = ? AND user_id = ?`, r.values(code, user)...)
}

// callOffDuels ends a user's live duels without a result, in one server or, given 0, in all.
func callOffDuels(ctx context.Context, tx transaction, user UserID, server ServerID) error {
	const theirs = ` FROM duelists JOIN duels USING (code) WHERE user_id = ?1 AND ?2 IN (0, server_id) AND ` + liveDuel
	return run(ctx, tx, []any{user, server},
		outdate+`(server_id, duel) IN (SELECT server_id, code`+theirs+`)`,
		`DELETE FROM duel_fingerprints WHERE code IN (SELECT code`+theirs+`)`,
		`UPDATE duels SET state = 'called-off' WHERE code IN (SELECT code`+theirs+`)`)
}
