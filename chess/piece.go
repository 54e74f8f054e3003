package chess

import (
	"fmt"
	"strings"
)

// A Color is one of the two sides. As text it is "white" or "black".
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opponent of c.
func (c Color) Other() Color { return c ^ 1 }

// String returns "white" or "black".
func (c Color) String() string {
	if c == White {
		return "white"
	}
	return "black"
}

// MarshalText implements [encoding.TextMarshaler].
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Color) UnmarshalText(text []byte) error {
	switch string(text) {
	case "white":
		*c = White
	case "black":
		*c = Black
	default:
		return fmt.Errorf("chess: %q is not a colour", text)
	}
	return nil
}

// homeRank is the rank on which the king and rooks of c start.
func (c Color) homeRank() int { return 7 * int(c&1) }

// forward is what a step of one of c's pawns adds to its square.
func (c Color) forward() Square { return 8 - 16*Square(c&1) }

// A Role is a kind of piece, whatever its colour.
type Role uint8

// The kinds of piece. NoRole is that of an empty square, and the promotion of
// a move that promotes nothing.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

var roleNames = [8]string{"none", "pawn", "knight", "bishop", "rook", "queen", "king"}

// String returns the English name of r in lower case, such as "knight".
func (r Role) String() string { return roleNames[r&7] }

// A Piece is a role in a colour.
type Piece uint8

// NoPiece is what stands on an empty square.
const NoPiece Piece = 0

// NewPiece returns the piece of that colour and role, or NoPiece for NoRole.
func NewPiece(c Color, r Role) Piece {
	if r == NoRole || r > King {
		return NoPiece
	}
	return Piece(c&1)<<3 | Piece(r)
}

// Color returns the side that p belongs to. It means nothing for NoPiece.
func (p Piece) Color() Color { return Color(p >> 3 & 1) }

// Role returns the kind of piece that p is.
func (p Piece) Role() Role { return Role(p & 7) }

// fenLetters is indexed by Piece.
const fenLetters = ".PNBRQK..pnbrqk."

// String returns the letter that p has in a FEN: upper case for White, lower
// case for Black. It returns "." for NoPiece.
func (p Piece) String() string { return fenLetters[p&15 : p&15+1] }

// pieceOfLetter returns NoPiece for anything but a piece's FEN letter.
func pieceOfLetter(letter rune) Piece {
	return Piece(max(0, strings.IndexRune(fenLetters, letter)))
}

// A PlacedPiece is a piece and the square on which it stands.
type PlacedPiece struct {
	Piece  Piece
	Square Square
}

// String returns a text such as "black bishop on g4".
func (p PlacedPiece) String() string {
	return fmt.Sprintf("%v %v on %v", p.Piece.Color(), p.Piece.Role(), p.Square)
}
