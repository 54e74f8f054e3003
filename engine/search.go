package engine

import "github.com/autrait/autrait/chess"

// A visit is one call of alphaBeta on a node.
type visit struct {
	*node
	alpha, beta, depth int
	principal          bool // the window is open: the score matters, not only its side
	wasPrincipal       bool // now or in an earlier search
	expectCut          bool
	improving          bool // the evaluation is better than two plies ago

	slot          *slot
	stored        entry
	storedScore   int
	storedMove    chess.Move
	storedCapture bool // or a promotion
	raw           int  // the evaluation before correction

	tried int // moves met so far, pruned ones included
}

// alphaBeta returns the score of n, if it lies between alpha and beta, or else
// a bound on it. It is a principal variation search that fails soft.
func (w *worker) alphaBeta(n *node, alpha, beta, depth int, expectCut bool) int {
	// Step 1. At the horizon, play out the captures.
	if depth <= 0 {
		return w.quiesce(n, alpha, beta)
	}

	// Step 2. Stop at a draw by rule, at a solved ending, or at the end of the stack.
	if score, known := w.outcome(n); known {
		return score
	}
	if n.ply >= maxPly-1 {
		return w.evaluate(n)
	}

	// Step 3. Narrow the window: no mate from here beats a shorter one already
	// found, and whoever can repeat a position has a draw at least.
	v := visit{node: n, depth: min(depth, maxDepth), principal: beta-alpha > 1, expectCut: expectCut}
	v.alpha, v.beta = max(alpha, n.ply-mate), min(beta, mate-n.ply-1)
	if v.beta <= draw && !w.thorough && n.excluded.IsZero() && w.canRepeat(n) {
		return draw
	}
	if v.alpha >= v.beta {
		return v.alpha
	}

	// Step 4. Transposition table: a search as deep may have answered already.
	found := w.lookUp(&v)
	v.storedMove = v.stored.move().in(&n.pos)
	v.storedCapture = !v.storedMove.IsZero() && !n.isQuiet(v.storedMove)
	if !v.principal && n.excluded.IsZero() && v.stored.depth() >= depth && v.stored.proves(v.storedScore, beta) {
		if v.storedScore >= beta && !v.storedMove.IsZero() && !v.storedCapture {
			w.history.credit(n, candidate{move: v.storedMove, quiet: true}, bonusAt(depth)/2)
		}
		return v.storedScore
	}

	// Step 5. Evaluate the position as it stands.
	estimate := w.estimate(&v, found)
	v.improving = n.improves()
	n.child.killer, n.child.child.cutoffs = chess.Move{}, 0
	if !n.inCheck && n.parent.static != noScore && n.excluded.IsZero() && !n.verifying && !w.thorough {
		w.judgeLastMove(&v)
	}

	// Steps 6 to 9. Try to settle the node without searching its moves.
	if !v.principal && !n.inCheck && n.excluded.IsZero() && abs(beta) < hopeless && !w.thorough {
		if score, settled := w.pruneNode(&v, estimate); settled {
			return score
		}
	}

	// Step 10. Internal iterative reduction: a node with no stored move has not mattered so far.
	if v.storedMove.IsZero() && v.depth >= 4 && (v.principal || expectCut) && !w.thorough {
		v.depth--
	}
	return w.searchMoves(&v)
}

func (w *worker) searchMoves(v *visit) int {
	n := v.node
	best, bestMove := -infinite, chess.Move{}
	moves := &n.pickers[oneIf(!n.excluded.IsZero())]
	moves.begin(n, w.history, v.storedMove)
	for m := moves.next(); !m.IsZero(); m = moves.next() {
		if m == n.excluded {
			continue
		}
		c := w.history.describe(n, m)
		v.tried++

		// Step 11. Once a move avoids mate, skip those that promise too little.
		if best > -mateBound && w.pruneMove(v, c, moves) {
			continue
		}

		// Step 12. Look deeper at a move that is much better than all the others.
		extension, doubled := 0, n.doubled
		if m == v.storedMove {
			var score int
			if extension, score = w.extension(v); score >= v.beta {
				return score
			}
		}

		// Steps 13 to 15. Search the move.
		n.doubled += oneIf(extension > 1)
		w.play(n, c)
		score := w.searchChild(v, c, v.depth-1+extension, best)
		n.doubled = doubled
		if w.aborted {
			return draw
		}

		// Step 16. Keep the best; stop at a move that the opponent would not allow.
		best = max(best, score)
		if score > v.alpha {
			bestMove, v.alpha = m, score
			if v.principal {
				n.extendPV(m)
			}
			if score >= v.beta {
				n.cutoffs++
				const clearCutoff = 60 // like one that the evaluation did not foresee, it counts for a ply more
				w.history.reward(n, c, moves.failed(), v.depth+oneIf(score > v.beta+clearCutoff)+oneIf(n.static < v.beta))
				break
			}
			// With one good move found, the others get a ply less.
			if v.depth > 2 && v.depth < 13 && abs(score) < hopeless && !w.thorough {
				v.depth--
			}
		}
		moves.fail(c)
	}
	return w.conclude(v, best, bestMove)
}

// searchChild searches the move just played, to depth if it deserves it.
func (w *worker) searchChild(v *visit, c candidate, depth, best int) int {
	child, alpha := v.child, v.alpha
	if v.tried == 1 {
		return -w.alphaBeta(child, -v.beta, -alpha, depth, !v.principal && !v.expectCut)
	}

	// Step 13. Late move reduction: a late move gets a shallow look first.
	reduced := depth
	if v.depth >= 2 && !w.thorough {
		reduced = min(max(depth-v.reduction(c), 1), depth)
	}

	// Step 14. Only ask whether it beats alpha, at full depth if the shallow look says so.
	v.reduced = depth - reduced
	score := -w.alphaBeta(child, -alpha-1, -alpha, reduced, reduced < depth || !v.expectCut)
	v.reduced = 0
	if score > alpha && reduced < depth {
		if v.ply > 0 {
			const farBetter, barelyBetter = 35, 8 // than the best so far: a ply more, or less
			depth += oneIf(score > best+farBetter+2*depth) - oneIf(score < best+barelyBetter)
		}
		if reduced < depth {
			score = -w.alphaBeta(child, -alpha-1, -alpha, depth, !v.expectCut)
		}
		if c.quiet && score >= v.beta {
			creditAsReply(v.node, c.move, bonusAt(depth))
		} else if c.quiet && score <= alpha {
			creditAsReply(v.node, c.move, penaltyAt(depth))
		}
	}

	// Step 15. If it does, and the score matters, find the score.
	if score > alpha && v.principal {
		score = -w.alphaBeta(child, -v.beta, -alpha, depth, false)
	}
	return score
}

func (w *worker) conclude(v *visit, best int, bestMove chess.Move) int {
	// Step 17. With no move, it is checkmate or stalemate.
	switch {
	case !v.excluded.IsZero() && v.tried == 0:
		return v.alpha
	case !v.excluded.IsZero():
		return best
	case v.tried == 0 && v.inCheck:
		return v.ply - mate
	case v.tried == 0:
		return draw
	}

	// Step 18. Store the result, and learn how wrong the evaluation was.
	kind := exact
	if best >= v.beta {
		kind = lowerBound
		best = w.temper(best, v.beta, v.depth)
	} else if bestMove.IsZero() {
		kind = upperBound
		w.creditLastMove(v, best)
	}
	w.record(v, bestMove, best, v.depth, kind)
	informative := best > v.static && kind != upperBound || best < v.static && kind != lowerBound
	if informative && !v.inCheck && abs(best) < hopeless && w.player == nil && (bestMove.IsZero() || v.isQuiet(bestMove)) {
		w.history.corrections.learn(v.node, best-v.static, v.depth)
	}
	return best
}

// temper draws a score that beat beta back towards it, the more so the shallower
// the search: such a score is only a bound, and pruning makes it too hopeful.
func (w *worker) temper(score, beta, depth int) int {
	if score >= hopeless || beta <= -hopeless || w.thorough {
		return score
	}
	return (score*depth + beta) / (depth + 1)
}

// creditLastMove rewards a quiet move to which no good reply was found: the more
// if one was expected, if the score fell well below the evaluation, or if the search was deep.
func (w *worker) creditLastMove(v *visit, best int) {
	const fall = 80
	if last := v.parent; last.quiet {
		halves := oneIf(v.expectCut) + oneIf(!v.inCheck && best < v.static-fall) + oneIf(v.depth > 5)
		w.history.credit(last, candidate{move: last.move, quiet: true}, bonusAt(v.depth)*halves/2)
	}
}

// lookUp fills in what the table knows, and reports whether it knew anything.
func (w *worker) lookUp(v *visit) (found bool) {
	v.stored, found, v.slot = w.table.probe(v.tableKey)
	v.storedScore = shiftMate(v.stored.score(), -v.ply)
	v.wasPrincipal = v.principal || v.stored.wasPrincipal()
	return found
}

func (w *worker) record(v *visit, m chess.Move, score, depth int, kind bound) {
	w.table.store(v.slot, v.tableKey, newEntry(packMove(m), shiftMate(score, v.ply), v.raw, depth, kind, v.wasPrincipal))
}

// estimate sets the node's evaluation, and returns the best guess at its score.
func (w *worker) estimate(v *visit, found bool) int {
	if v.inCheck {
		v.static = noScore
		return noScore
	}
	if v.raw = v.stored.static(); !found {
		v.raw = w.evaluate(v.node)
	}
	v.static = w.correct(v.node, v.raw)
	if !isMate(v.storedScore) && v.stored.proves(v.storedScore, v.static) {
		return v.storedScore
	}
	return v.static
}

// judgeLastMove learns from what the last move did to the evaluation. If that
// belies the move's reduction, the depth is put right.
func (w *worker) judgeLastMove(v *visit) {
	const usualLoss, greatLoss, mostLearned = 30, 80, 1000
	last, gain := v.parent, -v.static-v.parent.static
	if last.quiet {
		nudge(w.history.bySquares(last, last.move), min(max(5*(gain+usualLoss), -mostLearned), mostLearned), historyLimit)
	}
	if last.reduced >= 3 && gain > 0 {
		v.depth++
	} else if last.reduced >= 1 && v.depth >= 2 && gain < -greatLoss {
		v.depth--
	}
}

func (n *node) improves() bool {
	before := n.parent.parent
	if before.static == noScore {
		before = before.parent.parent
	}
	return n.static > before.static
}
