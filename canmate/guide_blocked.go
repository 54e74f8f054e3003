package canmate

import "github.com/autrait/autrait/chess"

// This file orders the moves of a search in positions with blocked pawns.

// A blockedGuide is the guide for closed play: an openGuide that also wants the pawns out of
// the way, and saves the pawn moves that a cramped side needs to avoid stalemate.
type blockedGuide struct{ openGuide openGuide }

// blockedWeights is less eager than openWeights, and above all slow to push pawns.
var blockedWeights = guideWeights{
	nearness: [8]int{chess.Knight: 1, chess.Bishop: 1, chess.Rook: 1, chess.Queen: 1, chess.King: 2},
	leader:   3, flight: 4, centrality: 2, defender: 1, noQueen: 20, noLeader: 30, runner: 2,
	take: 2, offer: 2, loss: 4,
}

// What a blockedGuide adds to its openGuide.
const (
	blockedFloor     = 100
	blockedPawn      = 8  // for each pawn
	blockedJammed    = 3  // for each jammed pawn
	blockedKingStep  = 2  // for each step from a king to the nearest pawn it could take
	blockedStuckKing = 10 // for each king with no square to go to
	blockedSpareMove = 2  // a reward for each pawn move in hand
)

func (g *blockedGuide) reset(winner chess.Color) {
	g.openGuide.winner, g.openGuide.weights = winner, &blockedWeights
}

func (g *blockedGuide) rate(pos *chess.Position, moves []chess.Move, changes []int) int {
	pawns := pos.ByRole(chess.Pawn)
	rating := blockedFloor + g.openGuide.rate(pos, moves, changes) + blockedJammed*jammedPawns(pos).Count() + blockedPawn*pawns.Count()
	var preys [2]chess.Square
	for _, c := range bothSides {
		ours, theirs := pawns&pos.ByColor(c), pawns&^pos.ByColor(c)
		king, guarded := pos.King(c), pawnCaptures(c.Other(), theirs)
		var way int
		preys[c], way = nearest(king, theirs&^guarded)
		rating += blockedKingStep*way - blockedSpareMove*(ahead(c, ours)&^pawns&^ahead(c, theirs)).Count()
		if chess.KingAttacks(king)&^ours&^guarded == 0 {
			rating += blockedStuckKing
		}
	}
	prey := preys[pos.Turn()]
	for i, m := range moves {
		switch {
		case pawns.Has(m.To()):
			changes[i] -= blockedPawn
		case m.Role() == chess.King && prey != chess.NoSquare:
			changes[i] += blockedKingStep * retreat(m, prey)
		case m.Role() == chess.Pawn:
			changes[i] += blockedSpareMove
		}
	}
	return rating
}

// nearest returns the square among some that is nearest to from, and its
// distance, or NoSquare if none is nearer than the width of the board.
func nearest(from chess.Square, among squares) (square chess.Square, way int) {
	square, way = chess.NoSquare, 7
	for s := range among.All() {
		if d := distance(from, s); d < way {
			square, way = s, d
		}
	}
	return square, way
}
