package engine

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/endgame"
)

// outcome returns n's score if it needs no search: a draw by rule, or a solved ending.
func (w *worker) outcome(n *node) (score int, known bool) {
	if w.aborted || w.isDraw(n) {
		return draw, true
	}
	if n.pieces.Occupied().Count() > 3 || w.player != nil && !w.player.exact {
		return 0, false
	}
	verdict, known := endgame.Probe(n.pos)
	return int(verdict.Outcome) * (mate - n.ply - verdict.Plies), known && (verdict.Outcome == endgame.Draw || n.clock+verdict.Plies <= 100)
}

// isDraw applies the fifty-move rule and repetition. One repetition inside the
// search is enough, since whoever could force it could force another; a
// position from the game itself must be occurring for the third time.
func (w *worker) isDraw(n *node) bool {
	if n.clock >= 100 {
		return !n.inCheck || n.pos.HasLegalMove()
	}
	seen := false
	for back := 4; back <= n.reach; back += 2 {
		if w.keys[w.rootKey+n.ply-back] == n.key {
			if seen || back < n.ply {
				return true
			}
			seen = true
		}
	}
	return false
}

// canRepeat reports whether the side to move can return to a position of the search in one move.
func (w *worker) canRepeat(n *node) bool {
	now, us := &n.pieces, n.turn&1
	for back := 3; back <= min(n.reach, n.ply-1); back += 2 {
		then := &w.stack[n.ply-back].pieces
		moved := now.ByColor[us] ^ then.ByColor[us]
		if now.ByColor[1-us] != then.ByColor[1-us] || moved.Count() != 2 {
			continue
		}
		m, legal := n.pos.FindMove((moved & now.ByColor[us]).First(), (moved & then.ByColor[us]).First(), chess.NoRole)
		if legal && n.pos.PlayUnchecked(m).Repeats(w.stack[n.ply-back].pos) {
			return true
		}
	}
	return false
}

// withSolvedEnding lengthens a variation that stops at a won ending of three men, up to the mate.
func withSolvedEnding(pos chess.Position, variation []chess.Move) []chess.Move {
	for _, m := range variation {
		pos = pos.PlayUnchecked(m)
	}
	for verdict, _ := endgame.Probe(pos); verdict.Plies > 0; verdict.Plies-- {
		m := endgame.Best(pos)[0]
		variation, pos = append(variation, m), pos.PlayUnchecked(m)
	}
	return variation
}

// matesWithin reports whether the side to move forces mate in that many moves.
// It looks at every move, which is cheap for two.
func matesWithin(pos chess.Position, moves int) bool {
	for _, m := range pos.AppendLegalMoves(make([]chess.Move, 0, 64)) {
		after := pos.PlayUnchecked(m)
		if after.IsCheckmate() || moves > 1 && isMatedWithin(after, moves-1) {
			return true
		}
	}
	return false
}

func isMatedWithin(pos chess.Position, moves int) bool {
	replies := pos.LegalMoves()
	for _, reply := range replies {
		if !matesWithin(pos.PlayUnchecked(reply), moves) {
			return false
		}
	}
	return len(replies) > 0
}
