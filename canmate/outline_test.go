package canmate

import (
	"testing"

	"github.com/autrait/autrait/chess"
)

// fits reports whether pos is one of the positions that o stands for.
func fits(pos chess.Position, o *outline, roamers roamerSet) bool {
	if o.turn != pos.Turn() || o.inCheck && !pos.InCheck() || pos.EnPassant() != chess.NoSquare && pos.EnPassant() != o.enPassant {
		return false
	}
	for role := chess.Pawn; role <= chess.King; role++ {
		for s := range o.all(role).All() {
			if pos.PieceAt(s) != chess.NewPiece(o.colorAt(s), role) {
				return false
			}
		}
	}
	return amongRoamers(pos, pos.Occupied()&^o.occupied(), roamers)
}

// amongRoamers reports whether each of some pieces has a roamer of its own.
func amongRoamers(pos chess.Position, pieces squares, roamers roamerSet) bool {
	if pieces == 0 {
		return true
	}
	s := pieces.First()
	for i, c := range roamers.roamers() {
		if rest := roamers; c.piece == pos.PieceAt(s) && c.region.Has(s) {
			if rest.remove(i); amongRoamers(pos, pieces&^s.Set(), rest) {
				return true
			}
		}
	}
	return false
}

// followGame follows a game with an outlineSearch, and checks the step on which its proofs
// rest: each legal move leads to a position that fits a successor, or raises a
// doubt, and a mate always does. It returns the number of moves checked.
func followGame(t *testing.T, s *outlineSearch, game []chess.Position) (checked int) {
	t.Helper()
	for _, pos := range game {
		if pos.CastlingRooks() != 0 || pos.ByColor(s.side).Count() == 1 {
			continue
		}
		current := fitting(s, pos)
		if current == nil {
			s.outlines.reset()
			s.start(&pos)
			current = s.outlines.at(0)
		}
		from := *current
		s.outlines.reset()
		s.mayBeMate = false
		if s.expand(&from); s.mayBeMate {
			s.outlines.reset()
			continue
		}
		for _, m := range pos.LegalMoves() {
			next := pos.PlayUnchecked(m)
			if pos.Turn() == s.side && next.IsCheckmate() {
				t.Fatalf("%s, room %v: the mate %v raises no doubt", pos.FEN(), s.threshold, m)
			}
			if next.ByColor(s.side).Count() > 1 && fitting(s, next) == nil {
				t.Fatalf("%s, room %v: no successor for %v", pos.FEN(), s.threshold, m)
			}
			checked++
		}
	}
	return checked
}

func fitting(s *outlineSearch, pos chess.Position) *outline {
	for i := range s.outlines.size {
		if o := s.outlines.at(i); fits(pos, o, *s.roamerSets.at(o.roamerSet)) {
			return o
		}
	}
	return nil
}

func TestAPinnedPieceDoesNotSurelyTake(t *testing.T) {
	pos := mustParse(t, "6bk/6pp/6N1/8/8/8/8/K6R b - -")
	o, roamers := outlineOf(&pos), roamerSet{}
	if o.surelyTakes(chess.G6, &roamers) {
		t.Error("the pawn takes, though the rook pins it")
	}
	if o.clear(chess.H1.Set()); !o.surelyTakes(chess.G6, &roamers) {
		t.Error("the pawn does not take, though nothing pins it")
	}
	roamers.add(chess.NewPiece(chess.White, chess.Rook), chess.H1.Set())
	if o.surelyTakes(chess.G6, &roamers) {
		t.Error("the pawn takes, though a roamer may pin it")
	}
}

func TestOutlinesCoverEveryMove(t *testing.T) {
	rng, s, checked := seeded(10), new(outlineSearch), 0
	for _, root := range roots(t, rng, 400**effort) {
		for _, threshold := range thresholds {
			s.side, s.threshold = pick(rng, bothSides[:]), threshold
			s.outlines.reset()
			s.roamerSets.reset()
			checked += followGame(t, s, walk(rng, root, 40))
		}
	}
	if checked < 100_000 {
		t.Errorf("only %d moves were checked", checked)
	}
}
