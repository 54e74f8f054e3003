package eval

import "github.com/autrait/autrait/chess"

// Pieces says where a position's pieces stand. Each method of a chess.Position
// copies it, so a search asks once at each node, and then reads this.
type Pieces struct {
	ByRole  [8]chess.SquareSet
	ByColor [2]chess.SquareSet
	board   board
}

// Set makes p the pieces of pos.
func (p *Pieces) Set(pos *chess.Position) {
	pawns, knights, bishops := pos.ByRole(chess.Pawn), pos.ByRole(chess.Knight), pos.ByRole(chess.Bishop)
	rooks, queens, kings := pos.ByRole(chess.Rook), pos.ByRole(chess.Queen), pos.ByRole(chess.King)
	black := pos.ByColor(chess.Black)
	p.ByRole[chess.Pawn], p.ByRole[chess.Knight], p.ByRole[chess.Bishop] = pawns, knights, bishops
	p.ByRole[chess.Rook], p.ByRole[chess.Queen], p.ByRole[chess.King] = rooks, queens, kings
	p.board = board{pawns | bishops | queens, knights | bishops | kings, rooks | queens | kings, black}
	p.ByColor[chess.White], p.ByColor[chess.Black] = p.board.occupied()^black, black
}

// Occupied returns the squares on which a piece stands.
func (p *Pieces) Occupied() chess.SquareSet { return p.ByColor[0] | p.ByColor[1] }

// Of returns the squares of side's pieces of one role.
func (p *Pieces) Of(side chess.Color, role chess.Role) chess.SquareSet {
	return p.ByColor[side&1] & p.ByRole[role&7]
}

// King returns the square of side's king.
func (p *Pieces) King(side chess.Color) chess.Square { return p.Of(side, chess.King).First() }

// RoleAt returns the role of the piece on s, or NoRole.
func (p *Pieces) RoleAt(s chess.Square) chess.Role {
	s &= 63
	return chess.Role(p.board.ones>>s&1 | p.board.twos>>s&1<<1 | p.board.fours>>s&1<<2)
}

// A board holds each square's piece as four bits: three for the role, and one for Black.
type board struct{ ones, twos, fours, black chess.SquareSet }

func (b *board) occupied() chess.SquareSet { return b.ones | b.twos | b.fours }
