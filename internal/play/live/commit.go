package live

import (
	"context"
	"errors"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// A decision says what to add to a game at a given time: an entry or nothing, and any refusal.
// It may be asked several times, each time on a later snapshot.
type decision func(s *Snapshot, now time.Time) (*storedEntry, error)

// withGame runs a function that has a game to itself. Other games are never held up by it.
func (h *Hub) withGame(ctx context.Context, id string, use func(*loadedGame) error) (*Snapshot, error) {
	if !store.IsID(id) {
		return nil, ErrNotFound
	}
	if !h.work.enter() {
		return nil, errClosed
	}
	defer h.work.leave()
	g := h.games.acquire(id)
	defer h.games.release(g)
	if err := g.enter(ctx); err != nil {
		return nil, err
	}
	defer g.leave()
	if g.deleted.Load() {
		if err := h.rewind(ctx, g); g.deleted.Load() {
			return nil, err
		}
	}
	err := use(g)
	return g.snapshot.Load(), err
}

// update puts a decision to a game and stores what comes of it.
// It returns the game as it then stands, even along with a refusal.
func (h *Hub) update(ctx context.Context, id string, decide decision) (*Snapshot, error) {
	arrival := store.Now() // before any wait, which is not the player's time
	return h.withGame(ctx, id, func(g *loadedGame) error {
		if g.snapshot.Load() == nil || g.doubtful {
			if _, err := h.catchUp(ctx, g); err != nil {
				return err
			}
		}
		for {
			stored, err := h.attempt(ctx, g, arrival, decide)
			if stored || errors.Is(err, store.ErrUnavailable) {
				return err
			}
			// Only a write proves that the snapshot was the latest. Any other outcome is checked.
			behind, readErr := h.catchUp(ctx, g)
			if readErr != nil {
				return readErr
			}
			if !behind && errors.Is(err, store.ErrConflict) {
				return h.rewind(ctx, g)
			}
			if !behind {
				return err
			}
		}
	})
}

func (h *Hub) attempt(ctx context.Context, g *loadedGame, arrival time.Time, decide decision) (stored bool, err error) {
	now, err := h.settle(ctx, g, arrival)
	if err != nil {
		return false, err
	}
	entry, refusal := decide(g.snapshot.Load(), now)
	if entry == nil {
		return false, refusal
	}
	if err := h.commit(g, *entry, now); err != nil {
		return false, err
	}
	return true, refusal
}

// rewind reads a game afresh when the store has less of it than this node: it has been deleted, or there was a
// failover to a replica that was behind. The error makes the sender connect again and see the game as it now is.
func (h *Hub) rewind(ctx context.Context, g *loadedGame) error {
	s, err := load(ctx, h.db, g.id, nil)
	if err == ErrNotFound {
		h.markDeleted(g)
	}
	if err != nil {
		return err
	}
	if restored := g.deleted.Swap(false); !restored {
		h.log.Error("the database has lost entries of a game", "game", g.id, "had", g.seq(), "has", s.Seq)
	}
	h.publish(g, s)
	return store.Unavailable(store.ErrConflict)
}

// refresh brings a game up to date with the store and with the time.
// A game that can be read is not an error, even if what is due cannot be stored yet.
func (h *Hub) refresh(ctx context.Context, g *loadedGame) error {
	for retry := false; ; retry = true {
		behind, err := h.catchUp(ctx, g)
		if err != nil || retry && !behind {
			return err
		}
		if s := g.snapshot.Load(); s.deadline().IsZero() || s.service != h.options.Service {
			return nil
		}
		brief, cancel := context.WithTimeout(ctx, tolerance)
		_, err = h.settle(brief, g, store.Now())
		cancel()
		if !errors.Is(err, store.ErrConflict) {
			return nil
		}
	}
}

// catchUp reads what the game in memory lacks, and reports whether there was anything.
func (h *Hub) catchUp(ctx context.Context, g *loadedGame) (behind bool, err error) {
	known := g.snapshot.Load()
	s, err := load(ctx, h.db, g.id, known)
	if err != nil {
		return false, err
	}
	g.doubtful = false
	if s != known {
		h.publish(g, s)
	}
	return s != known, nil
}

// commit stores the next entry of a game, and only then lets anyone see it.
func (h *Hub) commit(g *loadedGame, entry storedEntry, now time.Time) error {
	next, change, err := g.snapshot.Load().extend(g.id, entry, now)
	if err != nil {
		return err
	}
	switch err := h.db.Write(change); {
	case errors.Is(err, store.ErrConflict):
		h.conflicts.Add(1)
		return err
	case err != nil:
		g.doubtful = true
		h.fail(now, err)
		return store.Unavailable(err)
	}
	h.stored.Add(1)
	h.publish(g, next)
	if next.AwaitsComputer() && next.service == h.options.Service {
		h.computer.add(g.id)
	}
	if change.Sequel != nil && change.Sequel.Summary.AwaitsComputer {
		h.computer.add(next.Rematch)
	}
	return nil
}

// publish makes a stored snapshot the current one.
func (h *Hub) publish(g *loadedGame, s *Snapshot) {
	g.snapshot.Store(s)
	h.watchFlag(g, s)
	h.attendance.wake(g.id)
}
