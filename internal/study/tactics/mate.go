package tactics

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// LongestProof is the longest mate, in moves, that [Mate] is quick enough to look for.
const LongestProof = 3

// Mate returns the shortest mate that the side to move can force within that many
// moves, against the longest defence. It tries every move, so nil proves that there is none.
func Mate(pos chess.Position, moves int) []chess.Move {
	for n := 1; n <= moves; n++ {
		if m, found := matingMove(pos, n); found {
			return append([]chess.Move{m}, Mated(pos.PlayUnchecked(m), n-1)...)
		}
	}
	return nil
}

// Mated returns the longest defence, and the mate that ends it, if the side to move
// cannot escape mate within that many moves. Otherwise, and once mated, it returns nil.
func Mated(pos chess.Position, moves int) (longest []chess.Move) {
	for _, defence := range pos.LegalMoves() {
		mate := Mate(pos.PlayUnchecked(defence), moves)
		if mate == nil {
			return nil
		}
		if len(mate) >= len(longest) {
			longest = append([]chess.Move{defence}, mate...)
		}
	}
	return longest
}

func matingMove(pos chess.Position, moves int) (chess.Move, bool) {
	var buffer [96]chess.Move
	for _, m := range pos.AppendLegalMoves(buffer[:0]) {
		if isLost(pos.PlayUnchecked(m), moves-1) {
			return m, true
		}
	}
	return chess.Move{}, false
}

// isLost reports whether the side to move is mated, now or within that many moves.
func isLost(pos chess.Position, moves int) bool {
	if moves == 0 || !pos.HasLegalMove() {
		return pos.IsCheckmate()
	}
	var buffer [96]chess.Move
	for _, defence := range pos.AppendLegalMoves(buffer[:0]) {
		if _, found := matingMove(pos.PlayUnchecked(defence), moves); !found {
			return false
		}
	}
	return true
}

// MatesByChecks reports whether the side to move mates with at most that many checks in a
// row. That is far quicker to find than any mate is, and covers most of them.
func MatesByChecks(pos chess.Position, checks int) bool {
	var moves, replies [96]chess.Move
	for _, m := range pos.AppendLegalMoves(moves[:0]) {
		next := pos.PlayUnchecked(m)
		if !next.InCheck() {
			continue
		}
		escapes := func(reply chess.Move) bool { return checks == 1 || !MatesByChecks(next.PlayUnchecked(reply), checks-1) }
		if !slices.ContainsFunc(next.AppendLegalMoves(replies[:0]), escapes) {
			return true
		}
	}
	return false
}
