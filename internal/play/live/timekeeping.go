package live

import (
	"context"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/store"
)

// reconnection is the most that a player who is about to run out gets, beyond the outage, to connect again.
const reconnection = 2 * time.Second

// inFlight is how long a move that another node has taken in time may need to reach the store.
const inFlight = 500 * time.Millisecond

// settle stores what time alone has done to a game: first the outages, then a fallen flag.
// It returns the time at which to judge a command that arrived at the given one.
func (h *Hub) settle(ctx context.Context, g *loadedGame, arrival time.Time) (time.Time, error) {
	s := g.snapshot.Load()
	if s.service != h.options.Service {
		return latest(arrival, s.Updated), nil // This service's outages are not the game's.
	}
	// Nobody loses on time until the store has confirmed that the service was up to that very moment.
	since := arrival.Add(-freshness)
	if s.Game.Clock().Flagged(arrival) {
		since = arrival
	}
	liveness, err := h.confirm(ctx, since)
	if err != nil {
		return arrival, err
	}
	now := latest(latest(arrival, s.Updated), lastResumed(liveness))
	running, _ := s.Game.Clock().Running()
	outages := h.attendance.outagesOf(s.ID, chess.Color(running), liveness, now)
	if lost := lostTime(outages, s.Updated, s.deadline()); lost > 0 {
		if err := h.rule(g, arbiter.Command{Type: arbiter.Outage, Duration: lost}, now); err != nil {
			return now, err
		}
		h.outages.Add(1)
	}
	if s = g.snapshot.Load(); !s.flagFallen(now) {
		return now, nil
	}
	// Such a move is stored during the wait, and the ruling is then in conflict with it.
	if wait := time.Until(s.deadline().Add(inFlight)); wait > 0 && h.attendance.hasPeers() {
		select {
		case <-time.After(min(wait, inFlight)):
		case <-ctx.Done():
			return now, store.Unavailable(ctx.Err())
		}
	}
	return now, h.rule(g, arbiter.Command{Type: arbiter.Tick}, now)
}

// takeOver makes a game this service's, if it is played from one device and was begun on another service:
// in the terminal, say, and now on the page. Nobody knows how long that service was down, so a running
// clock gets back all the time since the last entry.
func (h *Hub) takeOver(ctx context.Context, g *loadedGame) error {
	s := g.snapshot.Load()
	if _, hasComputer := s.ComputerSide(); s.service == h.options.Service || !hasComputer && !s.OneScreen {
		return nil
	}
	if _, err := h.confirm(ctx, store.Now().Add(-freshness)); err != nil {
		return err
	}
	now := latest(store.Now(), s.Updated)
	entry := storedEntry{Entry: Entry{Kind: TakenOver}, Service: h.options.Service}
	if lost := now.Sub(s.Updated); lost > 0 && !s.deadline().IsZero() {
		var err error
		if entry.Events, err = s.Game.Decide(arbiter.Command{Type: arbiter.Outage, Duration: lost}, now); err != nil {
			return err
		}
	}
	if err := h.commit(g, entry, now); err != store.ErrConflict {
		return err
	}
	return store.Unavailable(store.ErrConflict) // which makes the player connect again
}

// rule stores the outcome of a command that no player sent.
func (h *Hub) rule(g *loadedGame, command arbiter.Command, now time.Time) error {
	entry, err := g.snapshot.Load().judge(command, now)
	if entry == nil || err != nil {
		return err
	}
	return h.commit(g, *entry, now)
}

// lostTime returns what outages have cost a clock since the last entry of its game, which settled all
// before it. Outages are in order of their start, and may overlap. A zero deadline has lost nothing.
func lostTime(outages []store.Outage, settled, deadline time.Time) (lost time.Duration) {
	for _, outage := range outages {
		from := latest(outage.From, settled)
		if !outage.To.After(from) || !deadline.Add(lost).After(from) {
			continue // it was over by then, or the flag had already fallen
		}
		length := outage.To.Sub(from)
		left := deadline.Add(lost).Sub(from)
		lost += length + max(0, min(length, reconnection)-left)
		settled = outage.To
	}
	return lost
}

// watchFlag sets a timer for the game's deadline. Should this node die, the agenda stands in for it.
func (h *Hub) watchFlag(g *loadedGame, s *Snapshot) {
	switch deadline := s.deadline(); {
	case deadline.IsZero() || s.service != h.options.Service:
		g.stopFlag()
	case g.flag != nil:
		g.flag.Reset(time.Until(deadline))
	default:
		id := g.id // a stopped timer may linger, and must not hold the game
		g.flag = time.AfterFunc(time.Until(deadline), func() { h.visit(id, anySeq) })
	}
}

func earliest(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
