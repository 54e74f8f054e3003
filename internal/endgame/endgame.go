// Package endgame solves the positions with at most three men exactly: who mates
// with best play, and how soon. An ending is worked out when it is first met, in a
// few milliseconds, and then takes 512 KiB.
//
// Verdicts ignore repetition and the fifty-move count. From a count of zero no win
// is too long for that rule.
package endgame

import (
	"cmp"

	"github.com/autrait/autrait/chess"
)

// An Outcome is how a game ends for one side.
type Outcome int8

// The outcomes, in order of preference.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// A Verdict is what best play leads to.
type Verdict struct {
	Outcome Outcome
	// Plies counts the half-moves to mate. It is zero for a draw, and once mated.
	Plies int
}

// Moves counts the winner's moves to mate, as in "mate in 7".
func (v Verdict) Moves() int { return (v.Plies + 1) / 2 }

// Compare orders verdicts from the worst to the best: a quick win is better than a
// slow one, and a slow loss than a quick one.
func (v Verdict) Compare(other Verdict) int {
	return cmp.Or(cmp.Compare(v.Outcome, other.Outcome), int(v.Outcome)*(other.Plies-v.Plies))
}

// Probe returns the verdict for the side to move. It reports false if there are more
// than three men, or a right to castle. It allocates nothing once the ending is solved.
func Probe(pos chess.Position) (Verdict, bool) {
	others := pos.Occupied() &^ pos.ByRole(chess.King)
	if pos.IsZero() || others.Count() > 1 || pos.CastlingRooks() != 0 {
		return Verdict{}, false
	}
	if others&^pos.ByRole(chess.Knight)&^pos.ByRole(chess.Bishop) == 0 {
		return Verdict{}, true
	}
	square := others.First()
	piece := pos.PieceAt(square)
	strong := piece.Color()
	var flip chess.Square // turns the board over, so that White has the piece
	if strong == chess.Black {
		flip = chess.A8
	}
	e := solved(piece.Role())
	side, outcome := &e.lost, Loss
	if pos.Turn() == strong {
		side, outcome = &e.won, Win
	}
	plies, decided := side.plies(pos.King(strong)^flip, square^flip, pos.King(strong.Other())^flip)
	if !decided {
		return Verdict{}, true
	}
	return Verdict{outcome, plies}, true
}

// After returns the verdict for the side that plays the legal move m, which is counted
// in its plies. It reports false if [Probe] does for the position after m.
func After(pos chess.Position, m chess.Move) (Verdict, bool) {
	v, known := Probe(pos.PlayUnchecked(m))
	if v.Outcome == Draw {
		return v, known
	}
	return Verdict{-v.Outcome, v.Plies + 1}, true
}

// Best lists the moves that win soonest, lose latest or keep the draw. It is empty if
// [Probe] reports false.
func Best(pos chess.Position) (moves []chess.Move) {
	best, known := Probe(pos)
	if !known {
		return nil
	}
	for _, m := range pos.LegalMoves() {
		if v, _ := After(pos, m); v == best {
			moves = append(moves, m)
		}
	}
	return moves
}
