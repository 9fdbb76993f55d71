package store

import (
	"context"
)

// Standing is one row of a board.
type Standing struct {
	Rank     int // shared by those with equal points and guesses
	Position int // on the board, from 0
	User     UserID
	Name     string
	Total
}

// Board is a stretch of a board, and one user's row wherever that is.
type Board struct {
	Players int
	Rows    []Standing
	Own     *Standing // nil if the user is not on the board
}

func (s *Standing) fields() []any {
	return []any{&s.User, &s.Name, &s.Points, &s.Guesses, &s.Days, millis{&s.Played}}
}

// Counting and skipping happen within the index, and only the rows that are
// shown are looked up.
const (
	onBoard = ` FROM totals INDEXED BY totals_by_rank WHERE server_id = ?1 AND span = ?2 AND first_day = ?3 `
	// Ties are listed in order of finishing.
	byRank = `ORDER BY points DESC, guesses, finished_at, user_id`

	selectStandings = `
		SELECT user_id, name, points, guesses, days, play_ms
		FROM totals INDEXED BY sqlite_autoindex_totals_1 JOIN players USING (server_id, user_id)
		WHERE server_id = ?1 AND span = ?2 AND first_day = ?3 AND user_id IN `
	selectPage  = selectStandings + `(SELECT user_id` + onBoard + byRank + ` LIMIT ?4 OFFSET ?5) ` + byRank
	selectPlace = `SELECT
		(SELECT count(*)` + onBoard + `AND points > ?4) +
			(SELECT count(*)` + onBoard + `AND points = ?4 AND guesses < ?6),
		(SELECT count(*)` + onBoard + `AND points = ?4 AND guesses = ?6 AND (finished_at, user_id) < ((
			SELECT finished_at FROM totals
			WHERE server_id = ?1 AND span = ?2 AND first_day = ?3 AND user_id = ?5), ?5))`
)

// Board reads the page of a board with the given number, from 0, or else its
// last, together with a player's own row. All of it is from one moment.
func (s *Store) Board(ctx context.Context, p Player, period Period, page, pageSize int) (board Board, err error) {
	err = s.view(ctx, func(tx *batch) {
		board.Players = oneIn(tx, column[int], `SELECT count(*)`+onBoard, p.Server, period.Span, period.First)
		skipped := max(min(page, (board.Players-1)/pageSize), 0) * pageSize
		board.Rows = standings(tx, p.Server, period, selectPage, pageSize, skipped)
		if own := standings(tx, p.Server, period, selectStandings+`(?4)`, p.User); len(own) > 0 {
			board.Own = &own[0]
		}
	})
	return board, err
}

// standings reads rows that follow one another on a board, and ranks them.
func standings(tx *batch, server ServerID, period Period, query string, args ...any) []Standing {
	rows := allIn(tx, (*Standing).fields, query, append([]any{server, period.Span, period.First}, args...)...)
	if len(rows) == 0 {
		return nil
	}
	type place struct{ ahead, level int }
	first := oneIn(tx, func(p *place) []any { return []any{&p.ahead, &p.level} },
		selectPlace, server, period.Span, period.First, rows[0].Points, rows[0].User, rows[0].Guesses)
	rank := first.ahead + 1
	for i := range rows {
		rows[i].Position = first.ahead + first.level + i
		if i > 0 && (rows[i].Points < rows[i-1].Points || rows[i].Guesses > rows[i-1].Guesses) {
			rank = rows[i].Position + 1
		}
		rows[i].Rank = rank
	}
	return rows
}

// Summary is how the players on a board did between them.
type Summary struct {
	Players int
	Average int // of their points, rounded
	Best    int
	AtBest  int // how many have that
}

// Summarize sums a board up.
func (s *Store) Summarize(ctx context.Context, server ServerID, period Period) (Summary, error) {
	return one(ctx, s.readers, func(s *Summary) []any { return []any{&s.Players, &s.Average, &s.Best, &s.AtBest} }, `
		SELECT players, average, best, (SELECT count(*)`+onBoard+`AND points = best)
		FROM (SELECT count(*) AS players, CAST(round(total(points) / max(count(*), 1)) AS INTEGER) AS average, coalesce(max(points), 0) AS best`+onBoard+`)`,
		server, period.Span, period.First)
}
