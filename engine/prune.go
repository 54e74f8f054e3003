package engine

import "github.com/autrait/autrait/chess"

// Beyond hopeless, the game is about mating, which no margin can foresee.
const hopeless = 2000

// pruneNode tries the shortcuts that spare a node its move loop. Margins are in centipawns.
func (w *worker) pruneNode(v *visit, estimate int) (score int, settled bool) {
	// Step 6. Reverse futility: too far ahead to fall back in the plies left.
	if v.depth <= 10 && estimate-v.greatestFall() >= v.beta {
		return (estimate + v.beta) / 2, true
	}

	// Step 7. Razoring: so far behind that only a capture could help.
	const razorMargin, razorPerPly = 100, 130
	if v.depth <= 3 && estimate+razorMargin+razorPerPly*v.depth < v.alpha {
		if score = w.quiesce(v.node, v.alpha, v.beta); score <= v.alpha {
			return score, true
		}
	}

	// Step 8. Null move: still ahead after passing.
	if estimate >= v.beta && v.mayPass() {
		if score = w.nullMove(v, estimate-v.beta); score >= v.beta {
			return min(score, hopeless), true
		}
	}

	// Step 9. ProbCut: a capture that wins by far in a shallow search will do.
	if v.depth >= 5 {
		return w.probCut(v)
	}
	return 0, false
}

// greatestFall is how far a search is likely to end below the evaluation, at
// worst: less when the position is improving and safe, more when it is in doubt.
func (v *visit) greatestFall() int {
	const least, perPly = 10, 40
	plies := v.depth - oneIf(v.improving && !v.isThreatened())
	return least + perPly*plies + v.depth*v.depth/2 + v.doubt()*3/8
}

// doubt is how wrong the evaluation has lately been in positions like this one.
func (v *visit) doubt() int { return abs(v.static - v.raw) }

// mayPass reports whether a null move is worth a try. It is not with next to no
// pieces, where having to move is often the trouble.
func (v *visit) mayPass() bool {
	const lead, lessPerPly = 35, 9
	return v.depth >= 3 && v.static >= v.beta+lead-lessPerPly*v.depth &&
		!v.parent.move.IsZero() && !v.verifying && v.hasSpareMoves()
}

// hasSpareMoves reports whether the side to move has more than pawns and one minor piece.
func (n *node) hasSpareMoves() bool {
	roles := &n.pieces.ByRole
	pieces := n.pieces.ByColor[n.turn&1] &^ roles[chess.Pawn] &^ roles[chess.King]
	return pieces&(pieces-1) != 0 || pieces&(roles[chess.Rook]|roles[chess.Queen]) != 0
}

// nullMove searches after a pass, the less deep the greater the lead. Where much
// rests on the answer, real moves must confirm it, so that a zugzwang is found in the end.
func (w *worker) nullMove(v *visit, lead int) int {
	const reduction, morePerPly, leadPerPly = onePly * 17 / 4, onePly * 9 / 32, 100
	depth := v.depth - (reduction+morePerPly*v.depth)/onePly - min(lead/leadPerPly, 3)
	w.pass(v.node)
	score := -w.alphaBeta(v.child, -v.beta, -v.alpha, depth, !v.expectCut)
	if score >= v.beta && v.depth >= 12 {
		v.verifying = true
		score = min(score, w.alphaBeta(v.node, v.alpha, v.beta, depth, false))
		v.verifying = false
	}
	return score
}

func (w *worker) probCut(v *visit) (score int, settled bool) {
	const margin, lessIfImproving = 120, 25
	goal := v.beta + margin - lessIfImproving*oneIf(v.improving)
	if v.stored.depth() >= v.depth-3 && v.storedScore < goal {
		return 0, false
	}
	captures := &v.pickers[0]
	captures.beginCaptures(v.node, w.history)
	for m := captures.next(); !m.IsZero(); m = captures.next() {
		if !v.exchangeGains(m, goal-v.static) {
			continue
		}
		w.play(v.node, candidate{move: m})
		if score = -w.quiesce(v.child, -goal, 1-goal); score >= goal {
			score = -w.alphaBeta(v.child, -goal, 1-goal, v.depth-4, !v.expectCut)
		}
		if w.aborted {
			return draw, true
		}
		if score >= goal {
			w.record(v, m, score, v.depth-3, lowerBound)
			return score, true
		}
	}
	return 0, false
}

// pruneMove reports whether to skip c, and may tell moves to skip all quiet moves left.
func (w *worker) pruneMove(v *visit, c candidate, moves *picker) bool {
	switch {
	case w.player != nil:
		return w.player.overlooks(v.node, c)
	case w.thorough || abs(v.alpha) >= hopeless && v.depth > 1:
		return false
	case !c.quiet:
		return moves.losing() && v.pruneLosingCapture(c)
	}
	if v.tried >= (4+v.depth*v.depth)/(2-oneIf(v.improving)) {
		moves.skipQuiets()
	}
	return v.pruneQuiet(c)
}

func (v *visit) pruneLosingCapture(c candidate) bool {
	const gainPerPly, lossPerPly = 70, 95
	return v.depth <= 5 && v.isFutile(c, gainPerPly*v.depth) ||
		v.depth <= 8 && !v.exchangeGains(c.move, -lossPerPly*v.depth-c.history/64)
}

// pruneQuiet judges c by the depth that it would get: it is skipped if it is
// futile, has often failed, or gives material away.
func (v *visit) pruneQuiet(c candidate) bool {
	const gainPerPly, historyPerPly, lossPerSquaredPly = 55, 3000, 22
	depth := max(v.depth-lateness(v.depth, v.tried)/onePly+c.history/(historyLimit/2), 0)
	if depth <= 7 && v.isFutile(c, gainPerPly*(depth+1)) || v.depth <= 4 && c.history < -historyPerPly*v.depth {
		return true
	}
	attacked := v.threats().all&(c.move.From().Set()|c.move.To().Set()) != 0
	return attacked && !v.exchangeGains(c.move, -lossPerSquaredPly*depth*depth)
}

// isFutile reports whether c, which gives no check, would fall short of alpha even if it gained this much.
func (v *visit) isFutile(c candidate, gain int) bool {
	return !v.inCheck && v.static+gain <= v.alpha && !v.givesDirectCheck(c.move)
}
