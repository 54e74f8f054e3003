package chess

import (
	"errors"
	"slices"
)

// A Line is a first position and the legal moves played from it. It answers
// what a position alone cannot: how often it has occurred, and when a right was
// lost. It does not end the game at a draw; package arbiter does.
//
// Plies count the half-moves played: ply 0 is the first position.
type Line struct {
	positions []Position // one more than moves
	moves     []Move

	// firstPassed is the square that a pawn had just passed in the first
	// position, whether or not it can be taken, or NoSquare.
	firstPassed Square
}

// NewLine returns a line of no moves that starts at start.
func NewLine(start Position) *Line {
	return &Line{positions: []Position{start}, firstPassed: NoSquare}
}

// Len returns the number of half-moves played.
func (l *Line) Len() int { return len(l.moves) }

// Position returns the position after the last move.
func (l *Line) Position() Position { return l.positions[len(l.moves)] }

// At returns the position at a ply from 0 to Len. It panics on any other.
func (l *Line) At(ply int) Position { return l.positions[ply] }

// Move returns the move played at a ply from 0 to Len-1. It panics on any other.
func (l *Line) Move(ply int) Move { return l.moves[ply] }

// Moves returns a copy of the moves.
func (l *Line) Moves() []Move { return slices.Clone(l.moves) }

// Play adds a move. If it is not legal, Play returns a [*MoveError] and changes nothing.
func (l *Line) Play(m Move) error {
	next, err := l.Position().Play(m)
	if err != nil {
		return l.addHistory(err)
	}
	l.positions, l.moves = append(l.positions, next), append(l.moves, m)
	return nil
}

// Truncate takes back every move after a ply from 0 to Len. It panics on any other.
func (l *Line) Truncate(ply int) {
	l.moves = slices.Delete(l.moves, ply, len(l.moves))
	l.positions = l.positions[:ply+1]
}

// Clone returns a copy that shares nothing with l.
func (l *Line) Clone() *Line {
	// A clone is usually made to be played on, so it gets room for a move.
	return &Line{
		positions:   append(make([]Position, 0, len(l.positions)+1), l.positions...),
		moves:       append(make([]Move, 0, len(l.moves)+1), l.moves...),
		firstPassed: l.firstPassed,
	}
}

// Occurrences returns, in order, the plies at which the last position stood on
// the board, in the sense of [Position.Repeats]. The last of them is Len.
func (l *Line) Occurrences() []int {
	return append(l.OccurrencesBefore(l.Len(), l.Position()), l.Len())
}

// OccurrencesBefore returns, in order, the earlier plies at which pos stood on
// the board, where pos is the position at a ply from 0 to Len+1, or one that
// another move would have given there. It panics on a later ply.
func (l *Line) OccurrencesBefore(ply int, pos Position) []int {
	var plies []int
	before := l.positions[:ply:len(l.positions)]
	// A capture or a pawn move cannot be undone, so nothing before it repeats.
	for earlier := ply - min(ply, int(pos.halfMoves))&^1; earlier < ply; earlier += 2 {
		if pos.Repeats(before[earlier]) {
			plies = append(plies, earlier)
		}
	}
	return plies
}

// ParseMove is [Position.ParseMove] in the last position; it does not play the
// move. A refusal also draws on the earlier moves: it tells a capture en passant
// that comes too late, or would expose the king, from a mere diagonal step, and
// names the move that lost a right to castle.
func (l *Line) ParseMove(text string, n Notation) (Move, error) {
	m, err := l.Position().ParseMove(text, n)
	return m, l.addHistory(err)
}

// ParseSAN is [Position.ParseSAN] in the last position, with the refusals of [Line.ParseMove].
func (l *Line) ParseSAN(text string, n Notation) (Move, error) {
	m, err := l.Position().ParseSAN(text, n)
	return m, l.addHistory(err)
}

func (l *Line) addHistory(err error) error {
	refusal, ok := errors.AsType[*MoveError](err)
	switch {
	case ok && refusal.Reason == CastleNoRight:
		refusal.Earlier = l.castlingLoss(refusal.To.File() == G1.File())
	case ok && refusal.Reason == PawnNeedsCapture:
		return l.whyNotEnPassant(refusal)
	}
	return err
}

// past describes the move played at ply.
func (l *Line) past(ply int) *PastMove {
	before := &l.positions[ply]
	return &PastMove{Move: l.moves[ply], Color: before.turn, Ply: ply, MoveNumber: int(before.moveNo)}
}

// castlingLoss returns the move with which the side to move lost its right to
// castle on a wing, or nil if it had none in the first position.
func (l *Line) castlingLoss(kingside bool) *PastMove {
	for ply := len(l.moves) - 1; ply >= 0; ply-- {
		before := l.positions[ply]
		if before.turn != l.Position().turn {
			before.endTurn()
		}
		if before.castlingRook(kingside) != NoSquare {
			return l.past(ply)
		}
	}
	return nil
}

// passed returns the square that a pawn had just passed at ply, or NoSquare.
func (l *Line) passed(ply int) Square {
	if ply == 0 {
		return l.firstPassed
	}
	if m := l.moves[ply-1]; m.Role() == Pawn {
		return Between(m.From(), m.To()).First()
	}
	return NoSquare
}

// whyNotEnPassant looks for a better reason than "nothing to take".
func (l *Line) whyNotEnPassant(refusal *MoveError) *MoveError {
	now := l.Position()
	s := attempt{&now, refusal.Piece, refusal.From, refusal.To}
	victim := s.to - now.turn.forward()
	if l.passed(l.Len()) == s.to {
		return l.dated(s.whyUnsafe(victim), l.Len()).of(refusal.Text)
	}
	for ply := l.Len(); ply >= 0; ply-- {
		then := &l.positions[ply]
		if then.pieceAt(s.from) != s.piece || then.pieceAt(victim) != NewPiece(now.turn.Other(), Pawn) {
			break
		}
		if then.enPassant == s.to && then.enPassantCapturers(s.to).Has(s.from) {
			return l.dated(s.refuse(EnPassantExpired, "3.7.3.2", victim.Set()), ply).of(refusal.Text)
		}
	}
	return refusal
}

// dated adds to a refusal the double step that led to ply, if the line has it.
func (l *Line) dated(refusal *MoveError, ply int) *MoveError {
	if ply > 0 {
		refusal.Earlier = l.past(ply - 1)
	}
	return refusal
}
