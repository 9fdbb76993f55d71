package store

import (
	"context"
	"errors"
	"time"
)

// purges each delete a few rows that have had their time. ?1 is now, and ?2 is
// the instant by which a server must have removed the bot. A server goes last,
// once there is little left to go with it.
var purges = []string{
	`DELETE FROM markers WHERE expires_at <= ?1`,
	`DELETE FROM contest_markers WHERE expires_at <= ?1`,
	`DELETE FROM contests WHERE rowid IN (SELECT rowid FROM contests WHERE expires_at <= ?1 LIMIT 5)`,
	`DELETE FROM inputs WHERE rowid IN (SELECT rowid FROM inputs WHERE expires_at <= ?1 LIMIT 100)`,
	`DELETE FROM practice_puzzles WHERE rowid IN (SELECT rowid FROM practice_puzzles WHERE expires_at <= ?1 LIMIT 200)`,
	`DELETE FROM fingerprints WHERE (server_id, day, round, fingerprint) IN
		(SELECT server_id, day, round, fingerprint FROM fingerprints WHERE expires_at <= ?1 LIMIT 500)`,
	`DELETE FROM live_messages WHERE rowid IN (SELECT rowid FROM live_messages WHERE expires_at <= ?1 LIMIT 500)`,
	`DELETE FROM duels WHERE rowid IN (SELECT rowid FROM duels WHERE expires_at <= ?1 LIMIT 200)`,
	`DELETE FROM duels WHERE rowid IN (SELECT duels.rowid FROM servers CROSS JOIN duels USING (server_id) WHERE removed_at <= ?2 LIMIT 200)`,
	`DELETE FROM contests WHERE rowid IN
		(SELECT contests.rowid FROM servers CROSS JOIN contests USING (server_id) WHERE removed_at <= ?2 LIMIT 5)`,
	`DELETE FROM practice_results WHERE (code, user_id) IN (SELECT code, user_id
		FROM servers CROSS JOIN practice_results USING (server_id) WHERE removed_at <= ?2 LIMIT 500)`,
	`DELETE FROM players WHERE (server_id, user_id) IN
		(SELECT server_id, user_id FROM servers CROSS JOIN players USING (server_id) WHERE removed_at <= ?2 LIMIT 5)`,
	`DELETE FROM servers WHERE server_id IN (SELECT server_id FROM servers WHERE removed_at <= ?2 LIMIT 1)`,
}

// Purge deletes what has expired, and the servers that removed the bot by a
// given instant. It works in short transactions, so that play is never held up,
// and reports false if it stopped after a share of a large backlog.
func (s *Store) Purge(ctx context.Context, now, removedBy time.Time) (finished bool, err error) {
	const mostTransactions = 50
	remaining := purges
	for range mostTransactions {
		err := s.write(ctx, "purge", func(tx *batch) {
			for len(remaining) > 0 && !tx.exec(remaining[0], now.UnixMilli(), removedBy.UnixMilli()) {
				remaining = remaining[1:]
			}
		})
		if err != nil {
			return false, err
		}
		if len(remaining) == 0 {
			return true, s.emptyLog(ctx)
		}
	}
	return false, s.emptyLog(ctx)
}

// emptyLog moves the -wal file's pages into the database and cuts it to nothing,
// as it holds old copies of deleted rows. If a long read such as a backup is in
// the way, it leaves the log for the next time.
func (s *Store) emptyLog(ctx context.Context) error {
	conn, err := s.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	ctx = context.WithoutCancel(ctx)
	_, err = conn.ExecContext(ctx, `PRAGMA busy_timeout = 200; PRAGMA wal_checkpoint(TRUNCATE)`)
	_, resetErr := conn.ExecContext(ctx, `PRAGMA busy_timeout = 0`)
	return s.writer.note(errors.Join(err, resetErr))
}
