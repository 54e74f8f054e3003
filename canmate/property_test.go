package canmate

import (
	"fmt"
	"slices"
	"testing"

	"github.com/autrait/autrait/chess"
)

// exhaust is the reference: it lists every position that can arise, using
// nothing but the legal moves. It gives up past limit positions.
func exhaust(root chess.Position, limit int) (mates [2]bool, complete bool) {
	seen := map[chess.Position]bool{}
	queue := []chess.Position{root}
	for ; len(queue) > 0 && len(seen) <= limit; queue = queue[1:] {
		pos := queue[0]
		if pos.IsCheckmate() {
			mates[pos.Turn().Other()] = true
		}
		for _, m := range pos.LegalMoves() {
			if next := withoutCounters(pos.PlayUnchecked(m)); !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return mates, len(queue) == 0
}

func withoutCounters(pos chess.Position) chess.Position {
	setup := pos.Setup()
	setup.HalfMoveClock, setup.MoveNumber = 0, 1
	pos, _ = setup.Position()
	return pos
}

// provers returns, by name, each way of proving that there is no mate, on its own.
func provers(nodes int) map[string]func(chess.Position, chess.Color) bool {
	s := new(solver)
	all := map[string]func(chess.Position, chess.Color) bool{
		"quick":    func(pos chess.Position, side chess.Color) bool { return Quick(pos, side).Verdict == No },
		"material": func(pos chess.Position, side chess.Color) bool { return lacksMaterial(&pos, side) },
		"lock":     func(pos chess.Position, side chess.Color) bool { return s.search.lockProver.locked(&pos, side) },
	}
	for _, threshold := range thresholds {
		all[fmt.Sprint("outlines", threshold)] = func(pos chess.Position, side chess.Color) bool {
			return s.outlineSearch.run(&pos, side, threshold, nodes).Verdict == No
		}
	}
	return all
}

func TestSolveAgreesWithExhaustiveSearch(t *testing.T) {
	rng, verdicts := seeded(1), map[Verdict]int{}
	for range 200 * *effort {
		pos := compose(rng, pick(rng, families).choose)
		mates, complete := exhaust(pos, 3000)
		for _, side := range bothSides {
			if !complete && !mates[side] {
				continue
			}
			answer := Solve(pos, side, DefaultBudget)
			if answer.Verdict == Unknown || (answer.Verdict == Yes) != mates[side] {
				t.Errorf("%s, %v: %v, but a mate exists: %t", pos.FEN(), side, answer.Verdict, mates[side])
			}
			verdicts[answer.Verdict]++
		}
	}
	if t.Log(verdicts); verdicts[Yes] < 20 || verdicts[No] < 20 {
		t.Error("too few verdicts of one kind")
	}
}

// A mating line is checked by replay, and shows that every position on it can
// lead to mate. No prover may say otherwise, least of all on the last moves.
func TestNoProofAgainstAMatingLine(t *testing.T) {
	for _, family := range families {
		t.Run(family.name, func(t *testing.T) {
			rng, provers, lines := seeded(2), provers(100), 0
			for range 60 * *effort {
				pos := compose(rng, family.choose)
				for _, side := range bothSides {
					if line, found := unprunedMate(pos, side); found {
						lines++
						challenge(t, provers, replay(t, pos, side, line), side)
					}
				}
			}
			t.Log(lines)
			if lines < 20 {
				t.Errorf("only %d mating lines were found", lines)
			}
		})
	}
}

// unprunedMate looks for a mate with no help from the provers.
func unprunedMate(pos chess.Position, side chess.Color) ([]chess.Move, bool) {
	s := takeSolver()
	defer s.release()
	s.blockedGuide.reset(side)
	answer := s.search.run(&pos, side, attempt{guide: &s.blockedGuide, nodes: 1500, repeatCost: 8}, DefaultBudget)
	return answer.Line, answer.Verdict == Yes
}

// challenge fails if a prover denies the mate at the end of positions, or if the
// netFinder has no net on its very square.
func challenge(t *testing.T, provers map[string]func(chess.Position, chess.Color) bool, positions []chess.Position, side chess.Color) {
	t.Helper()
	var l lockProver
	king := positions[len(positions)-1].King(side.Other())
	for _, pos := range positions {
		if pos.IsCheckmate() {
			break
		}
		l.reach.compute(&pos, false)
		if l.addUnits(side); !l.checkable().Has(king) || !l.netFinder.find(king, l.flights(king), chess.AllSquares) {
			t.Fatalf("%s: no net on %v, where %v mates", pos.FEN(), king, side)
		}
		for name, proves := range provers {
			if proves(pos, side) {
				t.Fatalf("%s: %s denies a mate by %v", pos.FEN(), name, side)
			}
		}
	}
}

// checkHeredity fails if a position is refuted and a later one has a mate. It
// reports whether it had a refuted position to check.
func checkHeredity(t *testing.T, positions []chess.Position, side chess.Color, budget int) bool {
	t.Helper()
	if Solve(positions[0], side, budget).Verdict != No {
		return false
	}
	for _, later := range positions[1:] {
		_, found := unprunedMate(later, side)
		if found || later.IsCheckmate() && later.Turn() != side {
			t.Fatalf("%v cannot mate from %s, yet can from %s", side, positions[0].FEN(), later.FEN())
		}
	}
	return true
}

func TestNoIsHereditary(t *testing.T) {
	rng, checked := seeded(3), 0
	for range 100 * *effort {
		positions := walk(rng, compose(rng, pick(rng, families).choose), 30)
		ends := []chess.Position{positions[0], pick(rng, positions), positions[len(positions)-1]}
		for _, side := range bothSides {
			if checkHeredity(t, ends, side, 3000) {
				checked++
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d walks started from a refuted position", checked)
	}
}

func TestPlayStaysWithinReach(t *testing.T) {
	rng := seeded(4)
	var r reach
	for _, start := range roots(t, rng, 1500**effort) {
		positions := walk(rng, start, 120)
		if i := slices.IndexFunc(positions, func(pos chess.Position) bool { return pos.EnPassant() != chess.NoSquare }); i > 0 {
			positions = positions[i:]
		}
		root := positions[0]
		r.compute(&root, false)
		for _, pos := range positions {
			for s := range r.fixed.All() {
				if pos.PieceAt(s) != root.PieceAt(s) {
					t.Fatalf("%s: %v is not fixed in %s", root.FEN(), s, pos.FEN())
				}
			}
			for s := range pos.Occupied().All() {
				piece := pos.PieceAt(s)
				roles := r.sides[piece.Color()].roles
				roles[chess.Bishop] |= roles[chess.Queen]
				roles[chess.Rook] |= roles[chess.Queen]
				if !roles[piece.Role()].Has(s) {
					t.Fatalf("%s: %v is out of reach in %s", root.FEN(), s, pos.FEN())
				}
			}
		}
	}
}

func TestMateInOneMissesNone(t *testing.T) {
	rng, mates := seeded(5), 0
	for range 1500 * *effort {
		for _, pos := range walk(rng, compose(rng, pick(rng, families).choose), 20) {
			moves := pos.LegalMoves()
			want := slices.ContainsFunc(moves, func(m chess.Move) bool { return pos.PlayUnchecked(m).IsCheckmate() })
			if _, got := mateInOne(&pos, moves); got != want {
				t.Fatalf("%s: mate in one: %t, want %t", pos.FEN(), got, want)
			} else if got {
				mates++
			}
		}
	}
	if mates < 20 {
		t.Errorf("only %d mates in the sample", mates)
	}
}

// Every mate that a crowded corner allows must be one that the material allows.
func TestMaterialAllowsEveryMate(t *testing.T) {
	rng, mates := seeded(6), 0
	for range 100_000 * *effort {
		pos := compose(rng, func(s *sketch) {
			s.scatter(chess.Black, chess.King, 0x0103)
			s.scatter(chess.White, chess.King, 0x070404)
			s.scatter(chess.White, pick(rng, []chess.Role{chess.Knight, chess.Bishop}), 0x0f0f0f0f)
			for range 1 + rng.IntN(3) {
				s.scatter(chess.Black, chess.Pawn+chess.Role(rng.IntN(5)), 0x0307)
			}
		})
		if pos.Turn() == chess.Black && pos.IsCheckmate() {
			if mates++; lacksMaterial(&pos, chess.White) {
				t.Fatalf("%s is a mate without the material", pos.FEN())
			}
		}
	}
	if mates < 100 {
		t.Errorf("only %d mates in the sample", mates)
	}
}
