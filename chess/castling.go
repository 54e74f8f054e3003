package chess

// castlingTargets returns where king and rook land, which is the same in
// Chess960 as in standard chess.
func castlingTargets(king, rook Square) (kingTo, rookTo Square) {
	rank := king &^ 7
	if rook > king {
		return rank | G1, rank | F1
	}
	return rank | C1, rank | D1
}

func isStandardCastling(king, rook Square) bool {
	return king.File() == E1.File() && (fileA | fileH).Has(rook)
}

// castlingRook returns the rook with which the side to move keeps the right to
// castle on one wing, or NoSquare.
func (p *Position) castlingRook(kingside bool) Square {
	wing := p.ourKing().bit() - 1
	if kingside {
		wing = ^wing
	}
	return (p.castling & p.us() & wing).First()
}

// castlingBlockers returns the pieces that stand in the way of king or rook.
func (p *Position) castlingBlockers(king, rook Square) SquareSet {
	kingTo, rookTo := castlingTargets(king, rook)
	paths := Between(king, kingTo) | kingTo.bit() | Between(rook, rookTo) | rookTo.bit()
	return paths & p.occupied() &^ (king.bit() | rook.bit())
}

// castlingThreat returns the first attacked square that a king not in check
// would cross or land on, with its attackers; none if castling is safe.
func (p *Position) castlingThreat(king, rook Square) (Square, SquareSet) {
	kingTo, rookTo := castlingTargets(king, rook)
	for crossed := Between(king, kingTo); crossed != 0; crossed &= crossed - 1 {
		if attackers := p.attackers(crossed.First(), p.turn.Other(), p.occupied()); attackers != 0 {
			return crossed.First(), attackers
		}
	}
	// In Chess960 the rook may have been shielding the king's destination.
	after := p.occupied()&^(king.bit()|rook.bit()) | rookTo.bit()
	return kingTo, p.attackers(kingTo, p.turn.Other(), after)
}

// canCastle reports whether a king that is not in check may castle with a rook that keeps its right.
func (p *Position) canCastle(king, rook Square) bool {
	if p.castlingBlockers(king, rook) != 0 {
		return false
	}
	_, attackers := p.castlingThreat(king, rook)
	return attackers == 0
}

// meansCastling reports whether moving the king from from to to is a way of
// asking to castle, legally or not: onto its own rook, or to its square after
// castling when that is not one step away.
func (p *Position) meansCastling(from, to Square) bool {
	home := RankSet(p.turn.homeRank())
	if from != p.ourKing() || !home.Has(from) || !home.Has(to) {
		return false
	}
	ownRook := (p.all(Rook) & p.us()).Has(to)
	kingTo, _ := castlingTargets(from, to)
	if p.variant == Standard {
		return from.File() == E1.File() && (to == kingTo || ownRook && isStandardCastling(from, to))
	}
	if ownRook {
		rook := p.castlingRook(to > from)
		return rook == to || rook == NoSquare
	}
	crossed := Between(from, to).Count()
	return to == kingTo && (crossed == 1 || crossed > 1 && p.castlingRook(to > from) != NoSquare)
}

// findCastling returns the castling move on one wing, if it is legal.
func (p *Position) findCastling(kingside bool) (Move, bool) {
	king, rook := p.ourKing(), p.castlingRook(kingside)
	if rook == NoSquare || !p.canCastle(king, rook) || p.checkers() != 0 {
		return Move{}, false
	}
	return newCastling(king, rook), true
}
