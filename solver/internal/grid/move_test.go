package grid

import "testing"

func TestSharedCountsUpToTheFirstDifferenceOrTheEnd(t *testing.T) {
	path := []Cell{{0, 0}, {1, 0}, {2, 0}}
	for want, other := range [][]Cell{nil, {{0, 0}, {1, 1}, {2, 0}}, path[:2], path} {
		if got, turned := Shared(path, other), Shared(other, path); got != want || turned != want {
			t.Errorf("with %v: got %d and %d, want %d", other, got, turned, want)
		}
	}
}
