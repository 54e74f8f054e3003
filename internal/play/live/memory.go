package live

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A loadedGame is a game in memory.
type loadedGame struct {
	id       string
	snapshot atomic.Pointer[Snapshot] // nil until it has been read
	deleted  atomic.Bool              // the store no longer has it

	lock     chan struct{} // held while deciding and storing; callers get it in the order they came
	doubtful bool          // a write failed, so the store may hold more than the snapshot
	flag     *time.Timer

	users    int // guarded by loadedGames.mu, as is lastUsed
	lastUsed time.Time
}

func (g *loadedGame) enter(ctx context.Context) error {
	select {
	case g.lock <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g *loadedGame) leave() { <-g.lock }

// seq returns the last sequence number in memory.
func (g *loadedGame) seq() int {
	if s := g.snapshot.Load(); s != nil {
		return s.Seq
	}
	return 0
}

// loadedGames holds each game at most once.
type loadedGames struct {
	mu   sync.Mutex
	byID map[string]*loadedGame
}

// acquire returns a game, which stays in memory at least until it is released.
func (gs *loadedGames) acquire(id string) *loadedGame {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	g := gs.byID[id]
	if g == nil {
		g = &loadedGame{id: id, lock: make(chan struct{}, 1)}
		gs.byID[id] = g
	}
	g.users++
	return g
}

func (gs *loadedGames) release(g *loadedGame) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	g.users--
	g.lastUsed = time.Now()
	if g.users == 0 && g.snapshot.Load() == nil {
		delete(gs.byID, g.id) // asking for games that do not exist must not use up memory
	}
}

// find returns a game, or nil if it is not in memory.
func (gs *loadedGames) find(id string) *loadedGame {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	return gs.byID[id]
}

// findInUse is find, for a game that a subscription or a command holds.
func (gs *loadedGames) findInUse(id string) *loadedGame {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	if g := gs.byID[id]; g != nil && g.users > 0 {
		return g
	}
	return nil
}

func (gs *loadedGames) all() []*loadedGame {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	return slices.Collect(maps.Values(gs.byID))
}

func (gs *loadedGames) count() int {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	return len(gs.byID)
}

// evict drops the games that nobody holds and that are no longer wanted, and returns how many.
func (gs *loadedGames) evict(unwanted func(*loadedGame) bool) (evicted int) {
	gs.mu.Lock()
	defer gs.mu.Unlock()
	for id, g := range gs.byID {
		if g.users == 0 && unwanted(g) {
			g.stopFlag()
			delete(gs.byID, id)
			evicted++
		}
	}
	return evicted
}

func (g *loadedGame) stopFlag() {
	if g.flag != nil {
		g.flag.Stop()
	}
}
