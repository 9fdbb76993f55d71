package store

import (
	"context"
	"time"
)

// identifyWindow is the period over which Discord counts a bot's new sessions.
const identifyWindow = 24 * time.Hour

// Identifies sums up the gateway sessions started in the last 24 hours.
type Identifies struct {
	Count  int
	Latest time.Time // zero if there were none
}

func (i *Identifies) fields() []any {
	return []any{&i.Count, instant{&i.Latest}}
}

// RecordIdentify notes that a gateway session is about to start, and forgets
// those that no longer count.
func (s *Store) RecordIdentify(ctx context.Context, now time.Time) error {
	return s.write(ctx, "record identify", func(tx *batch) {
		tx.exec(`DELETE FROM identifies WHERE sent_at <= ?`, now.Add(-identifyWindow).UnixMilli())
		tx.exec(`INSERT INTO identifies (sent_at) VALUES (?)`, now.UnixMilli())
	})
}

// RecentIdentifies sums up the 24 hours before now.
func (s *Store) RecentIdentifies(ctx context.Context, now time.Time) (Identifies, error) {
	return one(ctx, s.readers, (*Identifies).fields,
		`SELECT count(*), max(sent_at) FROM identifies WHERE sent_at > ?`, now.Add(-identifyWindow).UnixMilli())
}
