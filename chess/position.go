package chess

import "math/bits"

// A Variant says where the pieces start, and so how castling is written.
type Variant uint8

// The variants.
const (
	Standard Variant = iota
	Chess960
)

// String returns "standard" or "chess960".
func (v Variant) String() string {
	if v == Chess960 {
		return "chess960"
	}
	return "standard"
}

// A Position is everything that a FEN says: the pieces, the side to move,
// castling rights, a possible capture en passant, and the move counters.
//
// It is a plain value: a copy shares nothing, and playing a move returns a new
// one. It can be compared with == and used as a map key; see [Position.Repeats]
// to compare without the counters. Every Position that this package returns
// without an error is valid. The zero Position is not a position: see
// [Position.IsZero]. As text, a Position is its FEN.
type Position struct {
	roles     [King]SquareSet // indexed by Role - 1
	us, them  SquareSet       // the pieces of the side to move, and of the other
	castling  SquareSet       // the rooks that keep their right
	halfMoves uint16
	moveNo    uint16
	enPassant Square // NoSquare unless the capture is legal
	turn      Color
	variant   Variant
}

// IsZero reports whether p is the zero Position, on which no other method has a meaning.
func (p Position) IsZero() bool { return p.moveNo == 0 }

// Turn returns the side to move.
func (p Position) Turn() Color { return p.turn }

// Variant returns the variant that p belongs to.
func (p Position) Variant() Variant { return p.variant }

// HalfMoveClock returns the number of half-moves since the last capture or pawn move.
func (p Position) HalfMoveClock() int { return int(p.halfMoves) }

// MoveNumber returns the number of the move to be played. It starts at 1, and
// grows after each of Black's moves.
func (p Position) MoveNumber() int { return int(p.moveNo) }

// EnPassant returns the square on which a pawn may now capture en passant. It
// returns NoSquare unless such a capture is legal.
func (p Position) EnPassant() Square { return p.enPassant }

// CastlingRooks returns the rooks, of both sides, that keep the right to castle.
func (p Position) CastlingRooks() SquareSet { return p.castling }

// Occupied returns the squares on which a piece stands.
func (p Position) Occupied() SquareSet { return p.us | p.them }

// ByColor returns the squares of c's pieces.
func (p Position) ByColor(c Color) SquareSet {
	if c == p.turn {
		return p.us
	}
	return p.them
}

// ByRole returns the squares of the pieces of one kind, of both sides.
func (p Position) ByRole(r Role) SquareSet {
	if r-1 >= King {
		return 0
	}
	return p.roles[r-1]
}

// Pieces returns the squares of c's pieces of one kind.
func (p Position) Pieces(c Color, r Role) SquareSet { return p.ByColor(c) & p.ByRole(r) }

// King returns the square of c's king.
func (p Position) King(c Color) Square { return (p.ByColor(c) & p.roles[King-1]).First() }

// PieceAt returns the piece on s, or NoPiece.
func (p Position) PieceAt(s Square) Piece { return p.pieceAt(s) }

// Attackers returns the pieces of colour by that attack s, pinned or not
// (Article 3.1.3), if only the squares of occupied stood in their way. Pass
// [Position.Occupied] for the board as it is.
func (p Position) Attackers(s Square, by Color, occupied SquareSet) SquareSet {
	return p.attackers(s, by, occupied)
}

// Checkers returns the pieces that give check to the side to move.
func (p Position) Checkers() SquareSet { return p.checkers() }

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() bool { return p.checkers() != 0 }

// IsCheckmate reports whether the side to move is in check and has no legal move.
func (p Position) IsCheckmate() bool { return p.checkers() != 0 && p.countMoves() == 0 }

// IsStalemate reports whether the side to move has no legal move, and is not in check.
func (p Position) IsStalemate() bool { return p.countMoves() == 0 && p.checkers() == 0 }

// Repeats reports whether p and q are the same position in the sense of Article
// 9.2.3: the same side to move, pieces, castling rights and legal capture en passant.
func (p Position) Repeats(q Position) bool {
	return p.us == q.us && p.turn == q.turn && p.roles == q.roles &&
		p.castling == q.castling && p.enPassant == q.enPassant
}

// Hash returns a number that is equal for positions that repeat each other, and
// almost never for others. It is the same on every run, but may change from one
// release to the next: do not store it.
func (p Position) Hash() uint64 {
	// The salts are the first fractional digits of pi. Castling rooks stand on
	// the back ranks, which leaves the middle of their set free for the rest.
	rights := p.castling | SquareSet(p.enPassant)<<16 | SquareSet(p.turn)<<32
	a := mix(p.roles[0]^0x243f6a8885a308d3, p.roles[1]^0x13198a2e03707344)
	b := mix(p.roles[2]^0xa4093822299f31d0, p.roles[3]^0x082efa98ec4e6c89)
	c := mix(p.roles[4]^0x452821e638d01377, p.roles[5]^0xbe5466cf34e90c6c)
	d := mix(p.us^0xc0ac29b7c97c50dd, rights^0x3f84d5b5b5470917)
	return uint64(mix(a+b, c+d))
}

func mix(a, b SquareSet) SquareSet {
	high, low := bits.Mul64(uint64(a), uint64(b))
	return SquareSet(high ^ low)
}

// The unexported methods take a pointer, so that they never copy the position.

func (p *Position) occupied() SquareSet  { return p.us | p.them }
func (p *Position) all(r Role) SquareSet { return p.roles[r-1] }
func (p *Position) ourKing() Square      { return (p.all(King) & p.us).First() }

func (p *Position) roleAt(s Square) Role {
	// Each of the three bits of a Role is shared by some kinds of piece.
	ones := (p.all(Pawn) | p.all(Bishop) | p.all(Queen)) >> s & 1
	twos := (p.all(Knight) | p.all(Bishop) | p.all(King)) >> s & 1
	fours := (p.all(Rook) | p.all(Queen) | p.all(King)) >> s & 1
	return Role(ones | twos<<1 | fours<<2)
}

func (p *Position) pieceAt(s Square) Piece {
	return Piece(p.ByColor(Black)>>s&1)<<3 | Piece(p.roleAt(s))
}

func (p *Position) placed(squares SquareSet) []PlacedPiece {
	var pieces []PlacedPiece
	for s := range squares.All() {
		pieces = append(pieces, PlacedPiece{p.pieceAt(s), s})
	}
	return pieces
}

func (p *Position) attackers(s Square, by Color, occupied SquareSet) SquareSet {
	return p.ByColor(by) & (PawnAttacks(by.Other(), s)&p.all(Pawn) |
		KnightAttacks(s)&p.all(Knight) |
		KingAttacks(s)&p.all(King) |
		BishopAttacks(s, occupied)&(p.all(Bishop)|p.all(Queen)) |
		RookAttacks(s, occupied)&(p.all(Rook)|p.all(Queen)))
}

func (p *Position) checkers() SquareSet {
	return p.attackers(p.ourKing(), p.turn.Other(), p.occupied())
}
