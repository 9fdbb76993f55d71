package store

import (
	"testing"
	"time"
)

func TestADeadShardIsDowntimeForItsServersAlone(t *testing.T) {
	g, ctx, noon := newGame(t), t.Context(), noonOf(firstDay)
	for _, minutes := range []int{-300, -299, 0, 60, 120, 90, 180, 300} { // a blip, three hours, and a new outage
		g.must(g.ShardDown(ctx, 1, 2, noon.Add(time.Duration(minutes)*time.Minute), time.Hour))
	}
	for server, want := range map[ServerID]time.Duration{2 << 22: 0, 3 << 22: 3 * time.Hour} {
		ann := Player{server, 1}
		g.finish(ann, firstDay, 0, 40)
		own, err := g.History(ctx, ann)
		g.must(err)
		everyones, err := g.ServerHistory(ctx, server)
		g.must(err)
		var ofDuel time.Duration
		g.must(g.UpdateDuels(ctx, server, func(tx DuelTx) (err error) {
			ofDuel, err = tx.Downtime(ctx, noon.Add(-time.Hour), noon.Add(9*time.Hour))
			return err
		}))
		if own[0].Downtime != want || everyones[0].Downtime != want || ofDuel != want {
			t.Errorf("server %d: got %v, %v and %v, want %v", server, own[0].Downtime, everyones[0].Downtime, ofDuel, want)
		}
	}
}
