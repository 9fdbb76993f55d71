package store

import (
	"context"
	"time"
)

// clockSlack is how far a clock can be set back before it counts as a fault.
const clockSlack = 5 * time.Minute

// isAhead holds for a row of servers whose latest challenge opens after ?1.
const isAhead = `(SELECT opens_at FROM challenges c WHERE c.server_id = servers.server_id ORDER BY day DESC LIMIT 1) > ?1`

// ServersAhead counts the servers whose latest challenge has yet to open, which
// only a clock that was or is wrong can cause. Their day does not turn until then.
func (s *Store) ServersAhead(ctx context.Context, now time.Time) (int, error) {
	return one(ctx, s.readers, column[int], `SELECT count(*) FROM servers WHERE `+isAhead, now.Add(clockSlack).UnixMilli())
}

// Rewind deletes the challenges and contests that open after now, with their results,
// calls off the duels that begin after now, and brings back to now whatever else would
// wait for the time that the clock showed.
func (s *Store) Rewind(ctx context.Context, now time.Time) error {
	const ofFutureDays = ` WHERE (server_id, day) IN (SELECT server_id, day FROM challenges WHERE opens_at > ?1)`
	return s.write(ctx, "rewind", func(tx *batch) {
		players := allIn(tx, func(p *Player) []any { return []any{&p.Server, &p.User} },
			`SELECT DISTINCT server_id, user_id FROM attempts`+ofFutureDays, now.UnixMilli())
		callOffDuels(tx, `coalesce(accepted_at, offered_at) > ?1`, now.UnixMilli())
		tx.run([]any{now.UnixMilli()},
			// Today's post is looked for in its channel before it is sent again.
			`UPDATE servers SET post_day = 0, post_state = '', tried_at = NULL,
				post_due_at = min(post_due_at, ?1), champions_due_at = min(champions_due_at, ?1) WHERE `+isAhead,
			`DELETE FROM markers`+ofFutureDays,
			`DELETE FROM live_messages`+ofFutureDays,
			`DELETE FROM challenges WHERE opens_at > ?1`,
			`UPDATE live_messages SET next_at = ?1 WHERE next_at > ?1`,
			// A duel counts towards its players' limits until a day after its date.
			`UPDATE duels SET offered_at = min(offered_at, ?1), accepted_at = min(accepted_at, ?1), closes_at = min(closes_at, ?1),
				expires_at = expires_at - max(offered_at - ?1, 0) WHERE NOT `+liveDuel+` AND closes_at > ?1`,
			outdateContests(`opened_at > ?1`),
			`DELETE FROM contests WHERE opened_at > ?1`,
			`DELETE FROM shard_outages WHERE ended_at > ?1`,
			`DELETE FROM outages WHERE ended_at > ?1`,
			`UPDATE heartbeat SET beat_at = min(beat_at, ?1)`,
			`UPDATE identifies SET sent_at = min(sent_at, ?1)`)
		for _, p := range players {
			s.retotal(tx, p)
		}
	})
}
