package engine

import "github.com/autrait/autrait/chess"

// threats are the squares that the waiting side attacks.
type threats struct {
	all chess.SquareSet
	// byCheaper is indexed by role: the squares where a piece worth less would take it.
	byCheaper [8]chess.SquareSet
}

// threats works them out at most once for each position.
func (n *node) threats() *threats {
	if n.threatened.all == 0 {
		n.findThreats()
	}
	return &n.threatened
}

func (n *node) findThreats() {
	p, side, t := &n.pieces, n.turn.Other(), &n.threatened
	occupied, pawns := p.Occupied(), p.Of(side, chess.Pawn)
	if side == chess.White {
		pawns <<= 8
	} else {
		pawns >>= 8
	}
	attacked := pawns&^chess.FileSet(0)>>1 | pawns&^chess.FileSet(7)<<1
	t.byCheaper[chess.Knight], t.byCheaper[chess.Bishop] = attacked, attacked
	for rest := p.Of(side, chess.Knight); rest != 0; rest &= rest - 1 {
		attacked |= chess.KnightAttacks(rest.First())
	}
	for rest := p.Of(side, chess.Bishop); rest != 0; rest &= rest - 1 {
		attacked |= chess.BishopAttacks(rest.First(), occupied)
	}
	t.byCheaper[chess.Rook] = attacked
	for rest := p.Of(side, chess.Rook); rest != 0; rest &= rest - 1 {
		attacked |= chess.RookAttacks(rest.First(), occupied)
	}
	t.byCheaper[chess.Queen] = attacked
	for rest := p.Of(side, chess.Queen); rest != 0; rest &= rest - 1 {
		attacked |= chess.BishopAttacks(rest.First(), occupied) | chess.RookAttacks(rest.First(), occupied)
	}
	t.all = attacked | chess.KingAttacks(p.King(side))
}

// isThreatened reports whether the side to move has a piece attacked by a cheaper one.
func (n *node) isThreatened() bool {
	t, roles := n.threats(), &n.pieces.ByRole
	return n.pieces.ByColor[n.turn&1]&(t.byCheaper[chess.Knight]&(roles[chess.Knight]|roles[chess.Bishop])|
		t.byCheaper[chess.Rook]&roles[chess.Rook]|t.byCheaper[chess.Queen]&roles[chess.Queen]) != 0
}

// checkingSquares returns, by role, the squares from which the side to move would give check.
func (n *node) checkingSquares() *[8]chess.SquareSet {
	if from := &n.checking; from[chess.Knight] == 0 {
		king, occupied := n.pieces.King(n.turn.Other()), n.pieces.Occupied()
		from[chess.Pawn], from[chess.Knight] = chess.PawnAttacks(n.turn.Other(), king), chess.KnightAttacks(king)
		from[chess.Bishop], from[chess.Rook] = chess.BishopAttacks(king, occupied), chess.RookAttacks(king, occupied)
		from[chess.Queen] = from[chess.Bishop] | from[chess.Rook]
	}
	return &n.checking
}

func (n *node) givesDirectCheck(m chess.Move) bool { return n.checkingSquares()[m.Role()].Has(m.To()) }
