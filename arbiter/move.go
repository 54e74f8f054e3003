package arbiter

import (
	"errors"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

func (d *decision) move() *Refusal {
	move, fault := d.readMove()
	if fault != nil {
		return d.illegalMove(fault)
	}
	if refusal := d.constraint().refuse(move); refusal != nil {
		return refusal
	}
	d.play(move)
	return nil
}

func (d *decision) readMove() (chess.Move, *chess.MoveError) {
	move, err := d.line.ParseMove(d.cmd.Move, d.cmd.Notation)
	if err == nil {
		return move, nil
	}
	fault, _ := errors.AsType[*chess.MoveError](err) // the only error that ParseMove has
	return chess.Move{}, fault
}

// play makes a legal move, completes it unless the player is to press, and rules on
// the new position.
func (d *decision) play(move chess.Move) {
	c := d.completeEarlierMove()
	if d.config.Rules.ManualPress {
		// Pausing and resuming writes the time used so far into the event.
		d.put(move, c.Pause(d.now).Resume(d.now), true)
	} else {
		d.put(move, d.completed(c, d.cmd.Side.Other()), false)
	}
	d.ruleOnBoard()
}

// completeEarlierMove applies 6.2.1.2: an unpressed move is completed by the same
// player's next one.
func (d *decision) completeEarlierMove() clock.Clock {
	if d.unpressed[d.cmd.Side] {
		return d.clock.Complete(clock.Side(d.cmd.Side), d.now)
	}
	return d.clock
}

// put emits a move with the clock that it leaves.
func (d *decision) put(move chess.Move, c clock.Clock, unpressed bool) {
	timed := d.cmd.Side.Other()
	if unpressed {
		timed = d.timed
	}
	moved := Event{Type: Moved, Move: d.pos.UCI(move), Unpressed: unpressed, Clock: d.startIfDue(c, d.ply+1, timed)}
	d.emitBy(d.cmd.Side, moved, move)
}
