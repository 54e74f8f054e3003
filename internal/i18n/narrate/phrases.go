package narrate

import "github.com/autrait/autrait/chess"

// Side returns "White", or "les Blancs".
func (n Narrator) Side(c chess.Color) string { return n.lang.T("words.side." + c.String()) }

// SideLabel returns a side's name as a heading or a seat has it: "White", or "Blancs".
func (n Narrator) SideLabel(c chess.Color) string { return n.lang.T("words.label." + c.String()) }

// Role returns the bare name of a role: "knight".
func (n Narrator) Role(r chess.Role) string { return n.lang.N("words.role."+r.String(), 1) }

// PieceOn returns "the knight on c3".
func (n Narrator) PieceOn(r chess.Role, s chess.Square) string {
	return n.lang.T("words.on-square", "Piece", n.lang.T("words.the."+r.String()), "Square", s.String())
}

// coloredPiece returns "the white knight".
func (n Narrator) coloredPiece(p chess.Piece) string {
	return n.lang.T("words." + p.Color().String() + "." + p.Role().String())
}

// moversPiece returns "your knight", or "the white knight" if n is impersonal.
func (n Narrator) moversPiece(p chess.Piece) string {
	if n.impersonal {
		return n.coloredPiece(p)
	}
	return n.lang.T("words.your." + p.Role().String())
}

// pieceList returns "the bishop on g4 and the knight on f3".
func (n Narrator) pieceList(pieces []chess.PlacedPiece) string {
	phrases := make([]string, len(pieces))
	for i, p := range pieces {
		phrases[i] = n.PieceOn(p.Piece.Role(), p.Square)
	}
	return n.lang.List(phrases)
}

// PiecesOn names the pieces on some squares of pos: "the bishop on g4 and the knight on f3".
func (n Narrator) PiecesOn(pos chess.Position, squares chess.SquareSet) string {
	var pieces []chess.PlacedPiece
	for s := range squares.All() {
		pieces = append(pieces, chess.PlacedPiece{Piece: pos.PieceAt(s), Square: s})
	}
	return n.pieceList(pieces)
}

// squareList returns "d1, e1 and f1".
func (n Narrator) squareList(squares chess.SquareSet) string {
	return n.lang.List(squareNames(squares))
}

func squareNames(squares chess.SquareSet) []string {
	var names []string
	for s := range squares.All() {
		names = append(names, s.String())
	}
	return names
}

// isFeminine gives the gender of a role's name in French: la tour, la dame.
func isFeminine(r chess.Role) bool { return r == chess.Rook || r == chess.Queen }
