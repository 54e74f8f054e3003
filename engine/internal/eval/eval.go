// Package eval judges a position without searching.
//
// The judgement is a sum of weighted features, with one weight for the
// middlegame and one for the endgame, blended by the pieces left. Three parts
// are not linear: an attack on the king grows with its square, a small network
// adds what the features miss, and the total shrinks in endings that tend to be
// drawn.
package eval

import "github.com/autrait/autrait/chess"

// The constants of the formula.
const (
	// FullPhase is the phase of a position with all its pieces; bare kings have 0.
	FullPhase = 24
	// DangerCurve is the size at which an attack on the king counts double.
	DangerCurve = 128
	// FullScale plus a scaling weight, over FullScale, multiplies the total.
	FullScale = 256
	// WinScale relates a score to the expected result: 1/(1+exp(-score/WinScale)).
	WinScale = 170
)

// Max bounds the size of any evaluation.
const Max = 12000

// An Evaluator keeps pawn structures and the network's sums between calls. The
// zero value is ready to use; it is not safe for concurrent use.
type Evaluator struct {
	sides    [2]side
	occupied set
	layers   [2][2]hiddenLayer
	pawns    [pawnCacheSize]pawnEntry
}

// A side is one army, and what has been learned about it so far.
type side struct {
	pieces   [chess.King + 1]set
	attacks  [chess.King + 1]set
	all      set
	attacked set // by anything
	twice    set // by two things or more
	ring     set // round its king
	passers  set
	king     chess.Square
	flip     chess.Square // sq^flip is sq as this side sees the board
	mirror   chess.Square // flip, and left for right if the king is on the left
	up       int          // the rotation that moves a set one rank forward
	color    chess.Color
	score    pair
	danger   pair
}

func (s *side) add(term int) { s.addTimes(term, 1) }

func (s *side) addTimes(term, n int) {
	s.score += weights[term] * pair(n)
}

func (s *side) addDanger(term, n int) {
	s.danger += weights[term] * pair(n)
}

// Evaluate returns the worth of pos to the side to move, in centipawns.
func (e *Evaluator) Evaluate(pos *chess.Position) int {
	e.load(pos)
	score, known := e.knownEnding(pos.Turn())
	if !known {
		e.cachedPawns()
		e.addFeatures(pos)
		score = e.total(pos.Turn())
	}
	if pos.Turn() == chess.Black {
		score = -score
	}
	return min(max(score, -Max), Max)
}

func (e *Evaluator) load(pos *chess.Position) {
	white, black := &e.sides[0], &e.sides[1]
	white.all, black.all = pos.ByColor(chess.White), pos.ByColor(chess.Black)
	for role := chess.Pawn; role <= chess.King; role++ {
		both := pos.ByRole(role)
		white.pieces[role], black.pieces[role] = both&white.all, both&black.all
	}
	e.occupied = white.all | black.all
	white.begin(chess.White, 0, 8)
	black.begin(chess.Black, 56, -8)
}

// begin resets the side, and records what its pawns and king attack.
func (s *side) begin(color chess.Color, flip chess.Square, up int) {
	s.color, s.flip, s.mirror, s.up = color, flip, flip, up
	s.score, s.danger = 0, 0
	s.king = s.pieces[chess.King].First()
	if s.king.File() < 4 {
		s.mirror ^= 7
	}
	ahead := s.forward(s.pieces[chess.Pawn])
	byPawn, byKing := west(ahead)|east(ahead), chess.KingAttacks(s.king)
	s.attacks = [chess.King + 1]set{chess.Pawn: byPawn, chess.King: byKing}
	s.attacked = byPawn | byKing
	s.twice = west(ahead)&east(ahead) | byPawn&byKing
	centre := chess.NewSquare(min(max(s.king.File(), 1), 6), min(max(s.king.Rank(), 1), 6))
	s.ring = (chess.KingAttacks(centre) | centre.Set()) &^ (west(ahead) & east(ahead))
}

// addFeatures adds all but the pawn structure. The second pass needs both
// sides' attacks, which the first one finds.
func (e *Evaluator) addFeatures(pos *chess.Position) {
	for i := range e.sides {
		e.addPieces(&e.sides[i], &e.sides[1-i])
	}
	for i := range e.sides {
		us, them := &e.sides[i], &e.sides[1-i]
		toMove := us.color == pos.Turn()
		e.addThreats(us, them, toMove)
		e.addPassers(us, them, toMove)
		e.addKingAttack(us, them)
		e.addPins(us, them)
		us.add(castlingRight + min((pos.CastlingRooks()&us.all).Count(), 2))
		if toMove {
			us.add(tempo)
		}
	}
}

// total blends what the sides have gathered into a score for White.
func (e *Evaluator) total(turn chess.Color) int {
	white, black := &e.sides[0], &e.sides[1]
	sum := white.score - black.score
	mid, end := e.networkScore(turn)
	mid += sum.mid() + swell(white.danger.mid()) - swell(black.danger.mid())
	end += sum.end() + swell(white.danger.end()) - swell(black.danger.end())
	phase := e.phase()
	score := (mid*phase + end*(FullPhase-phase)) / FullPhase
	strong, weak := white, black
	if score < 0 {
		strong, weak = black, white
	}
	return score * max(FullScale+weights[scalingTerm(strong, weak)].mid(), 0) / FullScale
}

func swell(danger int) int { return danger + max(danger, 0)*danger/DangerCurve }

func (e *Evaluator) phase() int {
	white, black := &e.sides[0], &e.sides[1]
	count := func(role chess.Role) int { return (white.pieces[role] | black.pieces[role]).Count() }
	return min(count(chess.Knight)+count(chess.Bishop)+2*count(chess.Rook)+4*count(chess.Queen), FullPhase)
}
