package canmate

import "github.com/autrait/autrait/chess"

// This file proves that there is no mate from the kinds of pieces left.

// lacksMaterial reports whether no series of moves could end in a mate by side,
// wherever the pieces stood. It does not look for a mate already on the board.
func lacksMaterial(pos *chess.Position, side chess.Color) bool {
	ours, pawns := pos.ByColor(side), pos.ByRole(chess.Pawn)
	if ours&pawns != 0 {
		return false
	}
	ours &^= pos.ByRole(chess.King)
	knights, bishops := pos.ByRole(chess.Knight), pos.ByRole(chess.Bishop)
	switch {
	case ours == 0:
		return true
	case ours&^bishops == 0:
		// Bishops of one colour leave open a square next to their line of check.
		// A rook or a queen that filled it could step into that line.
		return pawns|knights == 0 && (bishops&chess.LightSquares == 0 || bishops&chess.DarkSquares == 0)
	case ours&^knights == 0 && ours.Count() == 1:
		// A queen that filled the last flight square could take the knight.
		return pos.Occupied() == ours|pos.ByRole(chess.King)|pos.ByRole(chess.Queen)
	}
	return false
}
