package canmate

import (
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/autrait/autrait/chess"
)

const (
	lockedPawns = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -"
	middlegame  = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9"
	loneKnight  = "8/8/4k3/4p3/8/2N5/4K3/8 b - -"
	// Black's king can take c1, but only by stalemating. Three bishops make the
	// positions too many to list.
	stalemateLock = "b5k1/1b6/2b5/8/8/1p1p4/1P1P4/K1B5 w - -"
)

// mates stands for a Yes in a list of proofs.
const mates ProofKind = ""

var cases = []struct {
	name, fen    string
	white, black ProofKind
	quick        bool // whether Quick finds every proof
}{
	{"start", chess.Start().FEN(), mates, mates, true},
	{"middlegame", middlegame, mates, mates, true},
	{"bare kings", "8/8/4k3/8/8/8/4K3/8 w - -", Material, Material, true},
	{"one pawn", "8/8/4k3/8/8/8/P3K3/8 w - -", mates, Material, true},
	{"knight against pawn", loneKnight, mates, mates, true},
	{"knight against rook", "7r/8/4k3/8/8/2N5/4K3/8 b - -", mates, mates, true},
	{"knight against queen", "7q/8/4k3/8/8/2N5/4K3/8 b - -", Material, mates, true},
	{"two knights", "8/8/4k3/8/8/1NN5/4K3/8 b - -", mates, Material, true},
	{"bishop against rook", "7r/8/4k3/8/8/2B5/4K3/8 b - -", Material, mates, true},
	{"bishops of one colour", "1b6/8/4k3/8/8/2B5/4K3/8 b - -", Material, Material, true},
	{"bishops of both colours", "b7/8/4k3/8/8/2B5/4K3/8 b - -", mates, mates, true},
	{"mate on the board", "R3k3/8/4K3/8/8/8/8/8 b - -", mates, Checkmated, true},
	{"stalemate", "7k/5Q2/8/8/8/8/8/K7 b - -", Stalemate, Stalemate, true},
	{"forced capture", "8/8/8/8/8/8/1Q6/k3K3 b - -", Forced, Material, true},
	{"forced stalemate", "8/8/kp6/8/pP6/Pn6/7r/1K6 w - -", Forced, Forced, true},
	{"the only move mates", "r7/4R3/kp6/1q6/K1P5/7r/8/8 w - -", mates, Forced, true},
	{"locked pawns", lockedPawns, Locked, Locked, true},
	{"locked pawns with moves in hand", "4k3/p7/8/p1p1p1p1/P1P1P1P1/8/2P5/4K3 w - -", Locked, Locked, true},
	{"locked pawns and harmless bishops", "4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w - -", Locked, Locked, true},
	{"a bishop breaks the lock", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w - -", mates, mates, true},
	{"en passant breaks the lock", "4k3/8/7p/p1p1p1pP/P1P1P1P1/8/8/4K3 w - g6", mates, mates, true},
	{"en passant has expired", "4k3/8/7p/p1p1p1pP/P1P1P1P1/8/8/4K3 w - -", Locked, Locked, true},
	{"a double step will allow en passant", "4k3/6p1/7p/p1p1p2P/P1P1P1P1/8/8/4K3 b - -", mates, mates, true},
	{"castling is the only way out", "k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b G -", mates, mates, true},
	{"castling is the only move", "k7/Pp6/1P6/8/8/2p1p1p1/2PpP1P1/3B1KRB w G -", Forced, Forced, true},
	{"mate by discovery", "kb6/8/2K5/8/8/8/8/7B w - -", mates, mates, true},
	{"a discovered check can be blocked", "3qk3/4N3/4R3/8/8/8/8/4K3 w - -", mates, mates, true},
	{"no castling, no way out", "k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b - -", Forced, Forced, true},
	{"every break is stalemate", stalemateLock, Exhausted, Exhausted, false},
}

func TestSolve(t *testing.T) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			pos := mustParse(t, c.fen)
			for side, want := range map[chess.Color]ProofKind{chess.White: c.white, chess.Black: c.black} {
				answer := Solve(pos, side, DefaultBudget)
				if answer.Verdict == Unknown || answer.Proof.Kind != want {
					t.Fatalf("%v: %v %q, want %q", side, answer.Verdict, answer.Proof.Kind, want)
				}
				if want == mates {
					challenge(t, provers(100), replay(t, pos, side, answer.Line), side)
				}
				if quick := Quick(pos, side); c.quick && quick.Proof != answer.Proof {
					t.Errorf("%v: Quick proves %v, want %v", side, quick.Proof, answer.Proof)
				}
				if proof, proved := Disprove(pos, side, DefaultBudget); proved != (want != mates) || proof != answer.Proof {
					t.Errorf("%v: Disprove proves %v, want %v", side, proof, answer.Proof)
				}
			}
			if _, dead := Dead(pos); dead != (c.quick && c.white != mates && c.black != mates) {
				t.Errorf("dead: %t", dead)
			}
		})
	}
}

// A plan that cannot be carried out wastes every node spent on it.
func TestPlansAvoidImpossibleMates(t *testing.T) {
	for name, fen := range map[string]string{
		"a blocker would check the winner":      "1B6/8/2p5/2q4K/8/8/8/7k w - -",
		"the king would be in the bishop's way": "6k1/8/q7/4pB2/8/8/5r2/K7 w - -",
	} {
		if answer := Solve(mustParse(t, fen), chess.White, 5000); answer.Verdict != Yes {
			t.Errorf("%s: %v after %d nodes", name, answer.Verdict, answer.Nodes)
		}
	}
}

func TestAPawnParriesByTakingTheCheckingPiece(t *testing.T) {
	w := &netFinder{posts: []post{{chess.NewPiece(chess.Black, chess.King), chess.A8}, {chess.NewPiece(chess.White, chess.Bishop), chess.C6}}}
	for square, want := range map[chess.Square]bool{chess.D7: true, chess.C7: false} {
		if got := parries(w, post{chess.NewPiece(chess.Black, chess.Pawn), square}, 0); got != want {
			t.Errorf("a pawn on %v parries: %t, want %t", square, got, want)
		}
	}
}

func TestProofNamesTheLock(t *testing.T) {
	pos := mustParse(t, "4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w - -")
	if proof, _ := Dead(pos); proof.Squares != pos.ByRole(chess.Pawn) {
		t.Errorf("the lock is %v, want the pawns", proof.Squares)
	}
}

func TestAndKeepsOnlyAnOutcomeTrueOfBothSides(t *testing.T) {
	stalemate, bare := Proof{Kind: Forced, Outcome: Stalemate}, Proof{Kind: Forced, Outcome: Material}
	for _, c := range [][3]Proof{
		{{Kind: Material}, stalemate, stalemate},
		{{Kind: Material}, {Kind: Locked, Squares: 1}, {Kind: Locked, Squares: 1}},
		{bare, bare, bare},
		{bare, stalemate, {Kind: Forced}},
		{bare, {Kind: Locked}, {Kind: Forced}},
		{{Kind: Forced, Outcome: Locked}, {Kind: Locked}, {Kind: Forced, Outcome: Locked}},
	} {
		if one, other := c[0].And(c[1]), c[1].And(c[0]); one != c[2] || other != c[2] {
			t.Errorf("%v and %v: %v or %v, want %v", c[0], c[1], one, other, c[2])
		}
	}
}

func TestBudget(t *testing.T) {
	for _, fen := range []string{middlegame, loneKnight, stalemateLock} {
		pos := mustParse(t, fen)
		full := Solve(pos, chess.White, DefaultBudget)
		for _, budget := range []int{-1, 0, 1, 2, full.Nodes / 2} {
			if answer := Solve(pos, chess.White, budget); answer.Verdict != Unknown || answer.Nodes != max(0, budget) {
				t.Errorf("%s: %v after %d nodes of %d", fen, answer.Verdict, answer.Nodes, budget)
			}
		}
		if ample := Solve(pos, chess.White, full.Nodes+1); !reflect.DeepEqual(ample, full) {
			t.Errorf("%s: %v with just enough budget, %v with plenty", fen, ample, full)
		}
	}
}

// An answer must owe nothing to the queries before it, or beside it.
func TestAnswersAreReproducible(t *testing.T) {
	rng := seeded(7)
	positions, want := make([]chess.Position, 40), make([]Answer, 40)
	for i := range positions {
		positions[i] = compose(rng, pick(rng, families).choose)
		want[i] = Solve(positions[i], chess.White, 3000)
	}
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			for i, pos := range slices.Backward(positions) {
				if got := Solve(pos, chess.White, 3000); !reflect.DeepEqual(got, want[i]) {
					t.Errorf("%s: %v, then %v", pos.FEN(), want[i], got)
				}
			}
		})
	}
	group.Wait()
}

func TestChess960Games(t *testing.T) {
	rng := seeded(8)
	for range 100 {
		start, err := chess.Start960(rng.IntN(960))
		if err != nil {
			t.Fatal(err)
		}
		pos := pick(rng, walk(rng, start, 150))
		for _, side := range bothSides {
			switch answer := Solve(pos, side, DefaultBudget); answer.Verdict {
			case Yes:
				replay(t, pos, side, answer.Line)
			case Unknown:
				t.Errorf("%s, %v: undecided", pos.FEN(), side)
			}
		}
	}
}

// A flag fall must never go undecided in a real game.
func TestEndingsLeaveBudgetToSpare(t *testing.T) {
	rng := seeded(11)
	for range 2000 * *effort {
		pos := compose(rng, ending)
		for _, side := range bothSides {
			switch answer := Solve(pos, side, DefaultBudget/20); answer.Verdict {
			case Yes:
				replay(t, pos, side, answer.Line)
			case Unknown:
				t.Errorf("%s, %v: undecided", pos.FEN(), side)
			}
		}
	}
}

func TestOrdinaryPositionsAllocateNothing(t *testing.T) {
	pos := mustParse(t, middlegame)
	if allocations := testing.AllocsPerRun(10, func() {
		Dead(pos)
		Quick(pos, chess.White)
		Disprove(pos, chess.White, DefaultBudget)
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func FuzzSolve(f *testing.F) {
	for _, c := range cases {
		f.Add(c.fen)
	}
	provers := provers(100)
	f.Fuzz(func(t *testing.T, fen string) {
		pos, err := chess.ParseFEN960(fen)
		if err != nil {
			return
		}
		for _, side := range bothSides {
			if answer := Solve(pos, side, 3000); answer.Verdict == Yes {
				challenge(t, provers, replay(t, pos, side, answer.Line), side)
			} else if _, found := unprunedMate(pos, side); found && answer.Verdict == No {
				t.Errorf("%v can mate, against the proof %v", side, answer.Proof)
			}
		}
	})
}
