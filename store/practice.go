package store

import (
	"context"
	"time"
)

// Practice is a puzzle that anyone who has its code can play.
type Practice struct {
	Code string
	Puzzle
	Difficulty int
}

// AddPractice stores a puzzle and returns its code: the one that it has if it
// is stored already, or else the first from newCode that is free.
func (s *Store) AddPractice(ctx context.Context, puzzle Puzzle, difficulty int, expires time.Time, newCode func() string) (code string, err error) {
	var codes []string
	err = s.write(ctx, "add practice", func(tx *batch) {
		for len(codes) == 0 && tx.err == nil {
			codes = allIn(tx, column[string], `
				INSERT INTO practice_puzzles (code, kind, description, difficulty, expires_at) VALUES (?, ?, ?, ?, ?)
				ON CONFLICT (description) DO UPDATE SET expires_at = excluded.expires_at
				ON CONFLICT (code) DO NOTHING RETURNING code`,
				newCode(), puzzle.Kind, puzzle.Description, difficulty, expires.UnixMilli())
		}
	})
	return only(codes, err)
}

// BeginPractice starts a user on a puzzle unless they have begun it, and keeps
// the puzzle until expires. An unknown or expired code gives ErrNotFound.
// Beyond the user's latest 1000 puzzles, those that nobody else has opened go.
func (s *Store) BeginPractice(ctx context.Context, code string, user UserID, now, expires time.Time) error {
	return s.write(ctx, "begin practice", func(tx *batch) {
		found := tx.exec(`UPDATE practice_puzzles SET expires_at = ? WHERE code = ? AND expires_at > ?`,
			expires.UnixMilli(), code, now.UnixMilli())
		if !found {
			tx.fail(ErrNotFound)
		}
		tx.run([]any{code, user, now.UnixMilli(), mostPerUser - 1},
			`INSERT OR IGNORE INTO practice_rounds (code, user_id, began_at) VALUES (?1, ?2, ?3)`,
			`DELETE FROM practice_puzzles AS p
			WHERE code IN (SELECT code FROM practice_rounds WHERE user_id = ?2 AND code != ?1 ORDER BY began_at DESC LIMIT -1 OFFSET ?4)
			AND NOT EXISTS (SELECT 1 FROM practice_rounds WHERE code = p.code AND user_id != ?2)`)
	})
}

// Practice finds a puzzle that a user has begun, and how far they have got.
func (s *Store) Practice(ctx context.Context, code string, user UserID, now time.Time) (Practice, Round, error) {
	type row struct {
		practice Practice
		round    Round
	}
	found, err := one(ctx, s.readers, func(r *row) []any {
		return append(r.round.fields(), &r.practice.Code, &r.practice.Kind, &r.practice.Description, &r.practice.Difficulty)
	}, `
		SELECT `+roundColumns+`, code, kind, description, difficulty FROM practice_rounds JOIN practice_puzzles USING (code)
		WHERE code = ? AND user_id = ? AND expires_at > ?`, code, user, now.UnixMilli())
	return found.practice, found.round, err
}

const savePractice = `UPDATE practice_rounds ` + setRound + `AND code = ? AND user_id = ?`

// SavePractice is SaveRound for practice, where an ended round may start over.
func (s *Store) SavePractice(ctx context.Context, code string, user UserID, r Round) (saved bool, err error) {
	args := r.values(code, user)
	return s.update(ctx, "save practice", func(tx *batch) bool { return tx.exec(savePractice, args...) })
}

// PracticePuzzle finds the puzzle that has a code, whoever has begun it.
func (s *Store) PracticePuzzle(ctx context.Context, code string, now time.Time) (Puzzle, error) {
	return one(ctx, s.readers, (*Puzzle).fields,
		`SELECT kind, description FROM practice_puzzles WHERE code = ? AND expires_at > ?`, code, now.UnixMilli())
}

// FinishPractice is SavePractice for the change that ends a round. If that is the
// user's first go at the puzzle, it stands as their result in the server.
func (s *Store) FinishPractice(ctx context.Context, code string, p Player, name string, r Round) (bool, error) {
	return s.update(ctx, "finish practice", func(tx *batch) bool {
		if !tx.exec(savePractice, r.values(code, p.User)...) {
			return false
		}
		tx.exec(`
			INSERT OR IGNORE INTO practice_results (code, user_id, server_id, name, points, guesses, began_at, ended_at)
			SELECT code, user_id, ?3, iif(?3, ?4, ''), points, guesses, began_at, ended_at
			FROM practice_rounds WHERE code = ?1 AND user_id = ?2`, code, p.User, p.Server, name)
		return true
	})
}

// PracticeResults is Entrants for the first goes at a practice puzzle in a server.
func (s *Store) PracticeResults(ctx context.Context, server ServerID, code string) ([]Entrant, error) {
	return all(ctx, s.readers, (*Entrant).fields,
		selectEntrants+`practice_results WHERE server_id = ?1 AND ?1 != 0 AND code = ?2`+unbarredByRank, server, code)
}
