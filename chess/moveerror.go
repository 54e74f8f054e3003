package chess

import (
	"fmt"
	"slices"
	"strings"
)

// A Reason says why a move is refused. Its text is a code that never changes.
// It is an error, so that errors.Is(err, chess.Pinned) works.
type Reason string

// The reasons. A move gets the first one that applies.
const (
	GameOver           Reason = "game-over"            // the position is mate or stalemate
	Unreadable         Reason = "unreadable"           // the text is no move
	Ambiguous          Reason = "ambiguous"            // the text fits several legal moves
	NoSuchPiece        Reason = "no-piece"             // the square is empty, or the mover has no such piece
	NotYourPiece       Reason = "not-your-piece"       // the piece is the opponent's
	CastleNoRight      Reason = "castle-no-right"      // the king or that rook has moved, or the rook is gone
	CastleBlocked      Reason = "castle-blocked"       // a piece is in the way of king or rook
	CastleOutOfCheck   Reason = "castle-out-of-check"  // the king is in check
	CastleThroughCheck Reason = "castle-through-check" // the king would cross an attacked square
	CastleIntoCheck    Reason = "castle-into-check"    // the king would land on an attacked square
	OwnPieceOnTarget   Reason = "own-piece-on-target"  // a piece of the mover's stands there
	WrongShape         Reason = "wrong-shape"          // that piece never moves that way
	PawnDoubleStep     Reason = "pawn-double-step"     // two squares, but not from the starting rank
	Blocked            Reason = "blocked"              // a piece is in the way
	EnPassantExpired   Reason = "en-passant-expired"   // the capture was possible earlier; only a Line knows
	PawnNeedsCapture   Reason = "pawn-needs-capture"   // a diagonal step with nothing to take
	KingIntoCheck      Reason = "king-into-check"      // the king would be attacked there
	StillInCheck       Reason = "still-in-check"       // another piece moves and the check stays
	Pinned             Reason = "pinned"               // the move uncovers an attack on the king
	PromotionMissing   Reason = "promotion-missing"    // a pawn reaches the last rank and names no piece
	PromotionInvalid   Reason = "promotion-invalid"    // not a queen, rook, bishop or knight, or no promotion at all
)

// Error returns the code.
func (r Reason) Error() string { return string(r) }

// reasonsInOrder runs from the move furthest from being legal to the nearest.
var reasonsInOrder = []Reason{
	GameOver, Unreadable, NoSuchPiece, NotYourPiece,
	CastleNoRight, CastleBlocked, CastleOutOfCheck, CastleThroughCheck, CastleIntoCheck,
	OwnPieceOnTarget, WrongShape, PawnDoubleStep, Blocked, EnPassantExpired, PawnNeedsCapture,
	KingIntoCheck, StillInCheck, Pinned, PromotionMissing, PromotionInvalid, Ambiguous,
}

// A MoveError says why a move is not legal.
type MoveError struct {
	Reason  Reason
	Article string // of the FIDE Laws of Chess, such as "3.9.2"
	Text    string // what was read, if the move came as text

	// Piece is what was to move, From and To its squares. They are NoPiece and
	// NoSquare where the move does not tell. For castling, they are the king's.
	Piece    Piece
	From, To Square

	// Causes are the pieces that make the move illegal: the attackers, the
	// pinner, the blockers, or the pawn that can no longer be taken en passant.
	Causes []PlacedPiece

	// Attacked is the square on which Causes attack, or would attack, the king.
	// It is NoSquare if the reason is not an attack.
	Attacked Square

	// Candidates are the legal moves that an ambiguous text fits.
	Candidates []Move

	// Earlier is the move that lost the right to castle, or the double step
	// that a capture en passant answers. Only a [Line] sets it.
	Earlier *PastMove
}

// A PastMove is a move and its place in a [Line].
type PastMove struct {
	Move       Move
	Color      Color // who played it
	Ply        int   // the half-moves played before it
	MoveNumber int   // as a scoresheet shows it
}

// Error returns a text such as
// `chess: move "Ne4": pinned: black bishop on b4 (article 3.9.2)`.
func (e *MoveError) Error() string {
	text := e.Text
	if text == "" && e.From != NoSquare {
		text = e.From.String() + e.To.String()
	}
	var causes []string
	for _, cause := range e.Causes {
		causes = append(causes, cause.String())
	}
	detail := string(e.Reason)
	if causes != nil {
		detail += ": " + strings.Join(causes, ", ")
	}
	return fmt.Sprintf("chess: move %.40q: %s (article %s)", text, detail, e.Article)
}

// Unwrap returns the reason.
func (e *MoveError) Unwrap() error { return e.Reason }

// Squares returns the squares that show the fault: those of the causes and the
// attacked one, or else those of the move. It is never nil.
func (e *MoveError) Squares() []Square {
	squares := []Square{}
	for _, cause := range e.Causes {
		squares = append(squares, cause.Square)
	}
	others := []Square{e.Attacked}
	if len(squares) == 0 {
		others = []Square{e.From, e.To}
	}
	for _, s := range others {
		if s != NoSquare && !slices.Contains(squares, s) {
			squares = append(squares, s)
		}
	}
	return squares
}

// nearerThan reports whether e refuses a move that comes nearer to being legal
// than the one that other refuses, and so is more likely the one that was meant.
func (e *MoveError) nearerThan(other *MoveError) bool {
	if e.Reason != other.Reason {
		return slices.Index(reasonsInOrder, e.Reason) > slices.Index(reasonsInOrder, other.Reason)
	}
	return distance(e.From, e.To) < distance(other.From, other.To)
}

func distance(a, b Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return files*files + ranks*ranks
}
