package live

import (
	"errors"

	"github.com/autrait/autrait/internal/store"
)

// The errors of a [Hub], to be matched with [errors.Is], besides [store.ErrUnavailable].
// A command that the rules forbid gets an [arbiter.Refusal] instead.
var (
	ErrNotFound      = errors.New("no such game")
	ErrForbidden     = errors.New("the token does not hold that seat")
	ErrBadInvitation = errors.New("the invitation is not one of this game")
	ErrSeatTaken     = errors.New("the seat is already taken")
	ErrOwnInvitation = errors.New("this person already has the other seat")
	ErrTooLong       = errors.New("the game's log is full")
	ErrMovedOn       = errors.New("the game has moved on")
)

// MaxEntries is the length of a game's log after which it can only be ended.
const MaxEntries = 20_000

var errClosed = store.Unavailable(errors.New("shutting down"))
