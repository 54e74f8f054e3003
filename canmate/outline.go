package canmate

import "github.com/autrait/autrait/chess"

// This file defines the abstract position that an outlineSearch searches.

// An outline stands for many positions. Its kings, pawns and cramped pieces are
// known to the square; the others are roamers. A position fits the outline if it
// has the known pieces, and each of its other pieces is one of the roamers.
//
// A roamer is only ever a possibility: it may move, capture, attack or block,
// and it may be gone. Nothing is ever ruled out because of one.
type outline struct {
	roles     [chess.King]squares // the known pieces, indexed by role - 1
	white     squares
	roamerSet int32 // an index into the outlineSearch's roamerSets
	turn      chess.Color
	enPassant chess.Square
	// inCheck is set if a known piece gives check with no roamer in the way.
	inCheck bool
}

func outlineOf(pos *chess.Position) outline {
	o := outline{white: pos.ByColor(chess.White), turn: pos.Turn(), enPassant: pos.EnPassant()}
	for i := range o.roles {
		o.roles[i] = pos.ByRole(chess.Role(i + 1))
	}
	return o
}

func (o *outline) hash() uint32 {
	hash := mixHash(uint64(o.roamerSet)<<16|uint64(o.turn)<<8|uint64(o.enPassant), 0)
	for _, set := range o.roles {
		hash = mixHash(hash, set)
	}
	return uint32(mixHash(hash, o.white))
}

func (o *outline) same(other *outline) bool { return *o == *other }

func (o *outline) all(role chess.Role) squares { return o.roles[role-1] }

// men returns the known pieces other than kings.
func (o *outline) men() squares {
	return o.roles[0] | o.roles[1] | o.roles[2] | o.roles[3] | o.roles[4]
}

func (o *outline) occupied() squares { return o.men() | o.all(chess.King) }

// walls returns the pieces that hold roamers in. A king counts only if it is
// hemmed in: one that wanders would reshape them at every move.
func (o *outline) walls() squares {
	walls := o.men()
	for _, c := range bothSides {
		ours := o.of(c)
		denied := ours | pawnCaptures(c.Other(), o.all(chess.Pawn)&^ours) | step(chess.King, o.all(chess.King)&^ours)
		if king := ours & o.all(chess.King); step(chess.King, king)&^denied == 0 {
			walls |= king
		}
	}
	return walls
}

func (o *outline) of(c chess.Color) squares {
	if c == chess.White {
		return o.white
	}
	return o.occupied() &^ o.white
}

func (o *outline) colorAt(s chess.Square) chess.Color {
	if o.white.Has(s) {
		return chess.White
	}
	return chess.Black
}

func (o *outline) king(c chess.Color) chess.Square { return (o.all(chess.King) & o.of(c)).First() }

func (o *outline) clear(s squares) {
	for i := range o.roles {
		o.roles[i] &^= s
	}
	o.white &^= s
}

func (o *outline) put(piece chess.Piece, s squares) {
	o.clear(s)
	o.roles[piece.Role()-1] |= s
	if piece.Color() == chess.White {
		o.white |= s
	}
}

// attackers returns the known pieces of c that attack a square past the given obstacles.
func (o *outline) attackers(at chess.Square, c chess.Color, obstacles squares) squares {
	return o.of(c) & (chess.PawnAttacks(c.Other(), at)&o.all(chess.Pawn) |
		chess.KnightAttacks(at)&o.all(chess.Knight) |
		chess.KingAttacks(at)&o.all(chess.King) |
		chess.BishopAttacks(at, obstacles)&(o.all(chess.Bishop)|o.all(chess.Queen)) |
		chess.RookAttacks(at, obstacles)&(o.all(chess.Rook)|o.all(chess.Queen)))
}

// checkers returns the known pieces that attack c's king past the given obstacles.
func (o *outline) checkers(c chess.Color, obstacles squares) squares {
	return o.attackers(o.king(c), c.Other(), obstacles)
}

// surelyTakes reports whether the side to move can legally capture on a square
// with a known piece other than its king, wherever the roamers stand.
func (o *outline) surelyTakes(at chess.Square, roamers *roamerSet) bool {
	c, king := o.turn, o.king(o.turn)
	for from := range (o.attackers(at, c, o.occupied()|roamers.cover()) &^ king.Set()).All() {
		left := o.occupied() &^ from.Set()
		threats := o.checkers(c, left) &^ at.Set()
		for _, enemy := range roamers.roamers() {
			if enemy.piece.Color() != c {
				threats |= enemy.piece.Attacks(king, left) & enemy.region &^ o.occupied()
			}
		}
		if threats == 0 {
			return true
		}
	}
	return false
}

// attacks returns all that the known pieces of c may attack.
func (o *outline) attacks(c chess.Color, obstacles squares) squares {
	ours := o.of(c)
	attacks := pawnCaptures(c, ours&o.all(chess.Pawn))
	for role := chess.Knight; role <= chess.King; role++ {
		for s := range (ours & o.all(role)).All() {
			attacks |= chess.NewPiece(c, role).Attacks(s, obstacles)
		}
	}
	return attacks
}
