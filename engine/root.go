package engine

import (
	"cmp"
	"slices"
	"time"

	"github.com/autrait/autrait/chess"
)

// A rootMove is a candidate for the move to play.
type rootMove struct {
	pv       []chess.Move // begins with the move itself
	score    int          // in this iteration; -infinite unless it was the best when searched
	previous int          // the last score that was known
	nodes    int64
}

// deepen searches one ply deeper at a time (iterative deepening), so that there
// is always a move to play, and each iteration orders the next.
func (w *worker) deepen() {
	var steady, lastScore int
	var lastBest chess.Move
	for w.rootDepth = 1; w.rootDepth <= w.budget.depth; w.rootDepth++ {
		w.thorough = w.player != nil || w.rootDepth <= w.budget.thorough
		if !w.iterate() {
			return
		}
		w.completed = w.rootDepth
		if !w.leads() {
			continue
		}
		if w.request.Progress != nil {
			w.request.Progress(w.result())
		}
		best := &w.roots[0]
		steady = (steady + 1) * oneIf(best.pv[0] == lastBest)
		if w.poll(); w.aborted || w.satisfied(steady, lastScore-best.score) {
			return
		}
		lastBest, lastScore = best.pv[0], best.score
	}
}

func (w *worker) variationCount() int { return min(max(w.request.MultiPV, 1), len(w.roots)) }

// iterate finds each variation at the current depth, and reports whether it finished.
// An unfinished iteration can improve on a single best move, but would leave
// several with scores that cannot be compared.
func (w *worker) iterate() bool {
	var before []rootMove
	if w.variationCount() > 1 {
		before = slices.Clone(w.roots)
	}
	for w.firstRoot = 0; w.firstRoot < w.variationCount(); w.firstRoot++ {
		if w.aspire(); w.aborted {
			copy(w.roots, before)
			return false
		}
		sortRoots(w.roots[:w.firstRoot+1])
	}
	return true
}

// aspire searches in a narrow window round the last score, and widens it until
// the score falls inside (aspiration).
func (w *worker) aspire() {
	const firstMargin = 14
	alpha, beta, margin := -infinite, infinite, firstMargin
	if last := w.roots[w.firstRoot].previous; w.rootDepth >= 4 && !isMate(last) {
		margin += last * last / 16384
		alpha, beta = max(last-margin, -infinite), min(last+margin, infinite)
	}
	for depth := w.rootDepth; ; margin += margin / 2 {
		score := w.searchRoot(alpha, beta, depth)
		sortRoots(w.roots[w.firstRoot:])
		switch {
		case w.aborted:
			return
		case score <= alpha:
			alpha, beta, depth = max(score-margin, -infinite), (alpha+beta+1)/2, w.rootDepth
		case score >= beta:
			beta = min(score+margin, infinite)
			if !isMate(score) && !w.thorough {
				depth = max(depth-1, w.rootDepth-3, 1)
			}
		default:
			return
		}
	}
}

func sortRoots(roots []rootMove) {
	slices.SortStableFunc(roots, func(a, b rootMove) int { return cmp.Compare(b.score, a.score) })
}

// searchRoot is alphaBeta for the root, where nothing is pruned and each move keeps its score.
func (w *worker) searchRoot(alpha, beta, depth int) int {
	n := &w.stack[0]
	n.static = noScore
	if !n.inCheck {
		n.static = w.correct(n, w.evaluate(n))
	}
	roots := w.roots[w.firstRoot:]
	for i := range roots {
		roots[i].score = -infinite
	}
	v := visit{node: n, alpha: alpha, beta: beta, depth: depth, principal: true, wasPrincipal: true, improving: true}
	best := -infinite
	for i := 0; i < len(roots) && v.alpha < beta; i++ {
		root, before := &roots[i], w.nodes
		c := w.history.describe(n, root.pv[0])
		v.tried++
		w.play(n, c)
		score := w.searchChild(&v, c, depth-1, best)
		root.nodes += w.nodes - before
		if w.aborted {
			break
		}
		if i == 0 || score > v.alpha {
			root.score, root.previous = score, score
		}
		if score > v.alpha {
			root.pv = append(root.pv[:1:1], n.child.pv[:n.child.pvLength]...)
			v.alpha = score
		}
		best = max(best, score)
	}
	return best
}

// satisfied decides whether to stop between iterations. A move gets less time
// when it has long been the best and its rivals were quickly refuted, and more
// when its score has just dropped.
func (w *worker) satisfied(steady, drop int) bool {
	best := &w.roots[0]
	toMate := publicScore(best.score).Mate
	if toMate > 0 && toMate <= w.budget.mate {
		return true
	}
	if len(w.roots) == 1 || toMate != 0 && w.rootDepth > 4*abs(toMate)+4 {
		return w.budget.spent(0)
	}
	multiple := 1.3 - 0.06*float64(min(steady, 8))
	multiple *= 2.0 - 1.4*float64(best.nodes)/float64(w.nodes)
	multiple *= 1 + float64(min(max(drop, -10), 50))/100
	return w.budget.spent(0.85 * multiple)
}

func (w *worker) result() Result {
	r := Result{
		Depth: w.completed, SelDepth: max(w.selDepth, w.completed), Nodes: w.totalNodes(),
		Elapsed: time.Since(w.start), HashFull: w.table.fullness(),
	}
	for _, root := range w.roots[:w.variationCount()] {
		score := root.previous
		if score == -infinite {
			score = draw
		}
		moves := slices.Clone(root.pv)
		if isMate(score) {
			moves = withSolvedEnding(w.stack[0].pos, moves)
		}
		r.Variations = append(r.Variations, Variation{moves, publicScore(score)})
	}
	r.Move, r.Score = r.Variations[0].Moves[0], r.Variations[0].Score
	return r
}
