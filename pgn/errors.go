package pgn

import (
	"errors"
	"fmt"
	"strings"

	"github.com/autrait/autrait/chess"
)

// The limits on one game, as the package overview states them.
const (
	maxGameSize = 8 << 20
	maxTextSize = 1 << 20
	maxWordSize = 255
	maxTags     = 1000
	maxNodes    = 200_000
	maxTokens   = 1_000_000
	maxDepth    = 500
)

// A Limit is one of the limits on a game.
type Limit struct {
	// Name is "size", "comment", "tag" or "word" for a length in bytes, and "tags",
	// "moves", "tokens" or "depth" for a count.
	Name string
	Most int
}

// The causes of the errors in [Game.Errors]. An illegal or ambiguous move is a
// [*chess.MoveError] instead, and a bad FEN tag a [*chess.PositionError].
var (
	ErrToken             = errors.New("unknown token")
	ErrTag               = errors.New("malformed tag")
	ErrUnclosedComment   = errors.New("comment is not closed")
	ErrUnopenedComment   = errors.New("text ends in a brace that closes no comment")
	ErrUnclosedVariation = errors.New("variation is not closed")
	ErrStrayVariation    = errors.New("variation follows no move")
	ErrNullInCheck       = errors.New("null move while in check")
	ErrVariant           = errors.New("unsupported variant")
	ErrAmbiguousNotation = errors.New("piece letters fit several languages")
	ErrTooLarge          = errors.New("game is too large")
)

// The causes of the warnings in [Game.Warnings].
var (
	ErrResultMismatch  = errors.New("result differs from the Result tag")
	ErrMoveNumber      = errors.New("move number is out of sequence")
	ErrRepeatedTag     = errors.New("tag is repeated with another value")
	ErrAssumedNotation = errors.New("piece letters were taken as English, but fit another language too")
	ErrAssumedCharset  = errors.New("text is not Unicode, and was taken as Windows-1252")
	ErrMovesInComment  = errors.New("comment seems to hold moves of the game")
	ErrCutShort        = errors.New("text stops after a move number")
	ErrTrailingText    = errors.New("text after the last game was kept as a comment")
	ErrMendedTag       = errors.New("tag lacks a quote or a bracket, or is broken over lines")
	ErrShortFEN        = errors.New("FEN lacks the side to move or the castling rights")
	ErrAssumedChess960 = errors.New("game was read as Chess960, which no tag announces")
	ErrAssumedCase     = errors.New("move is another legal move with its first letter in the other case")
)

// The errors that end a file at its start. Test for them with [errors.Is].
var (
	ErrCompressed = errors.New("pgn: input is compressed")
	ErrNotText    = errors.New("pgn: input is not text")
)

// ErrNullMove is returned by [Game.MainLine] when a side passes.
var ErrNullMove = errors.New("pgn: main line has a null move")

// A ParseError says what is wrong with a game, and where.
type ParseError struct {
	Game int // the game's number in the file, from 1
	Line int // the line of the file, from 1

	// Ply is the half-move at fault, 1 for the first of the game, or 0 for a
	// fault outside the moves. Position is the position before it.
	Ply      int
	Position chess.Position

	InVariation bool
	Token       string // the text at fault, cut short if it is long
	Err         error  // the cause
	Limit       Limit  // for ErrTooLarge, the limit that was passed

	// Following holds the next few moves of the same line of play, as they are
	// written, when the fault is in a move. They can show what was meant.
	Following []string
}

// Error words the fault in English, with its place.
func (e *ParseError) Error() string {
	var b strings.Builder
	fmt.Fprintf(&b, "pgn: game %d, line %d", e.Game, e.Line)
	if e.Ply > 0 {
		fmt.Fprintf(&b, ", %v's move %d", e.Position.Turn(), e.Position.MoveNumber())
	}
	if e.Token != "" {
		fmt.Fprintf(&b, ", at %q", e.Token)
	}
	fmt.Fprintf(&b, ": %v", e.Err)
	if e.Limit.Name != "" {
		fmt.Fprintf(&b, " (%s: at most %d)", e.Limit.Name, e.Limit.Most)
	}
	return b.String()
}

// Unwrap returns the cause.
func (e *ParseError) Unwrap() error { return e.Err }

// excerpt returns the start of text, short enough to quote in a message.
func excerpt(text string) string {
	const limit = 100
	text, _, _ = strings.Cut(text, "\n")
	if len(text) > limit {
		return strings.ToValidUTF8(text[:limit], "") + "…"
	}
	return text
}

// maxReports bounds the errors in variations, and the warnings, kept for a game.
const maxReports = 100
