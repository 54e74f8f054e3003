package explain

import (
	"errors"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n/narrate"
)

// BadPosition is the reason given for a FEN that is no position.
const BadPosition = string(narrate.BadPosition)

// A Verdict judges a move.
type Verdict struct {
	Move   chess.Move   // zero if it is illegal
	Reason chess.Reason // empty if it is legal
	narrate.Explanation
}

// Try judges a move in the last position, and does not play it.
func (r Report) Try(text string, n narrate.Narrator) Verdict {
	if r.Ruling != nil {
		e := r.Ending(n)
		e.Text = n.Lang().T("explain.game-over") + " " + e.Text
		return Verdict{Reason: chess.GameOver, Explanation: e}
	}
	move, err := r.Line.ParseMove(text, r.notation)
	if refusal, refused := errors.AsType[*chess.MoveError](err); refused {
		return Verdict{Reason: refusal.Reason, Explanation: n.IllegalMove(refusal)}
	}
	return Verdict{Move: move, Explanation: n.Move(r.Line.Position(), move)}
}

// Ending explains the ruling, which must not be nil.
func (r Report) Ending(n narrate.Narrator) narrate.Explanation {
	line := r.Line.Clone()
	line.Truncate(r.RuledAt)
	e := n.Ruling(line, *r.Ruling)
	if extra := r.Line.Len() - r.RuledAt; extra > 0 {
		e.Text += " " + n.Lang().N("explain.played-on", extra)
	}
	return e
}

// Failure gives the reason code and the words for an error of [Examine].
func Failure(err error, n narrate.Narrator) (reason string, e narrate.Explanation) {
	replay, ok := errors.AsType[*ReplayError](err)
	if !ok {
		return BadPosition, n.BadPosition(err)
	}
	e = n.Impersonal().IllegalMove(replay.Err)
	e.Text = n.Lang().T("explain.at-move."+replay.Before.Turn().String(), "Number", replay.Before.MoveNumber(), "Text", e.Text)
	return string(replay.Err.Reason), e
}
