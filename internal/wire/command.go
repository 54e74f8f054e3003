package wire

import "github.com/autrait/autrait/arbiter"

// CommandType names what a seat does.
type CommandType string

// The arbiter's commands. An offer of a pause needs no answer on one screen
// or against the computer, nor does a takeback against the computer.
const (
	Move            = CommandType(arbiter.Move)
	Touch           = CommandType(arbiter.Touch)
	Adjust          = CommandType(arbiter.Adjust)
	Press           = CommandType(arbiter.Press)
	Resign          = CommandType(arbiter.Resign)
	Abort           = CommandType(arbiter.Abort)
	OfferDraw       = CommandType(arbiter.OfferDraw)
	AcceptDraw      = CommandType(arbiter.AcceptDraw)
	DeclineDraw     = CommandType(arbiter.DeclineDraw)
	ClaimDraw       = CommandType(arbiter.ClaimDraw)
	OfferTakeback   = CommandType(arbiter.OfferTakeback)
	AcceptTakeback  = CommandType(arbiter.AcceptTakeback)
	DeclineTakeback = CommandType(arbiter.DeclineTakeback)
	OfferPause      = CommandType(arbiter.OfferPause)
	AcceptPause     = CommandType(arbiter.AcceptPause)
	DeclinePause    = CommandType(arbiter.DeclinePause)
	Resume          = CommandType(arbiter.Resume)
)

// The commands that the server adds. A rematch needs no answer on one screen or against the computer.
const (
	OfferRematch   CommandType = "offer-rematch"
	AcceptRematch  CommandType = "accept-rematch"
	DeclineRematch CommandType = "decline-rematch"
	ClaimAbsence   CommandType = "claim-absence"
)

// CommandTypes lists every command.
var CommandTypes = []CommandType{
	Move, Touch, Adjust, Press, Resign, Abort,
	OfferDraw, AcceptDraw, DeclineDraw, ClaimDraw,
	OfferTakeback, AcceptTakeback, DeclineTakeback,
	OfferPause, AcceptPause, DeclinePause, Resume,
	OfferRematch, AcceptRematch, DeclineRematch, ClaimAbsence,
}

// Command is one act of a seat.
type Command struct {
	// ID is text of up to 128 bytes that the token has not used in this game. Sending it again changes nothing.
	ID   string      `json:"id"`
	Type CommandType `json:"type"`
	// Ply is the ply that the command was based on; on any other it is refused as stale.
	Ply *int `json:"ply,omitempty"`
	// Side is for a token that holds both seats. The default is the side to move.
	Side Side `json:"side,omitempty"`
	// Move is UCI or typed text, for move and for a claim-draw that declares one.
	Move string `json:"move,omitempty"`
	// Square is for touch and adjust.
	Square string `json:"square,omitempty"`
	// ThinkMS is the time that the player saw pass on this turn. The rest is
	// taken as network lag, and given back within a bounded allowance.
	ThinkMS *int64 `json:"think_ms,omitempty"`
}
