package commands

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/goldpath/store"
)

// backstage is an App whose database a test can reach behind its back, and to
// which it can send routes that no button has.
type backstage struct {
	*App
	t   testing.TB
	db  *sql.DB
	now time.Time
}

func newBackstage(t testing.TB, config Config) *backstage {
	path := filepath.Join(t.TempDir(), "test.db")
	b := &backstage{t: t, now: time.Date(2027, time.March, 8, 12, 0, 0, 0, time.UTC)}
	var err error
	config.Store, err = store.Open(t.Context(), path)
	b.must(err)
	b.db, err = sql.Open("sqlite3", path)
	b.must(err)
	t.Cleanup(func() { b.db.Close(); config.Store.Close() })
	config.Now = func() time.Time { return b.now }
	b.App = New(config)
	return b
}

func (b *backstage) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *backstage) sql(statement string, args ...any) {
	_, err := b.db.ExecContext(b.t.Context(), statement, args...)
	b.must(err)
}

func (b *backstage) today() int { return int(store.DayOf(b.now)) }

// press sends a route, and fails unless the reply is private and has some text.
func (b *backstage) press(want, word string, args ...any) {
	b.t.Helper()
	reply := b.Handle(b.t.Context(), Request{Trigger: Press, Name: route(word, args...), Caller: 1, Server: 1})
	if !reply.Private || !strings.Contains(reply.Text, want) {
		b.t.Errorf("%s: want %q, privately, in:\n%s", route(word, args...), want, reply.Text)
	}
}

func TestMadeUpRoutesDecideNothing(t *testing.T) {
	b := newBackstage(t, Config{})
	today := b.today()
	b.press("Pick a column", "play")
	for _, move := range [][]any{
		{0, 0, moveSubmit}, {0, 0, moveUndo}, {0, 0, moveHint}, {0, 0, movePick, 99}, {0, 0, movePick, -1}, {0, 0, "win"},
		{0, 7, moveGiveUp}, {1, 0, moveGiveUp}, {-1, 0, moveGiveUp},
	} {
		b.press("Pick a column to start in.**\n"+staleNotice, "move", append([]any{today}, move...)...)
	}
	b.press("Pick a column", "next-round", today, 1)
	b.press("no longer have", "next-round", today+1, 0)
	b.press("still open", "solutions", today)
	b.press("still open", "replay", store.Day(today), "blocks")
	b.press("no result", "share", today)
	b.press("Nobody", "board", "decade", "x", -5)

	b.press("0 points so far", "move", today, 0, 0, moveGiveUp)
	b.press("no result", "share", today)
	b.press("Two tries", "next-round", today, 1)
	b.press("One more try", "move", today, 1, 0, movePick, b.wrongMap())
	for _, action := range []string{moveUndo, moveSubmit, moveTyped, moveType} {
		b.press("One more try", "move", today, 1, 1, action)
	}
}

func (b *backstage) wrongMap() int {
	puzzles, err := b.store.Puzzles(b.t.Context(), store.Challenge{Server: 1, Day: store.Day(b.today())})
	b.must(err)
	m, err := newMatch(puzzles[1], store.Round{})
	if b.must(err); m.Solution.Answer == "0" {
		return 1
	}
	return 0
}

func TestAResultThatIsNotSavedIsNotConfirmed(t *testing.T) {
	b := newBackstage(t, Config{})
	b.press("Round 1", "play")
	b.sql(`CREATE TRIGGER full_disk BEFORE INSERT ON totals BEGIN SELECT raise(ABORT, 'full'); END`)
	b.press("Not saved", "move", b.today(), 0, 0, moveGiveUp)
	b.press("Round 1", "play")
	b.sql(`DROP TRIGGER full_disk`)
	b.press("Rank **1** of 1", "move", b.today(), 0, 0, moveGiveUp)
}

func TestTimeBetweenTicksIsDowntimeUnlessOnDemand(t *testing.T) {
	for onDemand, want := range map[bool]string{false: "Streak **1**", true: "Streak **0**"} {
		b := newBackstage(t, Config{OnDemand: onDemand})
		b.must(b.Tick(t.Context()))
		b.press("Round 1", "play")
		b.sql(`UPDATE rounds SET answered = 1`)
		b.now = b.now.AddDate(0, 0, 2)
		b.must(b.Tick(t.Context()))
		b.press("Round 1", "play")
		b.press(want, "move", b.today(), 0, 0, moveGiveUp)
	}
}

func TestAServerWithOnlyTheCommandsKeepsItsDataWhileItPlays(t *testing.T) {
	b := newBackstage(t, Config{})
	keptAfter := func(days int) bool {
		b.now = b.now.AddDate(0, 0, days)
		b.must(b.Tick(t.Context()))
		servers, err := b.store.Servers(t.Context())
		b.must(err)
		return len(servers) == 1
	}
	b.press("Round 1", "play")
	b.must(b.SyncServers(t.Context(), nil, func(store.ServerID) bool { return true }))
	keptAfter(20)
	b.Handle(t.Context(), Request{Trigger: SlashCommand, Name: "daily", Caller: 1, Server: 1})
	if !keptAfter(29) {
		t.Fatal("the data went 29 days after a command")
	}
	b.press("Round 1", "play") // an old button proves no installation
	if keptAfter(1) {
		t.Error("the data is there 30 days after the last command")
	}
}

// BenchmarkSchedule is the App's share of the work for 10,000 servers whose days
// all turn together.
func BenchmarkSchedule(b *testing.B) {
	const servers, batch = 10_000, 16
	stage := newBackstage(b, Config{})
	stage.sql(`WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < ?)
		INSERT INTO servers (server_id, channel_id, post_due_at) SELECT id, id, 0 FROM n`, servers)

	b.Run("post", func(b *testing.B) {
		var posts []Post
		for b.Loop() {
			for len(posts) == 0 {
				claimed, err := stage.ClaimPosts(b.Context(), batch)
				stage.must(err)
				if posts = claimed; len(posts) == 0 {
					stage.now = stage.now.AddDate(0, 0, 1)
				}
			}
			stage.must(stage.SettlePost(b.Context(), posts[0], Delivered))
			posts = posts[1:]
		}
	})
	b.Run("tick", func(b *testing.B) {
		for b.Loop() {
			stage.now = stage.now.Add(tidyEvery)
			stage.must(stage.Tick(b.Context()))
		}
	})
}
