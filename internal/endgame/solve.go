package endgame

import (
	"sync"

	"github.com/autrait/autrait/chess"
)

// An ending is White's king and one other man against Black's king.
type ending struct {
	role chess.Role
	won  distances // with White to move
	lost distances // with Black to move
}

// distances are indexed by the squares of White's king, its other man and Black's king.
// Each is one more than the plies to mate, so that zero is a draw or no position.
type distances [64][64][64]uint8

func (d *distances) plies(king, man, blackKing chess.Square) (plies int, decided bool) {
	stored := d[king][man][blackKing]
	return int(stored) - 1, stored > 0
}

// within returns the squares of Black's king from which mate takes at most that many plies.
func (d *distances) within(king, man chess.Square, plies int) (squares chess.SquareSet) {
	for s, stored := range d[king][man] {
		if stored > 0 && int(stored)-1 <= plies {
			squares |= chess.Square(s).Set()
		}
	}
	return squares
}

var (
	queenEnding = sync.OnceValue(func() *ending { return solve(chess.Queen) })
	rookEnding  = sync.OnceValue(func() *ending { return solve(chess.Rook) })
	// A rook wins some positions in which a queen stalemates.
	pawnEnding = sync.OnceValue(func() *ending { return solve(chess.Pawn, queenEnding(), rookEnding()) })
)

func solved(role chess.Role) *ending {
	switch role {
	case chess.Queen:
		return queenEnding()
	case chess.Rook:
		return rookEnding()
	}
	return pawnEnding()
}

// A solver works backwards from the mates, a ply at a time. For each square of White's
// king and of its other man, it holds the squares of Black's king known so far to lose.
type solver struct {
	*ending
	whiteToMove, blackToMove [64][64]chess.SquareSet
}

// longestPromoted is the most plies to mate after a promotion: a rook's 16 moves.
const longestPromoted = 32

// solve works out the ending with that man. A pawn needs the endings that it promotes to.
func solve(role chess.Role, promotions ...*ending) *ending {
	s := solver{ending: &ending{role: role}}
	squares := chess.AllSquares
	if role == chess.Pawn {
		squares &^= chess.RankSet(0) | chess.RankSet(7)
	}
	for plies, grew := 0, true; grew || role == chess.Pawn && plies <= longestPromoted; plies += 2 {
		for _, promoted := range promotions {
			s.addPromotions(promoted, plies)
		}
		s.extend(&s.blackToMove, &s.lost, squares, plies, s.lostNow)
		grew = s.extend(&s.whiteToMove, &s.won, squares, plies+1, s.wonNow)
	}
	return s.ending
}

// addPromotions takes a pawn on the last rank as lost for Black wherever the new piece is.
func (s *solver) addPromotions(promoted *ending, plies int) {
	for king := range chess.Square(64) {
		for man := range chess.RankSet(7).All() {
			s.blackToMove[king][man] |= promoted.lost.within(king, man, plies)
		}
	}
}

// extend gives that distance to the positions that find adds to those known, and
// reports whether there were any.
func (s *solver) extend(known *[64][64]chess.SquareSet, d *distances, squares chess.SquareSet, plies int,
	find func(king, man chess.Square) chess.SquareSet) (grew bool) {
	for king := range chess.Square(64) {
		for man := range (squares &^ king.Set()).All() {
			fresh := find(king, man) &^ known[king][man]
			for blackKing := range fresh.All() {
				d[king][man][blackKing], grew = uint8(plies+1), true
			}
			known[king][man] |= fresh
		}
	}
	return grew
}

// attacks leaves Black's king off the board, so that it cannot retreat along a ray.
func (s *solver) attacks(king, man chess.Square) chess.SquareSet {
	return chess.NewPiece(chess.White, s.role).Attacks(man, king.Set())
}

// lostNow returns the squares on which Black is mated, or has moves that all lose.
// Taking an unguarded man is a move that does not.
func (s *solver) lostNow(king, man chess.Square) chess.SquareSet {
	apart, checks := ^(chess.KingAttacks(king) | king.Set()), s.attacks(king, man)
	safe := apart &^ checks
	return apart &^ man.Set() & (checks | nextTo(safe)) &^ nextTo(safe&^s.whiteToMove[king][man])
}

// wonNow returns the squares of Black's king for which White has a move that wins.
func (s *solver) wonNow(king, man chess.Square) (won chess.SquareSet) {
	for to := range chess.KingAttacks(king).All() {
		won |= s.blackToMove[to][man]
	}
	checks := s.attacks(king, man)
	if ahead := man + 8; s.role != chess.Pawn {
		// Black's king is not in check, so it blocks none of these moves.
		for to := range checks.All() {
			won |= s.blackToMove[king][to]
		}
	} else if ahead != king {
		won |= s.blackToMove[king][ahead]
		if man.Rank() == 1 {
			won |= s.blackToMove[king][ahead+8] &^ ahead.Set()
		}
	}
	return won &^ (chess.KingAttacks(king) | king.Set() | man.Set() | checks)
}

// nextTo returns the squares from which a king can step to one of the set.
func nextTo(set chess.SquareSet) chess.SquareSet {
	beside := set&^chess.FileSet(7)<<1 | set&^chess.FileSet(0)>>1
	row := set | beside
	return beside | row<<8 | row>>8
}
