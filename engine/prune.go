package engine

import (
	"math/bits"

	"github.com/autrait/autrait/chess"
)

// pruneNode tries the shortcuts that spare a node its move loop. Margins are in centipawns.
func (w *worker) pruneNode(v *visit, estimate int) (score int, settled bool) {
	// Step 6. Reverse futility: too far ahead to fall back in the plies left.
	if v.depth <= 8 && estimate-75*(v.depth-oneIf(v.improving)) >= v.beta+10 {
		return (estimate + v.beta) / 2, true
	}

	// Step 7. Razoring: so far behind that only a capture could help.
	if v.depth <= 3 && estimate+100+200*v.depth < v.alpha {
		if score = w.quiesce(v.node, v.alpha, v.beta); score <= v.alpha {
			return score, true
		}
	}

	// Step 8. Null move: still ahead after passing. Not with next to no pieces,
	// where having to move is often the trouble.
	if v.depth >= 3 && estimate >= v.beta && !v.parent.move.IsZero() && !v.verifying && hasSpareMoves(&v.pos) {
		if score = w.nullMove(v, v.depth-4-v.depth/4-min((estimate-v.beta)/180, 3)); score >= v.beta {
			return min(score, hopeless), true
		}
	}

	// Step 9. ProbCut: a capture that wins by far in a shallow search will do.
	if v.depth >= 5 {
		return w.probCut(v)
	}
	return 0, false
}

// Beyond hopeless, the game is about mating, which no margin can foresee.
const hopeless = 2000

// nullMove searches to depth after a pass. Where much rests on the answer, real
// moves must confirm it, so that a zugzwang is found in the end.
func (w *worker) nullMove(v *visit, depth int) int {
	w.pass(v.node)
	score := -w.alphaBeta(v.child, -v.beta, -v.alpha, depth, !v.expectCut)
	if score >= v.beta && v.depth >= 12 {
		v.verifying = true
		score = min(score, w.alphaBeta(v.node, v.alpha, v.beta, depth, false))
		v.verifying = false
	}
	return score
}

// hasSpareMoves reports whether the side to move has more than pawns and one minor piece.
func hasSpareMoves(pos *chess.Position) bool {
	pieces := pos.ByColor(pos.Turn()) &^ pos.ByRole(chess.Pawn) &^ pos.ByRole(chess.King)
	return pieces&(pieces-1) != 0 || pieces&(pos.ByRole(chess.Rook)|pos.ByRole(chess.Queen)) != 0
}

func (w *worker) probCut(v *visit) (score int, settled bool) {
	goal := v.beta + 180
	if int(v.stored.depth) >= v.depth-3 && v.storedScore < goal {
		return 0, false
	}
	captures := &v.pickers[0]
	captures.beginCaptures(v.node, &w.history)
	for m := captures.next(); !m.IsZero(); m = captures.next() {
		if !exchangeGains(&v.pos, m, goal-v.static) {
			continue
		}
		w.play(v.node, m, capturedBy(&v.pos, m))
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
	if w.player != nil {
		return w.player.overlooks(v.node, c)
	}
	if w.thorough || abs(v.alpha) >= hopeless && v.depth > 1 {
		return false
	}
	if !c.quiet {
		return moves.losing() && v.depth <= 8 && !exchangeGains(&v.pos, c.move, -95*v.depth)
	}
	if v.tried >= (4+v.depth*v.depth)/(2-oneIf(v.improving)) {
		moves.skipQuiets()
	}
	depth := max(v.depth-lateness(v.depth, v.tried)/onePly+c.history/8192, 0)
	if !v.inCheck && depth <= 7 && v.static+90+90*depth <= v.alpha && !givesDirectCheck(&v.pos, c.move) {
		return true
	}
	if v.depth <= 4 && c.history < -3000*v.depth {
		return true
	}
	return !exchangeGains(&v.pos, c.move, -22*depth*depth)
}

func givesDirectCheck(pos *chess.Position, m chess.Move) bool {
	king := pos.King(pos.Turn().Other())
	var from chess.SquareSet
	switch m.Role() {
	case chess.Pawn:
		from = chess.PawnAttacks(pos.Turn().Other(), king)
	case chess.Knight:
		from = chess.KnightAttacks(king)
	case chess.Bishop:
		from = chess.BishopAttacks(king, pos.Occupied())
	case chess.Rook:
		from = chess.RookAttacks(king, pos.Occupied())
	case chess.Queen:
		from = chess.BishopAttacks(king, pos.Occupied()) | chess.RookAttacks(king, pos.Occupied())
	}
	return from.Has(m.To())
}

func (w *worker) maybeSingular(v *visit) bool {
	return v.depth >= 6 && v.excluded.IsZero() && v.ply < 2*w.rootDepth && !w.thorough &&
		int(v.stored.depth) >= v.depth-3 && v.stored.bound()&lowerBound != 0 && !isMate(v.storedScore)
}

// singularExtension searches every move but the stored one. If all fall well
// short of it, it is extended; if one beats beta too, the score returned says so.
func (w *worker) singularExtension(v *visit) (plies, score int) {
	goal := v.storedScore - 3*v.depth/2
	v.excluded = v.storedMove
	score = w.alphaBeta(v.node, goal-1, goal, (v.depth-1)/2, v.expectCut)
	v.excluded = chess.Move{}
	switch {
	case score < goal-20 && !v.principal && v.doubled < 6:
		return 2, noScore
	case score < goal:
		return 1, noScore
	case goal >= v.beta:
		return 0, goal
	case v.storedScore >= v.beta || v.expectCut:
		return -1, noScore
	}
	return 0, noScore
}

// Reductions are summed in fractions of a ply.
const onePly = 1024

// reduction returns the plies to take off the search of c, which has just been played.
func (v *visit) reduction(c candidate) int {
	r := lateness(v.depth, v.tried)
	if c.quiet {
		r -= c.history / 9
	} else {
		r -= onePly + c.history/8
	}
	r += onePly * (oneIf(v.expectCut) + oneIf(!v.wasPrincipal) - oneIf(v.child.inCheck) - oneIf(c.move == v.killer))
	r += onePly / 2 * (oneIf(!v.improving) + oneIf(v.child.cutoffs > 3) - 1)
	return r / onePly
}

// lateness grows with the logarithms of the depth and of the move's rank.
func lateness(depth, tried int) int {
	return onePly*3/4 + log2(depth)*log2(tried)*13/4096
}

// log2 returns 256 times the logarithm of n, with straight lines between powers of two.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return whole<<8 + n<<8>>(whole&63) - 256
}
