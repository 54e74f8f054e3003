package eval

import (
	"sync"

	"github.com/autrait/autrait/chess"
)

// A lonePawnTable solves king and pawn against king, with White owning the
// pawn. For each square of the pawn and of its king, it holds the squares on
// which the other king loses.
type lonePawnTable struct{ whiteToMove, blackToMove [64][64]set }

// lonePawn takes about a millisecond, the first time that the ending is met.
var lonePawn = sync.OnceValue(func() *lonePawnTable {
	t := new(lonePawnTable)
	for pawn := chess.H7; pawn >= chess.A2; pawn-- {
		for t.improve(pawn) {
		}
	}
	return t
})

// improve works one move further back from the wins known so far, and reports
// whether it found more. The squares ahead of the pawn must be solved already.
func (t *lonePawnTable) improve(pawn chess.Square) (changed bool) {
	for king := range chess.Square(64) {
		if king == pawn {
			continue
		}
		apart := ^(chess.KingAttacks(king) | king.Set())
		open := apart &^ chess.PawnAttacks(chess.White, pawn)
		won := t.wonByPush(pawn, king)
		for steps := chess.KingAttacks(king); steps != 0; steps &= steps - 1 {
			won |= t.blackToMove[pawn][steps.First()]
		}
		won &= open &^ pawn.Set()
		changed = changed || won != t.whiteToMove[pawn][king]
		t.whiteToMove[pawn][king] = won
		// Black loses if he has a move, and none that escapes.
		t.blackToMove[pawn][king] = apart &^ pawn.Set() & around(open) &^ around(open&^won)
	}
	return changed
}

func (t *lonePawnTable) wonByPush(pawn, king chess.Square) set {
	next := pawn + 8
	switch {
	case next == king:
		return 0
	case next.Rank() == 7 && distance(king, next) == 1:
		return ^next.Set()
	case next.Rank() == 7:
		return ^(next.Set() | chess.KingAttacks(next))
	case pawn.Rank() == 1:
		return t.blackToMove[next][king] | t.blackToMove[next+8][king]&^next.Set()
	}
	return t.blackToMove[next][king]
}

// lonePawnScore returns 0 for a draw, or a win that grows as the pawn advances.
func lonePawnScore(strong, weak *side, turn chess.Color) int {
	losing := &lonePawn().blackToMove
	if turn == strong.color {
		losing = &lonePawn().whiteToMove
	}
	pawn := strong.pieces[chess.Pawn].First() ^ strong.flip
	if !losing[pawn][strong.king^strong.flip].Has(weak.king ^ strong.flip) {
		return 0
	}
	return certainWin/4 + 40*pawn.Rank()
}
