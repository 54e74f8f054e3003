package audit

import (
	"sort"
	"strings"

	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
)

// This file decides how hard to look for a proof that a side cannot mate.

// proofBudget bounds the search for a proof. It is spent only where play looks
// forced or locked.
const proofBudget = 20_000

// cannotMate goes beyond the quick proof only where a longer one is plausible:
// for a side left with pawns and bishops in a cramped position, after a loss on
// time, or from a set-up position.
func (q *gameAudit) cannotMate(pos chess.Position, side chess.Color) (canmate.Proof, bool) {
	if lockBreakers(pos)&pos.ByColor(side) == 0 && isCramped(pos) || q.isSetUp() || strings.Contains(strings.ToLower(q.game.Tags.Get("Termination")), "time") {
		return canmate.Disprove(pos, side, proofBudget)
	}
	answer := canmate.Quick(pos, side)
	return answer.Proof, answer.Verdict == canmate.No
}

// dead proves that neither side can mate.
func (q *gameAudit) dead(pos chess.Position) (canmate.Proof, bool) {
	if proof, dead := canmate.Dead(pos); dead {
		return proof, true
	}
	if plausible := lockBreakers(pos) == 0 && isCramped(pos) || q.isSetUp(); !plausible {
		return canmate.Proof{}, false
	}
	white, proven := canmate.Disprove(pos, chess.White, proofBudget)
	if !proven {
		return canmate.Proof{}, false
	}
	black, proven := canmate.Disprove(pos, chess.Black, proofBudget)
	return white.And(black), proven
}

func (q *gameAudit) isSetUp() bool { return q.game.Start != chess.Start() }

// lockBreakers returns the pieces that a wall of pawns can seldom hold.
func lockBreakers(pos chess.Position) chess.SquareSet {
	return pos.ByRole(chess.Knight) | pos.ByRole(chess.Rook) | pos.ByRole(chess.Queen)
}

// isCramped reports whether a side is in check or nearly out of moves. What the
// quick proof misses is nearly always a stalemate that cannot be avoided, and to
// search every blocked pawn ending would add a third to the time of a database.
func isCramped(pos chess.Position) bool {
	const few = 3
	passed, canPass := pos.Pass()
	return !canPass || pos.CountLegalMoves() <= few || passed.CountLegalMoves() <= few
}

// firstDeadPly finds where a line that ends dead became so. A dead position stays
// dead, so it goes back as far as the quick proof does, and bisects the rest.
func (q *gameAudit) firstDeadPly(line *chess.Line) int {
	ply := line.Len()
	for ; ply > 0; ply-- {
		if _, dead := canmate.Dead(line.At(ply - 1)); !dead {
			break
		}
	}
	isDead := func(ply int) bool {
		_, dead := q.dead(line.At(ply))
		return dead
	}
	if ply == 0 || !isDead(ply-1) {
		return ply
	}
	return sort.Search(ply-1, isDead)
}
