package bot

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
)

func TestAMoveOvertakesAFullQueueOfAdvice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1)
		search := func() error {
			_, err := pool.Search(t.Context(), chess.NewLine(chess.Start()), engine.Request{Limits: engine.Limits{Depth: 1}})
			return err
		}
		busy, _ := pool.acquire(t.Context())
		var all sync.WaitGroup
		for range queuedPerWorker {
			all.Go(func() {
				if err := search(); err != nil {
					t.Error(err)
				}
			})
		}
		synctest.Wait()
		if err := search(); !errors.Is(err, ErrBusy) {
			t.Errorf("one search too many: %v", err)
		}
		all.Go(func() {
			w, _ := pool.acquire(t.Context())
			defer pool.release(w)
			if left := pool.advised.Load(); left < queuedPerWorker-1 {
				t.Errorf("the move waited for %d searches", queuedPerWorker-left)
			}
		})
		synctest.Wait()
		pool.release(busy)
		all.Wait()
		if pool.Load() != 0 {
			t.Errorf("the load is still %d", pool.Load())
		}
	})
}

func TestALongThoughtGivesWayOnlyWhenAnotherWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1)
		_, _ = pool.acquire(t.Context())
		thought, stop := pool.untilWanted(t.Context())
		defer stop()
		time.Sleep(10 * fairShare)
		if thought.Err() != nil {
			t.Fatal("it was cut short for nobody")
		}
		waiting, cancel := context.WithTimeout(t.Context(), 2*fairShare)
		defer cancel()
		if _, err := pool.acquire(waiting); err == nil {
			t.Error("two searches share one worker")
		}
		if thought.Err() == nil {
			t.Error("it did not give way")
		}
	})
}

func TestALongQueueTakesNoLongerThanAShortOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, began := NewPool(1), time.Now()
		var all sync.WaitGroup
		for range 40 {
			all.Go(func() {
				w, _ := pool.acquire(t.Context())
				defer pool.release(w)
				thought, stop := pool.untilWanted(t.Context())
				defer stop()
				if waited := time.Since(began); waited > 5*fairRound {
					t.Errorf("a move waited for %v", waited)
				}
				select {
				case <-thought.Done():
				case <-time.After(longestThought):
				}
			})
		}
		all.Wait()
	})
}

func TestAPanicInASearchCostsOnlyThatSearch(t *testing.T) {
	pool, line := NewPool(1), chess.NewLine(chess.Start())
	request := engine.Request{Limits: engine.Limits{Depth: 2}, Progress: func(engine.Result) { panic("a fault") }}
	if _, err := pool.Search(t.Context(), line, request); err == nil {
		t.Error("the panic is not reported")
	}
	request.Progress = nil
	if result, err := pool.Search(t.Context(), line, request); err != nil || result.Move.IsZero() {
		t.Errorf("the next search: %v", err)
	}
}
