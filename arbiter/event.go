package arbiter

import (
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/clock"
)

// EventType names what happened.
type EventType string

// The events of a game.
const (
	// Started says that both players are seated.
	Started EventType = "started"
	// Moved has Event.Move, and Event.Unpressed if the clock is yet to be pressed.
	Moved EventType = "moved"
	// Pressed completes a move that was made earlier.
	Pressed EventType = "pressed"
	// Touched and Adjusted have Event.Square.
	Touched  EventType = "touched"
	Adjusted EventType = "adjusted"
	// Attempted has Event.Attempt: an illegal move that is made but not completed.
	// It costs nothing if it is put right before the clock is pressed (7.5.1).
	Attempted EventType = "attempted"
	// Penalised has Event.Penalty, and Event.Attempt if a move was at fault.
	Penalised       EventType = "penalised"
	DrawOffered     EventType = "draw-offered"
	DrawDeclined    EventType = "draw-declined"
	TakebackOffered EventType = "takeback-offered"
	// TakebackDeclined is by the side that was asked.
	TakebackDeclined EventType = "takeback-declined"
	// TakenBack has Event.Plies. Its side is the one that asked.
	TakenBack     EventType = "taken-back"
	PauseOffered  EventType = "pause-offered"
	ResumeOffered EventType = "resume-offered"
	// PauseDeclined and ResumeDeclined leave the clock as it is.
	PauseDeclined  EventType = "pause-declined"
	ResumeDeclined EventType = "resume-declined"
	Paused         EventType = "paused"
	Resumed        EventType = "resumed"
	// TimeReturned follows an outage, and has Event.ReturnedMS.
	TimeReturned EventType = "time-returned"
	// Ended has Event.Ruling.
	Ended EventType = "ended"
)

// Event is one decision of the arbiter. Its JSON form is kept for good. What its
// pointers refer to is shared with the game, and must not be changed.
type Event struct {
	Type EventType `json:"type"`
	// Side is the side that acted, or that the event concerns.
	Side chess.Color `json:"side"`
	// Ply is the number of half-moves on the board before the event.
	Ply int `json:"ply"`
	// Move is in UCI.
	Move      string        `json:"move,omitempty"`
	Unpressed bool          `json:"unpressed,omitempty"`
	Square    *chess.Square `json:"square,omitempty"`
	// Plies is the number of half-moves taken back.
	Plies      int      `json:"plies,omitempty"`
	ReturnedMS int64    `json:"returned_ms,omitempty"`
	Attempt    *Attempt `json:"attempt,omitempty"`
	Penalty    *Penalty `json:"penalty,omitempty"`
	Ruling     *Ruling  `json:"ruling,omitempty"`
	// Clock is the clock after the event, if the event changed it.
	Clock clock.Clock `json:"clock,omitzero"`
}

// Offence names what a penalty is for.
type Offence string

// The offences. All but WrongClaim count as illegal moves.
const (
	IllegalMove      Offence = "illegal-move"       // 7.5.1
	UnpromotedPawn   Offence = "unpromoted-pawn"    // 7.5.2: the pawn becomes a queen
	PressWithoutMove Offence = "press-without-move" // 7.5.3
	WrongClaim       Offence = "wrong-claim"        // 9.5.3
)

// Penalty is the ruling on an offence.
type Penalty struct {
	Offence Offence `json:"offence"`
	Article string  `json:"article"`
	// Count is the offender's number of illegal moves, this one included. It is
	// zero for a wrong claim.
	Count int `json:"count,omitempty"`
	// Seconds is the time given to the opponent.
	Seconds int `json:"seconds,omitempty"`
	// TimeArticle is A.3 in rapid and B.3 in blitz, where that time is one minute.
	TimeArticle string `json:"time_article,omitempty"`
	// Evidence shows how far a wrong claim fell short.
	Evidence Evidence `json:"evidence,omitzero"`
}
