package store

import (
	"crypto/rand"
	"path/filepath"
	"testing"
	"time"
)

// firstDay is Monday 22 February 2027, so a few weeks from it cross a month's end.
const firstDay Day = 20871

// game is a database in which a test plays without the rules.
type game struct {
	*Store
	t testing.TB
}

func newGame(t testing.TB) game { return gameAt(t, filepath.Join(t.TempDir(), "game.db")) }

func gameAt(t testing.TB, path string) game {
	s, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return game{s, t}
}

func (g game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func noonOf(day Day) time.Time { return day.Date().Add(12 * time.Hour) }

func daysInUTC(server Server, last Challenge, _ time.Time) Challenge {
	day := max(last.Day+1, firstDay)
	return Challenge{server.ID, day, day.Date(), (day + 1).Date()}
}

func (g game) open(server ServerID, day Day) Challenge {
	c, err := g.OpenChallenge(g.t.Context(), server, noonOf(day), daysInUTC)
	g.must(err)
	return c
}

// finish plays a round in a minute, and reports whether the result was taken.
func (g game) finish(p Player, day Day, round, points int) bool {
	return g.finishIn(p, day, round, points, 1)
}

func (g game) finishIn(p Player, day Day, round, points, guesses int) bool {
	g.open(p.Server, day)
	g.must(g.BeginRound(g.t.Context(), p, nameOf(p.User), day, round, noonOf(day)))
	saved, err := g.SaveRound(g.t.Context(), p, day, round,
		Round{
			Picks: []int{1, 2}, Answered: true, Points: points, Guesses: guesses,
			Began: noonOf(day), Ended: noonOf(day).Add(time.Minute),
		})
	g.must(err)
	return saved
}

func nameOf(user UserID) string { return "player " + string(rune('A'+user%26)) }

// fill gives a user a row in every table that can have one.
func (g game) fill(p Player, day Day) {
	ctx, c := g.t.Context(), g.open(p.Server, day)
	puzzle := Puzzle{"blocks", "1\n2 2\n1 2\n3 4\n"}
	g.must(g.Deal(ctx, c, c.Closes, []Dealt{{puzzle, []int64{11}}, {Puzzle{"dungeon", "2 1\n0 0\n1\n>T\n"}, []int64{12, 13}}}))
	g.finish(p, day, 0, 100)
	g.finish(p, day, 1, 40)
	code, err := g.AddPractice(ctx, puzzle, 2, noonOf(day+30), func() string { return "CODE42" })
	g.must(err)
	g.must(g.BeginPractice(ctx, code, p.User, noonOf(day), noonOf(day+30)))
	_, err = g.FinishPractice(ctx, code, p, nameOf(p.User), Round{Points: 70, Began: noonOf(day), Ended: noonOf(day)})
	g.must(err)
	g.contest(p, day)
	g.enter(p, g.contest(Player{p.Server, 7}, day), 100)
	g.must(g.SetPlaysInText(ctx, p.User, true))
	g.must(g.SetCodeLanguage(ctx, p.User, "java"))
	g.must(g.SaveInput(ctx, Input{Key: nameOf(p.User) + day.String(), User: p.User, Body: []byte("7 8; 9 0"), Expires: noonOf(day + 7)}))

	duel := Duel{Puzzle: puzzle, State: DuelOffered, Offered: noonOf(day), Closes: noonOf(day + 1), Expires: noonOf(day + 7)}
	duel.Sides[0] = Duelist{User: p.User, Name: nameOf(p.User)}
	g.must(g.UpdateDuels(ctx, p.Server, func(tx DuelTx) error { return tx.Add(ctx, &duel, []int64{14}, rand.Text) }))
	g.must(g.Follow(ctx, LiveMessage{Server: p.Server, Duel: duel.Code, Channel: 1, ID: 1}, noonOf(day), noonOf(day+7)))
	g.must(g.SetRefusesDuels(ctx, p.User, true))
	g.must(g.SetChampion(ctx, p, 1, true))
}

func (g game) texts(query string, args ...any) []string {
	texts, err := all(g.t.Context(), g.readers, column[string], query, args...)
	g.must(err)
	return texts
}

func (g game) sql(script string) {
	g.must(g.exec(g.t.Context(), "test", script))
}

// tablesHolding searches every column of the schema for values, so that it finds
// tables that the code does not know about.
func (g game) tablesHolding(values ...any) (tables []string) {
	for _, table := range g.tables() {
		holds := false
		for _, column := range g.texts(`SELECT name FROM pragma_table_info(?)`, table) {
			for _, value := range values {
				holds = holds || len(g.texts(`SELECT 1 FROM `+table+` WHERE instr(CAST("`+column+`" AS TEXT), CAST(? AS TEXT))`, value)) > 0
			}
		}
		if holds {
			tables = append(tables, table)
		}
	}
	return tables
}

func (g game) tables() []string {
	return g.texts(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name`)
}

func (g game) tablesWith(column string) []string {
	return g.texts(`SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = ? ORDER BY t.name`, column)
}
