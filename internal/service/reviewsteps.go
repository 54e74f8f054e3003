package service

import (
	"math"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/service/view"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/wire"
)

// wordReview words a review, but for the annotated game.
func wordReview(c Caller, opinion *review.Review) wire.GameReview {
	out := wire.GameReview{Slips: []wire.ReviewSlip{}, Accuracy: []wire.ReviewAccuracy{}, TurningPoints: []int{}}
	for ply, move := range opinion.Moves {
		step := reviewStep(c, ply, move, len(opinion.Evaluations))
		out.Evaluations, out.Slips = append(out.Evaluations, step.Evaluations...), append(out.Slips, step.Slips...)
	}
	for _, side := range []chess.Color{chess.White, chess.Black} {
		if percent, moved := opinion.Accuracy(side); moved {
			out.Accuracy = append(out.Accuracy, wire.ReviewAccuracy{Side: view.Side(side), Percent: percent})
		}
	}
	for _, ply := range opinion.TurningPoints() {
		out.TurningPoints = append(out.TurningPoints, ply+1)
	}
	return out
}

// reviewStep words the opinion of the move from that ply, in a game of so many positions.
func reviewStep(c Caller, ply int, move review.Move, positions int) wire.ReviewProgress {
	step, words := wire.ReviewProgress{Done: ply + 2, Total: positions}, c.words().Impersonal()
	if ply == 0 {
		step.Evaluations = append(step.Evaluations, reviewPoint(move.Was))
	}
	step.Evaluations = append(step.Evaluations, reviewPoint(move.Is))
	if move.Judgement != review.Sound {
		step.Slips = []wire.ReviewSlip{{
			Ply: ply + 1, Side: view.Side(move.Before.Turn()), Judgement: string(move.Judgement),
			Name: move.Judgement.Name(words), Better: view.UCIs(move.Before, move.Best), Explanation: view.Explanation(move.Explain(words)),
		}}
	}
	return step
}

func reviewPoint(e review.Evaluation) wire.ReviewPoint {
	return wire.ReviewPoint{Permille: int(math.Round(1000 * e.Chances())), Text: e.String()}
}
