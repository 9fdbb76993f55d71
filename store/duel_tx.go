package store

import (
	"context"
	"time"
)

// DuelTx reads and changes one server's duels with nothing else in between.
type DuelTx struct {
	tx     *batch
	server ServerID
}

// UpdateDuels runs change in one transaction, which an error undoes.
func (s *Store) UpdateDuels(ctx context.Context, server ServerID, change func(DuelTx) error) error {
	return s.write(ctx, "update duels", func(tx *batch) { tx.fail(change(DuelTx{tx, server})) })
}

// Duel finds a duel.
func (t DuelTx) Duel(_ context.Context, code string) (Duel, error) {
	duels := findDuels(t.tx, duelByCode, code, t.server)
	return only(duels, t.tx.err)
}

// Since lists a user's duels that were offered after a time, the latest first.
func (t DuelTx) Since(_ context.Context, user UserID, after time.Time) ([]Duel, error) {
	const since = duelsOfPlayer + ` AND offered_at > ?3 ORDER BY offered_at DESC`
	duels := findDuels(t.tx, since, t.server, user, after.UnixMilli())
	return duels, t.tx.err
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
func (t DuelTx) Add(ctx context.Context, d *Duel, fingerprints []int64, newCode func() string) error {
	d.Server = t.server
	for added := false; !added && t.tx.err == nil; {
		d.Code = newCode()
		added = t.tx.exec(`
			INSERT INTO duels (code, server_id, kind, description, state, named, offered_at, closes_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (code) DO NOTHING`,
			d.Code, d.Server, d.Kind, d.Description, d.State, d.Named, d.Offered.UnixMilli(), d.Closes.UnixMilli())
	}
	t.tx.exec(`INSERT OR IGNORE INTO duel_fingerprints (code, fingerprint) SELECT ?, value FROM json_each(?)`,
		d.Code, jsonList(fingerprints))
	return t.Save(ctx, d)
}

// Save stores how a duel stands, with the ratings that follow, and notes that its
// card is out of date. Of a round it stores only when that began.
func (t DuelTx) Save(_ context.Context, d *Duel) error {
	accepted, closes, expires := orNull(d.Accepted), d.Closes.UnixMilli(), orNull(d.Expires)
	t.tx.run([]any{d.Code, d.Server, d.State, d.Rated, accepted, closes, expires, d.Live()},
		`UPDATE duels SET state = ?3, rated = ?4, accepted_at = ?5, closes_at = ?6, expires_at = ?7 WHERE code = ?1`,
		`DELETE FROM duel_fingerprints WHERE code = ?1 AND NOT ?8`,
		outdate+`server_id = ?2 AND duel = ?1`)
	for side, p := range d.Sides {
		if p.User == 0 {
			continue
		}
		t.tx.run([]any{d.Code, side, p.User, orNull(p.Round.Began), p.Outcome, p.Rating, p.Change, d.Server, p.Name},
			`INSERT INTO duelists (code, side, user_id, began_at, outcome, rating, change) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
			ON CONFLICT DO UPDATE SET began_at = ?4, outcome = ?5, rating = ?6, change = ?7`,
			// Somebody who has only been named has no name here, and is no player yet.
			`INSERT OR IGNORE INTO players (server_id, user_id, name) SELECT ?8, ?3, ?9 WHERE ?9 != ''`)
		if d.State == DuelDecided {
			rerate(t.tx, Player{d.Server, p.User})
		}
	}
	return t.tx.err
}

// SaveRound stores a change to a duelist's round. It reports false if the round
// has changed or ended since it was read.
func (t DuelTx) SaveRound(_ context.Context, code string, user UserID, r Round) (bool, error) {
	const save = `UPDATE duelists ` + setRound + `AND ended_at IS NULL AND code = ? AND user_id = ?`
	saved := t.tx.exec(save, r.values(code, user)...)
	return saved, t.tx.err
}

// callOffDuels ends without a result the live duels that a condition picks.
func callOffDuels(tx *batch, where string, args ...any) {
	picked := ` WHERE ` + liveDuel + ` AND ` + where
	tx.run(args,
		outdate+`(server_id, duel) IN (SELECT server_id, code FROM duels`+picked+`)`,
		`DELETE FROM duel_fingerprints WHERE code IN (SELECT code FROM duels`+picked+`)`,
		`UPDATE duels SET state = 'called-off'`+picked)
}
