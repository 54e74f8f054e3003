package live

import (
	"context"
	"errors"
	"time"
)

// A decision says what to add to a game at a given time: an entry or nothing, and any refusal.
// It may be asked several times, each time on a later snapshot.
type decision func(s *Snapshot, now time.Time) (*storedEntry, error)

// withTable runs a function that has a game to itself. Other games are never held up by it.
func (h *Hub) withTable(ctx context.Context, id string, use func(*table) error) (*Snapshot, error) {
	if !isGameID(id) {
		return nil, ErrNotFound
	}
	if !h.work.enter() {
		return nil, errClosed
	}
	defer h.work.leave()
	t := h.tables.acquire(id)
	defer h.tables.release(t)
	if err := t.enter(ctx); err != nil {
		return nil, err
	}
	defer t.leave()
	err := use(t)
	return t.snapshot.Load(), err
}

// update puts a decision to a game and stores what comes of it.
// It returns the game as it then stands, even along with a refusal.
func (h *Hub) update(ctx context.Context, id string, decide decision) (*Snapshot, error) {
	arrival := Now() // before any wait, which is not the player's time
	return h.withTable(ctx, id, func(t *table) error {
		if t.snapshot.Load() == nil || t.doubtful {
			if _, err := h.catchUp(ctx, t); err != nil {
				return err
			}
		}
		for {
			stored, err := h.attempt(ctx, t, arrival, decide)
			if stored || errors.Is(err, ErrUnavailable) {
				return err
			}
			// Only a write proves that the snapshot was the latest. Any other outcome is checked.
			behind, readErr := h.catchUp(ctx, t)
			if readErr != nil {
				return readErr
			}
			if !behind && errors.Is(err, ErrConflict) {
				return h.rewind(ctx, t)
			}
			if !behind {
				return err
			}
		}
	})
}

func (h *Hub) attempt(ctx context.Context, t *table, arrival time.Time, decide decision) (stored bool, err error) {
	now, err := h.settle(ctx, t, arrival)
	if err != nil {
		return false, err
	}
	entry, refusal := decide(t.snapshot.Load(), now)
	if entry == nil {
		return false, refusal
	}
	if err := h.commit(t, *entry, now); err != nil {
		return false, err
	}
	return true, refusal
}

// rewind reads a game afresh when the store has less of it than the table, as after a failover
// to a replica that was behind. The error makes the sender connect again and see the game as it now is.
func (h *Hub) rewind(ctx context.Context, t *table) error {
	s, err := load(ctx, h.store, t.id, nil)
	if err != nil {
		return err
	}
	h.log.Error("the database has lost entries of a game", "game", t.id, "had", t.seq(), "has", s.Seq)
	h.publish(t, s)
	return unavailable(ErrConflict)
}

// refresh brings a game up to date with the store and with the time.
// A game that can be read is not an error, even if what is due cannot be stored yet.
func (h *Hub) refresh(ctx context.Context, t *table) error {
	for retry := false; ; retry = true {
		behind, err := h.catchUp(ctx, t)
		if err != nil || retry && !behind {
			return err
		}
		if s := t.snapshot.Load(); s.deadline().IsZero() || s.service != h.options.Service {
			return nil
		}
		brief, cancel := context.WithTimeout(ctx, tolerance)
		_, err = h.settle(brief, t, Now())
		cancel()
		if !errors.Is(err, ErrConflict) {
			return nil
		}
	}
}

// catchUp reads what the table lacks, and reports whether there was anything.
func (h *Hub) catchUp(ctx context.Context, t *table) (behind bool, err error) {
	known := t.snapshot.Load()
	s, err := load(ctx, h.store, t.id, known)
	if err != nil {
		return false, err
	}
	t.doubtful = false
	if s != known {
		h.publish(t, s)
	}
	return s != known, nil
}

// load replays what the store holds beyond a known snapshot, which may be nil.
func load(ctx context.Context, store Store, id string, known *Snapshot) (*Snapshot, error) {
	after := 0
	if known != nil {
		after = known.Seq
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	records, err := store.Read(ctx, id, after)
	switch {
	case err != nil:
		return nil, unavailable(err)
	case len(records) > 0:
		return known.replay(id, records)
	case known == nil:
		return nil, ErrNotFound
	}
	return known, nil
}

// commit stores the next entry of a game, and only then lets anyone see it.
func (h *Hub) commit(t *table, entry storedEntry, now time.Time) error {
	next, change, err := t.snapshot.Load().extend(t.id, entry, now)
	if err != nil {
		return err
	}
	switch err := h.store.Append(change); {
	case errors.Is(err, ErrConflict):
		h.conflicts.Add(1)
		return err
	case err != nil:
		t.doubtful = true
		h.fail(now, err)
		return unavailable(err)
	}
	h.stored.Add(1)
	h.publish(t, next)
	if next.AwaitsComputer() && next.service == h.options.Service {
		h.computer.add(t.id)
	}
	if change.Sequel != nil && change.Sequel.Standing.AwaitsComputer {
		h.computer.add(next.Rematch)
	}
	return nil
}

// publish makes a stored snapshot the current one.
func (h *Hub) publish(t *table, s *Snapshot) {
	t.snapshot.Store(s)
	h.watchFlag(t, s)
	h.attendance.wake(t.id)
}
