// Package backoff spaces out the tries of something that keeps failing.
package backoff

import (
	"context"
	"math/rand/v2"
	"time"
)

// ceiling is the longest wait, as a power of two times the first.
const ceiling = 7

// Delay is the wait after a run of failures: none after none, then about first,
// doubling up to 128 times that. Up to a quarter is taken off at random, so
// that those who failed together do not come back together.
func Delay(first time.Duration, failures int) time.Duration {
	if failures <= 0 {
		return 0
	}
	delay := first << min(failures-1, ceiling)
	return delay - rand.N(delay/4+1)
}

// Sleep waits for d. It gives the context's error if that ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(d):
		}
	}
	return ctx.Err()
}
