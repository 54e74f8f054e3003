package engine

import (
	"math/bits"

	"github.com/autrait/autrait/chess"
)

// extension returns the plies to add to the search of the stored move. If other
// moves turn out to beat beta too, the score returned says so; else it is noScore.
func (w *worker) extension(v *visit) (plies, score int) {
	const singularDepth, surprise = 6, 25
	switch {
	case w.thorough || v.ply >= 2*w.rootDepth:
	case v.depth < singularDepth:
		// Too shallow to try the other moves, but one that cuts off from a poor position is likely the only one.
		plies = oneIf(v.expectCut && !v.inCheck && v.static+surprise <= v.alpha && v.stored.bound() == lowerBound)
	case v.excluded.IsZero() && v.stored.depth() >= v.depth-3 && v.stored.bound()&lowerBound != 0 && !isMate(v.storedScore):
		return w.singularExtension(v)
	}
	return plies, noScore
}

// singularExtension searches every move but the stored one. The further they all
// fall short of it, the more it is extended; if one is as good, it is reduced.
func (w *worker) singularExtension(v *visit) (plies, score int) {
	const doubleMargin, tripleMargin, mostDoubled = 18, 80, 6
	goal := v.storedScore - v.depth*5/4
	v.excluded = v.storedMove
	score = w.alphaBeta(v.node, goal-1, goal, (v.depth-1)/2, v.expectCut)
	v.excluded = chess.Move{}
	switch {
	case score < goal-doubleMargin && !v.principal && v.doubled < mostDoubled:
		return 2 + oneIf(!v.storedCapture && score < goal-tripleMargin), noScore
	case score < goal:
		return 1, noScore
	case goal >= v.beta:
		return 0, goal
	case v.storedScore >= v.beta || v.expectCut:
		return -1 - oneIf(!v.principal), noScore
	}
	return 0, noScore
}

// Reductions are summed in fractions of a ply.
const onePly = 1024

// reduction returns the plies to take off the search of c, which has just been played.
func (v *visit) reduction(c candidate) int {
	r := 400 + lateness(v.depth, v.tried)

	// More where another move is expected to settle the node.
	r += 1200 * oneIf(v.expectCut)
	r += 600 * oneIf(v.storedCapture)
	r += 600 * oneIf(v.child.cutoffs > 2)
	r += 512 * oneIf(!v.improving)

	// Less where the score matters or is in doubt.
	r -= 900*oneIf(v.wasPrincipal) + 300*oneIf(v.principal)
	if !v.inCheck && v.ply > 0 {
		r -= min(6*v.doubt(), onePly)
	}

	// Less for a move that forces, or has done well.
	r -= 900 * oneIf(v.child.inCheck)
	r -= 800 * oneIf(c.move == v.killer)
	if c.quiet {
		r -= c.history * 114 / 1024
	} else {
		r -= onePly + c.history/8
	}
	return r / onePly
}

// lateness grows with the logarithms of the depth and of the move's rank.
func lateness(depth, tried int) int {
	const slope = 208 // for each unit of the logarithms' product
	return onePly*3/4 + log2(depth)*log2(tried)*slope/(256*256)
}

// log2 returns 256 times the logarithm of n, with straight lines between powers of two.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return whole<<8 + n<<8>>(whole&63) - 256
}
