package live

import (
	"context"
	"time"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
)

// reconnection is the most that a player who is about to run out gets, beyond the outage, to connect again.
const reconnection = 2 * time.Second

// inFlight is how long a move that another node has taken in time may need to reach the store.
const inFlight = 500 * time.Millisecond

// settle stores what time alone has done to a game: first the outages, then a fallen flag.
// It returns the time at which to judge a command that arrived at the given one.
func (h *Hub) settle(ctx context.Context, t *table, arrival time.Time) (time.Time, error) {
	s := t.snapshot.Load()
	// Nobody loses on time until the store has confirmed that the service was up to that very moment.
	since := arrival.Add(-freshness)
	if s.Game.Clock().Flagged(arrival) {
		since = arrival
	}
	pulse, err := h.confirm(ctx, since)
	if err != nil {
		return arrival, err
	}
	now := latest(latest(arrival, s.Updated), pulse.resumed())
	running, _ := s.Game.Clock().Running()
	outages := h.attendance.outagesOf(s.ID, chess.Color(running), pulse, now)
	if lost := lostTime(outages, s.Updated, s.deadline()); lost > 0 {
		if err := h.rule(t, arbiter.Command{Type: arbiter.Outage, Duration: lost}, now); err != nil {
			return now, err
		}
		h.outages.Add(1)
	}
	if s = t.snapshot.Load(); !s.flagFallen(now) {
		return now, nil
	}
	// Such a move is stored during the wait, and the ruling is then in conflict with it.
	if wait := time.Until(s.deadline().Add(inFlight)); wait > 0 && h.attendance.hasPeers() {
		select {
		case <-time.After(min(wait, inFlight)):
		case <-ctx.Done():
			return now, unavailable(ctx.Err())
		}
	}
	return now, h.rule(t, arbiter.Command{Type: arbiter.Tick}, now)
}

// rule stores the outcome of a command that no player sent.
func (h *Hub) rule(t *table, command arbiter.Command, now time.Time) error {
	entry, err := t.snapshot.Load().judge(command, now)
	if entry == nil || err != nil {
		return err
	}
	return h.commit(t, *entry, now)
}

// lostTime returns what outages have cost a clock since the last entry of its game, which settled all
// before it. Outages are in order of their start, and may overlap. A zero deadline has lost nothing.
func lostTime(outages []Outage, settled, deadline time.Time) (lost time.Duration) {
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
func (h *Hub) watchFlag(t *table, s *Snapshot) {
	switch deadline := s.deadline(); {
	case deadline.IsZero() || s.service != h.options.Service:
		t.stopFlag()
	case t.flag != nil:
		t.flag.Reset(time.Until(deadline))
	default:
		id := t.id // a stopped timer may linger, and must not hold the table
		t.flag = time.AfterFunc(time.Until(deadline), func() { h.visit(id, anySeq) })
	}
}
