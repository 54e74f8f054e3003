package narrate

import (
	"strings"
	"testing"

	"github.com/autrait/autrait/canmate"
	"github.com/autrait/autrait/chess"
	"github.com/autrait/autrait/internal/i18n"
)

func TestCannotMateSaysWhy(t *testing.T) {
	for _, c := range []struct {
		fen, english, french string
		squares, arrows      int
	}{
		{"7r/8/4k3/8/8/8/4K3/8 b - -", "White has only the king", "Les Blancs n’ont plus que leur roi,", 1, 0},
		{"7q/8/4k3/8/8/2N5/4K3/8 b - -", "only king and knight", "un cavalier", 2, 0},
		{"7r/8/4k3/8/8/2B5/4K3/8 b - -", "only king and bishop", "un fou", 2, 0},
		{"7r/8/4k3/8/8/2B1B3/4K3/8 b - -", "only bishops", "des fous", 3, 0},
		{"8/8/8/8/8/4k3/8/r3K3 w - -", "White is checkmated", "Les Blancs sont mat", 1, 0},
		{"7k/5Q2/8/8/8/8/8/K7 b - -", "Black is stalemated", "Les Noirs sont pat", 1, 0},
		{"8/8/8/8/8/8/1Q6/k3K3 b - -", "Black has only one legal move: Kxb2.", "Rxb2", 0, 1},
		{"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", "The pawns on a4, c4, e4, g4, a5, c5, e5 and g5 lock", "Les pions en a4,", 8, 0},
		{"6k1/8/8/8/1p1p4/1P1Pp1p1/4P1P1/1K3B2 w - -", "with the bishop on f1, lock", "ainsi que le fou en f1, bloquent", 9, 0},
	} {
		pos, err := chess.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		proof := canmate.Quick(pos, chess.White).Proof
		for lang, want := range map[i18n.Lang]string{i18n.English: c.english, i18n.French: c.french} {
			e := New(lang).CannotMate(pos, chess.White, proof)
			if !strings.Contains(e.Text, want) || len(e.Squares) != c.squares || len(e.Arrows) != c.arrows {
				t.Errorf("%s: %+v, want %q, %d squares and %d arrows", c.fen, e, want, c.squares, c.arrows)
			}
		}
	}
}

func TestEveryProofHasWords(t *testing.T) {
	proofs := []canmate.Proof{{Kind: canmate.Locked}, {Kind: canmate.Exhausted, Squares: chess.A2.Set()}}
	for _, outcome := range []canmate.ProofKind{"", canmate.Stalemate, canmate.Material, canmate.Locked} {
		proofs = append(proofs, canmate.Proof{Kind: canmate.Forced, Outcome: outcome})
	}
	for _, lang := range i18n.Langs() {
		n, pos := New(lang), chess.Start()
		texts := []string{n.CannotMate(pos, chess.White, canmate.Proof{Kind: canmate.Forced, Outcome: canmate.Checkmated}).Text}
		for _, proof := range proofs {
			texts = append(texts, n.CannotMate(pos, chess.White, proof).Text, n.DeadPosition(pos, proof).Text)
		}
		for _, text := range texts {
			if !strings.HasSuffix(text, ".") || strings.Contains(text, "<no value>") || strings.Contains(strings.ToLower(text), "proof.") {
				t.Errorf("%v: %q is no sentence", lang, text)
			}
		}
	}
}
