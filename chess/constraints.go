package chess

// constraints works out what the safety of its king demands of the side to
// move. A piece other than the king must land on allowed, which is everything
// when there is no check, and nothing in a double check. A piece of pinned must
// also stay on its line from the king.
func (p *Position) constraints(king Square) (allowed, pinned SquareSet) {
	them, occupied, t := p.them(), p.occupied(), &tables[king&63]
	allowed = AllSquares
	if leapers := them & (t.lines.knight&p.all(Knight) | t.pawn[p.turn&1]&p.all(Pawn)); leapers != 0 {
		allowed = leapers
		if leapers.several() {
			allowed = 0
		}
	}
	aiming := them & (t.lines.diagonal&(p.all(Bishop)|p.all(Queen)) | t.lines.straight&(p.all(Rook)|p.all(Queen)))
	for ; aiming != 0; aiming &= aiming - 1 {
		path := Between(king, aiming.lowest())
		if shield := path & occupied; shield == 0 {
			allowed &= path | aiming&-aiming
		} else if !shield.several() {
			pinned |= shield &^ them
		}
	}
	return allowed, pinned
}

// pinLine returns the squares on which a piece pinned on from still shields the king.
func pinLine(king, from Square) SquareSet { return towards[king&63][from&63] }

// guarded returns squares on which the king would be attacked. Of the knights
// and sliders it consults only those on the given lines, so it is complete only
// for the squares that these lead to.
func (p *Position) guarded(relevant lines) SquareSet {
	them := p.them()
	_, _, west, east := pawnTargets(them&p.all(Pawn), p.turn.Other(), 0, AllSquares)
	attacked := west | east | KingAttacks((them & p.all(King)).lowest())
	for knights := them & p.all(Knight) & relevant.knight; knights != 0; knights &= knights - 1 {
		attacked |= KnightAttacks(knights.lowest())
	}
	// The king is lifted, since it does not shield the square behind it.
	occupied := p.us()&^p.all(King) | them
	for sliders := them & (p.all(Bishop) | p.all(Queen)) & relevant.diagonal; sliders != 0; sliders &= sliders - 1 {
		attacked |= BishopAttacks(sliders.lowest(), occupied)
	}
	for sliders := them & (p.all(Rook) | p.all(Queen)) & relevant.straight; sliders != 0; sliders &= sliders - 1 {
		attacked |= RookAttacks(sliders.lowest(), occupied)
	}
	return attacked
}

// kingTargets returns, among wanted, the squares to which the king may step, and
// the rooks with which it may castle. The other arguments come from constraints.
func (p *Position) kingTargets(king Square, wanted, allowed, pinned SquareSet) (steps, rooks SquareSet) {
	t := &tables[king&63]
	// Every way of castling needs a free square or the rook next to the king.
	if t.king&(^p.us()|p.castling) == 0 {
		return 0, 0
	}
	steps, relevant := t.king&wanted&^p.us(), t.nearLines
	var kingPaths SquareSet
	if allowed == AllSquares {
		// A rook pinned along the rank, as Chess960 allows, shields the king's destination.
		for rest := p.castling & p.us() & wanted &^ pinned; rest != 0; rest &= rest - 1 {
			if paths := pathsOfCastling(king, rest.lowest()); paths.empty&p.occupied() == 0 {
				rooks, relevant, kingPaths = rooks|rest&-rest, relevant.union(paths.safeLines), kingPaths|paths.safe
			}
		}
	}
	if steps|rooks == 0 {
		return 0, 0
	}
	attacked := p.guarded(relevant)
	if attacked&kingPaths != 0 {
		for rest := rooks; rest != 0; rest &= rest - 1 {
			if pathsOfCastling(king, rest.lowest()).safe&attacked != 0 {
				rooks &^= rest & -rest
			}
		}
	}
	return steps &^ attacked, rooks
}

// kingAttackersAfter returns the enemies that would attack the king of the side
// to move, had one of its pieces gone from from to to and taken what is on victim.
func (p *Position) kingAttackersAfter(from, to, victim Square) SquareSet {
	king := p.ourKing()
	if from == king {
		king = to
	}
	occupied := p.occupied()&^(from.bit()|victim.bit()) | to.bit()
	return p.attackers(king, p.turn.Other(), occupied) &^ victim.bit()
}

// enPassantCapturers returns the pawns that may legally capture en passant on
// target. Two pawns leave their rank at once, so a pin is not enough to tell.
func (p *Position) enPassantCapturers(target Square) SquareSet {
	capturers := PawnAttacks(p.turn.Other(), target) & p.all(Pawn) & p.us()
	for rest := capturers; rest != 0; rest &= rest - 1 {
		if p.kingAttackersAfter(rest.lowest(), target, target-p.turn.forward()) != 0 {
			capturers &^= rest & -rest
		}
	}
	return capturers
}

// pawnTargets returns where the given pawns of the side to move can go, by kind
// of move, leaving aside en passant and the safety of the king.
func pawnTargets(pawns SquareSet, c Color, empty, enemies SquareSet) (single, double, west, east SquareSet) {
	if c == White {
		single = pawns << 8 & empty
		return single, single << 8 & empty & (rank1 << 24), pawns &^ fileA << 7 & enemies, pawns &^ fileH << 9 & enemies
	}
	single = pawns >> 8 & empty
	return single, single >> 8 & empty & (rank1 << 32), pawns &^ fileA >> 9 & enemies, pawns &^ fileH >> 7 & enemies
}

// reach returns where the piece of the side to move on from can go, leaving
// aside castling, en passant and the safety of the king.
func (p *Position) reach(role Role, from Square) SquareSet {
	if role == Pawn {
		single, double, west, east := pawnTargets(from.bit(), p.turn, ^p.occupied(), p.them())
		return single | double | west | east
	}
	return Piece(role).Attacks(from, p.occupied()) &^ p.us()
}
