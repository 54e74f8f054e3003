package eval

import "testing"

func TestLonePawnHasTheKnownNumberOfWins(t *testing.T) {
	var white, black int
	for pawn := range 64 {
		for king := range 64 {
			white += lonePawn().whiteToMove[pawn][king].Count()
			black += lonePawn().blackToMove[pawn][king].Count()
		}
	}
	if white != 124_960 || black != 97_604 {
		t.Errorf("%d wins with White to move, and %d with Black to move", white, black)
	}
}

func TestOpposition(t *testing.T) {
	e := new(Evaluator)
	for fen, wins := range map[string]bool{
		"8/4k3/8/4K3/4P3/8/8/8 w - -": false,
		"8/4k3/8/4K3/4P3/8/8/8 b - -": true,
		"8/8/8/4p3/4k3/8/4K3/8 w - -": true,
		"k7/8/K7/P7/8/8/8/8 b - -":    false,
	} {
		if score := evaluate(t, e, fen); (score != 0) != wins {
			t.Errorf("%s: %d", fen, score)
		}
	}
}
