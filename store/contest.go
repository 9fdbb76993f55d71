package store

import (
	"context"
	"time"
)

// contestsKept is how many of a server's closed contests are kept, however
// recent. With expiry alone, a script could fill the disk.
const contestsKept = 50

// Contest is a puzzle that a manager has put to a server.
type Contest struct {
	Code       string
	Server     ServerID
	Setter     UserID
	SetterName string
	Puzzle
	// Closes is the deadline, or when it was closed early. Expires is when it is deleted.
	Opened, Closes, Expires time.Time

	closed bool
}

// OpenAt reports whether the contest can be played at an instant.
func (c *Contest) OpenAt(now time.Time) bool { return !c.closed && now.Before(c.Closes) }

const (
	selectContests = `
		SELECT code, server_id, user_id, coalesce(name, ''), kind, description, opened_at, closes_at, expires_at, closed
		FROM contests LEFT JOIN players USING (server_id, user_id) WHERE `
	// openContest takes the time as ?2.
	openContest = `NOT closed AND closes_at > ?2`
)

func (c *Contest) fields() []any {
	return []any{
		&c.Code, &c.Server, &c.Setter, &c.SetterName, &c.Kind, &c.Description,
		instant{&c.Opened}, instant{&c.Closes}, instant{&c.Expires}, &c.closed,
	}
}

// AddContest stores a contest under the first code from newCode that is free, with
// the fingerprints by which ContestsOn is to know it. It reports false if the
// server has mostOpen open already.
func (s *Store) AddContest(
	ctx context.Context, c *Contest, fingerprints []int64, mostOpen int, newCode func() string,
) (added bool, err error) {
	return s.update(ctx, "add contest", func(tx *batch) (added bool) {
		open := oneIn(tx, column[int],
			`SELECT count(*) FROM contests WHERE server_id = ?1 AND `+openContest, c.Server, c.Opened.UnixMilli())
		if open >= mostOpen {
			return false
		}
		tx.run([]any{c.Server, c.Setter, c.SetterName, contestsKept},
			`INSERT OR IGNORE INTO servers (server_id) VALUES (?1)`,
			`INSERT OR IGNORE INTO players (server_id, user_id, name) VALUES (?1, ?2, ?3)`,
			`DELETE FROM contests WHERE code IN
			(SELECT code FROM contests WHERE server_id = ?1 AND closed ORDER BY closes_at DESC LIMIT -1 OFFSET ?4)`)
		for tx.err == nil && !added {
			c.Code = newCode()
			added = tx.exec(`
				INSERT INTO contests
					(code, server_id, user_id, opened_at, closes_at, expires_at, fingerprints, kind, description)
				VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO NOTHING`,
				c.Code, c.Server, c.Setter, c.Opened.UnixMilli(), c.Closes.UnixMilli(), c.Expires.UnixMilli(),
				jsonList(fingerprints), c.Kind, []byte(c.Description))
		}
		return added
	})
}

// Contest finds one of a server's contests.
func (s *Store) Contest(ctx context.Context, server ServerID, code string) (Contest, error) {
	return one(ctx, s.readers, (*Contest).fields, selectContests+`code = ? AND server_id = ?`, code, server)
}

// OpenContests lists a server's open contests, the oldest first.
func (s *Store) OpenContests(ctx context.Context, server ServerID, now time.Time) ([]Contest, error) {
	return all(ctx, s.readers, (*Contest).fields,
		selectContests+`server_id = ?1 AND `+openContest+` ORDER BY opened_at`, server, now.UnixMilli())
}

// ContestsOn finds a server's open contests with one of the fingerprints.
func (s *Store) ContestsOn(ctx context.Context, server ServerID, prints []int64, now time.Time) ([]Contest, error) {
	return all(ctx, s.readers, (*Contest).fields, selectContests+`server_id = ?1 AND `+openContest+`
		AND EXISTS (SELECT 1 FROM json_each(fingerprints) WHERE value IN (SELECT value FROM json_each(?3)))`,
		server, now.UnixMilli(), jsonList(prints))
}

// CloseContest closes a contest now, unless it has closed. It is then kept for as
// long as it would have been after its deadline.
func (s *Store) CloseContest(ctx context.Context, code string, now time.Time) error {
	return s.closeContests(ctx, `NOT closed AND code = ?2`, now.UnixMilli(), code)
}

// CloseOverdueContests calls for an edit of each card whose contest's time is up.
func (s *Store) CloseOverdueContests(ctx context.Context, now time.Time) error {
	const overdue = `NOT closed AND closes_at <= ?1`
	// Mostly there are none, and then the writer is left alone.
	count, err := one(ctx, s.readers, column[int], `SELECT count(*) FROM contests WHERE `+overdue, now.UnixMilli())
	if count == 0 {
		return err
	}
	return s.closeContests(ctx, overdue, now.UnixMilli())
}

// closeContests closes those that a condition picks, by the instant in ?1.
func (s *Store) closeContests(ctx context.Context, where string, args ...any) error {
	return s.write(ctx, "close contest", func(tx *batch) {
		tx.run(args,
			outdateContests(where),
			`DELETE FROM contest_markers WHERE code IN (SELECT code FROM contests WHERE `+where+`)`,
			`UPDATE contests SET closed = 1, closes_at = min(closes_at, ?1),
				expires_at = expires_at - max(closes_at - ?1, 0) WHERE `+where)
	})
}

// DeleteContest deletes a contest with its results.
func (s *Store) DeleteContest(ctx context.Context, code string) error {
	return s.write(ctx, "delete contest", func(tx *batch) {
		tx.run([]any{code}, outdateContests(`code = ?1`), `DELETE FROM contests WHERE code = ?1`)
	})
}

// outdateContests is outdate for the cards of the contests that a condition picks.
func outdateContests(where string) string {
	return outdate + `(server_id, contest) IN (SELECT server_id, code FROM contests WHERE ` + where + `)`
}

// enteredBy picks the contests in which the user in ?1 has a round.
const enteredBy = `code IN (SELECT code FROM contest_rounds WHERE user_id = ?1)`
