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
	return p.generate(dst, p.them, p.materialPawnTargets())
}

// AppendQuiets appends the legal moves that [Position.AppendCaptures] leaves out.
func (p Position) AppendQuiets(dst []Move) []Move {
	return p.generate(dst, ^p.them, ^p.materialPawnTargets())
}

// materialPawnTargets can hold the en passant square because no pawn of the
// side to move can step onto it: the pawn to be taken is in the way.
func (p *Position) materialPawnTargets() SquareSet {
	return p.them | backRanks | p.enPassant.Set()
}

// generate appends the legal moves of pawns onto forPawns, and of other pieces
// onto forPieces. Castling counts as a move onto the rook.
func (p *Position) generate(dst []Move, forPieces, forPawns SquareSet) []Move {
	king, c := p.ourKing(), p.constraints(forPieces)
	dst = p.appendPawnMoves(dst, p.us&^c.pinned, c.allowed&forPawns)
	dst = p.appendPieceMoves(dst, p.us&^c.pinned, c.allowed&forPieces)
	for pinned := c.pinned; pinned != 0; pinned &= pinned - 1 {
		line := c.allowed & pinLine(king, pinned.First())
		dst = p.appendPawnMoves(dst, pinned&-pinned, line&forPawns)
		dst = p.appendPieceMoves(dst, pinned&-pinned, line&forPieces)
	}
	if forPawns.Has(p.enPassant) {
		for pawns := p.enPassantCapturers(p.enPassant); pawns != 0; pawns &= pawns - 1 {
			dst = append(dst, newEnPassant(pawns.First(), p.enPassant))
		}
	}
	for rooks := c.rooks; rooks != 0; rooks &= rooks - 1 {
		dst = append(dst, newCastling(king, rooks.First()))
	}
	return appendMoves(dst, King, king, c.steps)
}

// appendPieceMoves appends the moves onto targets of the knights and sliders among pieces.
func (p *Position) appendPieceMoves(dst []Move, pieces, targets SquareSet) []Move {
	occupied := p.occupied()
	targets &^= p.us
	for knights := pieces & p.all(Knight); knights != 0; knights &= knights - 1 {
		from := knights.First()
		dst = appendMoves(dst, Knight, from, KnightAttacks(from)&targets)
	}
	for bishops := pieces & p.all(Bishop) & diagonallyNear(^p.us); bishops != 0; bishops &= bishops - 1 {
		from := bishops.First()
		dst = appendMoves(dst, Bishop, from, BishopAttacks(from, occupied)&targets)
	}
	for rooks := pieces & p.all(Rook) & straightNear(^p.us); rooks != 0; rooks &= rooks - 1 {
		from := rooks.First()
		dst = appendMoves(dst, Rook, from, RookAttacks(from, occupied)&targets)
	}
	for queens := pieces & p.all(Queen); queens != 0; queens &= queens - 1 {
		from := queens.First()
		dst = appendMoves(dst, Queen, from, (BishopAttacks(from, occupied)|RookAttacks(from, occupied))&targets)
	}
	return dst
}

func appendMoves(dst []Move, role Role, from Square, targets SquareSet) []Move {
	return appendEach(dst, targets, newMove(role, from, 0).bits, 1<<toShift)
}

// appendPawnSteps appends the moves that reach targets by adding step to a pawn's square.
func appendPawnSteps(dst []Move, targets SquareSet, step Square) []Move {
	return appendEach(dst, targets, newMove(Pawn, 0, 0).bits-uint32(int8(step)), 1<<toShift+1)
}

// appendEach appends a move for each target, whose bits are base plus the target times stride.
func appendEach(dst []Move, targets SquareSet, base, stride uint32) []Move {
	for ; targets != 0; targets &= targets - 1 {
		dst = append(dst, Move{base + uint32(targets.First())*stride})
	}
	return dst
}

// appendPawnMoves appends the moves onto targets of the pawns among pieces, en passant aside.
func (p *Position) appendPawnMoves(dst []Move, pieces, targets SquareSet) []Move {
	single, double, west, east := pawnTargets(pieces&p.all(Pawn), p.turn, ^p.occupied(), p.them)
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

func appendPromotions(dst []Move, targets SquareSet, step Square) []Move {
	for to := range targets.All() {
		m := newMove(Pawn, to-step, to)
		dst = append(dst, m.promoting(Queen), m.promoting(Rook), m.promoting(Bishop), m.promoting(Knight))
	}
	return dst
}
