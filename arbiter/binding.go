package arbiter

import (
	"slices"

	"github.com/autrait/autrait/chess"
)

// touching works Articles 4.3 to 4.5 out for one turn.
type touching struct {
	pos     chess.Position
	touches []chess.Square
	own     chess.SquareSet
	king    chess.Square
	barred  chess.SquareSet
	legal   []chess.Move // less the castlings that 4.4.2 bars
}

func newTouching(pos chess.Position, touches []chess.Square) touching {
	t := touching{pos: pos, touches: touches, own: pos.ByColor(pos.Turn()), king: pos.King(pos.Turn())}
	for _, square := range touches {
		if square == t.king {
			break
		}
		t.barred |= square.Set() & pos.Pieces(pos.Turn(), chess.Rook)
	}
	legal := pos.LegalMoves()
	if !slices.Contains(touches, t.king) {
		for _, m := range legal {
			if rook, alone := rookThatCastlesAlone(m); alone {
				t.barred &^= rook.Set()
			}
		}
	}
	t.legal = keep(legal, func(m chess.Move) bool {
		rook, castles := castlingRook(m)
		return !castles || !t.barred.Has(rook)
	})
	if t.legal == nil {
		t.legal = legal // in Chess960, castling can be the only move there is
	}
	return t
}

// bind returns the first obligation that can be met, with the moves that meet it.
// If there is none, the choice is free (4.5).
func (t touching) bind() (Binding, []chess.Move) {
	rook, meansToCastle := t.rookAfterKing()
	if !meansToCastle {
		if binding, moves := t.bindCapture(); moves != nil {
			return binding, moves
		}
	}
	for _, square := range t.touches {
		article, moves := "4.3.2", t.capturesOf(square, t.own)
		switch {
		case meansToCastle && square == rook:
			continue // 4.4.3: the rook is never bound
		case meansToCastle && square == t.king:
			if castling := t.castlingWith(rook); castling != nil {
				return Binding{"4.4.1", []chess.Square{t.king, rook}}, castling
			}
			article, moves = "4.4.3", t.movesOf(square)
		case t.own.Has(square):
			article, moves = "4.3.1", t.movesOf(square)
		}
		if moves != nil {
			return Binding{article, []chess.Square{square}}, moves
		}
	}
	return Binding{}, t.legal
}

// bindCapture applies 4.3.3: the first own piece takes the first enemy piece.
func (t touching) bindCapture() (Binding, []chess.Move) {
	own := slices.IndexFunc(t.touches, t.own.Has)
	enemy := slices.IndexFunc(t.touches, func(square chess.Square) bool { return !t.own.Has(square) })
	if own < 0 || enemy < 0 {
		return Binding{}, nil
	}
	capturer, victim := t.touches[own], t.touches[enemy]
	return Binding{"4.3.3", []chess.Square{capturer, victim}}, t.capturesOf(victim, capturer.Set())
}

// rookAfterKing finds the first rook that was touched after the king with both
// standing where castling begins. A capture that was begun earlier comes first.
func (t touching) rookAfterKing() (chess.Square, bool) {
	king := slices.Index(t.touches, t.king)
	if king < 0 {
		return chess.NoSquare, false
	}
	for i := king + 1; i < len(t.touches); i++ {
		if rook := t.touches[i]; t.standsToCastle(rook) {
			earlier := t
			earlier.touches = t.touches[:i]
			_, captures := earlier.bindCapture()
			return rook, captures == nil
		}
	}
	return chess.NoSquare, false
}

// standsToCastle reports whether the king and that piece look like a castling
// pair, whether or not they still have the right.
func (t touching) standsToCastle(rook chess.Square) bool {
	home := chess.E1
	if t.pos.Turn() == chess.Black {
		home = chess.E8
	}
	if !t.pos.Pieces(t.pos.Turn(), chess.Rook).Has(rook) || rook.Rank() != home.Rank() || t.king.Rank() != home.Rank() {
		return false
	}
	return t.pos.Variant() == chess.Chess960 || t.king == home && (rook.File() == 0 || rook.File() == 7)
}

func (t touching) movesOf(square chess.Square) []chess.Move {
	return keep(t.legal, func(m chess.Move) bool {
		rook, alone := rookThatCastlesAlone(m)
		return m.From() == square || alone && rook == square
	})
}

func (t touching) capturesOf(victim chess.Square, by chess.SquareSet) []chess.Move {
	return keep(t.legal, func(m chess.Move) bool {
		piece, square := t.pos.Captured(m)
		return piece != chess.NoPiece && square == victim && by.Has(m.From())
	})
}

func (t touching) castlingWith(rook chess.Square) []chess.Move {
	return keep(t.legal, func(m chess.Move) bool {
		from, castles := castlingRook(m)
		return castles && from == rook
	})
}

func castlingRook(m chess.Move) (chess.Square, bool) {
	if !m.IsCastling() {
		return chess.NoSquare, false
	}
	from, _ := m.CastlingRook()
	return from, true
}

// rookThatCastlesAlone is castlingRook where the king is already on its last square.
// In Chess960 such a castling is made by moving only the rook (II.3.2.4).
func rookThatCastlesAlone(m chess.Move) (chess.Square, bool) {
	rook, castles := castlingRook(m)
	return rook, castles && m.From() == m.To()
}

// keep returns the moves that pass the test, or nil.
func keep(moves []chess.Move, test func(chess.Move) bool) []chess.Move {
	var kept []chess.Move
	for _, move := range moves {
		if test(move) {
			kept = append(kept, move)
		}
	}
	return kept
}
