package live

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A table is a game in memory.
type table struct {
	id       string
	snapshot atomic.Pointer[Snapshot] // nil until the game is loaded

	lock     chan struct{} // held while deciding and storing; callers get it in the order they came
	doubtful bool          // a write failed, so the store may hold more than the snapshot
	flag     *time.Timer

	users    int // guarded by tables.mu, as is lastUsed
	lastUsed time.Time
}

func (t *table) enter(ctx context.Context) error {
	select {
	case t.lock <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *table) leave() { <-t.lock }

// seq returns the last sequence number in memory.
func (t *table) seq() int {
	if s := t.snapshot.Load(); s != nil {
		return s.Seq
	}
	return 0
}

// tables holds at most one table for each game.
type tables struct {
	mu   sync.Mutex
	byID map[string]*table
}

// acquire returns the game's table, which stays in memory at least until it is released.
func (ts *tables) acquire(id string) *table {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	t := ts.byID[id]
	if t == nil {
		t = &table{id: id, lock: make(chan struct{}, 1)}
		ts.byID[id] = t
	}
	t.users++
	return t
}

func (ts *tables) release(t *table) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	t.users--
	t.lastUsed = time.Now()
	if t.users == 0 && t.snapshot.Load() == nil {
		delete(ts.byID, t.id) // asking for games that do not exist must not use up memory
	}
}

// find returns the game's table, or nil if it is not in memory.
func (ts *tables) find(id string) *table {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return ts.byID[id]
}

// findInUse is find, for a table that a subscription or a command holds.
func (ts *tables) findInUse(id string) *table {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t := ts.byID[id]; t != nil && t.users > 0 {
		return t
	}
	return nil
}

func (ts *tables) all() []*table {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return slices.Collect(maps.Values(ts.byID))
}

func (ts *tables) count() int {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return len(ts.byID)
}

// evict drops the tables that nobody holds and that are no longer wanted, and returns how many.
func (ts *tables) evict(unwanted func(*table) bool) (evicted int) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for id, t := range ts.byID {
		if t.users == 0 && unwanted(t) {
			t.stopFlag()
			delete(ts.byID, id)
			evicted++
		}
	}
	return evicted
}

func (t *table) stopFlag() {
	if t.flag != nil {
		t.flag.Stop()
	}
}
