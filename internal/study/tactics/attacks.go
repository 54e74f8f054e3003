package tactics

import "github.com/autrait/autrait/chess"

// worth is in pawns, as people count. A king is worth more than anything that attacks it.
var worth = [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 99}

func worthOn(pos chess.Position, s chess.Square) int { return worth[pos.PieceAt(s).Role()] }

// Balance is how far side is ahead in material, in pawns.
func Balance(pos chess.Position, side chess.Color) (pawns int) {
	for role := chess.Pawn; role < chess.King; role++ {
		pawns += worth[role] * (pos.Pieces(side, role).Count() - pos.Pieces(side.Other(), role).Count())
	}
	return pawns
}

func victimOf(pos chess.Position, m chess.Move) chess.Role {
	victim, _ := pos.Captured(m)
	return victim.Role()
}

func changesMaterial(pos chess.Position, m chess.Move) bool {
	return victimOf(pos, m) != chess.NoRole || m.Promotion() != chess.NoRole
}

func sliders(pos chess.Position) chess.SquareSet {
	return pos.ByRole(chess.Bishop) | pos.ByRole(chess.Rook) | pos.ByRole(chess.Queen)
}

// enemiesOf returns the men of the other side than the one on s.
func enemiesOf(pos chess.Position, s chess.Square) chess.SquareSet {
	return pos.ByColor(pos.PieceAt(s).Color().Other())
}

// attackedBy returns the enemy men that the man on s attacks, pinned or not.
func attackedBy(pos chess.Position, s chess.Square) chess.SquareSet {
	return pos.PieceAt(s).Attacks(s, pos.Occupied()) & enemiesOf(pos, s)
}

// attackersOf returns the enemy men that attack the man on s, pinned or not.
func attackersOf(pos chess.Position, s chess.Square) chess.SquareSet {
	return pos.Attackers(s, pos.PieceAt(s).Color().Other(), pos.Occupied())
}

// isLoose reports whether nothing defends the man on s, even from behind an attacker.
func isLoose(pos chess.Position, s chess.Square) bool {
	return pos.Attackers(s, pos.PieceAt(s).Color(), pos.Occupied()&^(attackersOf(pos, s)&sliders(pos))) == 0
}

// isExposed reports whether the man on s is attacked while loose, or by a cheaper man.
func isExposed(pos chess.Position, s chess.Square) bool {
	for attacker := range attackersOf(pos, s).All() {
		if worthOn(pos, attacker) < worthOn(pos, s) || isLoose(pos, s) {
			return true
		}
	}
	return false
}

// forkedBy returns the pieces that the man on s attacks with profit, if there are
// two or more: each is worth more than it, or is loose and does not attack it.
func forkedBy(pos chess.Position, s chess.Square) (targets chess.SquareSet) {
	for target := range (attackedBy(pos, s) &^ pos.ByRole(chess.Pawn)).All() {
		if worthOn(pos, target) > worthOn(pos, s) || isLoose(pos, target) && !attackersOf(pos, s).Has(target) {
			targets |= target.Set()
		}
	}
	if targets.Count() < 2 {
		return 0
	}
	return targets
}

// behind returns the enemy man that the slider on s would attack if the one on front
// were lifted, or NoSquare.
func behind(pos chess.Position, s, front chess.Square) chess.Square {
	piece, occupied := pos.PieceAt(s), pos.Occupied()
	if uncovered := piece.Attacks(s, occupied&^front.Set()) &^ piece.Attacks(s, occupied) & enemiesOf(pos, s); uncovered != 0 {
		return uncovered.First()
	}
	return chess.NoSquare
}

// pinLine returns the squares on which the man on s would still shield its king from
// the piece that pins it, that piece's included. It is empty if the man is not pinned.
func pinLine(pos chess.Position, s chess.Square) chess.SquareSet {
	king := pos.King(pos.PieceAt(s).Color())
	for pinner := range (attackersOf(pos, s) & sliders(pos)).All() {
		if behind(pos, pinner, s) == king {
			return chess.Between(pinner, king) | pinner.Set()
		}
	}
	return 0
}

// positionsOf returns pos, then the position after each move of the line.
func positionsOf(pos chess.Position, line []chess.Move) []chess.Position {
	positions := append(make([]chess.Position, 0, len(line)+1), pos)
	for _, m := range line {
		pos = pos.PlayUnchecked(m)
		positions = append(positions, pos)
	}
	return positions
}
