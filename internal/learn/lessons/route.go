package lessons

import (
	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// In a "route" exercise one piece makes several moves in a row, to reach a target in time.

func judgeRoute(a Attempt, step string) (Attempt, Feedback) {
	t, why := a.submit(step)
	if why != nil {
		return a.refuse(*why)
	}
	target, left := a.Squares[1], a.Within-a.steps-1
	needed, reachable := movesNeeded(t.after.position(), t.To(), target)
	switch {
	case t.From() != a.movingPiece():
		return a.decline(t.Move, a.say("wrong.other-piece", "Square", a.movingPiece()))
	case !reachable && t.Role() == chess.Pawn:
		return a.decline(t.Move, a.say("wrong.pawn-astray", "From", t.To(), "Square", target))
	case needed > left && left == 0:
		return a.decline(t.Move, a.say("wrong.last-move", "Square", target))
	case needed > left:
		return a.decline(t.Move, a.words.Lang().N("lessons.wrong.too-far", left, "From", t.To(), "Square", target, "Needed", needed))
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

// movesNeeded counts the moves that take the piece on from to the target, if all the
// others stay still. It ignores checks, which no route of the course involves.
func movesNeeded(pos chess.Position, from, target chess.Square) (moves int, reachable bool) {
	piece, others := pos.PieceAt(from), pos.Occupied()&^from.Set()
	enemies := pos.ByColor(piece.Color().Other())
	for reached, before := from.Set(), chess.SquareSet(0); reached != before; moves++ {
		if reached.Has(target) {
			return moves, true
		}
		before = reached
		for s := range before.All() {
			attacks := piece.Attacks(s, others)
			if piece.Role() == chess.Pawn {
				reached |= attacks&enemies | squareAhead(piece.Color(), s)&^others
			} else {
				reached |= attacks &^ (others &^ enemies)
			}
		}
	}
	return moves, false
}

// squareAhead is where a pawn that has already moved can step.
func squareAhead(side chess.Color, s chess.Square) chess.SquareSet {
	if side == chess.White {
		return s.Set() << 8
	}
	return s.Set() >> 8
}

func showRoute(a Attempt, scene *Scene) { scene.Question.Squares = a.Squares[1:] }
