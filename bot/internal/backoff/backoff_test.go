package backoff

import (
	"testing"
	"time"
)

func TestDelayDoublesUpToACeiling(t *testing.T) {
	for failures, seconds := range map[int]int{0: 0, 1: 1, 2: 2, 5: 16, 8: 128, 1000: 128} {
		most := time.Duration(seconds) * time.Second
		if got := Delay(time.Second, failures); got > most || got < most*3/4 {
			t.Errorf("after %d failures: got %v, want a little under %v", failures, got, most)
		}
	}
}
