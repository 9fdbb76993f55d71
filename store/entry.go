package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

// Entry is a player's one go at a contest.
type Entry struct {
	Round            // Began is zero until they press Play
	Answers []string // what they have typed, where there is nothing to pick
	Erased  bool     // it was made, and then the player erased it
	Barred  bool     // the player is barred, whether or not they made it
}

// Entry finds how a player stands with a contest, begun or not.
func (s *Store) Entry(ctx context.Context, p Player, code string) (Entry, error) {
	entry, err := one(ctx, s.readers, func(e *Entry) []any { return append(e.fields(), list[string]{&e.Answers}) },
		`SELECT `+roundColumns+`, answers FROM contest_rounds WHERE code = ? AND user_id = ?`, code, p.User)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return entry, err
	}
	status, err := one(ctx, s.readers, func(e *Entry) []any { return []any{&e.Erased, &e.Barred} }, `SELECT
		EXISTS (SELECT 1 FROM contest_markers WHERE code = ?3 AND user_id = ?2),
		EXISTS (SELECT 1 FROM bars WHERE server_id = ?1 AND user_id = ?2)`, p.Server, p.User, code)
	entry.Erased, entry.Barred = status.Erased, status.Barred
	return entry, err
}

// BeginEntry starts a player on an open contest. It does nothing if they have begun
// it, are barred, or have erased a go at it.
func (s *Store) BeginEntry(ctx context.Context, p Player, name, code string, now time.Time) error {
	return s.write(ctx, "begin entry", func(tx *batch) {
		begun := tx.exec(`
			INSERT OR IGNORE INTO contest_rounds (code, user_id, began_at)
			SELECT code, ?3, ?2 FROM contests WHERE code = ?1 AND `+openContest+`
			AND NOT EXISTS (SELECT 1 FROM contest_markers WHERE code = ?1 AND user_id = ?3)
			AND NOT EXISTS (SELECT 1 FROM bars WHERE server_id = ?4 AND user_id = ?3)`,
			code, now.UnixMilli(), p.User, p.Server)
		if begun {
			tx.exec(`INSERT OR IGNORE INTO players (server_id, user_id, name) VALUES (?, ?, ?)`, p.Server, p.User, name)
		}
	})
}

// SaveEntry stores a change to an entry. It reports false if the entry has changed or
// ended since it was read, or if the contest has closed.
func (s *Store) SaveEntry(ctx context.Context, p Player, code string, e Entry, now time.Time) (saved bool, err error) {
	answers, _ := json.Marshal(append([]string{}, e.Answers...)) // strings always encode
	return s.update(ctx, "save entry", func(tx *batch) bool {
		saved := tx.exec(`
			UPDATE contest_rounds `+setRound+`AND ended_at IS NULL AND code = ? AND user_id = ?
			AND EXISTS (SELECT 1 FROM contests WHERE code = contest_rounds.code AND NOT closed AND closes_at > ?)`,
			e.values(code, p.User, now.UnixMilli())...)
		if saved {
			tx.run([]any{code, p.User, string(answers), p.Server, !e.Ended.IsZero()},
				`UPDATE contest_rounds SET answers = ?3 WHERE code = ?1 AND user_id = ?2`,
				outdate+`server_id = ?4 AND contest = ?1 AND ?5`)
		}
		return saved
	})
}

// Entrant is how one of a server's members did at a contest or a practice puzzle.
type Entrant struct {
	User         UserID
	Name         string
	Points       int
	Guesses      int       // as in a Total
	Began, Ended time.Time // Ended is zero if they have not finished
}

func (e *Entrant) fields() []any {
	return []any{&e.User, &e.Name, &e.Points, &e.Guesses, instant{&e.Began}, instant{&e.Ended}}
}

const (
	selectEntrants = `SELECT user_id, name, points, ` + rankedGuesses + `, began_at, ended_at FROM `
	// unbarredByRank ends a query for the entrants in the server in ?1.
	unbarredByRank = ` AND user_id NOT IN (SELECT user_id FROM bars WHERE server_id = ?1)
		ORDER BY ended_at IS NULL, points DESC, ` + rankedGuesses + `, ended_at, user_id`
)

// Entrants lists those who have begun a contest, but for its setter and the barred.
// The best are first, and equals are in order of finishing.
func (s *Store) Entrants(ctx context.Context, c Contest) ([]Entrant, error) {
	return all(ctx, s.readers, (*Entrant).fields, selectEntrants+`contest_rounds CROSS JOIN players USING (user_id)
		WHERE server_id = ?1 AND code = ?2 AND user_id != ?3`+unbarredByRank, c.Server, c.Code, c.Setter)
}
