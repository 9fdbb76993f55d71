package store

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// The conditions that find a user's rows through an index.
const (
	byUser   = `user_id = ?1`
	byPlayer = `user_id = ?1 AND server_id IN (SELECT server_id FROM players WHERE user_id = ?1)`
)

// userTables is every table that holds a user, with players after those that
// are found through it.
var userTables = []struct {
	name, where string
	// outlastsErasure is for what would otherwise let a user undo a rule, or keep a role.
	outlastsErasure bool
}{
	{name: "rounds", where: byPlayer},
	{name: "attempts", where: byPlayer},
	{name: "totals", where: byPlayer},
	{name: "players", where: byUser},
	{name: "practice_rounds", where: byUser},
	{name: "practice_results", where: byUser},
	{name: "contest_rounds", where: byUser},
	{name: "inputs", where: byUser},
	{name: "contests", where: byUser},
	{name: "text_players", where: byUser},
	{name: "code_languages", where: byUser},
	{name: "duelists", where: byUser},
	{name: "duel_refusers", where: byUser},
	{name: "champions", where: byUser, outlastsErasure: true},
	{name: "markers", where: byUser, outlastsErasure: true},
	{name: "contest_markers", where: byUser, outlastsErasure: true},
	{name: "bars", where: byUser, outlastsErasure: true},
}

// Erase deletes all that is kept of a user, except for moderators' bars, a marker
// of each challenge or contest that they have begun and that is still open, and the
// record of a role that is yet to be taken back. It calls their live duels off, and
// deletes the contests that they set.
func (s *Store) Erase(ctx context.Context, user UserID, now time.Time) error {
	statements := []string{
		`INSERT OR IGNORE INTO markers (user_id, server_id, day, expires_at)
		SELECT user_id, server_id, day, closes_at FROM attempts JOIN challenges USING (server_id, day)
		WHERE ` + byPlayer + ` AND closes_at > ?2`,
		`INSERT OR IGNORE INTO contest_markers (code, user_id, expires_at)
		SELECT code, ?1, closes_at FROM contests WHERE ` + enteredBy + ` AND ` + openContest,
		outdateContests(byUser + ` OR ` + enteredBy),
		outdate + `day > 0 AND server_id IN (SELECT server_id FROM players WHERE user_id = ?1)`,
		outdate + `(server_id, duel) IN (SELECT server_id, code FROM duelists JOIN duels USING (code) WHERE user_id = ?1)`,
		`UPDATE servers SET champions_due_at = 0 WHERE server_id IN (SELECT server_id FROM champions WHERE user_id = ?1)`,
	}
	for _, table := range userTables {
		if !table.outlastsErasure {
			statements = append(statements, `DELETE FROM `+table.name+` WHERE `+table.where)
		}
	}
	err := s.write(ctx, "erase user", func(tx *batch) {
		callOffDuels(tx, `code IN (SELECT code FROM duelists WHERE user_id = ?1)`, user)
		tx.run([]any{user, now.UnixMilli()}, statements...)
	})
	if err == nil {
		_ = s.emptyLog(context.WithoutCancel(ctx)) // the erasure stands, and Purge tries this again
	}
	return err
}

// Export gives all that is kept of a user: the rows of each table, with their
// values by column in a form that reads well as JSON. Once it holds mostBlobBytes
// of pasted inputs, it gives only the size of any further one. It holds back the
// Secret of a round that has not ended.
func (s *Store) Export(ctx context.Context, user UserID, mostBlobBytes int) (map[string][]map[string]any, error) {
	e := exporter{room: mostBlobBytes}
	tables := map[string][]map[string]any{}
	err := s.view(ctx, func(tx *batch) {
		for _, table := range userTables {
			rows, err := e.rows(ctx, tx, `SELECT * FROM `+table.name+` WHERE `+table.where, user)
			if err != nil {
				tx.fail(fmt.Errorf("export %s: %w", table.name, err))
			}
			tables[table.name] = rows
		}
	})
	return tables, err
}

type exporter struct{ room int }

func (e *exporter) rows(ctx context.Context, db querier, query string, user UserID) ([]map[string]any, error) {
	rows, err := db.QueryContext(ctx, query, user)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	values := make([]any, len(columns))
	for i := range values {
		values[i] = new(any)
	}
	exported := []map[string]any{}
	for rows.Next() {
		if err := rows.Scan(values...); err != nil {
			return nil, err
		}
		row := map[string]any{}
		for i, name := range columns {
			row[name] = e.readable(name, *values[i].(*any))
		}
		if row["ended_at"] == nil {
			delete(row, "secret") // it would give a round's answer away
		}
		exported = append(exported, row)
	}
	return exported, rows.Err()
}

// readable goes by the schema's way of naming columns.
func (e *exporter) readable(column string, value any) any {
	switch value := value.(type) {
	case []byte:
		if e.room -= len(value); e.room < 0 {
			return fmt.Sprintf("(%d bytes, left out to keep this file small)", len(value))
		}
		return string(value)
	case int64:
		switch {
		case strings.HasSuffix(column, "_at"):
			return time.UnixMilli(value).UTC()
		case strings.HasSuffix(column, "day"):
			return Day(value).String()
		case strings.HasSuffix(column, "_id"), column == "secret":
			return strconv.FormatInt(value, 10) // too large for a JSON number
		}
	}
	return value
}
