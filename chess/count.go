package chess

// CountLegalMoves returns the number of legal moves, faster than listing them.
func (p Position) CountLegalMoves() int { return p.countMoves() }

// HasLegalMove reports whether the side to move can move at all.
func (p Position) HasLegalMove() bool { return p.countMoves() != 0 }

// Perft returns the number of sequences of depth legal moves that start from p,
// the usual test of a move generator. It uses one thread and no cache.
func (p Position) Perft(depth int) uint64 {
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(p.countMoves())
	}
	var buffer [128]Move
	moves := p.generate(buffer[:0], AllSquares, AllSquares)
	if depth == 2 {
		return p.countReplies(moves)
	}
	var nodes uint64
	for _, m := range moves {
		nodes += p.PlayUnchecked(m).Perft(depth - 1)
	}
	return nodes
}

func (p *Position) countReplies(moves []Move) (replies uint64) {
	for _, m := range moves {
		next := *p
		next.play(m)
		replies += uint64(next.countMoves())
	}
	return replies
}

// countMoves follows generate, and counts each set of targets instead of walking it.
func (p *Position) countMoves() int {
	c := p.constraints(AllSquares)
	count := p.countPieceMoves(p.us&^c.pinned, c.allowed, c.steps|c.rooks)
	for pinned := c.pinned; pinned != 0; pinned &= pinned - 1 {
		count += p.countPieceMoves(pinned&-pinned, c.allowed&pinLine(p.ourKing(), pinned.First()), 0)
	}
	if p.enPassant != NoSquare {
		count += p.enPassantCapturers(p.enPassant).Count()
	}
	return count
}

// countPieceMoves counts the moves of some pieces, the king aside, onto
// allowed, plus the squares of extra.
func (p *Position) countPieceMoves(pieces, allowed, extra SquareSet) int {
	occupied := p.occupied()
	single, double, west, east := pawnTargets(pieces&p.all(Pawn), p.turn, ^occupied, p.them)
	// No square is the target of both a step and a capture, so two sets hold all four kinds.
	some, others := (single|west)&allowed, (double|east)&allowed
	count := some.Count() + others.Count() + extra.Count()
	if (some|others)&backRanks != 0 {
		count += 3 * ((some & backRanks).Count() + (others & backRanks).Count())
	}

	allowed &^= p.us
	for knights := pieces & p.all(Knight); knights != 0; knights &= knights - 1 {
		count += (firstAttacks(knights).lines.knight & allowed).Count()
	}
	for sliders := pieces & (p.all(Bishop) | p.all(Queen)) & diagonallyNear(^p.us); sliders != 0; sliders &= sliders - 1 {
		count += (firstAttacks(sliders).bishopReach(occupied) & allowed).Count()
	}
	for sliders := pieces & (p.all(Rook) | p.all(Queen)) & straightNear(^p.us); sliders != 0; sliders &= sliders - 1 {
		count += (firstAttacks(sliders).rookReach(occupied) & allowed).Count()
	}
	return count
}
