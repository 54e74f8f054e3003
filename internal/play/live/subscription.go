package live

import (
	"context"
	"sync"
)

// A Subscription follows one game. It is a cursor into the log, not a queue: a slow reader holds
// nobody up and costs no memory, and gets several entries at once. It is meant for one reader.
type Subscription struct {
	hub     *Hub
	table   *table
	seats   Seats
	seq     int
	changed chan struct{}
	notify  func() // guarded by attendance.mu
	closing sync.Once
}

// An Update is the state of a game, with the way there from the previous update.
type Update struct {
	Snapshot *Snapshot
	Entries  []Entry // empty if only the presence changed
	Presence Presence
}

// Subscribe follows a game from just after a sequence number. Until it is closed,
// the subscription counts as the presence of the given seats, or of one watcher.
func (h *Hub) Subscribe(ctx context.Context, id string, seats Seats, after int) (*Subscription, error) {
	s := &Subscription{hub: h, table: h.tables.acquire(id), seats: seats, seq: after, changed: make(chan struct{}, 1)}
	if _, err := h.withTable(ctx, id, func(t *table) error {
		// A player who comes from a dead node gets that time back only while still counted as away.
		if err := h.refresh(ctx, t); err != nil {
			return err
		}
		h.attendance.arrive(s)
		return nil
	}); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Changed returns a channel that is ready at first, and again whenever Take has something new.
func (s *Subscription) Changed() <-chan struct{} { return s.changed }

// OnChange has notify called now and at each change, in place of Changed, which spares a goroutine
// for each subscription. notify must not block, nor call the hub.
func (s *Subscription) OnChange(notify func()) {
	s.hub.attendance.mu.Lock()
	defer s.hub.attendance.mu.Unlock()
	s.notify = notify
	notify()
}

// Take returns the present state without waiting.
func (s *Subscription) Take() Update {
	select {
	case <-s.changed:
	default:
	}
	snapshot := s.table.snapshot.Load()
	update := Update{snapshot, snapshot.Since(s.seq), s.hub.presence(snapshot)}
	s.seq = snapshot.Seq
	return update
}

// Next waits for a change and takes it.
func (s *Subscription) Next(ctx context.Context) (Update, error) {
	select {
	case <-s.changed:
		return s.Take(), nil
	case <-ctx.Done():
		return Update{}, ctx.Err()
	case <-s.hub.background.Done():
		return Update{}, errClosed
	}
}

// Close ends the subscription.
func (s *Subscription) Close() {
	s.closing.Do(func() {
		s.hub.attendance.depart(s)
		s.hub.tables.release(s.table)
	})
}

func (s *Subscription) wake() {
	if s.notify != nil {
		s.notify()
		return
	}
	select {
	case s.changed <- struct{}{}:
	default:
	}
}
