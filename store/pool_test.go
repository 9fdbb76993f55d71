package store

import "testing"

// SQLite asks a connection's authorizer about each statement that it compiles.
func TestWhatPlayersAskMostIsCompiledOnce(t *testing.T) {
	g, ctx := newGame(t), t.Context()
	g.readers.SetMaxOpenConns(1)
	compiled := 0
	for _, db := range []pool{g.readers.pool, g.writer} {
		conn, err := db.Conn(ctx)
		check(t, err)
		check(t, conn.Raw(func(driver any) error {
			const sqliteRead = 20
			driver.(interface {
				RegisterAuthorizer(func(int, string, string, string) int)
			}).RegisterAuthorizer(func(action int, _, _, _ string) int {
				if action == sqliteRead {
					compiled++
				}
				return 0
			})
			return nil
		}))
		check(t, conn.Close())
	}

	play := func(p Player) {
		compiled = 0
		g.finish(p, firstDay, 0, 100)
		_, err := g.Attempt(ctx, p, firstDay)
		check(t, err)
		_, err = g.Board(ctx, p, Week.Around(firstDay), 0, 10)
		check(t, err)
		check(t, g.SaveInput(ctx, anInput(int(p.User))))
	}
	if play(Player{1, 1}); compiled == 0 {
		t.Fatal("the authorizer saw nothing")
	}
	if play(Player{2, 2}); compiled != 0 {
		t.Errorf("statements were compiled again, with %d columns between them", compiled)
	}
}
