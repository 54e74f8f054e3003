package live

import (
	"context"
	"sync"
	"time"

	"github.com/autrait/autrait/internal/store"
)

// A Subscription follows one game. It queues nothing: a slow reader holds nobody up and
// costs no memory, and gets the game as it then stands. It is meant for one reader.
type Subscription struct {
	hub     *Hub
	game    *loadedGame
	seats   Seats
	since   time.Time
	changed chan struct{}
	notify  func() // guarded by attendance.mu
	closing sync.Once
}

// An Update is the state of a game, and who follows it.
type Update struct {
	Snapshot *Snapshot
	Presence Presence
	Deleted  bool
}

// Subscribe follows a game. Until it is closed, the subscription counts as the presence of the given seats, or of one watcher.
func (h *Hub) Subscribe(ctx context.Context, id string, seats Seats) (*Subscription, error) {
	s := &Subscription{hub: h, game: h.games.acquire(id), seats: seats, since: store.Now(), changed: make(chan struct{}, 1)}
	if _, err := h.withGame(ctx, id, func(g *loadedGame) error {
		// A player who comes from a dead node gets that time back only while still counted as away.
		if err := h.refresh(ctx, g); err != nil {
			return err
		}
		if seats != NoSeat {
			if err := h.takeOver(ctx, g); err != nil {
				return err
			}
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
	snapshot := s.game.snapshot.Load()
	return Update{snapshot, s.hub.presence(snapshot), s.game.deleted.Load()}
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
		s.hub.games.release(s.game)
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
