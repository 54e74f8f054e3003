package lessons

import (
	"errors"
	"slices"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// An allowedMove is a move that the arbiter has allowed, and where it leads.
type allowedMove struct {
	chess.Move
	before chess.Position
	after  gameState
}

// moveGoals holds the goals of a "move" exercise. The catalogue says how each is missed.
var moveGoals = map[string]func(a Attempt, t allowedMove) bool{
	"any":        func(Attempt, allowedMove) bool { return true },
	"capture":    func(_ Attempt, t allowedMove) bool { return t.captures() },
	"quiet":      func(_ Attempt, t allowedMove) bool { return !t.captures() },
	"en-passant": func(_ Attempt, t allowedMove) bool { return t.IsEnPassant() },
	"castling":   func(_ Attempt, t allowedMove) bool { return t.IsCastling() },
	"promotion":  func(_ Attempt, t allowedMove) bool { return t.Promotion() != chess.NoRole && !t.after.game.Over() },
	"check":      func(_ Attempt, t allowedMove) bool { return t.after.position().InCheck() },
	"mate":       func(_ Attempt, t allowedMove) bool { return t.ends(arbiter.Checkmate) },
	"dead":       func(_ Attempt, t allowedMove) bool { return t.ends(arbiter.DeadPosition) },
	"reset":      func(_ Attempt, t allowedMove) bool { return t.after.position().HalfMoveClock() == 0 },
	"written":    func(a Attempt, t allowedMove) bool { return t.Move == a.subjectMove() },
	"unmatable": func(_ Attempt, t allowedMove) bool {
		return canmate.Solve(t.after.position(), t.before.Turn().Other(), canmate.DefaultBudget).Verdict == canmate.No
	},
}

func (t allowedMove) captures() bool {
	victim, _ := t.before.Captured(t.Move)
	return victim != chess.NoPiece
}

func (t allowedMove) ends(ending arbiter.Ending) bool {
	ruling, _ := t.after.game.Ruling()
	return ruling.Ending == ending
}

// subjectMove is the legal move that the exercise is about.
func (a Attempt) subjectMove() chess.Move {
	m, _ := a.start().position().ParseSAN(a.Subject, chess.English)
	return m
}

// read finds the move that a text stands for, or explains why there is none.
func (a Attempt) read(text string, notation chess.Notation) (chess.Move, *narrate.Explanation) {
	m, err := a.game.Line().ParseMove(text, notation)
	if illegal, refused := errors.AsType[*chess.MoveError](err); refused {
		return m, new(a.words.IllegalMove(illegal))
	}
	return m, nil
}

// submit puts a step to the arbiter as a move, and returns any objection.
func (a Attempt) submit(step string) (allowedMove, *narrate.Explanation) {
	m, why := a.read(step, a.words.Notation())
	if why != nil {
		return allowedMove{}, why
	}
	after, result := a.play(m)
	if why, objected := a.objection(result); objected {
		return allowedMove{}, &why
	}
	return allowedMove{m, a.position(), after}, nil
}

// decline turns down a legal move that is not what was asked for.
func (a Attempt) decline(m chess.Move, text string) (Attempt, Feedback) {
	return a.refuse(narrate.Explanation{Text: text, Arrows: arrow(m, narrate.TryArrow)})
}

func judgeMove(a Attempt, step string) (Attempt, Feedback) {
	t, why := a.submit(step)
	switch {
	case why != nil:
		return a.refuse(*why)
	case !moveGoals[a.Goal](a, t):
		return a.miss(a.Goal, t)
	case a.All:
		return a.collect(Option{t.before.UCI(t.Move), a.written(t.before, t.Move)}, a.countAnswers())
	}
	a.gameState = t.after
	return a.finish(narrate.Explanation{})
}

// miss turns down a legal move, and says how it falls short of a goal.
func (a Attempt) miss(goal string, t allowedMove) (Attempt, Feedback) {
	written, next := a.written(t.before, t.Move), t.after.position()
	why := narrate.Explanation{Text: a.say("miss."+goal, "Move", written)}
	switch ruling, over := t.after.ruling(a.words); {
	case over && goal != "written":
		why.Text = join(a.say("miss.ends", "Move", written), ruling.Text)
	case goal == "mate" && next.InCheck():
		reply := next.LegalMoves()[0]
		why = a.words.Move(next, reply)
		why.Text = a.say("miss.mate."+wayOut(next, reply), "Reply", why.Text)
	case goal == "mate" || goal == "check":
		var blocked bool
		if why, blocked = a.blockedCheck(next, t.To()); !blocked {
			why.Text = a.say("miss.check")
		}
	case goal == "castling" && t.Role() == chess.Rook:
		why.Text = a.say("miss.castling.rook")
	case goal == "castling" && t.Role() == chess.King:
		why.Text = a.say("miss.castling.king")
	case goal == "written" && t.To() == a.subjectMove().To():
		why.Text = join(why.Text, a.say("miss.written.piece", "Move", a.written(t.before, a.subjectMove()), "Piece", a.words.PieceOn(a.subjectMove().Role(), a.subjectMove().From())))
	}
	why.Arrows = append(why.Arrows, arrow(t.Move, narrate.TryArrow)...)
	return a.refuse(why)
}

// blockedCheck explains that the piece on s would check the side to move in pos, but for
// what stands between. It reports false if the piece is not in line with the king.
func (a Attempt) blockedCheck(pos chess.Position, s chess.Square) (narrate.Explanation, bool) {
	piece, king := pos.PieceAt(s), pos.King(pos.Turn())
	if !piece.Attacks(s, 0).Has(king) {
		return narrate.Explanation{}, false
	}
	blockers := chess.Between(s, king) & pos.Occupied()
	text := a.words.Lang().N("lessons.wrong.check-blocked", blockers.Count(),
		"Piece", a.words.PieceOn(piece.Role(), s), "Blockers", a.words.PiecesOn(pos, blockers))
	arrows := []narrate.Arrow{{From: s, To: king, Kind: narrate.TryArrow}}
	return narrate.Explanation{Text: i18n.Capitalize(text), Squares: blockers.Squares(), Arrows: arrows}, true
}

func (a Attempt) countAnswers() (count int) {
	for _, m := range a.game.AllowedMoves() {
		if after, _ := a.play(m); moveGoals[a.Goal](a, allowedMove{m, a.position(), after}) {
			count++
		}
	}
	return count
}

func showMove(a Attempt, scene *Scene) {
	if a.All {
		scene.Wanted = a.countAnswers()
	}
}

// waysOut counts the ways out of check: to flee, to capture and to block.
const waysOut = 3

// wayOut says how a legal move gets out of check in pos.
func wayOut(pos chess.Position, m chess.Move) string {
	if victim, square := pos.Captured(m); victim != chess.NoPiece && pos.Checkers().Has(square) {
		return "capture"
	}
	if m.Role() == chess.King {
		return "flee"
	}
	return "block"
}

func judgeWay(a Attempt, step string) (Attempt, Feedback) {
	t, why := a.submit(step)
	if why != nil {
		return a.refuse(*why)
	}
	answer := Option{t.before.UCI(t.Move), a.say("way." + wayOut(t.before, t.Move))}
	if slices.ContainsFunc(a.found, func(found Option) bool { return found.Text == answer.Text }) {
		return a.decline(t.Move, a.say("wrong.way-again"))
	}
	return a.collect(answer, waysOut)
}

func showWays(_ Attempt, scene *Scene) { scene.Wanted = waysOut }
