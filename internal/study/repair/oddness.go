package repair

import "github.com/autrait/autrait/chess"

// This file tells apart repairs that the text cannot, by which move a player would choose.

const (
	giftCost = 2.0 // the move gives a piece away
	edgeCost = 0.1 // for each step from the centre to its square
)

// values is indexed by role.
var values = [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 99}

// oddness prices legal moves that a change puts in at pos.
func (s *search) oddness(pos chess.Position, put []word) (cost float64) {
	for _, w := range put {
		move, _ := s.read(&pos, w.text)
		victim, _ := pos.Captured(move)
		pos = pos.PlayUnchecked(move)
		to := move.To()
		if move.IsCastling() {
			continue
		}
		cost += edgeCost * float64(max(3-to.File(), to.File()-4)+max(3-to.Rank(), to.Rank()-4))
		if lossOn(&pos, to) > values[victim.Role()] {
			cost += giftCost
		}
	}
	return cost
}

// lossOn returns what the side to move wins by one capture on a square, and the recapture.
func lossOn(pos *chess.Position, at chess.Square) (loss int) {
	defended := pos.Attackers(at, pos.Turn().Other(), pos.Occupied()) != 0
	for from := range pos.Attackers(at, pos.Turn(), pos.Occupied()).All() {
		gain := values[pos.PieceAt(at).Role()]
		if defended {
			gain -= values[pos.PieceAt(from).Role()]
		}
		loss = max(loss, gain)
	}
	return loss
}
