package chess

// constraints is what the safety of its king leaves to the side to move.
type constraints struct {
	// A piece other than the king must land on allowed, which is everything when
	// there is no check, and nothing in a double check.
	allowed SquareSet
	// A piece of pinned must also stay on its line from the king.
	pinned SquareSet
	// The king may go to steps, and castle with rooks.
	steps, rooks SquareSet
}

// constraints leaves out the king's steps and rooks that are not in wanted.
func (p *Position) constraints(wanted SquareSet) constraints {
	t := firstAttacks(p.us & p.all(King))
	king := t.square
	c := constraints{allowed: AllSquares, steps: t.king & wanted &^ p.us}
	if leapers := p.them & (t.lines.knight&p.all(Knight) | t.pawn[p.turn&1]&p.all(Pawn)); leapers.several() {
		c.allowed = 0
	} else if leapers != 0 {
		c.allowed = leapers
	}
	aiming := p.them & (t.lines.diagonal&(p.all(Bishop)|p.all(Queen)) | t.lines.straight&(p.all(Rook)|p.all(Queen)))
	for ; aiming != 0; aiming &= aiming - 1 {
		path := Between(king, aiming.First())
		if shield := path & p.occupied(); shield == 0 {
			c.allowed &= path | aiming&-aiming
		} else if !shield.several() {
			c.pinned |= shield & p.us
		}
	}

	// A rook castles through a free square, or the king's. If it is pinned along the
	// rank, as Chess960 allows, it shields the king's destination.
	free := ^p.occupied() | p.all(King)
	if rooks := p.castling & p.us & wanted &^ c.pinned & (free<<1 | free>>1); rooks != 0 && c.allowed == AllSquares {
		c.steps, c.rooks = p.safeStepsAndCastlings(king, c.steps, rooks)
	} else if c.steps != 0 {
		c.steps &^= p.guarded(&t.nearLines)
	}
	return c
}

// safeStepsAndCastlings keeps those of the king's steps, and of the rooks to
// castle with, that the other pieces allow. It looks at the enemy once for both.
func (p *Position) safeStepsAndCastlings(king Square, steps, rooks SquareSet) (safeSteps, safeRooks SquareSet) {
	relevant := &attacksFrom[king&63].nearLines
	for ; rooks != 0; rooks &= rooks - 1 {
		if pathsOfCastling(king, rooks.First()).empty&p.occupied() == 0 {
			safeRooks, relevant = safeRooks|rooks&-rooks, &attacksFrom[king&63].castlingLines
		}
	}
	if steps|safeRooks == 0 {
		return 0, 0
	}
	attacked := p.guarded(relevant)
	for rooks = safeRooks; rooks != 0; rooks &= rooks - 1 {
		if pathsOfCastling(king, rooks.First()).safe&attacked != 0 {
			safeRooks &^= rooks & -rooks
		}
	}
	return steps &^ attacked, safeRooks
}

// pinLine returns the squares on which a piece pinned on from still shields the king.
func pinLine(king, from Square) SquareSet { return towards[king&63][from&63] }

// guarded returns squares on which the king would be attacked. Of the knights
// and sliders it consults only those on the given lines, so it is complete only
// for the squares that these lead to.
func (p *Position) guarded(relevant *lines) SquareSet {
	them := p.them
	_, _, west, east := pawnTargets(them&p.all(Pawn), p.turn.Other(), 0, AllSquares)
	attacked := west | east | firstAttacks(them&p.all(King)).king
	for knights := them & p.all(Knight) & relevant.knight; knights != 0; knights &= knights - 1 {
		attacked |= firstAttacks(knights).lines.knight
	}
	// The king is lifted, since it does not shield the square behind it.
	occupied := p.us&^p.all(King) | them
	for sliders := them & (p.all(Bishop) | p.all(Queen)) & relevant.diagonal; sliders != 0; sliders &= sliders - 1 {
		attacked |= firstAttacks(sliders).bishopReach(occupied)
	}
	for sliders := them & (p.all(Rook) | p.all(Queen)) & relevant.straight; sliders != 0; sliders &= sliders - 1 {
		attacked |= firstAttacks(sliders).rookReach(occupied)
	}
	return attacked
}

// kingAttackersAfter returns the enemies that would attack the king of the side
// to move, had one of its pieces gone from from to to and taken what is on victim.
func (p *Position) kingAttackersAfter(from, to, victim Square) SquareSet {
	king := p.ourKing()
	if from == king {
		king = to
	}
	king &= 63
	aiming := p.them &^ victim.bit() & (p.all(Pawn)&PawnAttacks(p.turn, king) |
		p.all(Knight)&openAttacks[Knight][king] |
		p.all(King)&openAttacks[King][king] |
		(p.all(Bishop)|p.all(Queen))&openAttacks[Bishop][king] |
		(p.all(Rook)|p.all(Queen))&openAttacks[Rook][king])
	return seeing(aiming, king, p.occupied()&^(from.bit()|victim.bit())|to.bit())
}

// enPassantCapturers returns the pawns that may legally capture en passant on
// target. Two pawns leave their rank at once, so a pin is not enough to tell.
func (p *Position) enPassantCapturers(target Square) SquareSet {
	capturers := PawnAttacks(p.turn.Other(), target) & p.all(Pawn) & p.us
	for rest := capturers; rest != 0; rest &= rest - 1 {
		if p.kingAttackersAfter(rest.First(), target, target-p.turn.forward()) != 0 {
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

// diagonallyNear returns the squares one diagonal step from a set, and a few more
// across the edges of the board. It serves to pass over the sliders that their
// own pieces hem in, for less than a lookup.
func diagonallyNear(set SquareSet) SquareSet {
	beside := set<<1 | set>>1
	return beside<<8 | beside>>8
}

// straightNear is diagonallyNear along ranks and files.
func straightNear(set SquareSet) SquareSet { return set<<1 | set>>1 | set<<8 | set>>8 }

// reach returns where the piece of the side to move on from can go, leaving
// aside castling, en passant and the safety of the king.
func (p *Position) reach(role Role, from Square) SquareSet {
	if role == Pawn {
		single, double, west, east := pawnTargets(from.bit(), p.turn, ^p.occupied(), p.them)
		return single | double | west | east
	}
	return Piece(role).Attacks(from, p.occupied()) &^ p.us
}
