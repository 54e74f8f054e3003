package engine

import "github.com/autrait/autrait/chess"

// quiesce searches captures, promotions and ways out of check until the
// position is calm enough to trust its evaluation.
func (w *worker) quiesce(n *node, alpha, beta int) int {
	if score, known := w.outcome(n); known {
		return score
	}
	if n.ply >= maxPly-1 {
		return w.evaluate(n)
	}
	w.selDepth = max(w.selDepth, n.ply)

	v := visit{node: n, alpha: alpha, beta: beta, principal: beta-alpha > 1}
	found := w.lookUp(&v)
	if !v.principal && v.stored.proves(v.storedScore, beta) {
		return v.storedScore
	}

	// Out of check, the side to move may decline every capture, if it has another move.
	best, moves := w.estimate(&v, found), &n.pickers[0]
	switch {
	case n.inCheck:
		best = n.ply - mate
		moves.begin(n, w.history, v.stored.move().in(&n.pos))
	case best < -hopeless && !n.pos.HasLegalMove():
		return draw
	case best >= beta:
		best = w.temper(best, beta, 1)
		if !found {
			w.record(&v, chess.Move{}, best, 0, lowerBound)
		}
		return best
	default:
		moves.beginCaptures(n, w.history)
	}
	v.alpha = max(alpha, best)
	return w.quiesceMoves(&v, moves, best)
}

func (w *worker) quiesceMoves(v *visit, moves *picker, best int) int {
	n, kind := v.node, upperBound
	var bestMove chess.Move
	for m := moves.next(); !m.IsZero(); m = moves.next() {
		c := candidate{move: m, captured: n.captured(m)}
		if best > -mateBound && w.skipInQuiescence(v, c) {
			continue
		}
		v.tried++
		w.play(n, c)
		score := -w.quiesce(n.child, -v.beta, -v.alpha)
		if w.aborted {
			return draw
		}
		if best = max(best, score); best > -mateBound {
			moves.skipQuiets()
		}
		if score > v.alpha {
			bestMove, v.alpha = m, score
			if v.principal {
				n.extendPV(m)
			}
			if score >= v.beta {
				kind = lowerBound
				break
			}
		}
	}
	w.record(v, bestMove, best, 0, kind)
	return best
}

func (w *worker) skipInQuiescence(v *visit, c candidate) bool {
	if w.player != nil {
		return w.player.overlooks(v.node, c)
	}
	if v.inCheck {
		return !v.exchangeGains(c.move, 0)
	}
	if c.move.Promotion() != chess.NoRole || c.move.To() == v.parent.move.To() {
		return false
	}
	const mostTried, margin = 3, 80 // further behind than the margin, a capture must win something
	return v.tried >= mostTried || v.static+margin <= v.alpha && !v.exchangeGains(c.move, 1)
}
