package tui

import (
	"strings"

	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/wire"
)

// A viewpoint is the side from which the board is seen.
type viewpoint struct{ blackBelow bool }

func (v View) blackBelow() bool { return v.holds(wire.Black) && !v.holds(wire.White) }

// at returns the square in a column and a row, both counted from the top left.
func (s viewpoint) at(column, row int) chess.Square {
	if s.blackBelow {
		return chess.NewSquare(7-column, row)
	}
	return chess.NewSquare(column, 7-row)
}

// place is the reverse of at.
func (s viewpoint) place(square chess.Square) (column, row int) {
	if s.blackBelow {
		return 7 - square.File(), square.Rank()
	}
	return square.File(), 7 - square.Rank()
}

// letterOf returns a piece's letter, in upper case for White.
func letterOf(piece chess.Piece, notation chess.Notation) string {
	letter := notation.Letter(piece.Role())
	if piece.Role() == chess.Pawn {
		letter = "P"
		if notation == chess.Dutch {
			letter = "O" // P is the Dutch knight; the PGN standard gives the pawn O.
		}
	}
	if piece.Color() == chess.Black {
		return strings.ToLower(letter)
	}
	return letter
}

// asText follows the solid pawn, U+265F, which some fonts would otherwise draw as
// an emoji: two columns wide, and black whatever the colour asked for.
const asText = "\ufe0e"

var (
	solidFigurines  = map[chess.Role]string{chess.King: "♚", chess.Queen: "♛", chess.Rook: "♜", chess.Bishop: "♝", chess.Knight: "♞", chess.Pawn: "♟" + asText}
	hollowFigurines = map[chess.Role]string{chess.King: "♔", chess.Queen: "♕", chess.Rook: "♖", chess.Bishop: "♗", chess.Knight: "♘", chess.Pawn: "♙"}
)

// figurineOf tells the sides apart by shape, so that it needs no colour.
func figurineOf(piece chess.Piece) string {
	if piece.Color() == chess.White {
		return hollowFigurines[piece.Role()]
	}
	return solidFigurines[piece.Role()]
}

// captures lists the pieces that a side has taken in some plies, the greatest first.
func captures(plies []wire.Ply, by wire.Side) []chess.Piece {
	var taken []chess.Piece
	for role := chess.Queen; role >= chess.Pawn; role-- {
		piece := chess.NewPiece(colorOf(other(by)), role)
		for _, ply := range plies {
			if ply.Captured == piece.String() {
				taken = append(taken, piece)
			}
		}
	}
	return taken
}
