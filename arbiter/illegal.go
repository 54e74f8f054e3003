package arbiter

import (
	"time"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

// illegalMove refuses a faulty move or, where the rules say so, treats it as made.
func (d *decision) illegalMove(fault *chess.MoveError) *Refusal {
	// A pawn that waits on the last rank is a move begun: no other can be made.
	_, begun := d.attempt.queening(d.pos)
	if !d.config.Rules.Penalties || !movesAPiece(fault) || begun {
		return refuseMove(fault)
	}
	attempt := storeAttempt(d.pos, fault)
	if queening, ok := attempt.queening(d.pos); ok {
		// The pawn's step is legal in itself, and so is subject to touch-move.
		if refusal := d.constraint().refuse(queening); refusal != nil {
			return refusal
		}
	}
	d.touchFor(fault)
	if d.config.Rules.ManualPress {
		d.emit(Event{Type: Attempted, Attempt: attempt})
	} else {
		d.penaliseAttempt(attempt)
	}
	return nil
}

// movesAPiece tells an illegal move from text that moves none of the player's
// pieces, which nobody could play on a board.
func movesAPiece(fault *chess.MoveError) bool {
	switch fault.Reason {
	case chess.Unreadable, chess.Ambiguous, chess.NoSuchPiece, chess.NotYourPiece:
		return false
	}
	return true
}

// touchFor notes the pieces that an illegal move handles, since 4.3 binds the move
// that replaces it (7.5.1): the one that moves, then any that it takes.
func (d *decision) touchFor(fault *chess.MoveError) {
	side := d.cmd.Side
	if d.occupied(fault.From) && d.pos.ByColor(side).Has(fault.From) {
		d.noteTouch(fault.From)
	}
	if d.occupied(fault.To) && d.pos.ByColor(side.Other()).Has(fault.To) && triesToTake(fault) {
		d.noteTouch(fault.To)
	}
}

// triesToTake reports whether an enemy piece on the destination is the move's victim.
// For castling and for a pawn that goes straight, it is only in the way.
func triesToTake(fault *chess.MoveError) bool {
	if fault.Reason == chess.CastleNoRight || fault.Reason == chess.CastleBlocked {
		return false
	}
	return fault.Piece.Role() != chess.Pawn || fault.From.File() != fault.To.File()
}

// penaliseAttempt rules on an illegal move that has been completed.
func (d *decision) penaliseAttempt(attempt *Attempt) {
	if _, unpromoted := attempt.queening(d.pos); unpromoted {
		d.penaliseIllegal(UnpromotedPawn, "7.5.2", attempt)
	} else {
		d.penaliseIllegal(IllegalMove, "7.5.5", attempt)
	}
}

// penaliseIllegal applies 7.5.5: time to the opponent, and the second time a loss.
// A pawn left on the last rank becomes a queen first (7.5.2), so that whether the
// opponent can still mate is asked of the position with the queen.
func (d *decision) penaliseIllegal(offence Offence, article string, attempt *Attempt) {
	side := d.cmd.Side
	penalty := Penalty{Offence: offence, Article: article, Count: d.illegalMoves[side] + 1}
	if penalty.Count == 1 {
		d.giveTime(penalty, attempt)
	} else {
		d.emit(Event{Type: Penalised, Penalty: &penalty, Attempt: attempt})
	}
	queening, unpromoted := attempt.queening(d.pos)
	if unpromoted {
		// On a stopped clock the move counts for its period but earns no increment.
		stopped := d.completeEarlierMove().Stop(d.now)
		d.put(queening, stopped.Complete(clock.Side(side), d.now), false)
	}
	switch {
	case penalty.Count > 1:
		d.end(forfeit(d.solve, d.pos, side, IllegalMoves, "7.5.5"))
	case unpromoted:
		d.ruleOnBoard()
	}
}

func (d *decision) giveTime(penalty Penalty, attempt *Attempt) {
	penalty.Seconds, penalty.TimeArticle = d.config.Rules.penaltyTime(d.config.Control)
	c := d.clock.Add(clock.Side(d.cmd.Side.Other()), time.Duration(penalty.Seconds)*time.Second)
	d.emit(Event{Type: Penalised, Penalty: &penalty, Attempt: attempt, Clock: c})
}
