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
	return (p.castling & p.us & wing).First()
}

// castlingPaths holds the squares that must be empty for castling, and those
// that must not be attacked.
type castlingPaths struct{ empty, safe SquareSet }

// allCastlingPaths is indexed by the king's square and the rook's file.
var allCastlingPaths [64][8]castlingPaths

func pathsOfCastling(king, rook Square) *castlingPaths { return &allCastlingPaths[king&63][rook&7] }

func initCastlingPaths() {
	for king := range backRanks.All() {
		for rook := range RankSet(king.Rank()).All() {
			kingTo, rookTo := castlingTargets(king, rook)
			paths := pathsOfCastling(king, rook)
			paths.safe = Between(king, kingTo) | kingTo.bit()
			attacksFrom[king].castlingLines = attacksFrom[king].castlingLines.union(linesTo(paths.safe | KingAttacks(king)))
			paths.empty = (paths.safe | Between(rook, rookTo) | rookTo.bit()) &^ (king.bit() | rook.bit())
		}
	}
}

// meansCastling reports whether moving the king from from to to is a way of
// asking to castle, legally or not: onto its own rook, or to its square after
// castling when that is not one step away.
func (p *Position) meansCastling(from, to Square) bool {
	home := RankSet(p.turn.homeRank())
	if from != p.ourKing() || !home.Has(from) || !home.Has(to) {
		return false
	}
	ownRook := (p.all(Rook) & p.us).Has(to)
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
	rook := p.castlingRook(kingside)
	if p.constraints(rook.Set()).rooks == 0 {
		return Move{}, false
	}
	return newCastling(p.ourKing(), rook), true
}
