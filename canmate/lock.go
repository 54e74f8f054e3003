package canmate

import "github.com/autrait/autrait/chess"

// This file proves that there is no mate without playing a move: it bounds where
// the pieces can go (reach.go), then finds that no mate fits those bounds
// (net.go).

// A lockProver asks whether any mating net fits within the reach of a position.
type lockProver struct {
	reach     reach
	netFinder netFinder
}

// locked reports whether side can never mate, whatever the order of moves.
// It does not look for a mate already on the board.
func (l *lockProver) locked(pos *chess.Position, side chess.Color) bool {
	if !l.reach.compute(pos, true) {
		return false
	}
	l.addUnits(side)
	for king := range l.checkable().All() {
		if l.netFinder.find(king, l.flights(king), chess.AllSquares) {
			return false
		}
	}
	return true
}

// proof describes the lock that locked has just found.
func (l *lockProver) proof() Proof { return Proof{Kind: Locked, Squares: l.reach.barrier()} }

// addUnits hands the netFinder the pieces of the computed reach that are not fixed.
func (l *lockProver) addUnits(winner chess.Color) {
	r, w := &l.reach, &l.netFinder
	kings := r.pos.ByRole(chess.King)
	w.begin(winner, r.fixed&^r.pos.King(winner.Other()).Set())
	for home := range (r.pos.Occupied() &^ r.fixed &^ kings).All() {
		piece := r.pos.PieceAt(home)
		w.addUnit(piece.Color(), r.unit(piece, home))
	}
	home := r.pos.King(winner)
	w.addUnit(winner, r.unit(chess.NewPiece(winner, chess.King), home))
}

// checkable returns the squares on which a move may put the losing king in check.
func (l *lockProver) checkable() squares {
	return l.reach.sides[l.netFinder.winner.Other()].roles[chess.King] & l.netFinder.attackable
}

// flights returns the squares around the losing king that no fixed piece denies it.
func (l *lockProver) flights(king chess.Square) squares {
	return chess.KingAttacks(king) &^ l.netFinder.walls &^ l.reach.guarded(l.netFinder.winner)
}

// unit returns all that the piece on home may become.
func (r *reach) unit(piece chess.Piece, home chess.Square) unit {
	c, u := piece.Color(), unit{home: home, role: piece.Role()}
	switch {
	case u.role == chess.Pawn:
		path := r.paths[home] | r.stray(c, r.paths[home])
		u.as[chess.Pawn] = path &^ backRanks
		for role := chess.Knight; role <= chess.Queen && path&backRanks != 0; role++ {
			u.as[role] = flood(role, path&backRanks, r.open(c, role))
		}
	case u.role == chess.King || r.pos.CastlingRooks().Has(home):
		u.as[u.role] = r.sides[c].roles[u.role]
	default:
		u.as[u.role] = flood(u.role, home.Set(), r.open(c, u.role))
	}
	for _, region := range u.as {
		u.anywhere |= region
	}
	return u
}
