package arbiter

import "github.com/autrait/autrait/chess"

// forbids returns what keeps the side from using a command now, whatever its
// argument, or nothing.
func (g *Game) forbids(t CommandType, side chess.Color) Cause {
	if !isSide(side) {
		return UnknownCommand
	}
	if g.Over() && !g.reopens(t) {
		return gameOver
	}
	switch t {
	case Move, Touch, Adjust, Press, ClaimDraw:
		return g.forbidsPlay(t, side)
	case OfferDraw, AcceptDraw, DeclineDraw:
		return g.forbidsDrawOffer(t, side)
	case OfferTakeback, AcceptTakeback, DeclineTakeback:
		return g.forbidsTakeback(t, side)
	case OfferPause, AcceptPause, DeclinePause, Resume:
		return g.forbidsPause(t, side)
	case Abort:
		return unless(!g.bothMoved(), TooLate)
	case Resign, Abandon:
		return ""
	}
	return UnknownCommand
}

func unless(allowed bool, cause Cause) Cause {
	if allowed {
		return ""
	}
	return cause
}

func (g *Game) bothMoved() bool { return g.ply >= 2 }

func (g *Game) reopens(t CommandType) bool {
	return t == OfferTakeback && g.config.Practice && g.config.Rules.Takebacks && g.ruling.Ending != Aborted
}

func (g *Game) forbidsPlay(t CommandType, side chess.Color) Cause {
	rules, toMove := g.config.Rules, side == g.pos.Turn()
	outOfTurn := t == Press && (g.unpressed[side] || !rules.ManualPress) || t == ClaimDraw && rules.EitherClaimsFifty
	switch {
	case !toMove && !outOfTurn:
		return notYourTurn
	case g.clock.Paused():
		return ClockPaused
	case (t == Adjust || t == ClaimDraw && toMove) && side != g.timed:
		return NotYourClock
	case t == ClaimDraw && toMove && len(g.touches) > 0:
		return ClaimForfeited
	case t != Press || g.unpressed[side]:
		return ""
	case !rules.ManualPress:
		return AutomaticPress
	case side != g.timed:
		return NotYourClock
	}
	return unless(rules.Penalties, NoMoveToComplete)
}

func (g *Game) forbidsDrawOffer(t CommandType, side chess.Color) Cause {
	switch offered := g.drawOffer.isBy(side.Other()); {
	case t == OfferDraw && !offered:
		return unless(!g.drawOffer.stands, OfferStands)
	case !offered:
		return NoOffer
	}
	return unless(t == DeclineDraw || g.bothMoved(), TooEarly)
}

func (g *Game) forbidsTakeback(t CommandType, side chess.Color) Cause {
	switch {
	case !g.config.Rules.Takebacks:
		return NoTakebacks
	case t != OfferTakeback:
		return unless(g.takebackOffer.isBy(side.Other()), NoOffer)
	case g.takebackOffer.stands:
		return OfferStands
	}
	return unless(g.movesMade(side, g.ply) > 0, NothingToTakeBack)
}

func (g *Game) forbidsPause(t CommandType, side chess.Color) Cause {
	_, running := g.clock.Running()
	switch {
	case t == AcceptPause || t == DeclinePause:
		return unless(g.pauseOffer.isBy(side.Other()), NoOffer)
	case t == Resume && !g.clock.Paused():
		return ClockNotPaused
	case t == OfferPause && g.clock.Paused():
		return ClockPaused
	case t == OfferPause && !running:
		return ClockNotRunning
	}
	return unless(!g.pauseOffer.isBy(side), OfferStands)
}
