package wire

// CommandType names what a seat does.
type CommandType string

// The commands. An offer of a pause or a rematch needs no answer on one screen
// or against the computer, nor does a takeback against the computer.
const (
	Move            CommandType = "move"
	Touch           CommandType = "touch"
	Adjust          CommandType = "adjust"
	Press           CommandType = "press"
	Resign          CommandType = "resign"
	Abort           CommandType = "abort"
	OfferDraw       CommandType = "offer-draw"
	AcceptDraw      CommandType = "accept-draw"
	DeclineDraw     CommandType = "decline-draw"
	ClaimDraw       CommandType = "claim-draw"
	OfferTakeback   CommandType = "offer-takeback"
	AcceptTakeback  CommandType = "accept-takeback"
	DeclineTakeback CommandType = "decline-takeback"
	OfferPause      CommandType = "offer-pause"
	AcceptPause     CommandType = "accept-pause"
	DeclinePause    CommandType = "decline-pause"
	Resume          CommandType = "resume"
	OfferRematch    CommandType = "offer-rematch"
	AcceptRematch   CommandType = "accept-rematch"
	DeclineRematch  CommandType = "decline-rematch"
	ClaimAbsence    CommandType = "claim-absence"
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
