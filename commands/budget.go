package commands

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"
)

// budgetBytes is the size of a map with the most cells allowed, so no input needs
// more memory than one of this size can: about 400 MiB, for a walk over every cell.
const budgetBytes = 16 << 20

// budget bounds the bytes of large input being worked on, and with them memory.
type budget struct {
	bytes    *semaphore.Weighted
	patience time.Duration
}

func newBudget() *budget {
	return &budget{bytes: semaphore.NewWeighted(budgetBytes), patience: time.Minute}
}

// reserve waits its turn, unless the input is small. The caller must release.
func (b *budget) reserve(ctx context.Context, size int64) (release func(), err error) {
	// Even a modest share keeps a crowd of such inputs from taking every core.
	const smallestShare = budgetBytes / 4
	if size <= maxKeptBytes {
		return func() {}, nil
	}
	share := min(max(size, smallestShare), budgetBytes)
	ctx, cancel := context.WithTimeout(ctx, b.patience)
	defer cancel()
	if b.bytes.Acquire(ctx, share) != nil {
		return nil, userError("I'm busy with other large files. Please send yours again in a minute.")
	}
	return func() { b.bytes.Release(share) }, nil
}
