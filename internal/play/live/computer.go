package live

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/autrait/autrait/arbiter"
)

// NextComputerTurn waits for a game in which the computer has something to do.
// A game that goes on waiting is handed out again every few seconds, on every node.
func (h *Hub) NextComputerTurn(ctx context.Context) (*Snapshot, error) {
	for {
		select {
		case <-h.computer.ready:
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-h.background.Done():
			return nil, errClosed
		}
		// Peeking keeps one busy game from holding up the rest.
		// A game that cannot be read now comes back by way of the agenda.
		if s, err := h.Peek(ctx, h.computer.take()); err == nil && s.AwaitsComputer() {
			return s, nil
		}
	}
}

// DoAsComputer carries out what the computer chose on seeing a snapshot. It returns ErrMovedOn if either
// player has done anything since, so the computer acts once even when several nodes think at the same time.
func (h *Hub) DoAsComputer(ctx context.Context, basis *Snapshot, play arbiter.Command) (*Snapshot, error) {
	side, plays := basis.ComputerSide()
	if !plays || !play.Type.IsPlayer() {
		return nil, ErrForbidden
	}
	play.Side = side
	s, err := h.update(ctx, basis.ID, func(s *Snapshot, now time.Time) (*storedEntry, error) {
		if s.Over() || slices.ContainsFunc(s.stepsSince(basis.Seq), func(s step) bool { return s.by != NoSeat }) {
			return nil, ErrMovedOn
		}
		entry, err := s.judge(play, now)
		if entry != nil && err == nil {
			entry.By = SeatOf(side)
		}
		return entry, err
	})
	if errors.Is(err, ErrMovedOn) && s.AwaitsComputer() {
		h.computer.add(s.ID)
	}
	return s, err
}

// A computerQueue holds each waiting game once, the longest waiting first.
type computerQueue struct {
	ready chan struct{} // holds a signal while the queue is not empty and nobody is taking from it

	mu     sync.Mutex
	order  []string
	queued map[string]bool
}

func newComputerQueue() computerQueue {
	return computerQueue{ready: make(chan struct{}, 1), queued: map[string]bool{}}
}

func (q *computerQueue) add(game string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.queued[game] {
		return
	}
	q.queued[game], q.order = true, append(q.order, game)
	if len(q.order) == 1 {
		q.ready <- struct{}{}
	}
}

// take must follow a receive from ready.
func (q *computerQueue) take() (game string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	game, q.order = q.order[0], q.order[1:]
	delete(q.queued, game)
	if len(q.order) > 0 {
		q.ready <- struct{}{}
	}
	return game
}
