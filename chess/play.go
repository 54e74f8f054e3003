package chess

import "math"

// Play returns the position after m. If m is not legal in p, as when it came
// from another position, Play returns p and a [*MoveError].
func (p Position) Play(m Move) (Position, error) {
	if !p.isLegal(m) {
		return p, p.refuseForeign(m)
	}
	p.play(m)
	return p, nil
}

// PlayUnchecked is [Position.Play] for a move known to be legal in p, such as
// one that p listed or read. Any other move gives a meaningless position.
func (p Position) PlayUnchecked(m Move) Position {
	p.play(m)
	return p
}

// Pass returns p with the other side to move. The Laws have no such move, but
// analysis and search use it. It returns p and false if the side to move is in check.
func (p Position) Pass() (Position, bool) {
	if p.checkers() != 0 {
		return p, false
	}
	p.endTurn()
	return p, true
}

// Captured returns the piece that the legal move m takes and its square, which
// for a capture en passant is not the one moved to. It returns NoPiece and
// NoSquare if m takes nothing.
func (p Position) Captured(m Move) (Piece, Square) {
	s := m.To()
	if m.IsEnPassant() {
		s -= p.turn.forward()
	} else if m.IsZero() || !p.them.Has(s) {
		return NoPiece, NoSquare
	}
	return p.pieceAt(s), s
}

func (p *Position) play(m Move) {
	to := m.To().bit()
	moved := m.From().bit() ^ to
	p.endTurn()
	// From here on, the mover is "them".
	p.them ^= moved
	p.castling &^= moved
	if p.us&to != 0 {
		p.us &^= to
		p.roles[Pawn-1] &^= to
		p.roles[Knight-1] &^= to
		p.roles[Bishop-1] &^= to
		p.roles[Rook-1] &^= to
		p.roles[Queen-1] &^= to
		p.halfMoves = 0
	}

	switch role := m.Role(); role {
	case Pawn:
		p.roles[Pawn-1] ^= moved
		p.halfMoves = 0
		// Only a double step that lands beside an enemy pawn can allow en passant.
		if m.bits>>promotionShift != 0 || (to<<1|to>>1)&p.us&p.roles[Pawn-1] != 0 {
			p.finishPawnMove(m)
		}
	case King:
		p.roles[King-1] ^= moved
		p.castling &= p.us
		if m.IsCastling() {
			rookFrom, rookTo := m.CastlingRook()
			p.roles[Rook-1] ^= rookFrom.bit() ^ rookTo.bit()
			p.them ^= rookFrom.bit() ^ rookTo.bit()
		}
	case Knight, Bishop, Rook, Queen:
		p.roles[role-1] ^= moved
	}
}

// endTurn hands the move over. The counters stop at their limit and do not wrap.
func (p *Position) endTurn() {
	if p.halfMoves < math.MaxUint16 {
		p.halfMoves++
	}
	if p.moveNo < math.MaxUint16 {
		p.moveNo += uint16(p.turn)
	}
	p.turn, p.us, p.them = p.turn^1, p.them, p.us
	p.enPassant = NoSquare
}

// finishPawnMove does the rest of a promotion, a capture en passant or a double
// step, once the pawn has moved and the turn has passed.
func (p *Position) finishPawnMove(m Move) {
	behind := m.To() + p.turn.forward()
	switch {
	case m.IsEnPassant():
		p.roles[Pawn-1] &^= behind.bit()
		p.us &^= behind.bit()
	case m.Promotion() != NoRole:
		p.roles[Pawn-1] &^= m.To().bit()
		p.roles[m.Promotion()-1] |= m.To().bit()
	case m.From() == behind+p.turn.forward() && p.enPassantCapturers(behind) != 0:
		p.enPassant = behind
	}
}
