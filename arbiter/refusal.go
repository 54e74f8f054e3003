package arbiter

import (
	"fmt"

	"github.com/autrait/autrait/chess"
)

// The reasons that the arbiter adds to those of package chess.
const (
	GameOver       chess.Reason = chess.GameOver
	NotYourTurn    chess.Reason = "not-your-turn"
	TouchMove      chess.Reason = "touch-move"
	NotAllowed     chess.Reason = "not-allowed"
	ClaimIncorrect chess.Reason = "claim-incorrect"
	Stale          chess.Reason = "stale"
)

// Cause narrows the reason NotAllowed down.
type Cause string

// What can forbid a command.
const (
	UnknownCommand    Cause = "unknown-command"
	ClockPaused       Cause = "clock-paused"
	ClockNotPaused    Cause = "clock-not-paused"
	ClockNotRunning   Cause = "clock-not-running"
	NotYourClock      Cause = "not-your-clock" // the opponent's is running
	AutomaticPress    Cause = "automatic-press"
	NoMoveToComplete  Cause = "no-move-to-complete"
	NoOffer           Cause = "no-offer" // the opponent has made none
	OfferStands       Cause = "offer-stands"
	TooEarly          Cause = "too-early" // to agree a draw
	TooLate           Cause = "too-late"  // to abort
	ClaimForfeited    Cause = "claim-forfeited"
	NoTakebacks       Cause = "no-takebacks"
	NothingToTakeBack Cause = "nothing-to-take-back"
)

// Two obstacles have a reason of their own, and so are never a Refusal's Cause.
const (
	gameOver    = Cause(GameOver)
	notYourTurn = Cause(NotYourTurn)
)

// Refusal says why a command changed nothing.
type Refusal struct {
	// Reason is one of this package's, or the reason why a move is illegal.
	Reason chess.Reason
	// Cause is set when the reason is NotAllowed.
	Cause   Cause
	Article string
	// Squares holds the pieces that are the cause, such as one that is bound.
	Squares []chess.Square
	// Command is what was refused, and Position is where.
	Command  Command
	Position chess.Position
	// Move is set when the text of the move was at fault.
	Move *chess.MoveError
	// Evidence shows how far an incorrect claim fell short.
	Evidence Evidence
}

func (r *Refusal) Error() string {
	text := fmt.Sprintf("arbiter: %s refused: %s", r.Command.Type, r.Reason)
	if r.Cause != "" {
		text += ": " + string(r.Cause)
	}
	if r.Article != "" {
		text += " (Article " + r.Article + ")"
	}
	return text
}

// Unwrap returns r.Move if it is set, and otherwise r.Reason. Either way,
// errors.Is(err, r.Reason) holds.
func (r *Refusal) Unwrap() error {
	if r.Move == nil {
		return r.Reason
	}
	return r.Move
}

func refuseMove(fault *chess.MoveError) *Refusal {
	return &Refusal{Reason: fault.Reason, Article: fault.Article, Squares: fault.Squares(), Move: fault}
}

func (d *decision) refuseFor(cause Cause) *Refusal {
	t, article := d.cmd.Type, causeArticles[cause]
	switch {
	case cause == gameOver:
		return &Refusal{Reason: GameOver}
	case cause == notYourTurn && t == ClaimDraw:
		return &Refusal{Reason: NotYourTurn, Article: d.present().shortfall().nearerArticle()}
	case cause == notYourTurn:
		return &Refusal{Reason: NotYourTurn, Article: turnArticles[t]}
	case cause == NotYourClock && t != Adjust:
		article = "6.2.1"
	case t == OfferDraw && cause == OfferStands || t == DeclineDraw || t == AcceptDraw && cause == NoOffer:
		article = "9.1.2.1"
	}
	return &Refusal{Reason: NotAllowed, Cause: cause, Article: article}
}

var turnArticles = map[CommandType]string{Move: "1.2", Touch: "4.3", Adjust: "4.2.1", Press: "6.2.1"}

var causeArticles = map[Cause]string{
	ClockPaused:      "6.11.1",
	NotYourClock:     "6.2.5",
	NoMoveToComplete: "6.2.1",
	TooEarly:         "5.2.3",
	ClaimForfeited:   "9.4",
}
