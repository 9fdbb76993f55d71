package store

import (
	"context"
)

// Score is the players who share a rank on a board.
type Score struct {
	Points  int
	Players int
	Names   []string // of the first to finish
	Guesses int
}

// Scores gives a board's best scores, with up to mostNames names for each.
func (s *Store) Scores(
	ctx context.Context, server ServerID, period Period, mostScores, mostNames int,
) (scores []Score, err error) {
	err = s.view(ctx, func(tx *batch) {
		scores = allIn(tx, func(s *Score) []any { return []any{&s.Points, &s.Guesses, &s.Players} },
			`SELECT points, guesses, count(*)`+onBoard+`GROUP BY points, guesses ORDER BY points DESC, `+
				`guesses LIMIT ?4`,
			server, period.Span, period.First, mostScores)
		for i, score := range scores {
			scores[i].Names = allIn(tx, column[string],
				`SELECT (SELECT name FROM players WHERE server_id = ?1 AND user_id = totals.user_id)`+onBoard+`
				AND points = ?4 AND guesses = ?5 ORDER BY finished_at, user_id LIMIT ?6`,
				server, period.Span, period.First, score.Points, score.Guesses, mostNames)
		}
	})
	return scores, err
}
