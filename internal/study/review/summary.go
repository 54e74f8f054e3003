package review

import (
	"cmp"
	"math"
	"slices"

	"github.com/autrait/autrait/chess"
)

// Accuracy rates a side's moves from 0 to 100, by Lichess's formula. It reports false if
// the side made no move.
func (r *Review) Accuracy(side chess.Color) (percent int, ok bool) {
	var count, weights, weighted, reciprocals float64
	for ply, m := range r.Moves {
		if m.Before.Turn() == side {
			accuracy, weight := min(max(103.1668*math.Exp(-4.354*m.Loss())-2.1669, 1), 100), r.sharpness(ply)
			count, weights, weighted, reciprocals = count+1, weights+weight, weighted+weight*accuracy, reciprocals+1/accuracy
		}
	}
	if count == 0 {
		return 0, false
	}
	// The harmonic mean keeps one blunder from being lost among many easy moves.
	return int(math.Round((weighted/weights + count/reciprocals) / 2)), true
}

// sharpness is the standard deviation of the chances, in points, over the last few
// positions up to the one after that move. A move counts for more where the game swings.
func (r *Review) sharpness(ply int) float64 {
	size := min(max(len(r.Moves)/10, 2), 8)
	window := r.Evaluations[max(0, ply+2-size):][:size]
	var sum, squares float64
	for _, e := range window {
		points := 100 * e.Chances()
		sum, squares = sum+points, squares+points*points
	}
	mean := sum / float64(size)
	return min(max(math.Sqrt(max(0, squares/float64(size)-mean*mean)), 0.5), 12)
}

// TurningPoints returns the plies, in order, of up to three moves that decided the game:
// the mistakes that were never made good, the largest first, and then the largest others.
func (r *Review) TurningPoints() []int {
	var plies []int
	weights := map[int]float64{}
	for ply, m := range r.Moves {
		if m.Judgement != Mistake && m.Judgement != Blunder {
			continue
		}
		mover := m.Before.Turn()
		halfway := m.Is.seenBy(mover).Chances() + m.Loss()/2
		plies, weights[ply] = append(plies, ply), m.Loss()
		if !slices.ContainsFunc(r.Evaluations[ply+2:], func(e Evaluation) bool { return e.seenBy(mover).Chances() > halfway }) {
			weights[ply]++
		}
	}
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
	return slices.Sorted(slices.Values(plies[:min(len(plies), 3)]))
}
