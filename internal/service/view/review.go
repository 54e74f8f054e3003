package view

import (
	"math"

	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/wire"
)

// Review words a review, but for the annotated game.
func (v View) Review(opinion *review.Review) wire.GameReview {
	out := wire.GameReview{Slips: []wire.ReviewSlip{}, Accuracy: []wire.ReviewAccuracy{}, TurningPoints: []int{}}
	for ply, move := range opinion.Moves {
		step := v.ReviewStep(ply, move, len(opinion.Evaluations))
		out.Evaluations, out.Slips = append(out.Evaluations, step.Evaluations...), append(out.Slips, step.Slips...)
	}
	for _, side := range colors {
		if percent, moved := opinion.Accuracy(side); moved {
			out.Accuracy = append(out.Accuracy, wire.ReviewAccuracy{Side: Side(side), Percent: percent})
		}
	}
	for _, ply := range opinion.TurningPoints() {
		out.TurningPoints = append(out.TurningPoints, ply+1)
	}
	return out
}

// ReviewStep words the opinion of the move from that ply, in a game of so many positions.
func (v View) ReviewStep(ply int, move review.Move, positions int) wire.ReviewProgress {
	step, words := wire.ReviewProgress{Done: ply + 2, Total: positions}, v.words.Impersonal()
	if ply == 0 {
		step.Evaluations = append(step.Evaluations, Evaluation(move.Was))
	}
	step.Evaluations = append(step.Evaluations, Evaluation(move.Is))
	if move.Judgement != review.Sound {
		step.Slips = []wire.ReviewSlip{{
			Ply: ply + 1, Side: Side(move.Before.Turn()), Judgement: string(move.Judgement),
			Name: move.Judgement.Name(words), Better: UCIs(move.Before, move.Best), Explanation: Explanation(move.Explain(words)),
		}}
	}
	return step
}

// Evaluation converts the worth of a position.
func Evaluation(e review.Evaluation) wire.ReviewPoint {
	return wire.ReviewPoint{Permille: int(math.Round(1000 * e.Chances())), Text: e.String()}
}
