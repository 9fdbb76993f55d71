package store

import (
	"context"
	"errors"
	"time"
)

// LiveMessage is a public message that is edited as things happen: a duel's or a
// contest's card, or else the post of a day.
type LiveMessage struct {
	Server  ServerID
	Duel    string
	Contest string
	Day     Day
	Channel ChannelID
	ID      MessageID

	changes int // how many had happened when it was claimed
}

// outdate starts the statement by which a change to a message's subject, in the
// same transaction, calls for an edit.
const outdate = `UPDATE live_messages SET changes = changes + 1 WHERE `

const (
	messageKey     = `server_id = ?1 AND duel = ?2 AND day = ?3 AND contest = ?4`
	postpone       = `UPDATE live_messages SET next_at = ?5 WHERE ` + messageKey
	selectOutdated = `SELECT server_id, duel, day, contest, channel_id, message_id, changes FROM live_messages
		WHERE changes > shown AND next_at <= ? ORDER BY next_at LIMIT ?`
)

func (m *LiveMessage) fields() []any {
	return []any{&m.Server, &m.Duel, &m.Day, &m.Contest, &m.Channel, &m.ID, &m.changes}
}

// key gives the arguments of messageKey, and then others.
func (m *LiveMessage) key(others ...any) []any {
	return append([]any{m.Server, m.Duel, m.Day, m.Contest}, others...)
}

// Follow keeps a message up to date from one time until another, in place of any
// other on its subject. If anything may have happened since it was written, it is
// out of date at once.
func (s *Store) Follow(ctx context.Context, m LiveMessage, from, until time.Time) error {
	known, err := one(ctx, s.readers, column[MessageID],
		`SELECT message_id FROM live_messages WHERE `+messageKey, m.key()...)
	if known == m.ID || err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	return s.exec(ctx, "follow message", `
		INSERT INTO live_messages (server_id, duel, day, contest, channel_id, message_id, next_at, expires_at, changes)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?2 != '' OR ?4 != ''
			OR EXISTS (SELECT 1 FROM totals WHERE server_id = ?1 AND span = 'day' AND first_day = ?3))
		ON CONFLICT DO UPDATE SET channel_id = ?5, message_id = ?6, changes = changes + 1, next_at = ?7`,
		m.key(m.Channel, m.ID, from.UnixMilli(), until.UnixMilli())...)
}

// Outdate calls for an edit of whichever message is followed on m's subject.
func (s *Store) Outdate(ctx context.Context, m LiveMessage) error {
	return s.exec(ctx, "outdate message", outdate+messageKey, m.key()...)
}

// ClaimOutdated gives up to limit messages that are out of date and may be edited
// now. Each is offered again at retry, unless one of the methods below says otherwise.
func (s *Store) ClaimOutdated(ctx context.Context, now, retry time.Time, limit int) ([]LiveMessage, error) {
	due, err := all(ctx, s.readers, (*LiveMessage).fields, selectOutdated, now.UnixMilli(), limit)
	if len(due) == 0 {
		return nil, err
	}
	return due, s.write(ctx, "claim edits", func(tx *batch) {
		for _, m := range due {
			tx.exec(postpone, m.key(retry.UnixMilli())...)
		}
	})
}

// MarkShown notes that a message needs no edit for what had happened when it was
// claimed, and that it gets no other before next.
func (s *Store) MarkShown(ctx context.Context, m LiveMessage, next time.Time) error {
	return s.exec(ctx, "mark message shown",
		`UPDATE live_messages SET shown = ?6, next_at = ?7 WHERE `+messageKey+` AND message_id = ?5`,
		m.key(m.ID, m.changes, next.UnixMilli())...)
}

// Postpone puts off the edit that a message still needs.
func (s *Store) Postpone(ctx context.Context, m LiveMessage, until time.Time) error {
	return s.exec(ctx, "postpone edit", postpone, m.key(until.UnixMilli())...)
}

// Unfollow forgets a message.
func (s *Store) Unfollow(ctx context.Context, m LiveMessage) error {
	return s.exec(ctx, "unfollow message",
		`DELETE FROM live_messages WHERE `+messageKey+` AND message_id = ?5`, m.key(m.ID)...)
}

// boardsChanged calls for what must follow a change to a server's results from a
// day on: an edit of its posts and, if the day is past, a look at its champions.
func boardsChanged(tx *batch, server ServerID, from Day) {
	tx.run([]any{server, from},
		outdate+`server_id = ?1 AND day > 0 AND day >= ?2`,
		`UPDATE servers SET champions_due_at = 0
		WHERE server_id = ?1 AND champions_due_at IS NOT NULL AND ?2 < (SELECT max(day) FROM challenges WHERE server_id = ?1)`)
}
