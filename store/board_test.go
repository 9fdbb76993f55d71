package store

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func (g game) plan(query string, args ...any) string {
	steps, err := all(g.t.Context(), g.readers, func(detail *string) []any { return []any{new(int), new(int), new(int), detail} },
		`EXPLAIN QUERY PLAN `+query, args...)
	g.must(err)
	return strings.Join(steps, "\n")
}

func TestBoardsAndPurgesGoThroughIndexes(t *testing.T) {
	g := newGame(t)
	for _, query := range []string{selectPage, selectPlace} {
		plan := g.plan(query, 1, Week, 1, 1, 1, 1)
		for line := range strings.Lines(plan) {
			ranked := strings.Contains(line, "COVERING INDEX totals_by_rank (server_id=? AND span=? AND first_day=?")
			if strings.Contains(line, " totals ") && !ranked && !strings.Contains(line, "user_id=?") {
				t.Errorf("%s\nreads more than it shows:\n%s", query, plan)
			}
		}
	}
	// Markers are few and last a day, so they have no index by expiry.
	for _, statement := range purges[1:] {
		if plan := g.plan(statement, 1, 1); strings.Contains(plan, "SCAN") {
			t.Errorf("%s\nreads a whole table:\n%s", statement, plan)
		}
	}
	for _, query := range []string{selectOutdated, `SELECT 1 FROM duels WHERE ` + duelsOfPlayer, `SELECT 1` + ratedDuels} {
		if plan := g.plan(query, 1, 1); strings.Contains(plan, "SCAN") || strings.Contains(plan, "duels_by_server") {
			t.Errorf("%s\nreads more than it needs:\n%s", query, plan)
		}
	}
	for _, table := range userTables {
		if plan := g.plan(`SELECT * FROM `+table.name+` WHERE `+table.where, 1); !table.outlastsErasure && strings.Contains(plan, "SCAN") {
			t.Errorf("erasure reads all of %s:\n%s", table.name, plan)
		}
	}
}

// BenchmarkBoard reads boards among 1,000,000 results: 10,000 players in one
// server have each played both rounds of 100 days. The caller is in last place.
func BenchmarkBoard(b *testing.B) {
	const server, players, days = 1, 10_000, 100
	const today = firstDay + days - 1
	g := newGame(b)
	g.open(server, today)
	g.sql(fmt.Sprintf(`
		WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < %d)
		INSERT INTO players SELECT %d, id, 'player ' || id FROM n;
		INSERT INTO attempts (server_id, user_id, day) SELECT server_id, user_id, day FROM players CROSS JOIN challenges USING (server_id);
		INSERT INTO rounds (server_id, user_id, day, round, answered, points, began_at, ended_at)
		SELECT server_id, user_id, day, value, 1, iif(user_id = %[1]d, 0, abs(random() %% 101)), 0, 60000 FROM attempts CROSS JOIN json_each('[0,1]')`,
		players, server))
	// One transaction with a large cache fills the totals far sooner than RebuildTotals.
	g.sql(`PRAGMA cache_size = -200000`)
	g.must(g.write(b.Context(), "test", func(tx *batch) {
		for user := UserID(1); user <= players; user++ {
			g.retotal(tx, Player{server, user})
		}
	}))
	g.sql(`PRAGMA cache_size = -2000`)
	caller := Player{server, players}

	for _, period := range []struct {
		name string
		Period
	}{
		{"today", OneDay.Around(today)}, {"week", Week.Around(today)}, {"month", Month.Around(today)},
		{"last-month", Month.Around(today - 31)}, {"all", AllTime.Around(today)},
	} {
		for _, page := range []int{0, math.MaxInt} {
			b.Run(fmt.Sprintf("%s/page=%d", period.name, min(page, players/10-1)), func(b *testing.B) {
				for b.Loop() {
					board, err := g.Board(b.Context(), caller, period.Period, page, 10)
					if err != nil || len(board.Rows) != 10 || board.Own.Position != players-1 {
						b.Fatalf("got %+v, %v", board, err)
					}
				}
			})
		}
	}
	b.Run("history", func(b *testing.B) {
		for b.Loop() {
			if history, err := g.History(b.Context(), caller); err != nil || len(history) != days {
				b.Fatalf("got %d days, %v", len(history), err)
			}
		}
	})
	b.Run("retotal", func(b *testing.B) {
		for b.Loop() {
			g.must(g.SetVoided(b.Context(), caller, today, false))
		}
	})
}
