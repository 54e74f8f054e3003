package eval

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/autrait/autrait/chess"
)

func evaluate(t *testing.T, e *Evaluator, fen string) int {
	t.Helper()
	pos, err := chess.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return score(e, pos)
}

func score(e *Evaluator, pos chess.Position) int {
	var p Pieces
	p.Set(&pos)
	return e.Evaluate(&pos, &p)
}

func randomPositions() (positions []chess.Position) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		for pos := chess.Start(); pos.MoveNumber() < 120 && pos.HasLegalMove(); {
			positions = append(positions, pos)
			moves := pos.LegalMoves()
			pos = pos.PlayUnchecked(moves[random.IntN(len(moves))])
		}
	}
	return positions
}

// withColorsSwapped turns a FEN upside down, and gives each side the other's pieces.
func withColorsSwapped(fen string) string {
	swapCase := func(text string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsUpper(r) {
				return unicode.ToLower(r)
			}
			return unicode.ToUpper(r)
		}, text)
	}
	fields := strings.Fields(fen)
	ranks := strings.Split(swapCase(fields[0]), "/")
	slices.Reverse(ranks)
	turn := map[string]string{"w": "b", "b": "w"}[fields[1]]
	return strings.Join([]string{strings.Join(ranks, "/"), turn, swapCase(fields[2]), "-"}, " ")
}

func TestColorsAreAlike(t *testing.T) {
	e := new(Evaluator)
	for _, pos := range randomPositions() {
		if got, want := evaluate(t, e, withColorsSwapped(pos.FEN())), score(e, pos); got != want {
			t.Fatalf("%s: %d, but %d with colours swapped", pos.FEN(), want, got)
		}
	}
}

func TestTheCacheChangesNothing(t *testing.T) {
	warm, cold := new(Evaluator), new(Evaluator)
	for _, pos := range randomPositions()[:600] {
		if *cold = (Evaluator{}); score(warm, pos) != score(cold, pos) {
			t.Fatalf("%s: %d, but %d without the cache", pos.FEN(), score(warm, pos), score(cold, pos))
		}
	}
}

// The weights are generated, so this checks that they have learned some chess.
func TestPrefers(t *testing.T) {
	e := new(Evaluator)
	for _, c := range []struct{ name, better, worse string }{
		{"a rook to a knight", "4k3/pppp4/8/8/8/8/PPPP4/4K1R1 w - -", "4k3/pppp4/8/8/8/8/PPPP4/4K1N1 w - -"},
		{"a central knight", "4k3/pp4pp/8/8/4N3/8/PP4PP/4K3 w - -", "4k3/pp4pp/8/8/8/8/PP4PP/4K2N w - -"},
		{"an advanced passer", "6k1/6pp/1P6/8/8/8/6PP/6K1 w - -", "6k1/6pp/8/8/8/1P6/6PP/6K1 w - -"},
		{"a sheltered king", "r1bq1rk1/ppp2ppp/2n2n2/8/8/2N2N2/PPP2PPP/R1BQ1RK1 w - -", "r1bq1rk1/ppp2ppp/2n2n2/8/6K1/2N2N2/PPP2PPP/R1BQ1R2 w - -"},
		{"bishops of one colour, when ahead", "6k1/5b1p/8/8/8/3B4/5PPP/6K1 w - -", "6k1/4b2p/8/8/8/3B4/5PPP/6K1 w - -"},
		{"the right bishop", "7k/8/8/7P/8/8/4K3/2B5 w - -", "7k/8/8/7P/8/8/4K3/3B4 w - -"},
	} {
		if better, worse := evaluate(t, e, c.better), evaluate(t, e, c.worse); better <= worse {
			t.Errorf("%s: %d is not above %d", c.name, better, worse)
		}
	}
}
