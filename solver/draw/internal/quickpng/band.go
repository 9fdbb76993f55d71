package quickpng

import (
	"bytes"
	"hash/maphash"
	"iter"
	"sync/atomic"
)

// A picture is compressed in bands of rows, and recent ones are kept: a move leaves
// most of a board as it was, a server's players all begin from the same board, and
// between their numbers all boards look much alike.
const (
	lowestBand  = 16      // rows; a lower one finds too little in itself to copy
	keptBands   = 8192    // enough for about a thousand boards in play
	largestKept = 4 << 10 // so they take 32 MiB at most
)

type band struct {
	hash     uint64 // of the pixels; the seed is secret, so nobody can aim for a clash
	stride   int
	deflated []byte
	sum      uint32
	// reused lets a band outlast one rival for its slot, as most never recur.
	reused atomic.Bool
}

var (
	seed   = maphash.MakeSeed()
	recent [keptBands]atomic.Pointer[band]
)

// bands cuts rows at the first seam, and then at each that is far enough from the last.
func bands(rows []byte, stride int, seams []int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		top := 0
		for _, seam := range seams {
			if top == 0 && seam > 0 || seam-top >= lowestBand {
				if !yield(rows[top*stride : seam*stride]) {
					return
				}
				top = seam
			}
		}
		yield(rows[top*stride:])
	}
}

// appendBand appends some rows, compressed, and gives their checksum.
func appendBand(out, rows []byte, stride int) ([]byte, uint32) {
	hash := maphash.Bytes(seed, rows)
	slot := &recent[hash%keptBands]
	kept := slot.Load()
	if kept != nil && kept.hash == hash && kept.stride == stride {
		kept.reused.Store(true)
		return append(out, kept.deflated...), kept.sum
	}
	start := len(out)
	out, sum := deflate(out, rows, stride), adler32(rows)
	if len(out)-start <= largestKept && (kept == nil || !kept.reused.Swap(false)) {
		slot.Store(&band{hash: hash, stride: stride, deflated: bytes.Clone(out[start:]), sum: sum})
	}
	return out, sum
}
