package kingless

import (
	"testing"

	"github.com/autrait/autrait/chess"
)

func board(t *testing.T, text string) Board {
	t.Helper()
	b, err := ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestParIsTheShortestWay(t *testing.T) {
	for _, c := range []struct {
		board          string
		targets, walls chess.SquareSet
		par            int // 0 if there is no way
	}{
		{"8/8/8/8/8/8/8/N7", chess.H8.Set(), 0, 6},
		{"8/8/8/8/8/8/8/R7", chess.SetOf(chess.A4, chess.A8), 0, 2}, // passing over a star does not collect it
		{"8/8/8/8/8/8/8/R7", chess.A8.Set(), chess.A4.Set(), 3},
		{"8/8/8/8/8/8/8/B7", chess.A8.Set(), 0, 0},
		{"8/8/8/8/8/8/P7/8", chess.H1.Set(), 0, 6}, // as a queen
		{"1r6/8/8/8/8/8/8/K7", chess.C1.Set(), 0, 14},
	} {
		if way, possible := (Task{board(t, c.board), c.targets, c.walls}).Solve(); len(way) != c.par || possible != (c.par > 0) {
			t.Errorf("%s: got %v, want %d moves", c.board, way, c.par)
		}
	}
}

func TestARefusedMoveNamesItsCause(t *testing.T) {
	task := Task{board(t, "8/8/8/8/2b5/8/6P1/R7"), chess.G4.Set(), chess.SetOf(chess.A5, chess.G5)}
	for text, want := range map[string]struct {
		fault   Fault
		squares chess.SquareSet
	}{
		"a1b2": {Astray, 0}, "g2h3": {Astray, 0}, "a1a7": {Blocked, chess.A5.Set()}, "a1a5": {Blocked, chess.A5.Set()},
		"a1a2": {Taken, chess.C4.Set()}, "c4d5": {NotYours, chess.C4.Set()}, "g2g4": {},
	} {
		m, _ := ParseMove(text)
		if _, fault, squares := task.Try(m); fault != want.fault || squares != want.squares {
			t.Errorf("%s: got %q and %v", text, fault, squares)
		}
	}
	if _, fault, _ := (Task{board(t, "8/8/8/8/8/8/6P1/8"), chess.G3.Set(), chess.G5.Set()}).Try(Move{chess.G2, chess.G4}); fault != DeadEnd {
		t.Errorf("going past the star for good: %q", fault)
	}
}

func TestHowGamesEnd(t *testing.T) {
	for _, c := range []struct {
		board        string
		turn, winner chess.Color
		how          Ending
	}{
		{"8/8/8/8/8/8/7R/p7", chess.White, chess.Black, Arrived},
		{"8/8/8/8/8/8/8/p6R", chess.White, chess.White, NotOver},
		{"8/8/8/8/8/8/8/p6R", chess.Black, chess.Black, Arrived},
		{"8/8/8/8/8/8/8/7R", chess.Black, chess.White, AllTaken},
		{"8/8/8/p7/P7/8/8/8", chess.White, chess.Black, Stuck},
	} {
		if winner, how := (&Game{board(t, c.board), c.turn}).Outcome(); winner != c.winner || how != c.how {
			t.Errorf("%s: got %v, %q", c.board, winner, how)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	f.Add("8/ppp5/8/8/8/8/8/5B2")
	f.Add("é6/8/8/8/8/8/8/8")
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := ParseBoard(text); err == nil && board(t, b.String()) != b {
			t.Errorf("%q is written as %q", text, b.String())
		}
	})
}
