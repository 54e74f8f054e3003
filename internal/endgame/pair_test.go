package endgame

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/autrait/autrait/chess"
)

func TestTheLongestMatesWithAPairAreThePublishedOnes(t *testing.T) {
	// With Black to move, and so counted from White's move after that.
	for role, want := range map[chess.Role]int{chess.Rook: 7, chess.Bishop: 19} {
		longest := 0
		for _, byPair := range &pairEndings[role]().lost {
			for _, digits := range &byPair {
				stored, squares := 0, chess.AllSquares
				for digit := len(digits) - 1; digit >= 0; digit-- {
					if squares&digits[digit] != 0 {
						stored, squares = stored|1<<digit, squares&digits[digit]
					}
				}
				longest = max(longest, stored-1)
			}
		}
		if longest != want {
			t.Errorf("two of %v: the longest mate is in %d, want %d", role, longest, want)
		}
	}
}

func TestBestPlayWithAPairMatesWhenItSaid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, fen := range []string{"8/8/8/4k3/8/8/8/R3K2R w - -", "8/8/8/4k3/8/8/8/2B1KB2 w - -", "2b1kb2/8/8/8/4K3/8/8/8 b - -"} {
		pos, _ := chess.ParseFEN(fen)
		verdict := func(m chess.Move) Verdict { v, _ := AfterWithPair(pos, m); return v }
		for left := -1; !pos.IsCheckmate(); left-- {
			moves := pos.LegalMoves()
			random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			best := slices.MaxFunc(moves, func(a, b chess.Move) int { return verdict(a).Compare(verdict(b)) })
			if left < 0 {
				left = verdict(best).Plies
			}
			if verdict(best).Plies != left || left == 0 {
				t.Fatalf("%v: got %+v, with %d plies left", pos, verdict(best), left)
			}
			pos = pos.PlayUnchecked(best)
		}
	}
}
