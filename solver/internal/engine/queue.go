package engine

import "math/bits"

type entry struct {
	key      int64
	row, col int32
}

// radixQueue is a priority queue for keys that never fall below the last one
// popped, as in Dijkstra's search. A key's bucket is the highest bit in which it
// differs from that one. With steps that cost 0 or 1 it is as cheap as the deque
// of a breadth-first search, so one engine serves mazes and sums alike.
type radixQueue struct {
	buckets [64][]entry
	last    int64
	size    int
}

func (q *radixQueue) push(e entry) {
	q.place(e)
	q.size++
}

func (q *radixQueue) place(e entry) {
	b := bits.Len64(uint64(e.key^q.last)) % len(q.buckets)
	q.buckets[b] = append(q.buckets[b], e)
}

func (q *radixQueue) pop() entry {
	if len(q.buckets[0]) == 0 {
		q.refill()
	}
	top := len(q.buckets[0]) - 1
	e := q.buckets[0][top]
	q.buckets[0] = q.buckets[0][:top]
	q.size--
	return e
}

// refill spreads the first bucket that has entries over those below it.
func (q *radixQueue) refill() {
	b := 1
	for len(q.buckets[b]) == 0 {
		b++
	}
	entries := q.buckets[b]
	q.buckets[b] = entries[:0]
	q.last = entries[0].key
	for _, e := range entries {
		q.last = min(q.last, e.key)
	}
	for _, e := range entries {
		q.place(e)
	}
}
