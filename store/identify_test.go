package store_test

import (
	"path/filepath"
	"testing"
	"time"

	"example.com/goldpath/store"
)

func TestIdentifiesCountForADay(t *testing.T) {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	first := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	second := first.Add(time.Hour)
	for _, at := range []time.Time{first, second} {
		if err := db.RecordIdentify(t.Context(), at); err != nil {
			t.Fatal(err)
		}
	}

	for elapsed, want := range map[time.Duration]store.Identifies{
		23 * time.Hour: {Count: 2, Latest: second},
		24 * time.Hour: {Count: 1, Latest: second},
		25 * time.Hour: {},
	} {
		if got, err := db.RecentIdentifies(t.Context(), first.Add(elapsed)); err != nil || got != want {
			t.Errorf("after %v: got %+v, %v; want %+v", elapsed, got, err, want)
		}
	}
}
