package endgame

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/autrait/autrait/chess"
)

// The counts and the longest mates are those of Gaviota's tables.
func TestCounts(t *testing.T) {
	for role, want := range map[chess.Role][3]int{
		chess.Queen: {144_508, 200_896, 19},
		chess.Rook:  {175_168, 201_700, 31},
		chess.Pawn:  {124_960, 97_604, 55},
	} {
		var got [3]int
		e := solved(role)
		for i := range 64 * 64 * 64 {
			king, man, blackKing := chess.Square(i>>12), chess.Square(i>>6&63), chess.Square(i&63)
			if plies, won := e.won.plies(king, man, blackKing); won {
				got[0], got[2] = got[0]+1, max(got[2], plies)
			}
			if _, lost := e.lost.plies(king, man, blackKing); lost {
				got[1]++
			}
		}
		if got != want {
			t.Errorf("%v: won, lost and longest are %v, want %v", role, got, want)
		}
	}
}

func position(t *testing.T, fen string) chess.Position {
	t.Helper()
	pos, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

func TestProbe(t *testing.T) {
	for fen, want := range map[string]Verdict{
		"8/8/8/4k3/8/8/8/3QK3 w - -":  {Win, 13},
		"r3k3/8/8/8/4K3/8/8/8 b - -":  {Win, 27},
		"8/8/8/6k1/8/8/1P4K1/8 w - -": {Win, 55},
		"8/8/8/4k3/8/4K3/4P3/8 w - -": {},
		"R3k3/8/4K3/8/8/8/8/8 b - -":  {Loss, 0},
		"7k/5K2/6Q1/8/8/8/8/8 b - -":  {},
		"7k/8/8/8/8/8/8/KB6 w - -":    {},
		"7k/8/8/8/8/8/8/K7 w - -":     {},
	} {
		if got, known := Probe(position(t, fen)); got != want || !known {
			t.Errorf("%s: got %v, %v, want %v", fen, got, known, want)
		}
	}
	for _, fen := range []string{"7k/7p/8/8/8/8/8/KQ6 w - -", "7k/8/8/8/8/8/8/R3K3 w Q -"} {
		if _, known := Probe(position(t, fen)); known || Best(position(t, fen)) != nil {
			t.Errorf("%s has a verdict", fen)
		}
	}
}

func TestARookIsBestWhereAQueenStalemates(t *testing.T) {
	pos := position(t, "8/5P1k/5K2/8/8/8/8/8 w - -")
	if best := Best(pos); len(best) != 1 || pos.SAN(best[0]) != "f8=R" {
		t.Errorf("got %v", best)
	}
}

// Package chess generates the moves here, and so checks the solver's own geometry.
func TestAVerdictIsThatOfTheBestMove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		setup := chess.Setup{Turn: chess.Color(random.IntN(2)), EnPassant: chess.NoSquare, MoveNumber: 1}
		role := []chess.Role{chess.Pawn, chess.Rook, chess.Queen}[random.IntN(3)]
		setup.Board[random.IntN(64)] = chess.NewPiece(chess.Color(random.IntN(2)), role)
		setup.Board[random.IntN(64)] = chess.NewPiece(chess.White, chess.King)
		setup.Board[random.IntN(64)] = chess.NewPiece(chess.Black, chess.King)
		pos, err := setup.Position()
		if err != nil || !pos.HasLegalMove() {
			continue
		}
		var verdicts []Verdict
		for _, m := range pos.LegalMoves() {
			v, _ := After(pos, m)
			verdicts = append(verdicts, v)
		}
		if got, _ := Probe(pos); got != slices.MaxFunc(verdicts, Verdict.Compare) {
			t.Fatalf("%s: got %v, and its moves %v", pos.FEN(), got, verdicts)
		}
	}
}

func BenchmarkSolveAll(b *testing.B) {
	for b.Loop() {
		solve(chess.Pawn, solve(chess.Queen), solve(chess.Rook))
	}
}
