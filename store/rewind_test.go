package store

import (
	"fmt"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
)

func TestRewindUndoesAJumpOfTheClock(t *testing.T) {
	g, ctx, ann := newGame(t), t.Context(), Player{1, 7}
	now, wrong := noonOf(firstDay+1), noonOf(firstDay+40)
	g.finish(ann, firstDay, 0, 100)
	g.open(ann.Server, firstDay+1)
	g.open(2, firstDay+1)
	g.must(g.Heartbeat(ctx, now, time.Minute))
	state := func() string {
		ahead, err := g.ServersAhead(ctx, now)
		g.must(err)
		return fmt.Sprint(ahead, g.open(ann.Server, firstDay+1), g.texts(`
			SELECT concat_ws(' ', span, first_day, points) FROM totals UNION SELECT beat_at FROM heartbeat
			UNION SELECT ended_at FROM outages UNION SELECT day FROM rounds ORDER BY 1`))
	}
	before := state()

	g.finish(ann, firstDay+40, 0, 60)
	g.must(g.Heartbeat(ctx, wrong, time.Minute))
	g.must(g.UpdateServer(ctx, ann.Server, func(s *Server) { s.Post = Posting{firstDay + 40, PostDelivered, wrong, wrong.Add(time.Hour)} }))
	if ahead, err := g.ServersAhead(ctx, now); ahead != 1 {
		t.Errorf("%d servers are ahead, %v", ahead, err)
	}

	g.must(g.Rewind(ctx, now))
	if after := state(); after != before {
		t.Errorf("got  %s\nwant %s", after, before)
	}
	if server, err := g.Server(ctx, ann.Server); !server.Post.Due.Equal(now) || server.Post.Day != 0 || !server.ChampionsDue.IsZero() {
		t.Errorf("the server is %+v, %v", server, err)
	}
}

func TestRewindCallsOffTheDuelsOfTheFutureAndLeavesNoneDatedThere(t *testing.T) {
	g, ctx, now, wrong := newGame(t), t.Context(), noonOf(firstDay), noonOf(firstDay+40)
	const day = 24 * time.Hour
	g.open(1, firstDay+40)
	for code, d := range map[string]Duel{
		"a-today":    {State: DuelAccepted, Offered: now, Accepted: now, Closes: now.Add(day), Expires: now.Add(7 * day)},
		"b-offered":  {State: DuelOffered, Offered: wrong, Closes: wrong.Add(day), Expires: wrong.Add(7 * day)},
		"c-accepted": {State: DuelAccepted, Offered: now, Accepted: wrong, Closes: wrong.Add(day), Expires: now.Add(7 * day)},
		"d-declined": {State: DuelDeclined, Offered: wrong, Closes: wrong.Add(day), Expires: wrong.Add(7 * day)},
		"e-decided":  {State: DuelDecided, Offered: wrong, Accepted: wrong, Closes: wrong},
	} {
		g.must(g.UpdateDuels(ctx, 1, func(tx DuelTx) error { return tx.Add(ctx, &d, []int64{14}, func() string { return code }) }))
		g.must(g.Follow(ctx, LiveMessage{Server: 1, Duel: code, Channel: 1, ID: 1}, now, wrong))
	}
	g.sql(`UPDATE live_messages SET changes = 0`)

	g.must(g.Rewind(ctx, now))
	got := g.texts(`
		SELECT concat_ws(' ', code, state, 'dated', (max(offered_at, coalesce(accepted_at, 0)) - ?1) / ?2, 'closes', (closes_at - ?1) / ?2,
			'expires', (duels.expires_at - ?1) / ?2, 'guarded', code IN (SELECT code FROM duel_fingerprints), 'edited', changes)
		FROM duels JOIN live_messages ON duel = code ORDER BY code`, now.UnixMilli(), day.Milliseconds())
	want := []string{
		"a-today accepted dated 0 closes 1 expires 7 guarded 1 edited 0",
		"b-offered called-off dated 0 closes 0 expires 7 guarded 0 edited 1",
		"c-accepted called-off dated 0 closes 0 expires 7 guarded 0 edited 1",
		"d-declined declined dated 0 closes 0 expires 7 guarded 0 edited 0",
		"e-decided decided dated 0 closes 0 expires guarded 0 edited 0",
	}
	if diff := gocmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
