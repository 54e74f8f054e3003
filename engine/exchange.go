package engine

import "github.com/autrait/autrait/chess"

// worth is the textbook scale of pieces. It orders and prunes captures, and
// takes no part in the evaluation.
var worth = [8]int{chess.Pawn: 100, chess.Knight: 300, chess.Bishop: 300, chess.Rook: 500, chess.Queen: 900}

func capturedBy(pos *chess.Position, m chess.Move) chess.Role {
	switch {
	case m.IsEnPassant():
		return chess.Pawn
	case m.IsCastling():
		return chess.NoRole
	}
	return pos.PieceAt(m.To()).Role()
}

func isQuiet(pos *chess.Position, m chess.Move) bool {
	return m.Promotion() == chess.NoRole && capturedBy(pos, m) == chess.NoRole
}

// exchangeGains reports whether m wins at least threshold, if both sides go on
// capturing on its square, cheapest piece first, for as long as it pays (static
// exchange evaluation). Pins are ignored.
func exchangeGains(pos *chess.Position, m chess.Move, threshold int) bool {
	if m.IsCastling() {
		return threshold <= 0
	}
	// balance is the mover's surplus over the threshold, were the exchange to stop.
	balance, onSquare := worth[capturedBy(pos, m)]-threshold, m.Role()
	if promotion := m.Promotion(); promotion != chess.NoRole {
		balance, onSquare = balance+worth[promotion]-worth[chess.Pawn], promotion
	}
	if balance < 0 || balance >= worth[onSquare] {
		return balance >= 0
	}

	to, mover := m.To(), pos.Turn()
	occupied := pos.Occupied() &^ m.From().Set()
	if m.IsEnPassant() {
		occupied &^= (to ^ 8).Set()
	}
	for side := mover.Other(); ; side = side.Other() {
		attackers := pos.Attackers(to, side, occupied) & occupied
		if attackers == 0 {
			return side != mover
		}
		if onSquare == chess.King {
			return side == mover
		}
		if side == mover {
			if balance += worth[onSquare]; balance < 0 {
				return false
			}
		} else if balance -= worth[onSquare]; balance >= 0 {
			return true
		}
		onSquare = chess.Pawn
		for attackers&pos.ByRole(onSquare) == 0 {
			onSquare++
		}
		occupied &^= (attackers & pos.ByRole(onSquare)).First().Set()
	}
}
