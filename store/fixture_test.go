package store

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
)

var sqlComment = regexp.MustCompile(`--.*`)

func (g game) schema() (statements []string) {
	for _, statement := range g.texts(`SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY name`) {
		statements = append(statements, strings.Join(strings.Fields(sqlComment.ReplaceAllString(statement, "")), " "))
	}
	return statements
}

// openFixture opens a dump that has rows in every table, and checks that it is whole.
func openFixture(t *testing.T, name string) game {
	dump, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "old.db")
	old := connect(path, 1, "mode=rwc")
	if _, err := old.ExecContext(t.Context(), string(dump)); err != nil {
		t.Fatal(err)
	}
	old.Close()

	g := gameAt(t, path)
	if diff := gocmp.Diff(newGame(t).schema(), g.schema()); diff != "" {
		t.Errorf("an upgraded database differs from a new one, as when a released migration is edited:\n%s", diff)
	}
	if broken := g.texts(`SELECT "table" FROM pragma_foreign_key_check`); len(broken) > 0 {
		t.Errorf("rows of %v have lost their parents", broken)
	}
	for _, table := range g.tables() {
		if strings.Contains(string(dump), "CREATE TABLE "+table+" ") && len(g.texts(`SELECT 1 FROM `+table)) == 0 {
			t.Errorf("%s is empty", table)
		}
	}
	return g
}

func TestADatabaseAtSchema5StillOpens(t *testing.T) {
	g := openFixture(t, "schema5.sql")
	const server, bob, wednesday = 288230376155906048, 1612444807987200006, firstDay + 16
	allTime := func() (points []int) {
		board, err := g.Board(t.Context(), Player{Server: server}, AllTime.Around(wednesday), 0, 10)
		g.must(err)
		for _, row := range board.Rows {
			points = append(points, row.Points)
		}
		return points
	}
	const finishes = `SELECT concat_ws(' ', user_id, span, first_day, finished_at) FROM totals`
	kept, migrated := allTime(), g.texts(finishes)
	g.must(g.RebuildTotals(t.Context(), server))
	if diff := gocmp.Diff(g.texts(finishes), migrated); diff != "" {
		t.Errorf("the upgrade dates results otherwise than a recount:\n%s", diff)
	}
	if want := []int{540, 140, 100}; !slices.Equal(kept, want) || !slices.Equal(allTime(), want) {
		t.Errorf("the board was %v and is rebuilt as %v; want %v", kept, allTime(), want)
	}
	if settings, err := g.Server(t.Context(), server); err != nil || settings.Zone != "Europe/Berlin" || settings.Post.State != PostDelivered {
		t.Errorf("the server is %+v, %v", settings, err)
	}
	if attempt, err := g.Attempt(t.Context(), Player{server, bob}, wednesday); err != nil || len(attempt.Rounds) != 1 || len(attempt.Rounds[0].Picks) != 2 {
		t.Errorf("the round under way is %+v, %v", attempt, err)
	}
}

func TestADatabaseAtSchema8StillOpens(t *testing.T) {
	g := openFixture(t, "schema8.sql")
	const server, ann, bob, tuesday = 288230376155906048, 1612444807987200004, 1612444807987200006, firstDay + 15
	const totals = `SELECT concat_ws(' ', user_id, span, first_day, points, days, play_ms, finished_at) FROM totals`
	kept := g.texts(totals)
	g.must(g.RebuildTotals(t.Context(), server))
	if diff := gocmp.Diff(kept, g.texts(totals)); diff != "" {
		t.Errorf("a recount changes the boards:\n%s", diff)
	}
	// Bob has lost to Ann, had a loss voided, and beaten somebody who is erased.
	if record, err := g.DuelRecord(t.Context(), Player{server, bob}); err != nil || record != (DuelRecord{Rating: 1001, Won: 1, Lost: 1}) {
		t.Errorf("Bob's duels are %+v, %v", record, err)
	}
	live, err := g.OverdueDuels(t.Context(), noonOf(tuesday+2), 10)
	if err != nil || len(live) != 1 || live[0].Sides[0].Round.Points != 100 || live[0].Sides[1].Round.Began.IsZero() {
		t.Errorf("the duels under way are %+v, %v", live, err)
	}
	if champions, err := g.Champions(t.Context(), server); err != nil || len(champions) != 2 || champions[0].User != ann {
		t.Errorf("the champions are %+v, %v", champions, err)
	}
	if settings, err := g.Server(t.Context(), server); err != nil || !settings.PingButton || settings.Champion == 0 {
		t.Errorf("the server is %+v, %v", settings, err)
	}
	if attempt, err := g.Attempt(t.Context(), Player{server, bob}, tuesday); err != nil || len(attempt.Rounds) != 1 || len(attempt.Rounds[0].Picks) != 2 {
		t.Errorf("the round under way is %+v, %v", attempt, err)
	}
}

func TestADatabaseWithContestsStillOpens(t *testing.T) {
	g, ctx := openFixture(t, "schema11.sql"), t.Context()
	const server, ann, bob, wednesday = 288230376155906048, 1612444807987200004, 1612444807987200006, firstDay + 16
	open, err := g.OpenContests(ctx, server, noonOf(wednesday))
	if err != nil || len(open) != 2 || open[0].SetterName != "mod" {
		t.Fatalf("the open contests are %+v, %v", open, err)
	}
	// Ann has finished both, and Bob has missed once in each.
	for n, points := range []int{100, 70} {
		entrants, err := g.Entrants(ctx, open[n])
		if err != nil || len(entrants) != 2 || entrants[0].User != ann || entrants[0].Points != points {
			t.Errorf("the entrants of contest %d are %+v, %v", n, entrants, err)
		}
	}
	entry, err := g.Entry(ctx, Player{server, bob}, open[1].Code)
	if err != nil || !slices.Equal(entry.Answers, []string{"6"}) || !entry.Ended.IsZero() {
		t.Errorf("the go under way is %+v, %v", entry, err)
	}
	if settings, err := g.Server(ctx, server); err != nil || !settings.Thread {
		t.Errorf("the server is %+v, %v", settings, err)
	}
}
