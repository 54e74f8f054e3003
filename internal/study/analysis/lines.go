package analysis

import (
	"cmp"
	"context"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/engine"
	"github.com/autrait/autrait/internal/endgame"
	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/study/review"
	"github.com/autrait/autrait/internal/study/tactics"
)

const (
	shownLines = 3
	shownPlies = 10
	// threatNodes is enough to tell a real threat from a capture that would be punished.
	threatNodes = 20_000
	// realThreat is the share of the point that passing must cost for its answer to be called a threat.
	realThreat = 0.05
)

// lookNodes are the lengths of the searches. The first shows at once, and between two
// the engine is free for the computer's moves in other people's games.
var lookNodes = []int64{20_000, 150_000, 600_000}

// An Opinion is what the engine makes of a position so far.
type Opinion struct {
	Depth      int
	Final      bool
	Evaluation review.Evaluation
	Lines      []Line // the best first; none if the game is over
	// Best says what the best move does, or how the game has ended.
	Best   narrate.Explanation
	Threat *narrate.Explanation
}

// A Line is the play that the engine expects after one move.
type Line struct {
	Evaluation review.Evaluation
	Moves      []chess.Move
}

// Look gives ever surer opinions of the position at the end of game.
func Look(ctx context.Context, search review.SearchFunc, game *chess.Line, n narrate.Narrator, report func(Opinion)) error {
	pos, n := game.Position(), n.Impersonal()
	if ruling, over := arbiter.Judge(game, game.Len()); over {
		report(Opinion{Final: true, Evaluation: review.FinalEvaluation(ruling.Result), Best: n.Ruling(game, ruling)})
		return nil
	}
	var threat *narrate.Explanation
	for i, nodes := range lookNodes {
		// With three men the verdict is exact, and true only of the best moves.
		found, err := search(ctx, game, engine.Request{Limits: engine.Limits{Nodes: nodes}, MultiPV: shownLines, Moves: endgame.Best(pos)})
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		opinion := Opinion{
			Depth: found.Depth, Final: i == len(lookNodes)-1, Evaluation: review.EvaluationOf(pos, found.Score),
			Best: tactics.Describe(n, game, found.Variations[0].Moves),
		}
		for _, v := range found.Variations {
			opinion.Lines = append(opinion.Lines, Line{review.EvaluationOf(pos, v.Score), v.Moves[:min(len(v.Moves), shownPlies)]})
		}
		if i == 0 {
			if threat, err = threatIn(ctx, search, pos, opinion.Evaluation, n); err != nil {
				return err
			}
		}
		opinion.Threat = threat
		report(opinion)
	}
	return nil
}

// threatIn says what the other side would do if the side to move passed, if that would hurt.
func threatIn(ctx context.Context, search review.SearchFunc, pos chess.Position, now review.Evaluation, n narrate.Narrator) (*narrate.Explanation, error) {
	passed, canPass := pos.Pass()
	if !canPass || passed.IsStalemate() {
		return nil, nil
	}
	found, err := search(ctx, chess.NewLine(passed), engine.Request{Limits: engine.Limits{Nodes: threatNodes}})
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	idea := tactics.Find(passed, found.Variations[0].Moves)
	cost := now.Chances() - review.EvaluationOf(passed, found.Score).Chances()
	if pos.Turn() == chess.Black {
		cost = -cost
	}
	if idea.IsZero() || idea.Mate == 0 && cost < realThreat {
		return nil, nil
	}
	return new(idea.Threatened(n)), nil
}
