package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// together makes changes that all queue behind a first, which adds server 1.
func (g game) together(ctx context.Context, changes ...func(*batch)) []error {
	errs, release := make([]error, len(changes)+1), make(chan struct{})
	first := func(tx *batch) { <-release; addServer(tx, 1) }
	var writers sync.WaitGroup
	for i, change := range slices.Insert(changes, 0, first) {
		writers.Go(func() {
			defer func() {
				if recover() != nil {
					errs[i] = errPanicked
				}
			}()
			errs[i] = g.write(ctx, "test", change)
		})
		synctest.Wait()
	}
	close(release)
	writers.Wait()
	return errs
}

func (g game) servers() string {
	return fmt.Sprint(g.texts(`SELECT server_id FROM servers ORDER BY 1`))
}

func TestQueuedWritesShareACommitAndFailAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, refused := newGame(t), errors.New("refused")
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		var committed string
		errs := g.together(ctx,
			func(tx *batch) { addServer(tx, 2); tx.fail(refused) },
			func(tx *batch) { addServer(tx, 3); panic("test") },
			func(tx *batch) { committed = g.servers(); cancel(); addServer(tx, 4) })
		for i, want := range []error{nil, refused, errPanicked, nil} {
			if !errors.Is(errs[i], want) {
				t.Errorf("write %d gave %v, want %v", i, errs[i], want)
			}
		}
		if committed != "[]" || g.servers() != "[1 4]" {
			t.Errorf("the last write saw %s committed, and the end is %s", committed, g.servers())
		}
	})
}

func TestNoWriteOfAFailedGroupIsConfirmed(t *testing.T) {
	for name, fault := range map[string]string{
		"undone midway": `INSERT OR ROLLBACK INTO servers (server_id) VALUES (1)`,
		"commit fails":  `PRAGMA defer_foreign_keys = on; INSERT INTO bars (user_id, server_id) VALUES (1, 99)`,
	} {
		synctest.Test(t, func(t *testing.T) {
			g, ctx := newGame(t), t.Context()
			for i, err := range g.together(ctx,
				func(tx *batch) { tx.exec(fault) },
				func(tx *batch) { addServer(tx, 2) }) {
				if !errors.Is(err, ErrNotSaved) {
					t.Errorf("%s: write %d gave %v", name, i, err)
				}
			}
			if g.open(3, firstDay); g.servers() != "[3]" {
				t.Errorf("%s: the servers are %s", name, g.servers())
			}
		})
	}
}

// The clock here is synctest's, so the waits are exact and take no time.
func TestWaitsForAnotherProcessDoNotAddUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, ctx := filepath.Join(t.TempDir(), "test.db"), t.Context()
		s := openAt(t, path)
		other, err := openAt(t, path).writer.begin(ctx, `BEGIN IMMEDIATE`)
		check(t, err)
		t.Cleanup(func() { other.rollback(ctx) }) // so that a failure does not hang

		start := time.Now()
		for n := range 30 {
			if err := s.SaveInput(ctx, anInput(n)); !errors.Is(err, ErrNotSaved) || time.Since(start) != inputPatience {
				t.Fatalf("input %d gave %v after %v", n, err, time.Since(start))
			}
		}
		for range 3 {
			if err := s.SetPlaysInText(ctx, 1, true); !errors.Is(err, ErrNotSaved) || time.Since(start) != usualPatience {
				t.Fatalf("got %v after %v", err, time.Since(start))
			}
		}
		other.rollback(ctx)
		check(t, s.SaveInput(ctx, anInput(0)))

		other, err = openAt(t, path).writer.begin(ctx, `BEGIN IMMEDIATE`)
		check(t, err)
		time.AfterFunc(time.Second, func() { other.rollback(ctx) })
		check(t, s.SetPlaysInText(ctx, 1, true)) // a short hold is waited out
	})
}

// BenchmarkWrites saves inputs from 32 goroutines a core.
func BenchmarkWrites(b *testing.B) {
	g := newGame(b)
	var count atomic.Int64
	b.SetParallelism(32)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			if err := g.SaveInput(b.Context(), anInput(int(count.Add(1)))); err != nil {
				b.Error(err)
			}
		}
	})
}
