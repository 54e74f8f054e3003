package endgame

import (
	"sync"

	"github.com/autrait/autrait/chess"
)

// A pairEnding is White's king and two like pieces against Black's king.
type pairEnding struct {
	piece chess.Piece
	// lost has the positions with Black to move, by the squares of White's king and pieces.
	// For each square of Black's king it holds one more than the moves to mate, in binary:
	// a set of squares for each digit.
	lost [64][pairs][5]chess.SquareSet
}

// pairs counts the ways to choose two squares.
const pairs = 64 * 63 / 2

func pairOf(a, b chess.Square) int {
	high, low := int(max(a, b)), int(min(a, b))
	return high*(high-1)/2 + low
}

var pairEndings = map[chess.Role]func() *pairEnding{
	chess.Rook:   sync.OnceValue(func() *pairEnding { return solvePair(chess.Rook) }),
	chess.Bishop: sync.OnceValue(func() *pairEnding { return solvePair(chess.Bishop) }),
}

// AfterWithPair is [After], and also knows two rooks or two bishops against a bare king, where
// only a mate that keeps both counts as a win. Each takes a fraction of a second to work out,
// and 5 MiB, so this is for a lesson and not for a search.
func AfterWithPair(pos chess.Position, m chess.Move) (Verdict, bool) {
	if v, known := After(pos, m); known {
		return v, true
	}
	next := pos.PlayUnchecked(m)
	pieces := next.Occupied() &^ next.ByRole(chess.King)
	piece := next.PieceAt(pieces.First())
	solve := pairEndings[piece.Role()]
	if solve == nil || pieces.Count() != 2 || next.Pieces(piece.Color(), piece.Role()) != pieces {
		return Verdict{}, false
	}
	if next.Turn() == piece.Color() {
		var best Verdict
		for _, reply := range next.LegalMoves() {
			if v, _ := AfterWithPair(next, reply); v.Compare(best) > 0 {
				best = v
			}
		}
		return Verdict{-best.Outcome, (best.Plies + 1) * int(best.Outcome)}, true
	}
	squares, stored := pieces.Squares(), 0
	for digit, set := range solve().lost[next.King(piece.Color())][pairOf(squares[0], squares[1])] {
		if set.Has(next.King(next.Turn())) {
			stored |= 1 << digit
		}
	}
	if stored == 0 {
		return Verdict{}, true
	}
	return Verdict{Win, 2*stored - 1}, true
}

// solvePair works backwards from the mates, as [solve] does.
func solvePair(role chess.Role) *pairEnding {
	e := &pairEnding{piece: chess.NewPiece(chess.White, role)}
	won, lost := new([64][pairs]chess.SquareSet), new([64][pairs]chess.SquareSet)
	for stored, grew := 1, true; grew; stored++ {
		grew = false
		e.eachPlacing(func(king, a, b chess.Square) {
			pair, apart, checks := pairOf(a, b), ^(chess.KingAttacks(king) | king.Set()), e.checks(king, a, b)
			safe := apart &^ checks
			fresh := apart &^ chess.SetOf(a, b) & (checks | nextTo(safe)) &^ nextTo(safe&^won[king][pair]) &^ lost[king][pair]
			if fresh == 0 {
				return
			}
			lost[king][pair], grew = lost[king][pair]|fresh, true
			for digit := range e.lost[king][pair] {
				if stored>>digit&1 == 1 {
					e.lost[king][pair][digit] |= fresh
				}
			}
		})
		e.eachPlacing(func(king, a, b chess.Square) {
			var wins chess.SquareSet
			men := chess.SetOf(king, a, b)
			for to := range (chess.KingAttacks(king) &^ men).All() {
				wins |= lost[to][pairOf(a, b)]
			}
			for to := range (e.piece.Attacks(a, men) &^ men).All() {
				wins |= lost[king][pairOf(to, b)]
			}
			for to := range (e.piece.Attacks(b, men) &^ men).All() {
				wins |= lost[king][pairOf(a, to)]
			}
			won[king][pairOf(a, b)] = wins &^ (chess.KingAttacks(king) | men | e.checks(king, a, b))
		})
	}
	return e
}

// eachPlacing leaves out bishops on squares of one colour, which cannot mate.
func (e *pairEnding) eachPlacing(visit func(king, a, b chess.Square)) {
	for king := range chess.Square(64) {
		for a := range chess.Square(64) {
			for b := range a {
				if a != king && b != king && (e.piece.Role() != chess.Bishop || (a.File()+a.Rank()+b.File()+b.Rank())%2 == 1) {
					visit(king, a, b)
				}
			}
		}
	}
}

func (e *pairEnding) checks(king, a, b chess.Square) chess.SquareSet {
	men := chess.SetOf(king, a, b)
	return e.piece.Attacks(a, men) | e.piece.Attacks(b, men)
}
