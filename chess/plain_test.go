package chess

import (
	"math/rand/v2"
	"testing"
)

// The shortcut must give only what the full reader gives, and take most moves.
func TestPlainMoveAgreesWithTheFullReader(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	prefixes := []string{"", "x", "ax", "dx", "ex", "hx", "e", "N", "Nx", "Nb", "Ngx", "B", "Bx", "R", "Ra", "Rhx", "Q", "Qx", "K", "Kx", "P", "C"}
	played, taken := 0, 0
	for range 12 {
		pos, notation := Start(), Notation(random.IntN(len(notations)))
		for ply := 0; ply < 160 && pos.HasLegalMove(); ply++ {
			for _, prefix := range prefixes {
				for to := range NoSquare {
					text := prefix + to.String()
					if got, ok := pos.plainMove(text, notation); ok {
						pat, _ := scanRecorded(text, notation)
						if want, legal := pos.match(pat); !legal || got != want {
							t.Fatalf("%s in %s: got %v, want %v", text, pos.FEN(), got, want)
						}
					}
				}
			}
			moves := pos.LegalMoves()
			move := moves[random.IntN(len(moves))]
			if _, ok := pos.plainMove(pos.SAN(move), English); ok {
				taken++
			}
			pos, played = pos.PlayUnchecked(move), played+1
		}
	}
	if taken < played*9/10 {
		t.Errorf("the shortcut took %d moves of %d", taken, played)
	}
}

func TestAdvanceIsParseSANThenPlay(t *testing.T) {
	pos := Start()
	for _, text := range []string{"e4", "Ke7", "a6", "e4-e5", "d5", "exd6", "oops", "Nf6", "dxc7", "e5", "cxb8=Q"} {
		want := pos
		wantMove, wantErr := pos.ParseSAN(text, English)
		if wantErr == nil {
			want = pos.PlayUnchecked(wantMove)
		}
		if move, err := pos.Advance(text, English); move != wantMove || (err == nil) != (wantErr == nil) || pos != want {
			t.Fatalf("%s: got %v, %v, %s", text, move, err, pos.FEN())
		}
	}
}
