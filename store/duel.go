package store

import (
	"context"
	"time"
)

// DuelState is how a duel stands.
type DuelState string

// A duel is live in the first two states, and only a decided one has a result.
const (
	DuelOffered   DuelState = "offered"
	DuelAccepted  DuelState = "accepted"
	DuelDecided   DuelState = "decided"
	DuelDeclined  DuelState = "declined"
	DuelWithdrawn DuelState = "withdrawn"
	DuelLapsed    DuelState = "lapsed"     // nobody accepted it in time
	DuelUnplayed  DuelState = "unplayed"   // time ran out with nobody ahead
	DuelCalledOff DuelState = "called-off" // by a bar, an erasure or the bot's downtime
)

const liveDuel = `state IN ('offered', 'accepted')`

// Outcome is what a decided duel was to one side.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	Drew Outcome = "drew"
)

// Duel is two players at one puzzle.
type Duel struct {
	Code   string
	Server ServerID
	Puzzle
	State DuelState
	Named bool // it was offered to one person
	Rated bool
	// Voided is set by VoidDuel alone.
	Voided bool
	// Closes is the deadline, or when the duel was decided. Expires is when it is
	// deleted, or zero for never.
	Offered, Accepted, Closes, Expires time.Time
	// Sides has the challenger first.
	Sides [2]Duelist
}

// Live reports whether the duel has yet to end.
func (d *Duel) Live() bool { return d.State == DuelOffered || d.State == DuelAccepted }

// Duelist is one side of a duel.
type Duelist struct {
	User           UserID // zero if the place is open, or its player has erased it
	Name           string
	Round          Round // Began is zero until the puzzle is opened
	Outcome        Outcome
	Rating, Change int // the rating just before the result, and what that did to it
}

func (d *Duel) fields() []any {
	return []any{
		&d.Code, &d.Server, &d.Kind, &d.Description, &d.State, &d.Named, &d.Rated, &d.Voided,
		instant{&d.Offered}, instant{&d.Accepted}, instant{&d.Closes}, instant{&d.Expires},
	}
}

// findDuels reads the duels that a condition picks, with their sides.
func findDuels(tx *batch, where string, args ...any) []Duel {
	duels := allIn(tx, (*Duel).fields, `
		SELECT code, server_id, kind, description, state, named, rated, voided, offered_at, accepted_at, closes_at, expires_at
		FROM duels WHERE `+where, args...)
	type row struct {
		side int
		Duelist
	}
	for i, duel := range duels {
		rows := allIn(tx, func(r *row) []any {
			return append(r.Round.fields(), &r.side, &r.User, &r.Name, &r.Outcome, &r.Rating, &r.Change)
		}, `SELECT `+roundColumns+`, side, d.user_id, coalesce(name, ''), outcome, rating, change
			FROM duelists d LEFT JOIN players p ON (p.server_id, p.user_id) = (?, d.user_id) WHERE code = ?`, duel.Server, duel.Code)
		for _, r := range rows {
			duels[i].Sides[r.side] = r.Duelist
		}
	}
	if tx.err != nil { // callers count on every duel that they get being whole
		return nil
	}
	return duels
}

func (s *Store) duels(ctx context.Context, where string, args ...any) (duels []Duel, err error) {
	err = s.view(ctx, func(tx *batch) { duels = findDuels(tx, where, args...) })
	return duels, err
}

const (
	duelByCode = `code = ? AND server_id = ?`
	// The plus keeps SQLite from going through all of the server's duels.
	duelsOfPlayer = `+server_id = ?1 AND code IN (SELECT code FROM duelists WHERE user_id = ?2)`
)

// Duel finds one of a server's duels.
func (s *Store) Duel(ctx context.Context, server ServerID, code string) (Duel, error) {
	return only(s.duels(ctx, duelByCode, code, server))
}

// DecidedDuels lists up to limit of a player's duels that have a result, the latest first.
func (s *Store) DecidedDuels(ctx context.Context, p Player, limit int) ([]Duel, error) {
	return s.duels(ctx, duelsOfPlayer+` AND state = 'decided' ORDER BY closes_at DESC LIMIT ?3`, p.Server, p.User, limit)
}

// OverdueDuels lists up to limit live duels, of any server, whose time is up.
func (s *Store) OverdueDuels(ctx context.Context, now time.Time, limit int) ([]Duel, error) {
	return s.duels(ctx, liveDuel+` AND closes_at <= ? ORDER BY closes_at LIMIT ?`, now.UnixMilli(), limit)
}

// LiveDuels finds the duels in play, in any server, with one of the fingerprints.
func (s *Store) LiveDuels(ctx context.Context, fingerprints []int64, now time.Time) ([]Duel, error) {
	return s.duels(ctx, `+closes_at > ? AND code IN (SELECT code FROM json_each(?) CROSS JOIN duel_fingerprints ON fingerprint = value)`,
		now.UnixMilli(), jsonList(fingerprints))
}
