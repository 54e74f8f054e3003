package server

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
)

// The bubble fails if a worker outlives it.
func TestNoTaskWaitsForAWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var w workers
		var begun atomic.Int64
		for round := range 2 {
			release := make(chan struct{})
			for range 2 * maxIdleWorkers {
				w.start(func() {
					begun.Add(1)
					<-release
				})
			}
			synctest.Wait()
			close(release)
			if got, want := begun.Swap(0), int64(2*maxIdleWorkers); got != want {
				t.Errorf("round %d: %d tasks of %d ran at once", round, got, want)
			}
			if synctest.Wait(); len(w.idle) != maxIdleWorkers {
				t.Errorf("round %d: %d workers are kept", round, len(w.idle))
			}
		}
		w.dismiss()
		w.start(func() { begun.Add(1) })
		if synctest.Wait(); begun.Load() != 1 {
			t.Error("a task was dropped after the dismissal")
		}
	})
}
