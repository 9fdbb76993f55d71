package store

import (
	"context"
	"time"
)

// Servers tells, of each server that has data here, whether it has the bot.
func (s *Store) Servers(ctx context.Context) (map[ServerID]bool, error) {
	type row struct {
		id      ServerID
		present bool
	}
	rows, err := all(ctx, s.readers, func(r *row) []any { return []any{&r.id, &r.present} }, `SELECT server_id, removed_at IS NULL FROM servers`)
	present := make(map[ServerID]bool, len(rows))
	for _, r := range rows {
		present[r.id] = r.present
	}
	return present, err
}

// MarkRemoved notes when the bot was removed from a server, unless it is noted.
func (s *Store) MarkRemoved(ctx context.Context, id ServerID, now time.Time) error {
	return s.exec(ctx, "mark server removed",
		`UPDATE servers SET removed_at = ? WHERE server_id = ? AND removed_at IS NULL`, now.UnixMilli(), id)
}

// MarkPresent undoes MarkRemoved. It writes only if it must, since every new
// gateway session announces every server.
func (s *Store) MarkPresent(ctx context.Context, id ServerID) error {
	return s.updateRemoved(ctx, id, time.Time{})
}

// PutOffRemoval moves a removal that is noted up to now. It writes only if it must.
func (s *Store) PutOffRemoval(ctx context.Context, id ServerID, now time.Time) error {
	return s.updateRemoved(ctx, id, now)
}

// updateRemoved changes when a server that is noted as removed was so.
func (s *Store) updateRemoved(ctx context.Context, id ServerID, at time.Time) error {
	const removed = ` WHERE server_id = ?1 AND removed_at IS NOT NULL`
	if noted, err := one(ctx, s.readers, column[bool], `SELECT count(*) FROM servers`+removed, id); !noted {
		return err
	}
	return s.exec(ctx, "update removal", `UPDATE servers SET removed_at = ?2`+removed, id, orNull(at))
}
