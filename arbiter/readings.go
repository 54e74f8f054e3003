package arbiter

import (
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

// reading is the stopped clock at one ply, linked to those of the plies before.
// The list is never changed, so that clones share it.
type reading struct {
	clock    clock.Clock
	previous *reading
}

func (r *reading) after(e Event) *reading {
	if e.Clock == (clock.Clock{}) {
		return r
	}
	// Stopping at the zero time charges nothing that the event has not charged.
	stopped := e.Clock.Stop(time.Time{})
	switch e.Type {
	case Moved:
		return &reading{stopped, r}
	case Pressed:
		return &reading{stopped, r.previous}
	case TakenBack:
		return r.back(e.Plies)
	}
	return r
}

func (r *reading) back(plies int) *reading {
	for ; plies > 0 && r.previous != nil; plies-- {
		r = r.previous
	}
	return r
}

// Times returns, for each half-move on the board, the time that its maker had left
// on completing it. It is nil in a game with no clock.
func (g *Game) Times() []time.Duration {
	if g.config.Control.IsZero() {
		return nil
	}
	times := make([]time.Duration, g.ply)
	r, later := g.readings, g.readings
	for ply := g.ply; ply > 0; ply-- {
		mover := g.At(ply - 1).Turn()
		c := r.clock
		if c.Moves(clock.Side(mover)) < g.movesMade(mover, ply) {
			c = later.clock // pressed only after the reply
		}
		times[ply-1] = c.Left(clock.Side(mover), time.Time{})
		r, later = r.back(1), r
	}
	return times
}

// movesMade counts the side's moves among the first plies of the game.
func (g *Game) movesMade(side chess.Color, plies int) int {
	if side == g.config.Start.Turn() {
		return (plies + 1) / 2
	}
	return plies / 2
}
