package arbiter

import "github.com/autrait/autrait/chess"

// Attempt is the stored form of an illegal move: what was tried, where, and why it
// was illegal. A square that the move does not tell is nil.
type Attempt struct {
	Position chess.Position `json:"fen"`
	Text     string         `json:"text"`
	Reason   chess.Reason   `json:"reason"`
	Article  string         `json:"article"`
	// Piece is a FEN letter.
	Piece    string         `json:"piece,omitempty"`
	From     *chess.Square  `json:"from,omitempty"`
	To       *chess.Square  `json:"to,omitempty"`
	Causes   []chess.Square `json:"causes,omitempty"`
	Attacked *chess.Square  `json:"attacked,omitempty"`
}

func storeAttempt(pos chess.Position, fault *chess.MoveError) *Attempt {
	a := &Attempt{
		Position: pos, Text: fault.Text, Reason: fault.Reason, Article: fault.Article,
		From: optional(fault.From), To: optional(fault.To), Attacked: optional(fault.Attacked),
	}
	if fault.Piece != chess.NoPiece {
		a.Piece = fault.Piece.String()
	}
	for _, cause := range fault.Causes {
		a.Causes = append(a.Causes, cause.Square)
	}
	return a
}

// MoveError returns the fault as package chess gave it, but for its Earlier move.
func (a *Attempt) MoveError() *chess.MoveError {
	fault := &chess.MoveError{
		Text: a.Text, Reason: a.Reason, Article: a.Article, Piece: chess.NoPiece,
		From: orNone(a.From), To: orNone(a.To), Attacked: orNone(a.Attacked),
	}
	for role := chess.Pawn; role <= chess.King; role++ {
		if piece := chess.NewPiece(a.Position.Turn(), role); piece.String() == a.Piece {
			fault.Piece = piece
		}
	}
	for _, square := range a.Causes {
		fault.Causes = append(fault.Causes, chess.PlacedPiece{Piece: a.Position.PieceAt(square), Square: square})
	}
	return fault
}

// queening returns the move that 7.5.2 puts in the place of a pawn left on the
// last rank, if that is what a is. A nil Attempt is none.
func (a *Attempt) queening(pos chess.Position) (chess.Move, bool) {
	if a == nil || a.Reason != chess.PromotionMissing || a.From == nil || a.To == nil {
		return chess.Move{}, false
	}
	return pos.FindMove(*a.From, *a.To, chess.Queen)
}

func optional(square chess.Square) *chess.Square {
	if square == chess.NoSquare {
		return nil
	}
	return &square
}

func orNone(square *chess.Square) chess.Square {
	if square == nil {
		return chess.NoSquare
	}
	return *square
}
