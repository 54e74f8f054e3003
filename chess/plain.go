package chess

import "unicode/utf8"

// This file is a shortcut through ParseSAN for the moves that fill databases. It
// never refuses a move: it only leaves it to the full reader.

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
	if origins == 0 || origins.several() || p.kingAttackersAfter(origins.First(), to, to) != 0 {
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
	origins := AllSquares
	if middle != "" && middle[0]-'a' <= 7 {
		origins, middle = FileSet(int(middle[0]-'a')), middle[1:]
	}
	if middle != "" && middle != "x" || p.us&to.bit() != 0 {
		return 0
	}
	return p.piecesReaching(role, origins, to)
}
