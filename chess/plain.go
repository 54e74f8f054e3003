package chess

import "unicode/utf8"

// This file is a shortcut through ParseSAN for the moves that fill databases. It
// stays off the tables of the sliding pieces, which a replay uses too sparsely to
// keep in the cache. It never refuses a move: it only leaves it to the full reader.

// openAttacks gives, by role and square, what a piece attacks on an empty board.
var openAttacks [King + 2][64]SquareSet

func initOpenAttacks() {
	for role := Knight; role <= King; role++ {
		for s := range NoSquare {
			openAttacks[role][s] = Piece(role).Attacks(s, 0)
		}
	}
}

// plainMove reads a legal move written as "e4", "exd5", "Nf3" or "Nbxd7+", if it
// is no promotion or capture en passant and only one piece can reach the square.
func (p *Position) plainMove(text string, n Notation) (Move, bool) {
	end := len(text)
	if end > 0 && text[end-1] == '+' {
		end--
	}
	if end < 2 || text[end-2]-'a' > 7 || text[end-1]-'1' > 7 {
		return Move{}, false
	}
	to := Square(text[end-2]-'a') + 8*Square(text[end-1]-'1')
	var origins SquareSet
	role := Pawn
	if prefix := text[:end-2]; prefix == "" || prefix[0] >= 'a' {
		origins = p.plainPawnOrigins(prefix, to)
	} else if role = letterRoles[n.known()][prefix[0]%utf8.RuneSelf]; role > Pawn {
		origins = p.plainPieceOrigins(role, prefix[1:], to)
	}
	if origins == 0 || origins.several() || !p.leavesKingSafe(origins, to.bit()) {
		return Move{}, false
	}
	return newMove(role, origins.First(), to), true
}

func (p *Position) plainPawnOrigins(prefix string, to Square) SquareSet {
	pawns, target := p.us&p.all(Pawn), to.bit()&^backRanks
	if prefix == "" {
		behind := to - p.turn.forward()
		single, double, _, _ := pawnTargets(pawns, p.turn, ^p.occupied(), 0)
		switch {
		case single&target != 0:
			return behind.bit()
		case double&target != 0:
			return (behind - p.turn.forward()).bit()
		}
	} else if len(prefix) == 2 && prefix[0] <= 'h' && prefix[1] == 'x' && p.them&target != 0 {
		return pawns & PawnAttacks(p.turn.Other(), to) & FileSet(int(prefix[0]-'a'))
	}
	return 0
}

// plainPieceOrigins is given what stands between the piece's letter and the square.
func (p *Position) plainPieceOrigins(role Role, middle string, to Square) SquareSet {
	origins := p.us & p.all(role) & openAttacks[role&7][to&63]
	if middle != "" && middle[0]-'a' <= 7 {
		origins, middle = origins&FileSet(int(middle[0]-'a')), middle[1:]
	}
	if middle != "" && middle != "x" || p.us&to.bit() != 0 {
		return 0
	}
	return seeing(origins, to, p.occupied())
}

// leavesKingSafe reports whether the mover's king is out of check once the piece
// on from has gone to to.
func (p *Position) leavesKingSafe(from, to SquareSet) bool {
	ours := p.us & p.all(King)
	if ours == from {
		ours = to
	}
	king := ours.First() & 63
	candidates := p.them &^ to & (p.all(Knight)&openAttacks[Knight][king] |
		p.all(King)&openAttacks[King][king] |
		p.all(Pawn)&PawnAttacks(p.turn, king) |
		(p.all(Bishop)|p.all(Queen))&openAttacks[Bishop][king] |
		(p.all(Rook)|p.all(Queen))&openAttacks[Rook][king])
	return seeing(candidates, king, p.occupied()&^from|to) == 0
}

// seeing returns those of pieces that have nothing between them and target.
func seeing(pieces SquareSet, target Square, occupied SquareSet) SquareSet {
	for rest := pieces; rest != 0; rest &= rest - 1 {
		if Between(target, rest.First())&occupied != 0 {
			pieces &^= rest & -rest
		}
	}
	return pieces
}
