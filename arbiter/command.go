package arbiter

import (
	"slices"
	"time"

	"github.com/autrait/autrait/chess"
)

// CommandType names what is asked of the arbiter.
type CommandType string

// The commands of a player.
const (
	// Move plays Command.Move.
	Move CommandType = "move"
	// Touch deliberately touches the piece on Command.Square (4.3).
	Touch CommandType = "touch"
	// Adjust says "j'adoube" for the piece on Command.Square, and binds nothing.
	Adjust CommandType = "adjust"
	// Press presses the clock, where Rules.ManualPress is set.
	Press  CommandType = "press"
	Resign CommandType = "resign"
	// Abort calls the game off, with no result, before each side has moved.
	Abort CommandType = "abort"
	// OfferDraw stands until the opponent answers, touches a piece or moves. When
	// the opponent's own offer stands, it accepts that.
	OfferDraw   CommandType = "offer-draw"
	AcceptDraw  CommandType = "accept-draw"
	DeclineDraw CommandType = "decline-draw"
	// ClaimDraw claims threefold repetition or fifty moves. If Command.Move is
	// set, the claim is about the position after it, and the move is played.
	ClaimDraw CommandType = "claim-draw"
	// OfferTakeback asks to undo the side's last move, and any reply to it.
	OfferTakeback   CommandType = "offer-takeback"
	AcceptTakeback  CommandType = "accept-takeback"
	DeclineTakeback CommandType = "decline-takeback"
	// OfferPause asks to stop the clock.
	OfferPause CommandType = "offer-pause"
	// AcceptPause agrees to the opponent's OfferPause or Resume.
	AcceptPause CommandType = "accept-pause"
	// DeclinePause turns down the opponent's OfferPause or Resume.
	DeclinePause CommandType = "decline-pause"
	// Resume asks to go on after a pause. Play goes on once both sides have asked.
	Resume CommandType = "resume"
)

// The commands of the program that hosts the game. Never take them from a player.
const (
	// Start says that both players are seated.
	Start CommandType = "start"
	// Tick has the arbiter look at the clock, and at the first position.
	Tick CommandType = "tick"
	// Outage gives the running side Command.Duration back, because the game could
	// not be reached. Send it before any Tick.
	Outage CommandType = "outage"
	// Abandon says that Command.Side has left for good. That side loses, or draws
	// if the opponent cannot mate. Before each side has moved, the game is aborted.
	// It applies whoever is to move, and while the clock is paused.
	Abandon CommandType = "abandon"
)

var playerCommands = []CommandType{
	Move, Touch, Adjust, Press, Resign, Abort,
	OfferDraw, AcceptDraw, DeclineDraw, ClaimDraw,
	OfferTakeback, AcceptTakeback, DeclineTakeback,
	OfferPause, AcceptPause, DeclinePause, Resume,
}

// IsPlayer reports whether t is one of the commands that a player may send.
func (t CommandType) IsPlayer() bool { return slices.Contains(playerCommands, t) }

// Command is one request to the arbiter.
type Command struct {
	Type CommandType
	Side chess.Color
	// Move is a move as a person types it, or in UCI, for Move and ClaimDraw.
	Move string
	// Notation gives the piece letters of Move.
	Notation chess.Notation
	// Square is for Touch and Adjust.
	Square chess.Square
	// Ply, if set, is the ply that the sender saw. On any other the command is
	// refused as [Stale].
	Ply *int
	// Lag is the time that the sender claims to have lost on the network in this
	// turn. It is given back within the clock's allowance.
	Lag time.Duration
	// Duration is for Outage.
	Duration time.Duration
}
