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

	slot        *slot
	stored      entry
	storedScore int
	storedMove  chess.Move
	raw         int // the evaluation before correction

	tried int // moves met so far, pruned ones included
}

// alphaBeta returns the score of n, if it lies between alpha and beta, or else
// a bound on it. It is a principal variation search that fails soft.
func (w *worker) alphaBeta(n *node, alpha, beta, depth int, expectCut bool) int {
	// Step 1. At the horizon, play out the captures.
	if depth <= 0 {
		return w.quiesce(n, alpha, beta)
	}

	// Step 2. Stop at a draw by rule, or at the end of the stack.
	if w.aborted || w.isDraw(n) {
		return draw
	}
	if n.ply >= maxPly-1 {
		return w.evaluate(n)
	}

	// Step 3. Mate distance: no mate from here beats a shorter one already found.
	v := visit{node: n, depth: min(depth, maxDepth), principal: beta-alpha > 1, expectCut: expectCut}
	v.alpha, v.beta = max(alpha, n.ply-mate), min(beta, mate-n.ply-1)
	if v.alpha >= v.beta {
		return v.alpha
	}

	// Step 4. Transposition table: a search as deep may have answered already.
	found := w.lookUp(&v)
	if !v.principal && n.excluded.IsZero() && int(v.stored.depth) >= depth && v.stored.proves(v.storedScore, beta) {
		return v.storedScore
	}
	v.storedMove = v.stored.move.in(&n.pos)

	// Step 5. Evaluate the position as it stands.
	estimate := w.estimate(&v, found)
	v.improving = n.improves()
	n.child.killer, n.child.child.cutoffs = chess.Move{}, 0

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
	moves.begin(n, &w.history, v.storedMove)
	for m := moves.next(); !m.IsZero(); m = moves.next() {
		if m == n.excluded {
			continue
		}
		c := w.describe(n, m)
		v.tried++

		// Step 11. Once a move avoids mate, skip those that promise too little.
		if best > -mateBound && w.pruneMove(v, c, moves) {
			continue
		}

		// Step 12. Look deeper at a move that is much better than all the others.
		extension, doubled := 0, n.doubled
		if m == v.storedMove && w.maybeSingular(v) {
			var score int
			if extension, score = w.singularExtension(v); score >= v.beta {
				return score
			}
		}

		// Steps 13 to 15. Search the move.
		n.doubled += oneIf(extension > 1)
		w.play(n, m, c.captured)
		score := w.searchChild(v, c, v.depth-1+extension)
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
				w.history.reward(n, c, moves.failed(), v.depth)
				break
			}
		}
		moves.fail(c)
	}
	return w.conclude(v, best, bestMove)
}

// searchChild searches the move just played, to depth if it deserves it.
func (w *worker) searchChild(v *visit, c candidate, depth int) int {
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
	score := -w.alphaBeta(child, -alpha-1, -alpha, reduced, reduced < depth || !v.expectCut)
	if score > alpha && reduced < depth {
		score = -w.alphaBeta(child, -alpha-1, -alpha, depth, !v.expectCut)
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
	} else if bestMove.IsZero() {
		kind = upperBound
	}
	w.record(v, bestMove, best, v.depth, kind)
	informative := best > v.static && kind != upperBound || best < v.static && kind != lowerBound
	if informative && !v.inCheck && abs(best) < hopeless && w.player == nil && (bestMove.IsZero() || isQuiet(&v.pos, bestMove)) {
		w.history.learnError(&v.pos, best-v.static, v.depth)
	}
	return best
}

// lookUp fills in what the table knows, and reports whether it knew anything.
func (w *worker) lookUp(v *visit) (found bool) {
	v.stored, found, v.slot = w.table.probe(w.tableKey(v.node))
	v.storedScore = shiftMate(int(v.stored.score), -v.ply)
	v.wasPrincipal = v.principal || v.stored.wasPrincipal()
	return found
}

func (w *worker) record(v *visit, m chess.Move, score, depth int, kind bound) {
	w.table.store(v.slot, w.tableKey(v.node), entry{
		move: packMove(m), score: int16(shiftMate(score, v.ply)), static: int16(v.raw),
		depth: uint8(depth), flags: uint8(kind) | uint8(oneIf(v.wasPrincipal)*principalFlag),
	})
}

// estimate sets the node's evaluation, and returns the best guess at its score.
func (w *worker) estimate(v *visit, found bool) int {
	if v.inCheck {
		v.static = noScore
		return noScore
	}
	if v.raw = int(v.stored.static); !found {
		v.raw = w.evaluate(v.node)
	}
	v.static = w.correct(v.node, v.raw)
	if !isMate(v.storedScore) && v.stored.proves(v.storedScore, v.static) {
		return v.storedScore
	}
	return v.static
}

func (n *node) improves() bool {
	before := n.parent.parent
	if before.static == noScore {
		before = before.parent.parent
	}
	return n.static > before.static
}
