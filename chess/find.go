package chess

// Move returns the legal move that takes the piece on from to to, or a
// [*MoveError] that says why there is none. Promotion is NoRole unless a pawn
// promotes. To castle, move the king onto its rook, or to its destination if
// that is at least two squares away.
func (p Position) Move(from, to Square, promotion Role) (Move, error) {
	if m, ok := p.find(from, to, promotion); ok {
		return m, nil
	}
	return Move{}, p.whyNot(from, to, promotion)
}

// FindMove is [Position.Move] without the cost of an explanation.
func (p Position) FindMove(from, to Square, promotion Role) (Move, bool) {
	return p.find(from, to, promotion)
}

// IsLegal reports whether m is one of p's legal moves.
func (p Position) IsLegal(m Move) bool { return p.isLegal(m) }

func (p *Position) isLegal(m Move) bool {
	found, ok := p.find(m.From(), m.aim(), m.Promotion())
	return ok && found == m
}

// aim is the square that asks for m without ambiguity: the rook's, for castling.
func (m Move) aim() Square {
	if rook, _ := m.CastlingRook(); m.IsCastling() {
		return rook
	}
	return m.To()
}

func (p *Position) find(from, to Square, promotion Role) (Move, bool) {
	if !p.us.Has(from) || to >= NoSquare {
		return Move{}, false
	}
	role := p.roleAt(from)
	if role == King && promotion == NoRole && p.meansCastling(from, to) {
		return p.findCastling(to > from)
	}
	return p.findOrdinary(role, from, to, promotion)
}

// findOrdinary is find for any move but castling, by a piece of the side to move.
func (p *Position) findOrdinary(role Role, from, to Square, promotion Role) (Move, bool) {
	m, victim := newMove(role, from, to), to
	if p.isEnPassant(role, from, to) {
		m, victim = newEnPassant(from, to), to-p.turn.forward()
	} else if p.reach(role, from)&to.bit() == 0 {
		return Move{}, false
	}
	if !promotionFits(role, to, promotion) || p.kingAttackersAfter(from, to, victim) != 0 {
		return Move{}, false
	}
	return m.promoting(promotion), true
}

func (p *Position) isEnPassant(role Role, from, to Square) bool {
	return to == p.enPassant && role == Pawn && PawnAttacks(p.turn, from).Has(to)
}

func promotionFits(role Role, to Square, promotion Role) bool {
	if role == Pawn && backRanks.Has(to) {
		return Knight <= promotion && promotion <= Queen
	}
	return promotion == NoRole
}
