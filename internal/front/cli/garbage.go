package cli

import (
	"context"
	"os"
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
	// usualLimit keeps the garbage of heavy requests from taking the server past 1 GB.
	// It gives way to a live heap of more than half its size, which would be collected without end.
	usualLimit = 700 << 20
)

// collectEarly starts each collection of a large heap well before the runtime
// would, until ctx ends. The runtime starts at the last moment, and then makes
// the goroutines that carry moves help, so as to finish in time. docs/performance.md has the figures.
func collectEarly(ctx context.Context) {
	debug.SetGCPercent(gcPercent)
	limits := os.Getenv("GOMEMLIMIT") == ""
	if limits {
		debug.SetMemoryLimit(usualLimit)
	}
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	for ticks := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		metrics.Read(heap)
		live := heap[0].Value.Uint64()
		if limit := max(usualLimit, 2*int64(live)); limits && limit != debug.SetMemoryLimit(-1) {
			debug.SetMemoryLimit(limit)
		}
		if collectionIsNear(live, heap[1].Value.Uint64(), heap[2].Value.Uint64()) {
			runtime.GC()
		}
	}
}

// collectionIsNear reports whether a large heap has used half the room between what was live and its goal.
func collectionIsNear(live, used, goal uint64) bool {
	return goal > max(live, busyHeap) && used > live+(goal-live)/2
}
