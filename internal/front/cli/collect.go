package cli

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// gcPercent puts the runtime's goal at four times the live heap. A busy server is collected half-way there.
	gcPercent = 300
	// busyHeap is the goal above which a collection takes long enough to be felt.
	busyHeap = 64 << 20
)

// collectEarly starts each collection of a large heap well before the runtime
// would, until ctx ends. The runtime starts at the last moment, and then makes
// the goroutines that carry moves help, so as to finish in time. docs/performance.md has the figures.
func collectEarly(ctx context.Context) {
	debug.SetGCPercent(gcPercent)
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	for ticks := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		metrics.Read(heap)
		if collectionIsNear(heap[0].Value.Uint64(), heap[1].Value.Uint64(), heap[2].Value.Uint64()) {
			runtime.GC()
		}
	}
}

// collectionIsNear reports whether a large heap has used half the room between what was live and its goal.
func collectionIsNear(live, used, goal uint64) bool {
	return goal > max(live, busyHeap) && used > live+(goal-live)/2
}
