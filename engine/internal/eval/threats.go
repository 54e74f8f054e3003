package eval

import "github.com/autrait/autrait/chess"

// addThreats scores our attacks on pieces and squares. A threat is worth more
// to the side that can carry it out at once.
func (e *Evaluator) addThreats(us, them *side, toMove bool) {
	guarded := them.attacks[chess.Pawn] | them.twice | them.attacked&^us.twice
	for victim := chess.Pawn; victim <= chess.Queen; victim++ {
		targets := them.pieces[victim] & us.attacked
		if targets == 0 {
			continue
		}
		for attacker := chess.Pawn; attacker <= chess.King; attacker++ {
			if hit := targets & us.attacks[attacker]; hit != 0 {
				term := threat + (oneIf(toMove)*6+int(attacker-chess.Pawn))*10 + int(victim-chess.Pawn)
				us.addTimes(term, (hit &^ guarded).Count())
				us.addTimes(term+5, (hit & guarded).Count())
			}
		}
	}

	pushes := us.forward(us.pieces[chess.Pawn]) &^ e.occupied
	pushes |= us.forward(pushes&us.view(thirdRank)) &^ e.occupied
	pushes &= (us.attacked | ^them.attacked) &^ them.attacks[chess.Pawn]
	us.addTimes(pushThreat+oneIf(toMove), (beside(us.forward(pushes)) & them.officers()).Count())

	us.addTimes(restriction, (us.attacked & them.attacked &^ guarded).Count())
	room := them.ahead(us.pieces[chess.Pawn]) & centralFiles & us.view(homeRanks)
	us.addTimes(space, (room &^ them.attacked).Count())

	if queens := them.pieces[chess.Queen]; queens != 0 {
		sq, safe := queens.First(), ^(guarded | us.pieces[chess.Pawn])
		us.addTimes(queenHarassed, (chess.KnightAttacks(sq) & us.attacks[chess.Knight] & safe).Count())
		safe &= us.twice
		us.addTimes(queenHarassed+1, (chess.BishopAttacks(sq, e.occupied) & us.attacks[chess.Bishop] & safe).Count())
		us.addTimes(queenHarassed+2, (chess.RookAttacks(sq, e.occupied) & us.attacks[chess.Rook] & safe).Count())
	}
}

// addPins scores the enemy pieces that we pin to their king.
func (e *Evaluator) addPins(us, them *side) {
	queens := us.pieces[chess.Queen]
	pinners := chess.BishopAttacks(them.king, us.all)&(us.pieces[chess.Bishop]|queens) |
		chess.RookAttacks(them.king, us.all)&(us.pieces[chess.Rook]|queens)
	for ; pinners != 0; pinners &= pinners - 1 {
		screen := chess.Between(them.king, pinners.First()) & them.all
		if screen&(screen-1) != 0 {
			continue
		}
		for role := chess.Pawn; role <= chess.Queen; role++ {
			if screen&them.pieces[role] != 0 {
				us.add(pinnedPiece + int(role-chess.Pawn))
			}
		}
	}
}

// addKingAttack sums our attack on their king; addPiece has counted the attackers.
func (e *Evaluator) addKingAttack(us, them *side) {
	weak := us.attacked &^ them.twice & (^them.attacked | them.attacks[chess.King] | them.attacks[chess.Queen])
	safe := ^us.all & (^them.attacked | weak&us.twice)
	diagonals, lines := chess.BishopAttacks(them.king, e.occupied), chess.RookAttacks(them.king, e.occupied)
	for row, from := range [4]set{chess.KnightAttacks(them.king), diagonals, lines, diagonals | lines} {
		if checks := from & us.attacks[chess.Knight+chess.Role(row)] &^ us.all; checks != 0 {
			us.addDanger(dangerCheck+row, (checks & safe).Count())
			us.addDanger(dangerCheck+4+row, (checks &^ safe).Count())
		}
	}

	files := fileOf(them.king) | beside(fileOf(them.king))
	flank := (files | beside(files)) & them.view(campRanks)
	pawns := them.pieces[chess.Pawn]
	const fourthRank = 0xff << 24
	bare := files & fourthRank &^ (pawns | us.ahead(pawns) | them.ahead(pawns))

	us.addDanger(dangerBase, 1)
	us.addDanger(dangerNoQueen, oneIf(us.pieces[chess.Queen] == 0))
	us.addDanger(dangerWeak, (weak & them.ring).Count())
	us.addDanger(dangerFlank, (flank&us.attacked).Count()+(flank&us.twice).Count())
	us.addDanger(dangerFlank+1, (flank & them.attacked).Count())
	us.addDanger(dangerOpenFile, bare.Count())
	us.addDanger(dangerFlights+(them.attacks[chess.King]&^them.all&^us.attacked).Count(), 1)
}
