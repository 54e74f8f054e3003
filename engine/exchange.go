package engine

import "github.com/autrait/autrait/chess"

// worth is the textbook scale of pieces. It orders and prunes captures, and
// takes no part in the evaluation.
var worth = [8]int{chess.Pawn: 100, chess.Knight: 300, chess.Bishop: 300, chess.Rook: 500, chess.Queen: 900}

// captured returns the role of the piece that the legal move m takes, or NoRole.
func (n *node) captured(m chess.Move) chess.Role {
	switch {
	case m.IsEnPassant():
		return chess.Pawn
	case m.IsCastling():
		return chess.NoRole
	}
	return n.pieces.RoleAt(m.To())
}

func (n *node) isQuiet(m chess.Move) bool {
	return m.Promotion() == chess.NoRole && n.captured(m) == chess.NoRole
}

// attackers returns the pieces of both sides, among occupied, that attack s.
func (n *node) attackers(s chess.Square, occupied chess.SquareSet) chess.SquareSet {
	p := &n.pieces
	return occupied & (p.ByRole[chess.Pawn]&(chess.PawnAttacks(chess.White, s)&p.ByColor[chess.Black]|chess.PawnAttacks(chess.Black, s)&p.ByColor[chess.White]) |
		chess.KnightAttacks(s)&p.ByRole[chess.Knight] | chess.KingAttacks(s)&p.ByRole[chess.King] |
		chess.BishopAttacks(s, occupied)&(p.ByRole[chess.Bishop]|p.ByRole[chess.Queen]) |
		chess.RookAttacks(s, occupied)&(p.ByRole[chess.Rook]|p.ByRole[chess.Queen]))
}

// exchangeGains reports whether m wins at least threshold, if both sides go on
// capturing on its square, cheapest piece first, for as long as it pays (static
// exchange evaluation). Pins are ignored.
func (n *node) exchangeGains(m chess.Move, threshold int) bool {
	if m.IsCastling() {
		return threshold <= 0
	}
	// balance is the mover's surplus over the threshold, were the exchange to stop.
	balance, onSquare := worth[n.captured(m)]-threshold, m.Role()
	if promotion := m.Promotion(); promotion != chess.NoRole {
		balance, onSquare = balance+worth[promotion]-worth[chess.Pawn], promotion
	}
	if balance < 0 || balance >= worth[onSquare] {
		return balance >= 0
	}

	to, mover := m.To(), n.turn
	occupied := n.pieces.Occupied() &^ m.From().Set()
	if m.IsEnPassant() {
		occupied &^= (to ^ 8).Set()
	}
	for side := mover.Other(); ; side = side.Other() {
		attackers := n.attackers(to, occupied) & n.pieces.ByColor[side&1]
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
		for attackers&n.pieces.ByRole[onSquare&7] == 0 {
			onSquare++
		}
		occupied &^= (attackers & n.pieces.ByRole[onSquare&7]).First().Set()
	}
}
