package eval

import "github.com/autrait/autrait/chess"

// addPieces scores our knights, bishops, rooks and queens one by one, and
// records what they attack. Pieces see through those that move as they do.
func (e *Evaluator) addPieces(us, them *side) {
	pawns := us.pieces[chess.Pawn]
	stuck := pawns & us.backward(e.occupied)
	free := ^(stuck | us.pieces[chess.King] | them.attacks[chess.Pawn])
	outposts := us.view(outpostRanks) &^ beside(them.ahead(them.pieces[chess.Pawn]))
	queens := us.pieces[chess.Queen]

	for rest := us.pieces[chess.Knight]; rest != 0; rest &= rest - 1 {
		sq := rest.First()
		addPiece(us, them, chess.Knight, sq, chess.KnightAttacks(sq), knightMobility, free)
		addMinor(us, 0, sq, outposts)
	}
	for rest := us.pieces[chess.Bishop]; rest != 0; rest &= rest - 1 {
		sq := rest.First()
		addPiece(us, them, chess.Bishop, sq, chess.BishopAttacks(sq, e.occupied^queens), bishopMobility, free)
		addMinor(us, 1, sq, outposts)
		addBishop(us, them, sq, stuck)
	}
	for rest := us.pieces[chess.Rook]; rest != 0; rest &= rest - 1 {
		sq := rest.First()
		attacks := chess.RookAttacks(sq, e.occupied^queens^us.pieces[chess.Rook])
		addPiece(us, them, chess.Rook, sq, attacks, rookMobility, free)
		switch file := fileOf(sq); {
		case file&pawns == 0:
			us.add(rookFile + oneIf(file&them.pieces[chess.Pawn] != 0))
		case file&stuck != 0:
			us.add(rookFile + 2)
		}
	}
	for rest := queens; rest != 0; rest &= rest - 1 {
		sq := rest.First()
		attacks := chess.BishopAttacks(sq, e.occupied) | chess.RookAttacks(sq, e.occupied)
		addPiece(us, them, chess.Queen, sq, attacks, queenMobility, free)
	}
	if bishops := us.pieces[chess.Bishop]; bishops&chess.LightSquares != 0 && bishops&^chess.LightSquares != 0 {
		us.add(bishopPair)
	}
}

func addPiece(us, them *side, role chess.Role, sq chess.Square, attacks set, mobility int, free set) {
	us.twice |= us.attacked & attacks
	us.attacked |= attacks
	us.attacks[role] |= attacks

	row := int(role - chess.Knight)
	us.add(material + 1 + row)
	us.place(role, sq)
	us.add(mobility + (attacks & free).Count())
	us.add(nearOwnKing + row*8 + distance(sq, us.king))
	us.add(nearFoeKing + row*8 + distance(sq, them.king))
	us.add(withPawns + row*9 + min(us.pieces[chess.Pawn].Count(), 8))
	if hits := attacks & them.ring; hits != 0 {
		us.addDanger(dangerAttacker+row, 1)
		us.addDanger(dangerHit+row, hits.Count())
	}
}

func addMinor(us *side, row int, sq chess.Square, outposts set) {
	if outposts.Has(sq) {
		us.add(outpost + row*2 + oneIf(us.attacks[chess.Pawn].Has(sq)))
	}
	if us.backward(us.pieces[chess.Pawn]).Has(sq) {
		us.add(shieldedMinor + row)
	}
}

func addBishop(us, them *side, sq chess.Square, stuckPawns set) {
	shade := shadeOf(sq)
	us.add(bishopPawns + min((us.pieces[chess.Pawn]&shade).Count(), 8))
	us.addTimes(bishopBlockers, (stuckPawns & shade).Count())
	if (chess.BishopAttacks(sq, us.pieces[chess.Pawn]|them.pieces[chess.Pawn]) & centre).Count() > 1 {
		us.add(bishopCentre)
	}
}

// shadeOf returns the squares of the same colour as sq.
func shadeOf(sq chess.Square) set {
	if chess.LightSquares.Has(sq) {
		return chess.LightSquares
	}
	return ^chess.LightSquares
}
