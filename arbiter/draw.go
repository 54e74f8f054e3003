package arbiter

import "github.com/autrait/autrait/chess"

// Claim is a draw that can be claimed.
type Claim struct {
	// Ending is Threefold or FiftyMoves.
	Ending  Ending
	Article string
	// Move must be declared with the claim. It is zero if the draw has arisen.
	Move chess.Move
	Evidence
}

func (c Claim) ruling(side chess.Color) Ruling {
	return Ruling{Ending: c.Ending, Result: Draw, Article: c.Article, Side: side, Claimed: true, Evidence: c.Evidence}
}

// Claims lists the draws that the side can claim now. Where none has arisen, it
// lists one claim for each move that would bring one about.
func (g *Game) Claims(side chess.Color) []Claim {
	if g.forbids(ClaimDraw, side) != "" || g.config.Rules.AutomaticDraws {
		return nil
	}
	claims := g.arisenFor(side)
	// A third occurrence takes eight quiet plies at the least.
	if len(claims) > 0 || side != g.pos.Turn() || g.pos.HalfMoveClock() < 7 {
		return claims
	}
	var buffer [64]chess.Move
	for _, move := range g.pos.AppendLegalMoves(buffer[:0]) {
		next := g.present().after(move)
		if declared := next.claims(move); len(declared) > 0 && next.pos.HasLegalMove() {
			claims = append(claims, declared[0])
		}
	}
	return claims
}

// arisenFor leaves out repetition for the side that is not to move.
func (g *Game) arisenFor(side chess.Color) []Claim {
	claims := g.present().claims(chess.Move{})
	if side != g.pos.Turn() && len(claims) > 0 && claims[0].Ending == Threefold {
		return claims[1:]
	}
	return claims
}

func (d *decision) claim() *Refusal {
	side, about := d.cmd.Side, d.present()
	arisen := d.arisenFor(side)
	if side != d.pos.Turn() && (d.cmd.Move != "" || len(arisen) == 0 && len(about.claims(chess.Move{})) > 0) {
		return d.refuseFor(notYourTurn)
	}
	var declared chess.Move
	var fault *chess.MoveError
	if d.cmd.Move != "" {
		declared, fault = d.readMove()
	}
	if fault != nil && (!d.config.Rules.Penalties || !movesAPiece(fault)) {
		return refuseMove(fault)
	}
	if !declared.IsZero() {
		about = about.after(declared)
		if claims := about.claims(declared); len(claims) > 0 {
			if d.play(declared); !d.Over() {
				d.end(claims[0].ruling(side))
			}
			return nil
		}
	}
	switch evidence := about.shortfall(); {
	case len(arisen) > 0:
		d.end(arisen[0].ruling(side))
	case !d.config.Rules.Penalties || side != d.pos.Turn():
		return &Refusal{Reason: ClaimIncorrect, Article: evidence.nearerArticle(), Evidence: evidence}
	default:
		d.wrongClaim(evidence, declared, fault)
	}
	return nil
}

// wrongClaim applies 9.5.3, and 9.1.2.3, by which the claim is also an offer. A
// declared move is played. One that has a fault binds its piece, but is no illegal
// move under 7.5.5, since it was never made on the board.
func (d *decision) wrongClaim(evidence Evidence, declared chess.Move, fault *chess.MoveError) {
	side := d.cmd.Side
	if d.forbids(AcceptDraw, side) == "" {
		d.offerDraw()
		return
	}
	var attempt *Attempt
	if fault != nil {
		attempt = storeAttempt(d.pos, fault)
	}
	d.giveTime(Penalty{Offence: WrongClaim, Article: "9.5.3", Evidence: evidence}, attempt)
	if !d.drawOffer.isBy(side) {
		d.emit(Event{Type: DrawOffered})
	}
	switch {
	case fault != nil:
		d.touchFor(fault)
	case !declared.IsZero():
		d.play(declared)
	}
}

// offerDraw makes an offer, or meets the opponent's.
func (d *decision) offerDraw() {
	if d.drawOffer.isBy(d.cmd.Side.Other()) {
		d.end(Ruling{Ending: Agreement, Result: Draw, Article: "5.2.3", Side: d.cmd.Side})
	} else {
		d.emit(Event{Type: DrawOffered})
	}
}
