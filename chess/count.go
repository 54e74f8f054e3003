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
	return p.perft(depth, make([]Move, 0, 1024))
}

// perft lists its moves in the spare capacity of buffer. Depth is at least 2.
func (p *Position) perft(depth int, buffer []Move) (nodes uint64) {
	moves := p.generate(buffer, AllSquares, AllSquares)
	for _, m := range moves {
		next := *p
		next.play(m)
		if depth == 2 {
			nodes += uint64(next.countMoves())
		} else {
			nodes += next.perft(depth-1, moves[len(moves):])
		}
	}
	return nodes
}

// countMoves follows generate, and counts each set of targets instead of walking it.
func (p *Position) countMoves() int {
	us, occupied, king := p.us(), p.occupied(), p.ourKing()
	allowed, pinned := p.constraints(king)

	single, double, west, east := p.legalPawnTargets(king, pinned)
	// No square is the target of both a step and a capture, so two sets hold all four kinds.
	some, others := (single|west)&allowed, (double|east)&allowed
	count := some.Count() + others.Count()
	if (some|others)&backRanks != 0 {
		count += 3 * ((some & backRanks).Count() + (others & backRanks).Count())
	}
	if p.enPassant != NoSquare {
		count += p.enPassantCapturers(p.enPassant).Count()
	}

	targets := allowed &^ us
	for knights := us & p.all(Knight) &^ pinned; knights != 0; knights &= knights - 1 {
		count += (KnightAttacks(knights.First()) & targets).Count()
	}
	for sliders := us & (p.all(Bishop) | p.all(Queen)); sliders != 0; sliders &= sliders - 1 {
		from := sliders.First()
		count += keepPin(BishopAttacks(from, occupied)&targets, pinned, king, from).Count()
	}
	for sliders := us & (p.all(Rook) | p.all(Queen)); sliders != 0; sliders &= sliders - 1 {
		from := sliders.First()
		count += keepPin(RookAttacks(from, occupied)&targets, pinned, king, from).Count()
	}

	if steps := KingAttacks(king) &^ us; steps != 0 {
		count += p.safeKingSteps(king, steps).Count()
	}
	if allowed == AllSquares {
		for rooks := p.castling & us; rooks != 0; rooks &= rooks - 1 {
			if rook := rooks.First(); Between(king, rook)&occupied == 0 && p.canCastle(king, rook) {
				count++
			}
		}
	}
	return count
}
