package chess_test

import (
	"slices"
	"testing"

	"github.com/autrait/autrait/chess"
)

func TestOccurrences(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves string
		want             []int
	}{
		{"no move", "", "", []int{0}},
		{"a double step that nobody can take", "", "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", []int{1, 5, 9}},
		{"en passant was possible", "r5k1/1p6/8/2P5/8/8/8/2K4N b - - 0 1", "b5 Ng3 Kh8 Nh1 Kg8 Ng3 Kh8 Nh1 Kg8", []int{5, 9}},
		{"en passant was illegal", "7k/2p5/8/KP5r/8/8/8/8 b - - 0 1", "c5 Ka4 Kg8 Ka5 Kh8", []int{1, 5}},
		{"a castling right was lost", "", "Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Ng1 Ng8", []int{8}},
		{"the other side to move", "4k3/8/8/8/8/8/8/R3K3 w - - 30 40", "Ra2 Kd8 Ra3 Ke8 Ra1", []int{5}},
	} {
		if got := mustLine(t, c.fen, c.moves).Occurrences(); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", c.name, got, c.want)
		}
	}
}

func TestTruncateLeavesACloneAlone(t *testing.T) {
	line := mustLine(t, "", "e4 e5 Nf3")
	clone, end := line.Clone(), line.Position()
	line.Truncate(1)
	if err := line.Play(line.Position().LegalMoves()[0]); err != nil {
		t.Fatal(err)
	}
	if line.Len() != 2 || clone.Len() != 3 || clone.Position() != end || clone.Move(1).To() != chess.E5 {
		t.Errorf("line %v, clone %v", line.Moves(), clone.Moves())
	}
}

func TestHashTellsPositionsApart(t *testing.T) {
	seen := map[uint64]chess.Position{}
	for _, parent := range randomPositions(40) {
		for _, m := range parent.LegalMoves() {
			pos := parent.PlayUnchecked(m)
			if other, ok := seen[pos.Hash()]; ok && !other.Repeats(pos) {
				t.Fatalf("%v and %v collide", pos, other)
			}
			seen[pos.Hash()] = pos
		}
	}
	if again := mustLine(t, "", "Nf3 Nf6 Ng1 Ng8").Position(); again.Hash() != chess.Start().Hash() {
		t.Error("the counters change the hash")
	}
}

func TestOccurrencesBeforeAMoveThatIsNotPlayed(t *testing.T) {
	line := mustLine(t, "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
	next := mustLine(t, "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").Position()
	if got := line.OccurrencesBefore(8, next); !slices.Equal(got, []int{0, 4}) {
		t.Errorf("after the last move: %v", got)
	}
	if got := line.OccurrencesBefore(6, line.At(6)); !slices.Equal(got, []int{2}) {
		t.Errorf("within the line: %v", got)
	}
}
