package narrate

import (
	"errors"

	"github.com/autrait/autrait/arbiter"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

var commandLessons = map[arbiter.CommandType]string{
	arbiter.Move: "turns", arbiter.Touch: "touch-move", arbiter.Adjust: "touch-move", arbiter.Press: "clock",
	arbiter.OfferDraw: "resign-and-offer", arbiter.AcceptDraw: "resign-and-offer", arbiter.DeclineDraw: "resign-and-offer",
	arbiter.ClaimDraw: "repetition",
}

// The reasons for refusing a position or a time control.
const (
	BadPosition chess.Reason = "bad-position"
	BadClock    chess.Reason = "bad-clock"
)

// Refused words an error of the rules: a refused command, an illegal move, a
// bad position or a bad time control. It reports false for any other.
func (n Narrator) Refused(err error) (chess.Reason, Explanation, bool) {
	if refused, ok := errors.AsType[*arbiter.Refusal](err); ok {
		return refused.Reason, n.Refusal(refused), true
	}
	if fault, ok := errors.AsType[*chess.MoveError](err); ok {
		return fault.Reason, n.IllegalMove(fault), true
	}
	if _, ok := errors.AsType[*chess.PositionError](err); ok {
		return BadPosition, n.BadPosition(err), true
	}
	if _, ok := errors.AsType[*clock.ParseError](err); ok {
		return BadClock, Explanation{Text: n.BadClock(err)}, true
	}
	return "", Explanation{}, false
}

// Refusal says why the arbiter refused a command, to the player who sent it.
func (n Narrator) Refusal(r *arbiter.Refusal) Explanation {
	switch {
	case r.Move != nil:
		return n.IllegalMove(r.Move)
	case r.Reason == arbiter.TouchMove:
		return n.Binding(r.Position, arbiter.Binding{Article: r.Article, Squares: r.Squares})
	}
	e := Explanation{Text: n.refusalText(r), Article: r.Article, Squares: r.Squares}
	if r.Article != "" && r.Cause != arbiter.ClockPaused {
		e.Lesson = commandLessons[r.Command.Type]
	}
	if r.Article == "9.3" {
		e.Lesson = "fifty-moves"
	}
	return e
}

func (n Narrator) refusalText(r *arbiter.Refusal) string {
	key := "refusal." + string(r.Reason)
	switch r.Reason {
	case arbiter.NotYourTurn:
		if specific := key + "." + string(r.Command.Type); n.lang.Has(specific) {
			key = specific
		}
		return n.sentence(key, n.sideFacts(r.Position.Turn())...)
	case arbiter.ClaimIncorrect:
		return n.sentence(key, "Shortfall", n.shortfall(r.Evidence))
	case chess.NoSuchPiece:
		if len(r.Squares) == 0 {
			return n.lang.T("refusal.no-square")
		}
		return n.lang.T(key, "Square", r.Squares[0])
	case arbiter.NotAllowed:
		key = "refusal." + string(r.Cause)
		if commandLessons[r.Command.Type] == commandLessons[arbiter.OfferDraw] && n.lang.Has(key+".draw") {
			key += ".draw"
		}
	}
	return n.lang.T(key)
}

// Binding says what touch-move demands in pos.
func (n Narrator) Binding(pos chess.Position, b arbiter.Binding) Explanation {
	first, last := b.Squares[0], b.Squares[len(b.Squares)-1]
	facts := []any{"First", n.PieceOn(pos.PieceAt(first).Role(), first), "Square", last}
	if piece := pos.PieceAt(last); piece != chess.NoPiece {
		facts = append(facts, "Second", n.PieceOn(piece.Role(), last))
	}
	return Explanation{Text: n.sentence("refusal.bound."+b.Article, facts...), Article: b.Article, Lesson: "touch-move", Squares: b.Squares}
}

// shortfall says how far a wrong claim is from either draw. It ends a sentence.
func (n Narrator) shortfall(evidence arbiter.Evidence) string {
	return n.lang.T("ruling.shortfall",
		"Repetitions", n.lang.N("ruling.shortfall.repetitions", len(evidence.Repetitions)),
		"Moves", n.lang.T("ruling.shortfall.moves", "Moves", evidence.QuietPlies/2))
}

// sideFacts returns a side's name in the forms that French grammar asks for.
func (n Narrator) sideFacts(side chess.Color) []any {
	return []any{"Side", n.Side(side), "Of", n.lang.T("ruling.of." + side.String()), "To", n.lang.T("ruling.to." + side.String())}
}
