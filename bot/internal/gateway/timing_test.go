package gateway

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func (d *pipeDiscord) want(t *testing.T, when string, dials, identifies int32) {
	t.Helper()
	if d.dials.Load() != dials || d.identifies.Load() != identifies {
		t.Errorf("%s: %d connections and %d identifies, want %d and %d", when, d.dials.Load(), d.identifies.Load(), dials, identifies)
	}
}

func TestAnsweredHeartbeatsKeepTheConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &pipeDiscord{afterReady: []string{`{"op":1}`}}
		g := d.start(t, Timings{})

		advance(10*heartbeat + time.Second)
		d.want(t, "after ten intervals", 1, 1)
		// One at the start, one on request, and one for each interval.
		if sent := d.heartbeats.Load(); !g.Up() || sent != 12 {
			t.Errorf("up is %v after %d heartbeats", g.Up(), sent)
		}
	})
}

func TestOneMissedACKEndsTheConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &pipeDiscord{}
		d.start(t, Timings{})
		advance(heartbeat + time.Second)
		d.silent.Store(true)

		advance(heartbeat * 5 / 4)
		d.want(t, "with an ACK a little late", 1, 1)
		advance(heartbeat / 2)
		d.want(t, "with an ACK long overdue", 2, 1)
	})
}

func TestShortLivedSessionsBackOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &pipeDiscord{afterReady: []string{`{"op":9,"d":false}`}}
		d.start(t, Timings{Backoff: time.Hour})

		advance(44 * time.Minute)
		d.want(t, "during the back-off", 2, 2)
		advance(17 * time.Minute)
		d.want(t, "after it", 3, 3)
	})
}

func TestTheLibraryDoesNotReconnectByItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &pipeDiscord{afterReady: []string{`{"op":7}`}}
		g := New(Config{Transport: d.transport(t), Handle: func(Event) {}})
		s, err := newSession(&shard{id: Shard{Count: 1}, Gateway: g}, "ws://discord.invalid")
		if err != nil {
			t.Fatal(err)
		}
		l := newLink(time.Minute)
		s.shard.link.Store(l)

		s.serve(t.Context(), l)
		advance(time.Hour)
		d.want(t, "an hour after the connection ended", 1, 1)
	})
}

func TestShardsTakeTurnsToIdentify(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const gap = 6 * time.Second
		d := &pipeDiscord{shards: 3}
		d.start(t, Timings{IdentifyGap: gap})

		advance(gap - time.Second)
		for n := range int32(3) {
			d.want(t, fmt.Sprint("late in gap ", n), n+1, n+1)
			advance(gap)
		}
	})
}

func TestSpentAllowanceIsWaitedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &pipeDiscord{noStarts: time.Hour}
		d.start(t, Timings{})

		advance(59 * time.Minute)
		d.want(t, "before the reset", 0, 0)
		advance(2 * time.Minute)
		d.want(t, "after it", 1, 1)
	})
}
