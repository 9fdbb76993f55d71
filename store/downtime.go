package store

import (
	"context"
	"time"
)

// shardOutages are those of the server ?1. Discord picks its shard from its ID.
const shardOutages = `SELECT began_at, ended_at FROM shard_outages WHERE shard = (?1 >> 22) % shards`

// downtime is that of the challenge c, of the server ?1. An outage of the whole bot
// that overlaps a day ends within it, or else is the first to end after.
const downtime = `(SELECT sum(max(min(ended_at, c.closes_at) - max(began_at, c.opens_at), 0)) FROM (
	SELECT began_at, ended_at FROM outages WHERE ended_at > c.opens_at
	AND ended_at <= coalesce((SELECT min(ended_at) FROM outages WHERE ended_at >= c.closes_at), c.closes_at)
	UNION ALL ` + shardOutages + `))`

// Heartbeat notes that the bot is up. If the last such note is more than
// longestGap ago, the time since then was an outage.
func (s *Store) Heartbeat(ctx context.Context, now time.Time, longestGap time.Duration) error {
	return s.write(ctx, "heartbeat", func(tx *batch) {
		// A clock that is set back leaves the heartbeat be, so outages never overlap.
		tx.run([]any{now.UnixMilli(), longestGap.Milliseconds()},
			`INSERT INTO outages (began_at, ended_at) SELECT beat_at, ?1 FROM heartbeat WHERE ?1 - beat_at > ?2`,
			`INSERT INTO heartbeat (only, beat_at) VALUES (1, ?1) ON CONFLICT DO UPDATE SET beat_at = max(beat_at, ?1)`)
	})
}

// ShardDown notes that one of some shards is down. The time between notes that are
// at most longestGap apart is downtime for its servers.
func (s *Store) ShardDown(ctx context.Context, shard, shards int, now time.Time, longestGap time.Duration) error {
	const ongoing = ` WHERE shard = ?1 AND shards = ?2 AND ended_at >= ?3 - ?4`
	return s.write(ctx, "note shard", func(tx *batch) {
		tx.run([]any{shard, shards, now.UnixMilli(), longestGap.Milliseconds()},
			// Every start and resume would otherwise leave a row for good.
			`DELETE FROM shard_outages WHERE ended_at < ?3 - ?4 AND ended_at - began_at <= ?4`,
			`INSERT INTO shard_outages SELECT ?1, ?2, ?3, ?3 WHERE NOT EXISTS (SELECT 1 FROM shard_outages`+ongoing+`)`,
			`UPDATE shard_outages SET ended_at = max(ended_at, ?3)`+ongoing)
	})
}

// Downtime is how long the bot was away from the server between two past times. The
// time since its last heartbeat counts, as it may have only just come back.
func (t DuelTx) Downtime(ctx context.Context, from, to time.Time) (time.Duration, error) {
	return one(ctx, t.tx, func(d *time.Duration) []any { return []any{millis{d}} }, `
		SELECT sum(max(min(ended_at, ?3) - max(began_at, ?2), 0))
		FROM (SELECT began_at, ended_at FROM outages WHERE ended_at > ?2 UNION ALL SELECT beat_at, ?3 FROM heartbeat UNION ALL `+shardOutages+`)`,
		t.server, from.UnixMilli(), to.UnixMilli())
}
