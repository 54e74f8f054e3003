package explain

import (
	"testing"

	"github.com/autrait/autrait/pgn"
)

func FuzzExamine(f *testing.F) {
	f.Add("", "1. f3 e5 2. g4 Qh4# a3")
	f.Add("7k/8/8/KPp3q1/8/8/8/8 w - c6", "bxc6 e.p.")
	f.Fuzz(func(t *testing.T, fen, text string) {
		moves := pgn.SplitMoves(text)
		if report, err := Examine(Question{FEN: fen, Moves: moves}); err == nil && report.Line.Len() != len(moves) {
			t.Fatalf("played %d of %q", report.Line.Len(), moves)
		}
	})
}
