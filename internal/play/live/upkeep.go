package live

import (
	"context"
	"errors"
	"math"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/autrait/autrait/internal/store"
)

const (
	tidyInterval = time.Second
	// computerPatience is how long a game waits for the node that stored the last move before others step in.
	computerPatience = 3 * time.Second
	// An unused game leaves memory after one of these. The agenda brings it back before its flag falls.
	idleInPlay   = 30 * time.Second
	idleFinished = 3 * time.Second
	// manyGames is a number of games whose memory is worth handing back to the system at once.
	manyGames = 200
)

// every runs a task now and at each interval, until the hub closes.
func (h *Hub) every(interval time.Duration, task func(ctx context.Context, round int)) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for round := 0; ; round++ {
		ctx, cancel := context.WithTimeout(h.background, storeTimeout)
		task(ctx, round)
		cancel()
		select {
		case <-ticker.C:
		case <-h.background.Done():
			return
		}
	}
}

// attend keeps the heartbeat going, and takes up games that no node is looking after.
// With no clock running and nobody connected, it writes nothing.
func (h *Hub) attend(ctx context.Context, round int) {
	now := store.Now()
	computerSince := now.Add(-computerPatience)
	if round == 0 {
		computerSince = now
	}
	subscriptions, unreported := h.attendance.status()
	agenda, err := h.db.Agenda(ctx, h.options.Service, now.Add(4*beatInterval), computerSince)
	switch {
	case err != nil || agenda.ClocksRunning || unreported:
		_, err = h.confirm(ctx, now)
	case subscriptions > 0:
		_, err = h.confirm(ctx, now.Add(-freshness))
	default:
		_, err = h.confirm(ctx, time.Time{})
	}
	if err != nil {
		return // logged when it first failed
	}
	for _, head := range agenda.Deadlines {
		if g := h.games.find(head.Key); g == nil || g.seq() != head.Seq || g.snapshot.Load().flagFallen(now) {
			h.visit(head.Key, anySeq)
		}
	}
	if round%int(computerPatience/beatInterval) == 0 {
		for _, head := range agenda.Computer {
			h.computer.add(head.Key)
		}
	}
}

// tidy makes up for lost hints, and frees the memory of games that nobody uses.
func (h *Hub) tidy(ctx context.Context, round int) {
	if round%2 == 1 {
		h.checkHeads(ctx)
	}
	h.attendance.forget(store.Now().Add(-h.options.AbsenceLimit))
	h.evicted += h.games.evict(func(g *loadedGame) bool {
		idle := time.Since(g.lastUsed)
		return idle > idleInPlay || idle > idleFinished && g.snapshot.Load().Over()
	})
	// A quiet process collects no garbage, and would keep the memory of its busiest hour for minutes.
	if h.evicted >= manyGames && h.games.count() < manyGames {
		h.evicted = 0
		runtime.GC() // pooled buffers outlast one collection
		debug.FreeOSMemory()
	}
}

// checkHeads compares the games that are followed with the store. A failure only delays this to a later round.
func (h *Hub) checkHeads(ctx context.Context) {
	followed := h.attendance.games()
	heads, err := h.db.Heads(ctx, followed)
	found := make(map[string]bool, len(heads))
	for _, head := range heads {
		found[head.Key] = true
		h.hear(head)
	}
	for _, id := range followed {
		if err == nil && !found[id] {
			_, _ = h.withGame(ctx, id, func(g *loadedGame) error { return h.rewind(ctx, g) })
		}
	}
}

// hear takes a hint that a log has grown. A game that nobody is using catches up when it is next used.
func (h *Hub) hear(head store.Head) {
	if g := h.games.findInUse(head.Key); g != nil && g.seq() < head.Seq {
		h.visit(head.Key, head.Seq)
	}
}

// anySeq asks for a visit however far the game has got.
const anySeq = math.MaxInt

// visit refreshes a game in the background. It is left alone if it has reached seq by then.
// Visits to a game that is busy, with the solver say, do not pile up.
func (h *Hub) visit(id string, seq int) {
	if !h.visits.plan(id, seq) {
		return
	}
	h.work.start(func() {
		_, err := h.withGame(h.background, id, func(g *loadedGame) error {
			if g.seq() >= h.visits.begin(id) {
				return nil
			}
			return h.refresh(h.background, g)
		})
		if damage, ok := errors.AsType[*store.DamageError](err); ok {
			h.log.Error("cannot replay a game", "error", damage)
			h.visits.plan(id, anySeq) // never begun, so the game is not visited, nor reported, again
		}
	})
}

// visits are those that have been planned and have not begun, each with the seq that would make it needless.
type visits struct {
	mu      sync.Mutex
	planned map[string]int
}

// plan reports whether the visit is a new one.
func (v *visits) plan(id string, seq int) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	before := v.planned[id]
	v.planned[id] = max(before, seq)
	return before == 0
}

func (v *visits) begin(id string) (seq int) {
	v.mu.Lock()
	defer v.mu.Unlock()
	seq = v.planned[id]
	delete(v.planned, id)
	return seq
}
