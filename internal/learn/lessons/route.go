package lessons

import (
	"slices"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// In a "route" exercise one piece makes several moves in a row, to reach a target in time.

func judgeRoute(a Attempt, step string) (Attempt, Feedback) {
	t, why := a.submit(step)
	target, left := a.Squares[1], a.Within-a.steps-1
	switch {
	case why != nil:
		return a.refuse(*why)
	case t.From() != a.movingPiece():
		return a.decline(t.Move, a.say("wrong.other-piece", "Square", a.movingPiece()))
	case !leadsTo(t.before, t.Move, target, left):
		return a.decline(t.Move, a.say("wrong.too-far", "Square", target))
	case t.To() == target:
		a.gameState = t.after
		return a.finish(narrate.Explanation{})
	}
	again, _ := t.after.position().Pass()
	a.gameState = newGameState(arbiter.Config{Rules: arbiter.Friendly(), Start: again})
	a.last = t.Move
	return a.proceed(a.words.Lang().N("lessons.right.moves-left", left))
}

func (a Attempt) movingPiece() chess.Square {
	if a.steps == 0 {
		return a.Squares[0]
	}
	return a.last.To()
}

// leadsTo reports whether the piece that plays m is on the target after at most more moves.
func leadsTo(pos chess.Position, m chess.Move, target chess.Square, more int) bool {
	if m.To() == target {
		return true
	}
	again, passed := pos.PlayUnchecked(m).Pass()
	return passed && more > 0 && slices.ContainsFunc(again.LegalMoves(), func(next chess.Move) bool {
		return next.From() == m.To() && leadsTo(again, next, target, more-1)
	})
}

func showRoute(a Attempt, scene *Scene) { scene.Question.Squares = a.Squares[1:] }
