package chess

// A Move is a legal move of some position. It is four bytes long and
// comparable. Only a [Position] makes one: see [Position.ParseMove],
// [Position.Move] and [Position.LegalMoves]. To store a move, store its
// [Position.UCI] text.
//
// The zero Move is no move, and stands for a null move where a format has them.
type Move struct{ bits uint32 }

// The fields of a Move, from its lowest bit: origin, destination, then these.
const (
	toShift        = 6
	roleShift      = 12
	promotionShift = 15
	rookFileShift  = 18

	castlingFlag  = 1 << 21
	enPassantFlag = 1 << 22
)

func newMove(role Role, from, to Square) Move {
	return Move{uint32(from) | uint32(to)<<toShift | uint32(role)<<roleShift}
}

func (m Move) promoting(role Role) Move { return Move{m.bits | uint32(role)<<promotionShift} }

func newEnPassant(from, to Square) Move { return Move{newMove(Pawn, from, to).bits | enPassantFlag} }

func newCastling(king, rook Square) Move {
	kingTo, _ := castlingTargets(king, rook)
	return Move{newMove(King, king, kingTo).bits | uint32(rook.File())<<rookFileShift | castlingFlag}
}

// From returns the square that the moving piece leaves.
func (m Move) From() Square { return Square(m.bits & 63) }

// To returns the square on which the moving piece lands. For castling that is
// the king's, which in Chess960 may be the one it stood on.
func (m Move) To() Square { return Square(m.bits >> toShift & 63) }

// Role returns the kind of piece that moves: King for castling, Pawn for a promotion.
func (m Move) Role() Role { return Role(m.bits >> roleShift & 7) }

// Promotion returns what the pawn becomes, or NoRole.
func (m Move) Promotion() Role { return Role(m.bits >> promotionShift & 7) }

// IsZero reports whether m is the zero Move.
func (m Move) IsZero() bool { return m.bits == 0 }

// IsEnPassant reports whether m captures en passant.
func (m Move) IsEnPassant() bool { return m.bits&enPassantFlag != 0 }

// IsCastling reports whether m castles.
func (m Move) IsCastling() bool { return m.bits&castlingFlag != 0 }

// CastlingRook returns where the rook comes from and where it lands, or
// NoSquare twice if m does not castle.
func (m Move) CastlingRook() (from, to Square) {
	if !m.IsCastling() {
		return NoSquare, NoSquare
	}
	from = m.From()&^7 | Square(m.bits>>rookFileShift&7)
	_, to = castlingTargets(m.From(), from)
	return from, to
}

// String returns m in UCI notation, with castling as in standard chess wherever
// king and rook start as they do there. [Position.UCI] follows the variant instead.
func (m Move) String() string {
	if rook, _ := m.CastlingRook(); m.IsCastling() && !isStandardCastling(m.From(), rook) {
		return m.uci(Chess960)
	}
	return m.uci(Standard)
}

func (m Move) uci(variant Variant) string {
	if m.IsZero() {
		return "0000"
	}
	to := m.To()
	if m.IsCastling() && variant == Chess960 {
		to, _ = m.CastlingRook()
	}
	if m.Promotion() != NoRole {
		return m.From().String() + to.String() + NewPiece(Black, m.Promotion()).String()
	}
	return m.From().String() + to.String()
}
