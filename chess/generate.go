package chess

// LegalMoves returns the legal moves, in no promised order.
func (p Position) LegalMoves() []Move {
	return p.generate(make([]Move, 0, 64), AllSquares, AllSquares)
}

// AppendLegalMoves appends the legal moves to dst. It allocates nothing if dst
// has room: no position of a real game has more than 218.
func (p Position) AppendLegalMoves(dst []Move) []Move {
	return p.generate(dst, AllSquares, AllSquares)
}

// AppendCaptures appends the legal moves that change the material: captures,
// en passant included, and promotions.
func (p Position) AppendCaptures(dst []Move) []Move {
	return p.generate(dst, p.them(), p.materialPawnTargets())
}

// AppendQuiets appends the legal moves that [Position.AppendCaptures] leaves out.
func (p Position) AppendQuiets(dst []Move) []Move {
	return p.generate(dst, ^p.them(), ^p.materialPawnTargets())
}

// materialPawnTargets can hold the en passant square because no pawn of the
// side to move can step onto it: the pawn to be taken is in the way.
func (p *Position) materialPawnTargets() SquareSet {
	return p.them() | backRanks | p.enPassant.Set()
}

// generate appends the legal moves of pawns onto forPawns, and of other pieces
// onto forPieces. Castling counts as a move onto the rook.
func (p *Position) generate(dst []Move, forPieces, forPawns SquareSet) []Move {
	us, occupied, king := p.us(), p.occupied(), p.ourKing()
	allowed, pinned := p.constraints(king)

	dst = p.appendPawnMoves(dst, king, allowed&forPawns, pinned)
	if forPawns.Has(p.enPassant) {
		for pawns := p.enPassantCapturers(p.enPassant); pawns != 0; pawns &= pawns - 1 {
			dst = append(dst, newEnPassant(pawns.First(), p.enPassant))
		}
	}

	targets := allowed & forPieces &^ us
	for knights := us & p.all(Knight) &^ pinned; knights != 0; knights &= knights - 1 {
		from := knights.First()
		dst = appendMoves(dst, Knight, from, KnightAttacks(from)&targets)
	}
	for bishops := us & p.all(Bishop); bishops != 0; bishops &= bishops - 1 {
		from := bishops.First()
		dst = appendMoves(dst, Bishop, from, keepPin(BishopAttacks(from, occupied)&targets, pinned, king, from))
	}
	for rooks := us & p.all(Rook); rooks != 0; rooks &= rooks - 1 {
		from := rooks.First()
		dst = appendMoves(dst, Rook, from, keepPin(RookAttacks(from, occupied)&targets, pinned, king, from))
	}
	for queens := us & p.all(Queen); queens != 0; queens &= queens - 1 {
		from := queens.First()
		attacks := BishopAttacks(from, occupied) | RookAttacks(from, occupied)
		dst = appendMoves(dst, Queen, from, keepPin(attacks&targets, pinned, king, from))
	}

	if steps := KingAttacks(king) & forPieces &^ us; steps != 0 {
		dst = appendMoves(dst, King, king, p.safeKingSteps(king, steps))
	}
	if allowed == AllSquares {
		for rooks := p.castling & us & forPieces; rooks != 0; rooks &= rooks - 1 {
			if rook := rooks.First(); Between(king, rook)&occupied == 0 && p.canCastle(king, rook) {
				dst = append(dst, newCastling(king, rook))
			}
		}
	}
	return dst
}

// keepPin narrows the targets of the piece on from if it is pinned.
func keepPin(targets, pinned SquareSet, king, from Square) SquareSet {
	if pinned&from.bit() != 0 {
		return targets & pinLine(king, from)
	}
	return targets
}

func appendMoves(dst []Move, role Role, from Square, targets SquareSet) []Move {
	for ; targets != 0; targets &= targets - 1 {
		dst = append(dst, newMove(role, from, targets.First()))
	}
	return dst
}

func (p *Position) appendPawnMoves(dst []Move, king Square, targets, pinned SquareSet) []Move {
	single, double, west, east := p.legalPawnTargets(king, pinned)
	forward := p.turn.forward()
	dst = appendPawnSteps(dst, west&targets&^backRanks, forward-1)
	dst = appendPawnSteps(dst, east&targets&^backRanks, forward+1)
	dst = appendPawnSteps(dst, single&targets&^backRanks, forward)
	dst = appendPawnSteps(dst, double&targets, 2*forward)
	if targets &= backRanks; (single|west|east)&targets != 0 {
		dst = appendPromotions(dst, west&targets, forward-1)
		dst = appendPromotions(dst, east&targets, forward+1)
		dst = appendPromotions(dst, single&targets, forward)
	}
	return dst
}

// legalPawnTargets is pawnTargets for all the pawns of the side to move, with
// the pinned ones kept on their line.
func (p *Position) legalPawnTargets(king Square, pinned SquareSet) (single, double, west, east SquareSet) {
	pawns, empty, enemies := p.us()&p.all(Pawn), ^p.occupied(), p.them()
	single, double, west, east = pawnTargets(pawns&^pinned, p.turn, empty, enemies)
	for pawns &= pinned; pawns != 0; pawns &= pawns - 1 {
		line := pinLine(king, pawns.First())
		s, d, w, e := pawnTargets(pawns&-pawns, p.turn, empty&line, enemies&line)
		single, double, west, east = single|s, double|d, west|w, east|e
	}
	return single, double, west, east
}

func appendPawnSteps(dst []Move, targets SquareSet, step Square) []Move {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		dst = append(dst, newMove(Pawn, to-step, to))
	}
	return dst
}

func appendPromotions(dst []Move, targets SquareSet, step Square) []Move {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		m := newMove(Pawn, to-step, to)
		dst = append(dst, m.promoting(Queen), m.promoting(Rook), m.promoting(Bishop), m.promoting(Knight))
	}
	return dst
}
