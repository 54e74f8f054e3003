package arbiter

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

func (d *decision) takeback() {
	switch {
	case d.cmd.Type == DeclineTakeback:
		d.emit(Event{Type: TakebackDeclined})
	case d.cmd.Type == AcceptTakeback:
		d.takeBackFor(d.cmd.Side.Other())
	case d.config.Practice:
		d.takeBackFor(d.cmd.Side)
	default:
		d.emit(Event{Type: TakebackOffered})
	}
}

// takeBackFor returns to the start of the side's last move, and sets both clocks
// to what they showed then.
func (d *decision) takeBackFor(side chess.Color) {
	plies := 1
	if d.pos.Turn() == side {
		plies = 2
	}
	ply := d.ply - plies
	c := d.readingBack(plies)
	for _, color := range []chess.Color{chess.White, chess.Black} {
		if c.Moves(clock.Side(color)) < d.movesMade(color, ply) {
			c = c.Complete(clock.Side(color), d.now) // it was unpressed at the time
		}
	}
	c = d.startIfDue(c, ply, side)
	if d.clock.Paused() {
		c = c.Pause(d.now)
	}
	d.emitBy(side, Event{Type: TakenBack, Plies: plies, Clock: c}, chess.Move{})
}
