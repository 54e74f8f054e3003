package tactics

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

const (
	mateScore = 1000 // in pawns, less one for each ply before it
	// maxNodes bounds a search in a composed position with many queens. One from a game
	// takes a few thousand.
	maxNodes = 300_000
	// maxCaptures bounds the plies of captures and check evasions after a search's depth.
	maxCaptures = 10
)

// A searcher looks a few plies ahead, and counts only material and mate.
type searcher struct{ nodes int }

// search returns the balance of material that the side to move ends with, and the line.
// Past its depth it follows captures and promotions only.
func (s *searcher) search(pos chess.Position, depth, ply, alpha, beta int) (score int, line []chess.Move) {
	s.nodes++
	if !pos.HasLegalMove() {
		if pos.InCheck() {
			return ply - mateScore, nil
		}
		return 0, nil
	}
	material := Balance(pos, pos.Turn())
	if depth <= -maxCaptures || s.nodes > maxNodes {
		return material, nil
	}
	var buffer [96]chess.Move
	var moves []chess.Move
	score, quiescent := -mateScore, depth <= 0 && !pos.InCheck()
	if !quiescent {
		moves = pos.AppendLegalMoves(buffer[:0])
	} else if score = material; score < beta {
		moves = pos.AppendCaptures(buffer[:0])
	}
	slices.SortStableFunc(moves, func(a, b chess.Move) int { return urgency(pos, b) - urgency(pos, a) })
	for _, m := range moves {
		if score >= beta || quiescent && material+gainOf(pos, m) <= alpha {
			break
		}
		reply, rest := s.search(pos.PlayUnchecked(m), depth-1, ply+1, -beta, -max(alpha, score))
		if -reply > score {
			if score = -reply; score > alpha && score < beta {
				line = append([]chess.Move{m}, rest...)
			}
		}
	}
	return score, line
}

// gainOf is the material that a move wins, before any reply.
func gainOf(pos chess.Position, m chess.Move) int {
	return worth[victimOf(pos, m)] + max(worth[m.Promotion()]-worth[chess.Pawn], 0)
}

// urgency puts the largest gain first, and then the cheapest mover.
func urgency(pos chess.Position, m chess.Move) int { return 8*gainOf(pos, m) - int(m.Role()) }

// lookAhead is a whole search. It reports false if that would have taken too long.
func lookAhead(pos chess.Position, depth int) (score int, line []chess.Move, complete bool) {
	var s searcher
	score, line = s.search(pos, depth, 0, -mateScore-1, mateScore+1)
	return score, line, s.nodes <= maxNodes
}

// settledBalance is how far side is ahead once the captures that pay have been made.
func settledBalance(pos chess.Position, side chess.Color) int {
	score, _, _ := lookAhead(pos, 0)
	if pos.Turn() != side {
		return -score
	}
	return score
}

// BestLine returns a mate in one or two, or else the line that keeps the most material
// over the next two moves of each side. It is nil if there is no move, and may be nil
// in a composed position with very many captures.
func BestLine(pos chess.Position) []chess.Move {
	if mate := Mate(pos, 2); mate != nil {
		return mate
	}
	return bestLine(pos, 4) // the defender has the last word, and so refutes a poisoned capture
}

// Glance returns the line that keeps the most material over one move of each side. It is
// fit only to pick out, quickly, the positions that are worth a search.
func Glance(pos chess.Position) []chess.Move { return bestLine(pos, 2) }

func bestLine(pos chess.Position, depth int) []chess.Move {
	if _, line, complete := lookAhead(pos, depth); complete {
		return line
	}
	return nil
}

// LineAfter returns m, followed by the defence that keeps the most material.
func LineAfter(pos chess.Position, m chess.Move) []chess.Move {
	next := pos.PlayUnchecked(m)
	rest := Mated(next, 1)
	if rest == nil {
		rest = bestLine(next, 3)
	}
	return append([]chess.Move{m}, rest...)
}
