// Package tui plays a game in a terminal, as a full screen or as a dialogue of
// plain lines.
//
// Both draw the messages of package wire, whether the game runs in this process
// or on a server, and so say what the page says. Both take the same typed lines.
package tui

import (
	"context"

	"github.com/autrait/autrait/internal/i18n/narrate"
	"github.com/autrait/autrait/internal/wire"
)

// Options say which game to play, and how to speak of it.
type Options struct {
	// Open takes the player's seat at a game: first ID, then each rematch.
	Open func(ctx context.Context, id string) (Game, error)
	ID   string
	// Words gives the language, and the piece letters that Open's games read.
	Words narrate.Narrator
	// AlsoEnglish takes English piece letters where they can mean nothing else.
	AlsoEnglish bool
	// Letters draws pieces as letters, for fonts that draw figurines badly.
	Letters bool
	// NoColor draws with no colour at all.
	NoColor bool
	// Leave, if set, is given the game as the player leaves it, while it is still open.
	Leave func(Game)
	// Review, if set, is given the PGN of a finished game whose player leaves it to have it reviewed.
	Review func(pgn []byte)
}

// A Game is one game, as a seat or a watcher has it open. It is safe for concurrent use.
type Game interface {
	// View returns the game as it stands.
	View() View
	// Wait returns when View may have changed. After an error it never will.
	Wait(ctx context.Context) error
	// Send returns once View shows the command's effect, or with a *client.Refusal.
	Send(ctx context.Context, command wire.Command) error
	Hint(ctx context.Context) (wire.Hint, error)
	PGN(ctx context.Context) ([]byte, error)
	Close()
}
