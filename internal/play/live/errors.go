package live

import (
	"errors"
	"fmt"
)

// The errors of a [Hub], to be matched with [errors.Is]. A command that the rules forbid gets
// an [arbiter.Refusal] instead.
var (
	ErrNotFound   = errors.New("no such game")
	ErrForbidden  = errors.New("the token or invitation does not hold that seat")
	ErrSeatTaken  = errors.New("the seat is already taken")
	ErrBadName    = fmt.Errorf("a name has at most %d characters, and no control character", MaxName)
	ErrBadRequest = errors.New("bad request")
	ErrTooLong    = fmt.Errorf("a game holds at most %d commands", MaxEntries)
	ErrMovedOn    = errors.New("the game has moved on")

	// ErrUnavailable leaves the fate of a command unknown. Sending it again, with the same id, is safe.
	ErrUnavailable = errors.New("the games cannot be read or stored at the moment")
)

// Limits on what a hub takes.
const (
	MaxName      = 60     // characters in a player's name
	MaxCommandID = 128    // bytes in a command's id
	MaxEntries   = 20_000 // entries in a game's log, after which it can only be ended
	MaxPage      = 100    // games in a list
)

var errClosed = unavailable(errors.New("shutting down"))

func unavailable(cause error) error { return fmt.Errorf("%w: %w", ErrUnavailable, cause) }

func badRequest(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrBadRequest, fmt.Sprintf(format, args...))
}
