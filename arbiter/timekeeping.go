package arbiter

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

func (d *decision) start() {
	if d.cmd.Type != Start || d.started || d.Over() {
		return
	}
	d.started = true
	d.emitBy(d.timed, Event{Type: Started, Clock: d.startIfDue(d.clock, d.ply, d.timed)}, chess.Move{})
}

// startIfDue starts an idle clock for the side, if clocks run at that ply.
func (d *decision) startIfDue(c clock.Clock, ply int, side chess.Color) clock.Clock {
	_, running := c.Running()
	if due := ply >= 2 || d.started && d.config.Rules.ClockFromStart; !due || running || c.Paused() {
		return c
	}
	return c.Start(clock.Side(side), d.now)
}

// flagIsDown allows for lag: the running side is believed as far as its allowance
// goes, and anyone else waits for a move that may be on its way.
func (d *decision) flagIsDown() bool {
	if d.cmd.Type.IsPlayer() && d.cmd.Side == d.timed {
		return d.clock.Refund(d.cmd.Lag, d.now).Flagged(d.now)
	}
	deadline, running := d.Deadline()
	return running && !d.now.Before(deadline)
}

func (d *decision) returnTime() {
	if _, running := d.clock.Running(); !running || d.cmd.Duration.Milliseconds() <= 0 {
		return
	}
	returned := Event{Type: TimeReturned, ReturnedMS: d.cmd.Duration.Milliseconds(), Clock: d.clock.Postpone(d.cmd.Duration)}
	d.emitBy(d.timed, returned, chess.Move{})
}

// completed returns the clock once the command's side has completed a move, with
// next's time running if any is.
func (d *decision) completed(c clock.Clock, next chess.Color) clock.Clock {
	if d.cmd.Side == d.timed {
		c = c.Refund(d.cmd.Lag, d.now)
	}
	c = c.Complete(clock.Side(d.cmd.Side), d.now)
	if _, running := c.Running(); running && next != d.timed {
		c = c.Start(clock.Side(next), d.now)
	}
	return c
}

// timedAfterPress returns whose time runs once the side has pressed for a move.
// The opponent may have replied meanwhile, and even pressed (6.2.2).
func (s *state) timedAfterPress(side chess.Color) chess.Color {
	if opponent := side.Other(); s.unpressed[opponent] || s.pos.Turn() == opponent {
		return opponent
	}
	return side
}

func (d *decision) press() {
	side := d.cmd.Side
	switch {
	case d.attempt != nil && side == d.pos.Turn() && side == d.timed:
		d.penaliseAttempt(d.attempt)
	case d.unpressed[side]:
		d.emit(Event{Type: Pressed, Clock: d.completed(d.clock, d.timedAfterPress(side))})
	default:
		d.penaliseIllegal(PressWithoutMove, "7.5.3", nil)
	}
}

func (d *decision) pause() {
	paused := d.clock.Paused()
	choose := func(whileRunning, whilePaused Event) {
		if paused {
			d.emit(whilePaused)
		} else {
			d.emit(whileRunning)
		}
	}
	switch {
	case d.cmd.Type == DeclinePause:
		choose(Event{Type: PauseDeclined}, Event{Type: ResumeDeclined})
	case d.pauseOffer.stands || d.config.OneScreen || d.config.Practice:
		choose(Event{Type: Paused, Clock: d.clock.Pause(d.now)}, Event{Type: Resumed, Clock: d.clock.Resume(d.now)})
	default:
		choose(Event{Type: PauseOffered}, Event{Type: ResumeOffered})
	}
}
