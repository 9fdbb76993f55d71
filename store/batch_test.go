package store

import (
	"crypto/rand"
	"errors"
	"strings"
	"testing"
)

func TestABatchStopsAtItsFirstError(t *testing.T) {
	g := newGame(t)
	err := g.write(t.Context(), "test", func(tx *batch) {
		addServer(tx, 1)
		tx.exec(`DELETE FROM nowhere`)
		if tx.exec(`INSERT INTO servers (server_id) VALUES (2)`) || oneIn(tx, column[bool], `SELECT 1`) {
			t.Error("a later statement ran")
		}
		tx.fail(ErrNotFound)
	})
	if !errors.Is(err, ErrNotSaved) || !strings.Contains(err.Error(), "nowhere") || g.servers() != "[]" {
		t.Errorf("got %v, and the servers are %s", err, g.servers())
	}
}

// Each of these loops until a statement succeeds, or hands what it has read to its caller.
func TestAFailedStatementEndsTheWrite(t *testing.T) {
	g, ctx, now := newGame(t), t.Context(), noonOf(firstDay)
	for _, table := range []string{"servers", "duels", "practice_puzzles"} {
		g.sql(`CREATE TRIGGER no_` + table + ` BEFORE INSERT ON ` + table + ` BEGIN SELECT raise(ABORT, 'no'); END`)
	}
	_, opened := g.OpenChallenge(ctx, 1, now, daysInUTC)
	_, practised := g.AddPractice(ctx, Puzzle{}, 1, now, rand.Text)
	_, contested := g.AddContest(ctx, &Contest{Server: 1}, nil, 1, rand.Text)
	duelled := g.UpdateDuels(ctx, 1, func(tx DuelTx) error { return tx.Add(ctx, &Duel{}, nil, rand.Text) })
	updated := g.UpdateServer(ctx, 1, func(s *Server) { t.Errorf("was given %+v", s) })
	for i, err := range []error{opened, practised, contested, duelled, updated} {
		if !errors.Is(err, ErrNotSaved) {
			t.Errorf("write %d gave %v", i, err)
		}
	}
}
