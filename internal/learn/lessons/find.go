package lessons

import (
	"errors"
	"slices"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// A findGoal is the goal of a "find" exercise: squares, all of which are to be pointed at.
type findGoal struct {
	squares func(a Attempt) chess.SquareSet
	whyNot  func(a Attempt, s chess.Square) narrate.Explanation
}

var findGoals = map[string]findGoal{
	"named":     {namedSquares, whyNotNamed},
	"reach":     {reach, whyOutOfReach},
	"checkers":  {checkers, whyNoCheck},
	"misplaced": {misplaced, whyNotThatPiece("well-placed")},
	"hanging":   {hanging, whyNotHanging},
	"bound":     {bound, whyNotBound},
}

func judgeFind(a Attempt, step string) (Attempt, Feedback) {
	s, err := chess.ParseSquare(step)
	if err != nil {
		return a.wrong("unreadable")
	}
	goal := findGoals[a.Goal]
	wanted := goal.squares(a)
	if !wanted.Has(s) {
		return a.refuse(goal.whyNot(a, s))
	}
	return a.collect(Option{s.String(), s.String()}, wanted.Count())
}

func showFind(a Attempt, scene *Scene) {
	if count := findGoals[a.Goal].squares(a).Count(); count > 1 {
		scene.Wanted = count
	}
	switch a.Goal {
	case "named":
		a.clearBoard(scene)
	case "reach":
		scene.Question.Squares = a.Squares
	}
}

// about is a wrong answer's explanation that names a square and marks it.
func (a Attempt) about(s chess.Square, key string) narrate.Explanation {
	name := s.String()
	return narrate.Explanation{
		Text:    a.say("wrong."+key, "Square", name, "File", name[:1], "Rank", name[1:]),
		Squares: []chess.Square{s},
	}
}

func namedSquares(a Attempt) chess.SquareSet { return chess.SetOf(a.Squares...) }

func whyNotNamed(a Attempt, s chess.Square) narrate.Explanation {
	why := a.about(s, "square")
	why.Arrows = coordinates(s)
	return why
}

func reach(a Attempt) (targets chess.SquareSet) {
	for _, m := range a.game.AllowedMoves() {
		if m.From() == a.Squares[0] {
			targets |= m.To().Set()
		}
	}
	return targets
}

func whyOutOfReach(a Attempt, s chess.Square) narrate.Explanation {
	_, err := a.position().Move(a.Squares[0], s, chess.NoRole)
	illegal, _ := errors.AsType[*chess.MoveError](err) // the only error that Move has
	return a.words.IllegalMove(illegal)
}

// picksUp reports whether a step points at the piece whose squares are to be found, as
// a player does before moving it. That is no mistake, and no progress either.
func (a Attempt) picksUp(step string) bool {
	s, err := chess.ParseSquare(step)
	return a.Goal == "reach" && err == nil && s == a.Squares[0]
}

func checkers(a Attempt) chess.SquareSet { return a.position().Checkers() }

func whyNoCheck(a Attempt, s chess.Square) narrate.Explanation {
	pos := a.position()
	switch {
	case !pos.Occupied().Has(s):
		return a.about(s, "empty")
	case s == pos.King(pos.Turn()):
		return a.about(s, "checked-king")
	case pos.ByColor(pos.Turn()).Has(s):
		return a.about(s, "own-side")
	case pos.PieceAt(s).Role() == chess.King:
		return a.about(s, "king-checks")
	}
	if why, blocked := a.blockedCheck(pos, s); blocked {
		return why
	}
	return a.about(s, "no-checker")
}

func misplaced(a Attempt) chess.SquareSet {
	for _, note := range a.position().Setup().Notes() {
		if note.Code == chess.WrongSetup {
			return note.Squares
		}
	}
	return 0
}

func whyNotThatPiece(key string) func(Attempt, chess.Square) narrate.Explanation {
	return func(a Attempt, s chess.Square) narrate.Explanation {
		if !a.position().Occupied().Has(s) {
			return a.about(s, "empty")
		}
		return a.about(s, key)
	}
}

func bound(a Attempt) chess.SquareSet { return origins(a.game.AllowedMoves()) }

func origins(moves []chess.Move) (squares chess.SquareSet) {
	for _, m := range moves {
		squares |= m.From().Set()
	}
	return squares
}

func whyNotBound(a Attempt, s chess.Square) narrate.Explanation {
	pos := a.position()
	switch {
	case !pos.ByColor(pos.Turn()).Has(s):
		return whyNotThatPiece("not-yours")(a, s)
	case !slices.Contains(a.game.Touched(), s):
		return a.about(s, "untouched")
	case !origins(pos.LegalMoves()).Has(s):
		return a.about(s, "stuck")
	}
	return a.about(s, "not-first")
}
