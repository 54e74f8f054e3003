package arbiter

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// Binding is what touch-move demands of the side to move. Its article says what is
// to be done with its squares:
//
//	4.3.1  move the piece
//	4.3.2  take the piece
//	4.3.3  take the second piece with the first
//	4.4.1  castle with the king and the rook
//	4.4.3  move the king, which cannot castle on the side that was meant
//	4.7.3  finish promoting the pawn, on the second square
type Binding struct {
	Article string
	Squares []chess.Square
}

// Binding returns what the touches of this turn demand, if anything.
func (g *Game) Binding() (Binding, bool) {
	binding := g.constraint().Binding
	return binding, binding.Article != ""
}

// AllowedMoves lists the moves that the side to move may play: the legal moves that
// touch-move leaves. It is empty once the game is over.
func (g *Game) AllowedMoves() []chess.Move {
	switch {
	case g.Over():
		return nil
	case len(g.touches) == 0 && g.attempt == nil:
		return g.pos.LegalMoves()
	}
	return g.constraint().moves
}

func (d *decision) touch() *Refusal {
	square := d.cmd.Square
	switch {
	case !d.occupied(square):
		refusal := &Refusal{Reason: chess.NoSuchPiece, Article: "4.3"}
		if uint(square) <= uint(chess.H8) {
			refusal.Squares = []chess.Square{square}
		}
		return refusal
	case d.cmd.Type == Touch:
		d.noteTouch(square)
	case d.config.Rules.TouchMove && !d.adjusted.Has(square):
		d.emit(Event{Type: Adjusted, Square: &square})
	}
	return nil
}

// noteTouch records the first touch of each piece; a second one changes nothing,
// but still turns down a draw that was offered in between (9.1.2.1).
func (d *decision) noteTouch(square chess.Square) {
	switch {
	case !d.config.Rules.TouchMove:
	case !slices.Contains(d.touches, square):
		d.emit(Event{Type: Touched, Square: &square})
	case d.drawOffer.isBy(d.cmd.Side.Other()):
		d.emit(Event{Type: DrawDeclined})
	}
}

// constraint is a Binding with the moves that satisfy it. The zero value allows
// any legal move.
type constraint struct {
	Binding
	moves []chess.Move
	// barred are the rooks touched before the king, which cannot castle (4.4.2).
	barred chess.SquareSet
}

func (c constraint) refuse(move chess.Move) *Refusal {
	if c.moves == nil || slices.Contains(c.moves, move) {
		return nil
	}
	refusal := &Refusal{Reason: TouchMove, Article: c.Article, Squares: c.Squares}
	if rook, castles := castlingRook(move); castles && c.barred.Has(rook) {
		if c.Article == "" || c.Squares[0] == rook || c.Squares[0] == move.From() {
			refusal.Article, refusal.Squares = "4.4.2", []chess.Square{rook}
		}
	}
	return refusal
}

func (s *state) constraint() constraint {
	if queening, begun := s.attempt.queening(s.pos); begun {
		from, to := queening.From(), queening.To()
		moves := keep(s.pos.LegalMoves(), func(m chess.Move) bool { return m.From() == from && m.To() == to })
		return constraint{Binding: Binding{"4.7.3", []chess.Square{from, to}}, moves: moves}
	}
	if len(s.touches) == 0 {
		return constraint{}
	}
	t := newTouching(s.pos, s.touches)
	binding, moves := t.bind()
	return constraint{binding, moves, t.barred}
}
