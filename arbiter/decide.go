package arbiter

import (
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

// Decide returns the events that follow from a command that arrived at that time.
// It does not change the game. The error is a [*Refusal].
//
// A command may be accepted and have no event, as a Tick before the deadline has
// none. An offence that the rules penalise is not refused: it has its events.
//
// A command that finds a flag already down is refused as [GameOver], and the
// ruling on the flag is returned with the refusal; so is the ruling on a first
// position that is already mate or dead. If the caller drops those events, the
// next Tick gives them again. No other refusal comes with events.
func (g *Game) Decide(cmd Command, now time.Time) ([]Event, error) {
	d := decision{Game: *g, cmd: cmd, now: now}
	if d.config.OneScreen {
		d.cmd.Lag = 0
	}
	switch cmd.Type {
	case Outage:
		d.returnTime()
		return d.events, nil
	case Start, Tick:
		d.ruleOnOverdue()
		d.start()
		return d.events, nil
	}
	d.ruleOnOverdue()
	overdue, pos := d.events, d.pos
	if refusal := d.carryOut(); refusal != nil {
		refusal.Command, refusal.Position = cmd, pos
		return overdue, refusal
	}
	return d.events, nil
}

// Do decides on a command and applies the events, even those that come with a
// refusal.
func (g *Game) Do(cmd Command, now time.Time) ([]Event, error) {
	events, refusal := g.Decide(cmd, now)
	for _, e := range events {
		if err := g.Apply(e); err != nil {
			return nil, err
		}
	}
	return events, refusal
}

// decision is one command being judged. Its Game is a scratch copy, whose state
// follows the events as they are emitted, and whose history is only read.
type decision struct {
	Game
	cmd    Command
	now    time.Time
	events []Event
}

// emit adds an event by the command's side.
func (d *decision) emit(e Event) { d.emitBy(d.cmd.Side, e, chess.Move{}) }

func (d *decision) emitBy(side chess.Color, e Event, move chess.Move) {
	e.Side, e.Ply = side, d.ply
	if d.config.Control.IsZero() {
		e.Clock = clock.Clock{}
	}
	d.events = append(d.events, e)
	d.advance(e, move)
}

func (d *decision) end(ruling Ruling) {
	d.emitBy(ruling.Side, Event{Type: Ended, Ruling: &ruling, Clock: d.clock.Stop(d.now)}, chess.Move{})
}

func (d *decision) carryOut() *Refusal {
	if cause := d.forbids(d.cmd.Type, d.cmd.Side); cause != "" {
		return d.refuseFor(cause)
	}
	if d.cmd.Ply != nil && *d.cmd.Ply != d.ply {
		return &Refusal{Reason: Stale}
	}
	switch d.cmd.Type {
	case Move:
		return d.move()
	case Touch, Adjust:
		return d.touch()
	case ClaimDraw:
		return d.claim()
	case Press:
		d.press()
	case Resign, Abort, Abandon:
		d.giveUp()
	case OfferDraw, AcceptDraw:
		d.offerDraw()
	case DeclineDraw:
		d.emit(Event{Type: DrawDeclined})
	case OfferTakeback, AcceptTakeback, DeclineTakeback:
		d.takeback()
	case OfferPause, AcceptPause, DeclinePause, Resume:
		d.pause()
	}
	return nil
}

// ruleOnOverdue ends a game that was over before the command came.
func (d *decision) ruleOnOverdue() {
	if !d.begun {
		d.ruleOnBoard()
	}
	if !d.Over() && d.flagIsDown() {
		d.end(forfeit(d.solve, d.pos, d.timed, Timeout, "6.9"))
	}
}

// ruleOnBoard ends the game if the position on the board does.
func (d *decision) ruleOnBoard() {
	ruling, over := d.present().judge()
	if d.config.Rules.AutomaticDraws {
		if claims := d.present().claims(chess.Move{}); !over && len(claims) > 0 {
			ruling, over = claims[0].ruling(d.pos.Turn()), true
		}
		if ruling.Result == Draw {
			ruling.Claimed, ruling.Article = false, "online 5.4"
		}
	}
	if over {
		d.end(ruling)
	}
}

func (d *decision) giveUp() {
	side := d.cmd.Side
	switch {
	case d.cmd.Type != Resign && !d.bothMoved():
		d.end(Ruling{Ending: Aborted, Result: NoResult, Side: side})
	case d.cmd.Type == Abandon:
		d.end(forfeit(d.solve, d.pos, side, Abandonment, ""))
	case d.config.Rules.ResignationMayDraw:
		d.end(forfeit(d.solve, d.pos, side, Resignation, "5.1.2"))
	case d.config.Rules.AutomaticDraws:
		d.end(Ruling{Ending: Resignation, Result: lossFor(side), Article: "online 5.2", Side: side})
	default:
		d.end(Ruling{Ending: Resignation, Result: lossFor(side), Side: side})
	}
}
