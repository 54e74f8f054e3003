package chess

// constraints works out what the safety of its king demands of the side to
// move. A piece other than the king must land on allowed, which is everything
// when there is no check, and nothing in a double check. A piece of pinned must
// also stay on its line from the king.
func (p *Position) constraints(king Square) (allowed, pinned SquareSet) {
	them, occupied := p.them(), p.occupied()
	allowed = AllSquares
	if leapers := them & (KnightAttacks(king)&p.all(Knight) | PawnAttacks(p.turn, king)&p.all(Pawn)); leapers != 0 {
		allowed = leapers
		if leapers.several() {
			allowed = 0
		}
	}
	aiming := them & (bishopRays[king&63]&(p.all(Bishop)|p.all(Queen)) | rookRays[king&63]&(p.all(Rook)|p.all(Queen)))
	for ; aiming != 0; aiming &= aiming - 1 {
		path := Between(king, aiming.First())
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

// safeKingSteps returns those of the squares next to the king that no enemy attacks.
func (p *Position) safeKingSteps(king Square, steps SquareSet) SquareSet {
	them := p.them()
	pawns, forward := them&p.all(Pawn), p.turn.Other().forward()
	steps &^= (pawns &^ fileA).shifted(forward-1) | (pawns &^ fileH).shifted(forward+1) | KingAttacks((them & p.all(King)).First())

	// The king is lifted, since it does not shield the square behind it.
	occupied := p.occupied() &^ king.bit()
	knights := them & p.all(Knight)
	diagonal, straight := them&(p.all(Bishop)|p.all(Queen)), them&(p.all(Rook)|p.all(Queen))
	for rest := steps; rest != 0; rest &= rest - 1 {
		to := rest.First()
		if KnightAttacks(to)&knights|BishopAttacks(to, occupied)&diagonal|RookAttacks(to, occupied)&straight != 0 {
			steps &^= rest & -rest
		}
	}
	return steps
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
		if p.kingAttackersAfter(rest.First(), target, target-p.turn.forward()) != 0 {
			capturers &^= rest & -rest
		}
	}
	return capturers
}

// pawnTargets returns where the given pawns of the side to move can go, by kind
// of move, leaving aside en passant and the safety of the king.
func pawnTargets(pawns SquareSet, c Color, empty, enemies SquareSet) (single, double, west, east SquareSet) {
	const thirdRanks = rank1<<16 | rank1<<40
	forward := c.forward()
	single = pawns.shifted(forward) & empty
	double = (single & thirdRanks).shifted(forward) & empty & (rank1<<24 | rank1<<32)
	west = (pawns &^ fileA).shifted(forward-1) & enemies
	east = (pawns &^ fileH).shifted(forward+1) & enemies
	return single, double, west, east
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
